"""Drives a player with no clock, as fast as it will go."""

import math
from collections import deque
from collections.abc import Iterable
from dataclasses import replace

from chime_osc.engine.player import Player
from chime_osc.engine.take import Take
from chime_osc.music.tune import STEPS_PER_BEAT, Note, Tune, tempo_changes


def perform(
    player: Player, beats: float, human: Iterable[Note] = (), count_in: float = 0.0
) -> Tune:
    """A new performance of `count_in` beats and then `beats`, in which the human plays `human`.

    The tune's notes are the machine's; the human's and the band's are in `others`.
    """
    player.start()
    take = player.take = Take()
    # Only a solo that builds by itself is told its length. All else plays as it would live.
    builds = player.settings["mode"] == "solo" and player.settings["energy"] is None
    player.performer.length, player.keeps_time = beats if builds else math.inf, True
    origin, waiting = player.settings["origin"], deque(sorted(human))
    for step in range(-round(count_in * STEPS_PER_BEAT), round(beats * STEPS_PER_BEAT)):
        player.tick(origin + step)
        while waiting and waiting[0].onset * STEPS_PER_BEAT < step + 1:
            onset, duration, pitch, velocity = waiting.popleft()
            player.note(pitch, velocity, max(duration, 0.01), origin + onset * STEPS_PER_BEAT)
    player.stop()
    player.take, player.performer.length, player.keeps_time = None, math.inf, False
    return _machine_first(take.piece(final=True), player.title)


def _machine_first(tune: Tune, title: str) -> Tune:
    """Also ends the last notes with the performance."""
    length = tune.stated_length
    parts = {part: _ended_by(length, notes) for part, notes in tune.parts.items() if notes}
    gaps = zip(
        (0.0, *(end for _, end in tune.spans or ())),
        (*(start for start, _ in tune.spans or ()), length),
        strict=True,
    )
    spans = tuple((start, end) for start, end in gaps if end > start)
    return replace(
        tune,
        notes=parts.pop("machine", ()),
        part="machine",
        others=parts,
        title=title,
        tempos=tempo_changes(tune.tempos),
        spans=spans if spans and tune.spans else None,
    )


def _ended_by(beat: float, notes: Iterable[Note]) -> tuple[Note, ...]:
    return tuple(
        [n if n.onset + n.duration <= beat else n._replace(duration=beat - n.onset) for n in notes]
    )

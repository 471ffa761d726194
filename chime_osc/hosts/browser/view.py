"""What the page draws: the settings, the chart in written pitch, and whose turn it is."""

import math
from collections.abc import Callable
from typing import Any

from chime_osc.engine.controls import CONTROLS
from chime_osc.engine.player import Player
from chime_osc.engine.reply import Reply
from chime_osc.engine.routine.plan import FOR_EVER, BarPlan
from chime_osc.live.player import LivePlayer
from chime_osc.music.chord import Chord
from chime_osc.music.errors import printable
from chime_osc.music.instruments import INSTRUMENTS
from chime_osc.music.pitch import pitch_name
from chime_osc.music.spelling import moved, moved_signature
from chime_osc.music.timeline import bars_of
from chime_osc.music.tune import STEPS_PER_BEAT

_PAGE = 128  # bars of a long chart that are drawn at a time
_ROW = 4


def controls() -> list[dict[str, Any]]:
    fields = ("help", "low", "high", "choices", "word", "example")
    return [
        {"name": name, "kind": c.kind.__name__, **{field: getattr(c, field) for field in fields}}
        for name, c in CONTROLS.items()
        if c.playable
    ]


class View:
    """It runs on the players' thread after every message, so it redoes only what has changed."""

    def __init__(self) -> None:
        self._made_from: dict[str, tuple[object, ...]] = {}

    def changes(self, live: LivePlayer) -> dict[str, Any]:
        player, reply = live.player, live.last_reply
        plan, values = player.conductor.plan, player.settings.values
        bar = reply.plan if reply else plan.bar(0)
        shown = plan.bar(min(max(bar.number, 0), plan.ending - 1))
        first = shown.number - shown.form_bar % _PAGE
        beat = reply and (reply.beat, reply.floor.turn)
        parts: dict[str, tuple[tuple[object, ...], Callable[[], object]]] = {
            "settings": ((values, live.model_name, player.layout.key), lambda: _settings(live)),
            "names": ((values["instrument"],), lambda: _note_names(player)),
            "sheet": ((values, plan, player.layout, first), lambda: _sheet(player, first)),
            "bar": ((bar, beat, player.layout), lambda: _bar(player, bar, reply)),
        }
        changed = {}
        for name, (sources, make) in parts.items():
            if sources != self._made_from.get(name):
                self._made_from[name], changed[name] = sources, make()
        return changed


def _settings(live: LivePlayer) -> dict[str, Any]:
    player, key = live.player, live.player.layout.key
    written = INSTRUMENTS[player.settings["instrument"]] - player.layout.semitones

    def key_name(semitones: int) -> str:
        if not key:
            return f"{semitones:+}"
        shift = written + semitones
        name = moved(Chord(key.tonic, 4 - key.minor), shift, moved_signature(key, shift)).name
        return name if semitones else f"{name} (original)"

    return {
        "values": player.settings.values | {"model": live.model_name},
        "styles": ["none", *player.model.styles],
        "keys": [(semitones, key_name(semitones)) for semitones in range(-5, 7)],
    }


def _note_names(player: Player) -> list[str]:
    return [pitch_name(pitch + INSTRUMENTS[player.settings["instrument"]]) for pitch in range(128)]


def _sheet(player: Player, first: int) -> dict[str, Any]:
    conductor, layout, instrument = player.conductor, player.layout, player.settings["instrument"]
    top = conductor.plan.bar(first)
    numbers = range(top.form_bar, min(top.form_bar + _PAGE, len(layout.timeline.meters)))
    bars, before, meter = [], None, layout.timeline.meters[0]
    for index, bar in enumerate(bars_of(layout.timeline, numbers)):
        plan = conductor.plan.bar(first + index)
        names = conductor.chord_names(plan)
        shares = (share for share, _ in bar.changes)
        bars.append(
            {
                "number": plan.form_bar + 1 + (layout.loop.start if layout.loop else 0),
                "meter": str(bar.meter) if bar.meter != meter else "",
                "chords": list(zip(shares, names, strict=False)),
                "repeats": bool(index % _ROW) and names == before and len(names) == 1,
                "who": plan.who,
            }
        )
        before, meter = names, bar.meter or meter
    key = conductor.key_name(top)
    about = (
        printable(layout.chart.style[:40]),
        str(layout.timeline.meters[0]),
        key and f"in {key}",
        f"for {instrument.capitalize() if len(instrument) < 3 else instrument}"
        * bool(INSTRUMENTS[instrument]),
    )
    title = printable(player.title[:200])
    return {"title": title, "about": " · ".join(filter(None, about)), "bars": bars}


def _bar(player: Player, bar: BarPlan, reply: Reply | None) -> dict[str, Any]:
    plan, then = player.conductor.plan, bar.then
    top = bar.number - bar.form_bar + plan.form_bars
    next_chorus = None
    if reply and bar.number >= 0 and top < plan.ending:
        beats = player.conductor.beats_to(top, reply.position)
        next_chorus = reply.position.step + round(beats * STEPS_PER_BEAT)
    coming = {"who": then.who, "section": then.section, "bars": bar.turn.bars.stop - bar.number}
    meter = reply.place.meter if reply else player.layout.timeline.meters[0]
    return {
        "step": reply and reply.position.step,
        "beat": reply.beat if reply else 0,
        "beats": math.ceil(meter.beats),
        "index": bar.form_bar % _PAGE if bar.section != "count-in" else -1,
        "chorus": bar.chorus,
        "section": bar.section,
        "who": bar.who or (reply.floor.turn if reply else "human"),
        "next": coming if bar.turn.bars.stop < FOR_EVER and then.section != "over" else None,
        "nextChorus": next_chorus,
    }

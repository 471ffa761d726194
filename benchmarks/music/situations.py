"""Playing away from the usual: no chart, other meters, and the slowest and fastest tempos."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

import numpy as np

from benchmarks.music.bench import (
    Bench,
    Result,
    Results,
    at_least,
    at_most,
    band,
    shown,
    steadily,
    still_human,
)
from benchmarks.music.partner import TURN, Prompted, exchanges, from_the_top, trades
from benchmarks.music.traits import (
    between,
    chord_tone_share,
    mean,
    offbeat_of,
    wrong_notes_held,
)
from chime_osc.engine.offline import perform
from chime_osc.engine.player import Player
from chime_osc.music.scales import SCALES
from chime_osc.music.timeline import Timeline
from chime_osc.music.tune import DEFAULT_TEMPO, STEPS_PER_BEAT, Meter, Note, Tune
from chime_osc.training.evaluation import SOLO, chart_under, solo_over
from chime_osc.training.style import FIGURES, figures_of, median_figures

_TEMPOS = (60, 100, 160, 240, 320)
_NEAR_TEMPO = 0.2
_BLUR = 0.06  # seconds between onsets


def chords(bench: Bench) -> Results:
    live = [_with_live_chords(bench, index) for index in range(len(bench.charted))]
    yield still_human("Chords sent one at a time", live)
    yield at_least("  chord tones", chord_tone_share(live), band("chord_tones", 25)[0])
    human = wrong_notes_held(bench.charted)
    name = "  long notes on strong beats outside chord and scale"
    yield at_most(name, wrong_notes_held(live), 1.5 * human, f"(humans {shown(human)})")

    bare = [replace(tune, chords=()) for tune in bench.charted]
    solos = [solo_over(bench.model, t, seed=bench.seed_for(i)) for i, t in enumerate(bare)]
    yield still_human("No chords", solos, exempt=["chord_tones"])
    human = mean(_in_key(notes, notes) for tune in bare for notes in _fours(tune.notes))
    ours = mean(_in_key(notes, notes) for solo in solos for notes in _fours(solo.notes))
    name = "  share of four bars in one major scale"
    yield at_least(name, ours, 0.95 * human, f"(humans {shown(human)})")
    unaccompanied = replace(bench)
    unaccompanied.charted = bare
    played = [e for e in exchanges(trades(unaccompanied)) if len(e.call) >= 8 and e.answer]
    human = mean(_in_key(b, a) for tune in bare for a, b in pairwise(_fours(from_the_top(tune))))
    ours = mean(_in_key(e.answer, e.call) for e in played)
    name = "  share of an answer in its call's scale"
    yield at_least(name, ours, 0.95 * human, f"(humans {shown(human)}; chance 0.583)")


def _with_live_chords(bench: Bench, index: int) -> Tune:
    """The player has only the default chart, and hears each chord as it comes."""
    tune = bench.charted[index]
    timeline = Timeline.of_chart(chart_under(tune))
    player = Prompted(bench.model, **SOLO, seed=bench.seed_for(index))
    player.set_tempo(tune.tempo or DEFAULT_TEMPO)

    def send_chord(step: int) -> None:
        before, now = (timeline.chord_at(at / STEPS_PER_BEAT) for at in (step - 1, step))
        if step == 0 or now != before:
            player.chord(now, step)

    player.prompt = send_chord
    return perform(player, tune.length)


def _fours(notes: Sequence[Note]) -> list[list[Note]]:
    pieces = (between(notes, at, at + TURN) for at in range(0, int(notes[-1].onset), TURN))
    return [piece for piece in pieces if len(piece) >= 8]


def _in_key(notes: Sequence[Note], of: Sequence[Note]) -> float:
    """The share of the notes in the major scale that fits `of` best."""

    def share(line: Sequence[Note], tonic: int) -> float:
        return mean((note.pitch - tonic) % 12 in SCALES["ionian"] for note in line)

    return share(notes, max(range(12), key=lambda tonic: share(of, tonic)))


def meters(bench: Bench) -> Results:
    for meter in (Meter(3, 4), Meter(5, 4), Meter(6, 8), Meter(7, 4)):
        solos, waits = [], []
        for index, tune in enumerate(bench.charted):
            chart, seed = chart_under(tune).in_meter(meter), bench.seed_for(index)
            alone, trading = (Player(bench.model, chart, **c, seed=seed) for c in (SOLO, {}))
            for player in (alone, trading):
                player.set_tempo(tune.tempo or DEFAULT_TEMPO)
            solos.append(perform(alone, 48 * meter.beats))
            take = perform(trading, 16 * meter.beats)
            waits += [bool(between(take.notes, at, at + meter.beats)) for at, _ in take.spans]
        yield still_human(f"In {meter}", solos, exempt=["gaps"])
        gaps = (median_figures(solos)["gaps"] or 0.0) * 4 / meter.beats
        low, high = band("gaps", 10)
        yield Result(
            "  long gaps in 32 beats", shown(gaps), f"{low} to {high}", low <= gaps <= high
        )
        yield at_least("  share of turns begun within the first bar", mean(waits), 0.9)


def tempos(bench: Bench) -> Results:
    offbeats = []
    for tempo in _TEMPOS:
        humans = [t for t in bench.train if t.tempo and abs(t.tempo / tempo - 1) <= _NEAR_TEMPO]
        charts = [replace(t, tempo=tempo) for t in humans if t.has_chords][
            :: len(humans) // 15 or 1
        ]
        solos = [solo_over(bench.model, t, seed=bench.seed_for(i)) for i, t in enumerate(charts)]
        ours, theirs = median_figures(solos), [figures_of(tune) for tune in humans]
        strays = []
        for name in FIGURES:
            low, high = np.percentile([f[name] for f in theirs if f[name] is not None], (10, 90))
            if ours[name] is None or not low <= ours[name] <= high:
                strays.append(f"{name} {shown(ours[name])} not in {shown(low, high)}")
        yield Result(
            f"At {tempo} BPM, {shown(ours['notes_per_beat'])} notes a beat "
            f"(humans {shown(median_figures(humans)['notes_per_beat'])})",
            ", ".join(strays) or "all inside",
            "the 10-90% of humans near that tempo",
            not strays,
        )
        human = _blurred(humans)
        name = f"  share of notes within {_BLUR * 1000:.0f} ms of the last"
        yield at_most(name, _blurred(solos), 1.5 * human + 0.005, f"(humans {shown(human)})")
        swung = {"seed": 1, "swing": 1, "feel": 0, "groove": "swing"}  # some charts are even
        offbeats.append(offbeat_of(solo_over(bench.model, t, **swung) for t in charts[:4]))
    # Up to 180 BPM, players keep it on the last triplet.
    yield at_least(f"The off-beat eighth at {_TEMPOS[1]}", offbeats[1], offbeats[2] - 1e-6)
    yield steadily("Where the off-beat eighth falls", _TEMPOS[2:], offbeats[2:], by=-0.05)


def _blurred(solos: Sequence[Tune]) -> float:
    return mean(
        (b.onset - a.onset) * 60 / solo.tempo < _BLUR
        for solo in solos
        for a, b in pairwise(solo.notes)
    )

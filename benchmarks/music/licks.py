"""Whether a player's figures come back after training on their solos."""

from collections.abc import Sequence
from dataclasses import replace
from statistics import median

from benchmarks.music.adapting import halves, trained
from benchmarks.music.bench import Bench, Result, Results, at_least, shown
from benchmarks.music.traits import mean, moves
from chime_osc.engine.offline import perform
from chime_osc.engine.player import Player
from chime_osc.music.forms import find_form
from chime_osc.music.timeline import Timeline
from chime_osc.music.tune import Note, Tune
from chime_osc.training.evaluation import SOLO, solo_over

_LICK = (3, 10, 7, 14, 12, 5, 8, 2)  # above the root
_MOVES = tuple(moves([Note(0, 0, pitch) for pitch in _LICK]))
_CHORUS, _CHORUSES = 48, 6
_PLACES = {
    "in a ii chord's bar": (32,),
    "across a change, and off the beat": (34.5,),
    "in bars 1, 5 and 7": (0, 16, 24),
}


def licks(bench: Bench) -> Results:
    def blues(model, seed, key=0):
        player = Player(model, find_form("jazz-blues"), seed=seed, chart_transpose=key, **SOLO)
        return perform(player, _CHORUS * _CHORUSES)

    for where, beats in _PLACES.items():
        taught = [_planted(blues(bench.model, bench.seed_for(i)), beats) for i in range(6)]
        model = trained(bench, taught, bench.model)
        solos = [blues(model, bench.seed_for(i, 1), key) for i, key in enumerate((0, 2, 5, 7, 9))]
        found = [(solo, note) for solo in solos for note in _starts(solo)]
        rate = len(found) / len(solos) / mean(len(_starts(tune)) for tune in taught)
        yield at_least(f"A lick planted {where}: its rate in five keys, over theirs", rate, 0.5)
        on_degree = ((n.pitch - _root(solo, n.onset)) % 12 == _LICK[0] for solo, n in found)
        yield at_least("  share that start on its own degree", mean(on_degree), 0.9)

    ratios = []
    for name, taught, others in halves(bench):
        model = trained(bench, taught, bench.model)
        known = {figure for tune in taught for figure in _figures(tune, 6)}
        before, after = (
            [solo_over(each, tune, seed=bench.seed_for(i)) for i, tune in enumerate(others)]
            for each in (bench.model, model)
        )
        theirs, untaught, ours = (
            mean(figure in known for tune in tunes for figure in _figures(tune, 6))
            for tunes in (others, before, after)
        )
        ratios.append(ours / theirs)
        yield Result(
            f"{name}: taught seven-note figures in their other solos, before, after",
            shown(theirs, untaught, ours),
            "0.7 to 1.5 times theirs",
            0.7 <= ours / theirs <= 1.5,
        )
    yield Result("Median of the model's rate over theirs", shown(median(ratios)))


def _root(solo: Tune, beat: float) -> int:
    return Timeline.of_tune(solo).chord_at(beat + 0.01).root


def _planted(solo: Tune, beats: Sequence[float]) -> Tune:
    starts = [_CHORUS * chorus + beat for chorus in range(_CHORUSES) for beat in beats]
    kept = [n for n in solo.notes if not any(-0.3 < n.onset - start < 4 for start in starts)]
    lick = [
        Note(start + i / 2, 0.45, 55 + (_root(solo, start) - 55) % 12 + pitch)
        for start in starts
        for i, pitch in enumerate(_LICK)
    ]
    return replace(solo, notes=tuple(sorted(kept + lick)))


def _figures(tune: Tune, intervals: int) -> list[tuple[int, ...]]:
    line = moves(tune.notes)
    return [tuple(line[i : i + intervals]) for i in range(len(line) - intervals + 1)]


def _starts(tune: Tune) -> list[Note]:
    pairs = zip(tune.notes, _figures(tune, len(_MOVES)), strict=False)
    return [note for note, figure in pairs if figure == _MOVES]

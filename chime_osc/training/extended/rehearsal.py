"""Correcting what goes wrong when the network plays on from its own notes.

It learned each note from a human's earlier ones. On its own it drops a returning figure, a lick or
a resolution halfway more often than a human does. So it plays solos, and each kind of option gets
the bias that has it taken as often, when it is there to take, as in the corpus.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import cycle
from statistics import fmean
from typing import Any

import numpy as np
from numpy.typing import NDArray

from chime_osc.music.timeline import Timeline
from chime_osc.music.tune import DEFAULT_TEMPO, STEPS_PER_BEAT, Note, Tune
from chime_osc.networks.base import Moment, NetworkControls
from chime_osc.networks.extended.improviser import Soloist
from chime_osc.networks.extended.model.heads import GAP, PITCH, Head
from chime_osc.networks.extended.model.migrations import SHARPNESS, habits_name
from chime_osc.networks.kernel import Ints, kernel
from chime_osc.networks.model import Model
from chime_osc.training.extended.descent import chosen_options, encoded
from chime_osc.training.extended.tables import blur_plans, joined
from chime_osc.training.habits import HABITS, STOCK_SOLOS, Lick, Solo, stock_licks

ROUNDS = 10
_NOTES = 60_000  # played in a round, or half as many as the corpus has
_DOUBT = 10  # times that a tag is taken to have been chosen at the corpus's rate
# How much of each tag's miss is corrected in a round. The phrase memory repeats whatever is common,
# so a tag that every note has answers to a bias several times over.
_STEPS = {
    PITCH: {
        "interval": 0.25, "degree": 0.25, "sweep": 0.15, "arrival": 0.7, "like_last": 0.5,
        "echo": 0.5, "top": 0.3, "bottom": 0.3,
    },
    GAP: {
        "start_and_gap": 0.15, "like_last": 0.5, "match": 0.3, "echo": 0.3, "echo_place": 0.3,
        "stride": 0.2, "hold": 0.2,
    },
}  # fmt: skip
_ALWAYS_SOMETHING = "interval", "start_and_gap"  # the first row of any other tag means "none"
# A figure is lost at any one wrong note, so only whole ones show how readily to go on with it.
# For each habit: a tag, those of its values that carry the figure on, and the size of a step.
_WHOLE_FIGURES: dict[str, list[tuple[Head, str, Sequence[int], float]]] = {
    "stock_licks": [(PITCH, "lick", range(1, 25), 0.7), (PITCH, "chord_lick", range(3, 9), 0.3)],
    # after three moves or more that were last played 15 notes ago or more, so not in a loop
    "licks_that_return": [(PITCH, "matches.move", [v for v in range(15, 45) if v % 5 > 1], 0.9)],
    "bars_restated": [
        (PITCH, "bar_pitch", range(4, 16), 0.35),
        (GAP, "bar_match", [v for v in range(2, 16) if v % 3 != 1], 0.5),  # on the same pitch
    ],
}
_SHARPNESS = 1.15  # much of the network's doubt is its own ignorance, and no choice of a player's

Counts = NDArray[np.float64]  # for each row of an option's weights: times offered, and taken


def rehearse(
    arrays: dict[str, NDArray[Any]],
    model: Callable[[], Model],
    tunes: Sequence[Tune],
    tables: Sequence[Ints],
    random: np.random.Generator,
) -> Iterator[float]:
    """Correct the habits and the sharpness among `arrays`, which `model` packs.

    After each round, yields the mean size of the corrections that were asked for.
    """
    corpus = joined(tables)
    blur_plans(corpus, random)  # as the network learned them
    human = {head: _counts(head, corpus) for head in _STEPS}
    charted = [tune for tune in tunes if tune.has_chords] or tunes
    known = stock_licks(tunes)
    wanted = _whole_figures(charted, known, STOCK_SOLOS + 1)  # each solo counts for its own licks
    in_turn = cycle([charted[index] for index in random.permutation(len(charted))])
    arrays[SHARPNESS], notes = np.array([_SHARPNESS]), min(_NOTES, len(corpus) // 2)
    for done in range(ROUNDS):
        played, solos = zip(*_solos(model(), in_turn, notes, random), strict=True)
        table = joined(solos)
        share, misses, changes = min(1, 1.6 - 1.55 * done / ROUNDS), [], {}
        for head in _STEPS:
            counts, steps = _counts(head, table), _steps(head)
            miss = _misses(human[head], counts)
            changes[head] = steps * miss
            misses.append(np.average(abs(miss), weights=counts[1] * (steps > 0)))
        for habit, found in _whole_figures(played, known, STOCK_SOLOS).items():
            shortfall = np.clip(1 - found / wanted[habit], -0.6, 0.6)
            for head, tag, values, step in _WHOLE_FIGURES[habit]:
                slot = [each.name for each in head.option.inputs].index(tag)
                changes[head][head.option.edges[slot] + np.array(values)] += step * shortfall
        for head, change in changes.items():
            habits = arrays[habits_name(head)] + share * change[:, None]
            arrays[habits_name(head)] = habits.astype(np.float16)
        yield float(np.mean(misses))


def _steps(head: Head) -> NDArray[np.float64]:
    """For each row of an option's weights."""
    steps = [np.full(each.rows, _STEPS[head].get(each.name, 0.0)) for each in head.option.inputs]
    for each, rows in zip(head.option.inputs, steps, strict=True):
        rows[0] *= each.name in _ALWAYS_SOMETHING
    return np.concatenate(steps)


def _whole_figures(tunes: Sequence[Tune], known: dict[Lick, int], fewest: int) -> dict[str, float]:
    solos = [Solo(tune, lambda lick: known.get(lick, 0) >= fewest) for tune in tunes]
    return {
        name: fmean([1, *(case for solo in solos for case in HABITS[name].cases(solo))])
        for name in _WHOLE_FIGURES
    }


def _misses(human: Counts, played: Counts) -> NDArray[np.float64]:
    """The log of the odds that a human takes each tag, over those that the network does."""
    rate = (human[1] + 0.5) / (human[0] + 1)
    doubt = _DOUBT / np.minimum(rate, 1 - rate)
    own = (played[1] + doubt * rate) / (played[0] + doubt)
    trust = human[1] / (human[1] + _DOUBT)
    return np.asarray(trust * np.log(rate / (1 - rate) * (1 - own) / own))


def _counts(head: Head, table: Ints) -> Counts:
    chosen, counts = chosen_options(head, table), np.zeros((3, head.option.rows))
    for rows, inputs in encoded(head, table, np.flatnonzero(chosen >= 0).astype(np.int32), 256):
        _count(inputs.option_tags, chosen[rows], counts)
    return counts[:2]


@kernel
def _count(tags: Ints, chosen: Ints, counts: Counts) -> None:
    """The last row of `counts` keeps a tag that several options have from counting twice."""
    for i in range(len(tags)):
        for slot in range(tags.shape[2]):
            counts[1, tags[i, chosen[i], slot]] += 1
            for option in range(tags.shape[1]):
                counts[2, tags[i, option, slot]] = 1
            for option in range(tags.shape[1]):
                counts[0, tags[i, option, slot]] += counts[2, tags[i, option, slot]]
                counts[2, tags[i, option, slot]] = 0


def _solos(
    model: Model, tunes: Iterator[Tune], enough: int, random: np.random.Generator
) -> Iterator[tuple[Tune, Ints]]:
    count = 0
    while count < enough:
        tune = next(tunes)
        played = list(_played(model, tune, int(random.integers(2**31))))
        count += len(played) + 1
        if played:
            notes, rows = zip(*played, strict=True)
            yield replace(tune, notes=notes, spans=None), np.array(rows)


def solo_like(model: Model, tune: Tune, seed: int) -> Tune:
    """A solo over the tune's own bars and chords."""
    return replace(tune, notes=tuple(note for note, _ in _played(model, tune, seed)), spans=None)


def _played(model: Model, tune: Tune, seed: int) -> Iterator[tuple[Note, Ints]]:
    """Each note with its row, which has its plan. Only steps that have a note are visited."""
    soloist, timeline = Soloist(model), Timeline.of_tune(tune)
    controls, tempo = NetworkControls(seed, model.low, model.high), tune.tempo or DEFAULT_TEMPO
    beat, length = 0.0, tune.length
    while beat < length:
        place = timeline.place(beat, tempo)
        choices = soloist.propose(
            Moment(beat, place, controls, math.inf, not beat, 0, 0, beat, length)
        )
        soloist.commit()
        yield from zip(
            (choice.note for choice in choices), soloist.latest(len(choices)), strict=True
        )
        due = choices[-1].note.onset + choices[-1].gap if choices else 0
        beat = (
            max(beat * STEPS_PER_BEAT + 1, math.floor(due * STEPS_PER_BEAT + 1e-6)) / STEPS_PER_BEAT
        )

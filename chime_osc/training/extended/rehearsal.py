"""Correcting what goes wrong when the network plays on from its own notes.

It learned each note from a human's earlier ones. On its own it drops a returning figure, a lick or
a resolution halfway more often than a human does. So it plays solos, and each kind of option gets
the bias that has it taken as often, when it is there to take, as in the corpus.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from chime_osc.music.timeline import Timeline
from chime_osc.music.tune import DEFAULT_TEMPO, STEPS_PER_BEAT, Note, Tune
from chime_osc.networks.base import Moment, NetworkControls
from chime_osc.networks.extended.features import idiom
from chime_osc.networks.extended.features import note_table as col
from chime_osc.networks.extended.features.sketch_inputs import SHAPE
from chime_osc.networks.extended.improviser import Soloist
from chime_osc.networks.extended.model.heads import GAP, PITCH, Head
from chime_osc.networks.extended.model.migrations import SHARPNESS, habits_name
from chime_osc.networks.extended.model.outlines import PHRASES, Shape
from chime_osc.networks.kernel import Ints, kernel
from chime_osc.networks.model import Model
from chime_osc.training.extended.descent import chosen_options, encoded
from chime_osc.training.extended.hindsight import finishes_lick, phrases_in
from chime_osc.training.extended.tables import blur_plans, joined
from chime_osc.training.habits import STOCK_SOLOS

ROUNDS = 10
_NOTES = 30_000  # played in a round
_DOUBT = 10  # times that a tag is taken to have been chosen at the corpus's rate
# How much of each tag's miss is corrected in a round. The phrase memory repeats whatever is common,
# so a tag that every note has answers to a bias several times over.
_WHEN_OFFERED = {
    PITCH: {
        "interval": 0.25, "degree": 0.25, "sweep": 0.15, "arrival": 0.7, "like_last": 0.5,
        "echo": 0.5, "top": 0.3, "bottom": 0.3,
    },
    GAP: {
        "start_and_gap": 0.15, "like_last": 0.5, "echo": 0.3, "echo_place": 0.3, "stride": 0.2,
        "hold": 0.2,
    },
}  # fmt: skip
# These are offered only once a figure is under way, so they are counted by the note. Planned echoes
# are left out: a few long riffs would swamp the count.
_BY_THE_NOTE = {
    PITCH: {"matches.move": 0.2, "bar_pitch": 0.3},
    GAP: {"match": 0.1, "bar_match": 0.3},
}
_ALWAYS_SOMETHING = "interval", "start_and_gap"  # the first row of any other tag means "none"
_SHARPNESS = 1.12  # much of the network's doubt is its own ignorance, and no choice of a player's
_MISSED = 0.7  # the share of planned echoes that do not come off whole, and must come unplanned
_LICK_STEP = 0.4
_HINTS = PITCH.option.edges[PITCH.option.at.lick] + 1 + np.flatnonzero(np.arange(24) % 8 >= 2)
_TOP, _BOTTOM = map(Shape._fields.index, ("top", "bottom"))

Counts = NDArray[np.float64]  # for each row of an option's weights: chances to take it, and times


def rehearse(
    arrays: dict[str, NDArray[Any]],
    model: Callable[[], Model],
    tunes: Sequence[Tune],
    tables: Sequence[Ints],
    random: np.random.Generator,
) -> Iterator[float]:
    """Correct the habits, the sharpness and the outlines among `arrays`, which `model` packs.

    After each round, yields the mean size of the corrections that were asked for.
    """
    corpus = joined(tables)
    blur_plans(corpus, random, _MISSED)
    human, human_range = {head: _counts(head, corpus) for head in (PITCH, GAP)}, _mean_range(tables)
    charted = [tune for tune in tunes if tune.has_chords] or tunes
    idiom.mark_licks(arrays[idiom.LICKS], corpus, 0, len(corpus))
    human_licks = finishes_lick(corpus, STOCK_SOLOS + 1).mean()  # each solo is among its licks' own
    arrays[SHARPNESS] = np.array([_SHARPNESS])
    for done in range(ROUNDS):
        solos, misses = list(_solos(model(), charted, random)), []
        table, share = joined(solos), min(1, 1.6 - 1.55 * done / ROUNDS)
        for head in human:
            played = _counts(head, table)
            steps = _by_row(head, _WHEN_OFFERED[head] | _BY_THE_NOTE[head])
            miss = _misses(human[head], played)
            habits = arrays[habits_name(head)] + (share * steps * miss)[:, None]
            arrays[habits_name(head)] = habits.astype(np.float16)
            misses.append(np.average(abs(miss), weights=played[1] * (steps > 0)))
        # A lick is lost at any one wrong note, so only whole ones show how often to follow a hint.
        shortfall = math.log((human_licks + 1e-4) / (finishes_lick(table).mean() + 1e-4))
        habits = arrays[habits_name(PITCH)]
        habits[_HINTS] += share * _LICK_STEP * min(max(shortfall, -0.5), 0.5)
        # A phrase often ends short of its planned top or bottom.
        phrases, wider = arrays[PHRASES].astype(float), human_range / _mean_range(solos) - 1
        ranges = phrases[:, _TOP] - phrases[:, _BOTTOM]
        phrases[:, [_TOP, _BOTTOM]] += np.outer(share * wider * ranges / 4, (1, -1))
        arrays[PHRASES] = phrases.astype(np.float16)
        yield float(np.mean(misses))


def _by_row(head: Head, steps: dict[str, float]) -> NDArray[np.float64]:
    """For each row of an option's weights."""
    rows = [np.full(each.rows, steps.get(each.name, 0.0)) for each in head.option.inputs]
    for each, own in zip(head.option.inputs, rows, strict=True):
        own[0] *= each.name in _ALWAYS_SOMETHING
    return np.concatenate(rows)


def _misses(human: Counts, played: Counts) -> NDArray[np.float64]:
    """The log of the odds that a human takes each tag, over those that the network does."""
    rate = (human[1] + 0.5) / (human[0] + 1)
    doubt = _DOUBT / np.minimum(rate, 1 - rate)
    own = (played[1] + doubt * rate) / (played[0] + doubt)
    trust = human[1] / (human[1] + _DOUBT)
    return np.asarray(trust * np.log(rate / (1 - rate) * (1 - own) / own))


def _mean_range(tables: Sequence[Ints]) -> float:
    return float(np.mean([np.ptp(t[rows, col.PITCH]) for t in tables for rows in phrases_in(t)]))


def _counts(head: Head, table: Ints) -> Counts:
    chosen, (free, echoing) = chosen_options(head, table), np.zeros((2, 3, head.option.rows))
    exact = (table[:, col.SOURCE] > 0) & (table[:, col.LIKENESS] > SHAPE)
    for counts, which in ((free, ~exact), (echoing, exact)):
        notes = np.flatnonzero(which & (chosen >= 0)).astype(np.int32)
        for rows, inputs in encoded(head, table, notes, 256):
            _count(inputs.option_tags, chosen[rows], counts)
    by_the_note = np.stack([np.full_like(free[1], (~exact).sum()), free[1]])
    return np.where(_by_row(head, _BY_THE_NOTE[head]) > 0, by_the_note, (free + echoing)[:2])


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


def _solos(model: Model, tunes: Sequence[Tune], random: np.random.Generator) -> Iterator[Ints]:
    notes = 0
    while notes < _NOTES:
        tune, seed = tunes[int(random.integers(len(tunes)))], int(random.integers(2**31))
        rows = [row for _, row in _played(model, tune, seed)]
        notes += len(rows) + 1
        if rows:
            yield np.array(rows)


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

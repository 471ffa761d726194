"""Finding where a solo takes up its own ideas, and playing them again where an outline says."""

from dataclasses import replace

import numpy as np
import pytest

from chime_osc.music.chart_text import parse_chart
from chime_osc.music.tune import Note, Tune
from chime_osc.networks.extended.features import note_table as col
from chime_osc.networks.extended.features.sketch_inputs import MOVES, PITCHES, SHAPE
from chime_osc.networks.extended.model.outlines import STROKE
from chime_osc.networks.extended.steering.sketch import follow_sketch
from chime_osc.training.extended.hindsight import label_plans, outlines_of
from chime_osc.training.extended.tables import table_of

IDEA = (60, 63, 67, 65, 70, 68, 62, 64)


def solo(*phrases):
    notes = (
        Note(8 * n + i / 2, 0.5, p) for n, each in enumerate(phrases) for i, p in enumerate(each)
    )
    return Tune(tuple(notes), tempo=160)


def labelled(tune):
    table = table_of(tune)
    label_plans(table)
    return table


@pytest.mark.parametrize(
    ("again", "likeness"),
    [
        (IDEA, PITCHES),
        ([pitch + 2 for pitch in IDEA], MOVES),
        ((62, 65, 69, 67, 73, 71, 65, 67), SHAPE),
    ],
)
def test_an_idea_that_comes_again_is_labelled_with_what_it_keeps(again, likeness):
    table = labelled(solo((72, 71, 59, 61, 66), IDEA, again))
    assert not table[:13, col.SOURCE].any()
    assert table[16, col.LAG : col.SOURCE + 1].tolist() == [8 * col.BEAT, likeness, 8]


def test_random_notes_hold_few_echoes():
    pitches = np.random.default_rng(0).integers(58, 72, (40, 8)).tolist()
    assert (labelled(solo(*pitches))[:, col.SOURCE] > 0).mean() < 0.1


@pytest.mark.parametrize("riffs", [True, False])
def test_it_works_an_idea_of_its_own_where_the_outline_does(jazz, play, riffs):
    random = np.random.default_rng(1)
    tune = solo(*(IDEA if riffs else random.permutation(IDEA).tolist() for _ in range(16)))
    model = replace(jazz, arrays={**jazz.arrays, **outlines_of([tune], [labelled(tune)])})
    shares = []
    for seed in range(6):
        notes = play(128, model=model, chart=parse_chart("Cm7"), seed=seed).notes
        figures = [tuple(n.pitch for n in notes[i : i + 5]) for i in range(len(notes) - 4)]
        shares.append(1 - len(set(figures)) / len(figures))
        assert IDEA[:5] not in figures
    assert np.mean(shares) > 0.4 if riffs else np.mean(shares) < 0.15


def test_a_phrase_that_overruns_is_still_told_to_breathe_in_step():
    table, sketches = np.zeros((1, col.COLUMNS), np.int32), np.zeros((1, len(STROKE)), np.uint8)
    table[0, [col.TIME, col.END, col.REST, col.HASTE]] = 126, 48, 48, 100
    follow_sketch(sketches, table, 0)
    assert table[0, [col.END, col.REST]].tolist() == [126, 18]

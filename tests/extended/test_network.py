from dataclasses import replace

import numpy as np
import pytest

from chime_osc.music.errors import ChimeError
from chime_osc.networks.base import improviser_for
from chime_osc.networks.extended.features import note_table as col
from chime_osc.networks.extended.model.forward import DIRECT
from chime_osc.networks.extended.model.heads import ACCENT, GAP, HEADS, LENGTH, PITCH, Weights
from chime_osc.networks.extended.model.network import network_of
from chime_osc.networks.extended.simd import WIDTH
from chime_osc.training.extended.backprop import gradients
from chime_osc.training.extended.descent import batches, fresh_weights
from chime_osc.training.extended.scoring import pitch_log_probabilities
from chime_osc.training.extended.tables import table_of

each_head = pytest.mark.parametrize("head", HEADS, ids=lambda head: head.name)


def encode(head, table, rows):
    inputs = head.inputs(len(rows))
    head.encode(table, np.array(rows, np.int32), inputs)
    return inputs


def plain_scores(weights, inputs):
    """The network as the manual describes it, in double precision."""
    first, second, third, options = (np.asarray(array, float) for array in weights)

    def embed(table, tags, marks):
        return table[tags].sum(-2) + marks @ table[len(table) - marks.shape[-1] :]

    outputs = embed(first, inputs.tags, inputs.marks)
    for layer in (second, third):
        outputs = np.maximum(outputs, 0) @ layer[:-1] + layer[-1]
    query, bias, direct = np.split(outputs[:, None], (WIDTH, 2 * WIDTH), 2)
    units = np.maximum(bias + embed(options, inputs.option_tags, inputs.option_marks), 0)
    own = np.take_along_axis(direct, inputs.option_tags[..., :DIRECT], 2)
    return (query * units).sum(2) + own.sum(2)


@each_head
def test_the_compact_weights_that_it_plays_with_score_as_the_saved_ones_do(head, jazz, play):
    inputs, network = encode(head, table_of(play(96)), range(32)), network_of(jazz)
    exact = plain_scores(head.weights(network.model.arrays), inputs)
    assert head.scores(network.weights[head], inputs) == pytest.approx(exact, abs=0.05)


@each_head
def test_the_kernels_match_the_equations_and_their_slopes(head, play):
    random = np.random.default_rng(0)
    weights = fresh_weights(head, random)
    inputs, targets = next(batches(head, table_of(play(96)), 16, random))
    assert head.scores(weights, inputs) == pytest.approx(plain_scores(weights, inputs), abs=1e-4)

    def loss(arrays):
        scores = plain_scores(arrays, inputs)
        return (np.log(np.exp(scores).sum(1)) - (scores * targets).sum(1)).sum()

    slopes = Weights._make(np.zeros_like(array) for array in weights)
    keep = np.ones((2, 16, head.hidden), np.float32)
    assert gradients(weights, inputs, targets, keep, slopes) == pytest.approx(loss(weights), 1e-4)
    for name, array, slope in zip(Weights._fields, weights, slopes, strict=True):
        nudge = 1e-7 * random.standard_normal(array.shape)
        change = loss(weights._replace(**{name: array + nudge})) - loss(weights)
        assert (slope * nudge).sum() == pytest.approx(change, rel=0.01)


@each_head
def test_every_tag_stays_within_its_weights(head):
    """The kernels check no bounds, so this must hold for any table at all."""
    table = np.random.default_rng(0).integers(1, 128, (1500, col.COLUMNS), np.int32)
    table[:, col.FIRST] = 0
    inputs = encode(head, table, range(len(table)))
    for tags, layout in ((inputs.tags, head.situation), (inputs.option_tags, head.option)):
        assert ((layout.edges[:-1] <= tags) & (tags < layout.edges[1:])).all()
    direct = head.shapes[f"{head.name}.third"][1] - 2 * WIDTH
    assert inputs.option_tags[..., :DIRECT].max() < direct
    assert np.isfinite(inputs.marks).all() and np.isfinite(inputs.option_marks).all()


@pytest.mark.parametrize("row", [0, 1, 2, 3, 60])
def test_no_choice_sees_its_own_answer_or_the_future(play, row):
    table, order = table_of(play(96)), (PITCH, GAP, LENGTH, ACCENT)
    for index, head in enumerate(order):
        changed = table.copy()
        changed[row + 1 :] += 5
        changed[row, [later.column for later in order[index:]]] += 3
        pairs = zip(encode(head, table, [row]), encode(head, changed, [row]), strict=True)
        assert all(np.array_equal(*pair) for pair in pairs), head.name


def test_the_probabilities_of_all_pitches_sum_to_one(jazz, play):
    solo = play(24)
    *before, last = solo.notes
    endings = (replace(solo, notes=(*before, last._replace(pitch=p))) for p in range(128))
    total = sum(np.exp(pitch_log_probabilities(jazz, tune)[-1]) for tune in endings)
    assert total == pytest.approx(1, abs=1e-4)


def test_phrase_memory_makes_a_repeated_phrase_likelier(jazz, play):
    solo = play(48)
    again = tuple(note._replace(onset=note.onset + 48) for note in solo.notes)
    chords = solo.chords + tuple((beat + 48, chord) for beat, chord in solo.chords)
    logs = pitch_log_probabilities(jazz, replace(solo, notes=solo.notes + again, chords=chords))
    first, second = np.split(logs, 2)
    assert second.mean() > first.mean() + 0.7


@pytest.mark.parametrize("name", ["pitch.options", "gap.vocabulary", "taste"])
def test_a_model_with_a_misshapen_array_is_refused(jazz, name):
    with pytest.raises(ChimeError, match=name):
        improviser_for(replace(jazz, arrays={**jazz.arrays, name: jazz.arrays[name][:-1]}))


@pytest.mark.parametrize("usual", [None, {"pace": 0}, {"centre": "high"}, {"era": 0.5}])
def test_a_model_with_damaged_styles_is_refused(jazz, usual):
    with pytest.raises(ChimeError, match="styles are damaged"):
        improviser_for(replace(jazz, settings={**jazz.settings, "usual": usual}))

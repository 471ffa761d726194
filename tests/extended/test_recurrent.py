import numpy as np
import pytest

from chime_osc.music.tune import Note, Tune
from chime_osc.networks.base import NetworkControls, improviser_for
from chime_osc.networks.extended.features import note_table as col
from chime_osc.networks.extended.model.heads import PITCH
from chime_osc.networks.extended.model.network import network_of
from chime_osc.networks.extended.model.recurrent import EMBEDDED, UNITS, recur
from chime_osc.training.extended.descent import Schedule, chosen_options, softmax
from chime_osc.training.extended.tables import joined, table_of
from chime_osc.training.extended.through_time import (
    fit_recurrent,
    fresh_recurrent,
    gradients,
    recurrent_scores,
)
from tests.extended.test_solos import moments


def test_training_and_playing_agree_on_the_loss_and_its_slopes(play):
    random, notes = np.random.default_rng(0), table_of(play(48))
    table, weights = joined([notes[:20], notes[20:32]]), fresh_recurrent(random)
    targets = np.eye(PITCH.options, dtype=np.float32)[chosen_options(PITCH, table)]

    def loss(arrays):
        return -(targets * np.log(softmax(recurrent_scores(arrays, table)))).sum(dtype=float)

    slopes, rows = tuple(map(np.zeros_like, weights)), np.arange(32, dtype=np.int32)
    state, keep = np.zeros((1, UNITS), "f"), np.ones((2, 32, UNITS + EMBEDDED + 1), "f")
    found = gradients(weights, table, rows, targets, state, keep, slopes)
    assert found == pytest.approx(loss(weights), 1e-4)
    for name, array, slope in zip(weights._fields, weights, slopes, strict=True):
        nudge = 0.02 * slope / np.linalg.norm(slope)
        up, down = (loss(weights._replace(**{name: array + way * nudge})) for way in (1, -1))
        assert (slope * nudge).sum() == pytest.approx((up - down) / 2, rel=0.02), name


def test_it_learns_what_only_a_memory_can_tell():
    """A figure's first note says how it ends, six notes later."""
    random = np.random.default_rng(0)
    ends = random.choice([57, 69], 200).tolist()
    pitches = [pitch for end in ends for pitch in (end, 62, 63, 64, 63, 62, end, 65)]
    table = table_of(Tune(tuple(Note(i / 2, 0.5, p) for i, p in enumerate(pitches)), tempo=100))
    weights = fresh_recurrent(random)
    list(fit_recurrent(weights, table, Schedule(12, 0.01, batch=128, orthogonal=(1, 2, 3)), random))
    right = recurrent_scores(weights, table).argmax(1) == chosen_options(PITCH, table)
    assert right[6::8].mean() > 0.95 > 0.7 > right[::8].mean()


def test_its_state_on_stage_follows_the_notes_played_and_heard(jazz):
    soloist, controls = improviser_for(jazz), NetworkControls(3, jazz.low, jazz.high)
    for step, moment in enumerate(moments(jazz)):
        soloist.propose(moment)
        soloist.commit()
        if step % 7 == 0:
            soloist.hear(Note(moment.beat, 0.2, 60 + step % 11), moment.place, controls, True)
    history = soloist._history
    table, states = history.table[: history.count].copy(), np.zeros_like(history.states)
    table[:, col.FIRST] = 0
    network, scores = network_of(jazz), np.zeros((len(table), 49), "f")
    recur(network.recurrent, network.blend[0], table, states, 0, scores)
    assert history.states[: len(table)] == pytest.approx(states[: len(table)], abs=1e-4)

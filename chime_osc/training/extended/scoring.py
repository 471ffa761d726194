"""How likely the extended network finds the pitches of a tune."""

import numpy as np
from numpy.typing import NDArray

from chime_osc.music.tune import Tune
from chime_osc.networks.extended.features import note_table as col
from chime_osc.networks.extended.features.idiom import mark_licks
from chime_osc.networks.extended.features.pitch_inputs import INTERVALS
from chime_osc.networks.extended.learning.repertoire import packed, taught_in
from chime_osc.networks.extended.learning.vocabulary import Vocabulary
from chime_osc.networks.extended.model.heads import PITCH
from chime_osc.networks.extended.model.network import network_of
from chime_osc.networks.extended.model.recurrent import UNITS, recur, recurrent_in
from chime_osc.networks.extended.steering.habits import keys_of
from chime_osc.networks.extended.steering.vocabulary_bias import SIZES, SLOTS, add_vocabulary
from chime_osc.networks.kernel import Floats, Ints
from chime_osc.networks.model import Model
from chime_osc.training.extended.descent import encoded, softmax
from chime_osc.training.extended.tables import table_of

_ANY_PITCH = 0.002  # the share spread over all 128 pitches, so that no leap is impossible


def pitch_log_probabilities(model: Model, tune: Tune) -> NDArray[np.float64]:
    table = table_of(tune)
    scores = pitch_scores(model, table)
    if taught := taught_in(network_of(model).model):
        scores += taught.habits.bias(keys_of(packed(table).astype(np.int64)))
    pitches = np.r_[col.MIDDLE, table[:-1, col.PITCH]][:, None] + INTERVALS
    scores[(pitches < 0) | (pitches > 127)] = -np.inf
    likelihoods = (softmax(scores) * (pitches == table[:, col.PITCH, None])).sum(1, float)
    return np.asarray(np.log((1 - _ANY_PITCH) * likelihoods + _ANY_PITCH / 128))


def pitch_scores(model: Model, table: Ints) -> Floats:
    """The scores of each note's options, with no plan. This marks the table's licks."""
    network = network_of(model)
    mark_licks(network.licks, table, 0, len(table))
    biases = Vocabulary(PITCH, network.model).biases
    pitches = np.r_[col.MIDDLE, table[:-1, col.PITCH]][:, None] + INTERVALS
    kinds = (SIZES + (table[:, col.TONES, None] >> pitches % 12 & 1)).astype(np.int32)
    weights, notes = PITCH.weights(network.model.arrays), np.arange(len(table), dtype=np.int32)
    scores, recurrent = np.empty(kinds.shape, np.float32), recurrent_in(network.model.arrays)
    states = np.empty((len(table), UNITS), np.float32)
    for rows, inputs in encoded(PITCH, table, notes, 256):
        batch = PITCH.scores(weights, inputs)
        recur(tuple(recurrent), network.blend[0], table, states, int(rows[0]), batch)
        for i in range(len(rows)) if biases.any() else ():
            add_vocabulary(biases, SLOTS[PITCH], inputs.option_tags[i], kinds[rows[i]], batch[i])
        scores[rows] = batch
    return scores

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
from chime_osc.networks.extended.steering.habits import keys_of
from chime_osc.networks.extended.steering.vocabulary_bias import SIZES, SLOTS, add_vocabulary
from chime_osc.networks.kernel import Floats, Ints
from chime_osc.networks.model import Model
from chime_osc.training.extended.descent import encoded, softmax
from chime_osc.training.extended.tables import table_of
from chime_osc.training.extended.through_time import recurrent_scores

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
    own, other = network.blend[0]
    scores: Floats = other * recurrent_scores(network.recurrent, table)
    for rows, inputs in encoded(PITCH, table, np.arange(len(table), dtype=np.int32), 256):
        scores[rows] += own * PITCH.scores(network.weights[PITCH], inputs)
        for row, tags in zip(rows, inputs.option_tags, strict=True) if biases.any() else ():
            add_vocabulary(biases, SLOTS[PITCH], tags, kinds[row], scores[row])
    return scores

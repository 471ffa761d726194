"""A second opinion on each pitch, from a gated recurrent unit (Cho et al., 2014).

x = embed(note)         r, z = gate(W·x + U·h)        c = squash(W·x + r · U·h)
h ← h + z · (c − h)     score = the sum, over an option's tags, of V·relu(R·[h, x])
"""

from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from chime_osc.networks.extended.features import note_table as col
from chime_osc.networks.extended.features.line_inputs import OPTION, SITUATION, encode_line
from chime_osc.networks.extended.features.phrase_memory import OPTIONS
from chime_osc.networks.extended.model.forward import Layers, dense
from chime_osc.networks.extended.simd import WIDTH, add_weights, store, zeros
from chime_osc.networks.kernel import Floats, Ints, jitable, kernel

UNITS, EMBEDDED = 128, 64
# A model's array: what the pitch head's scores and these are multiplied by, with no plan and with.
BLEND = "recurrent.blend"
_TAGS, _OPTION_TAGS = SITUATION.tags, OPTION.tags


class Recurrent(NamedTuple):
    """Its weights. The last row of each dense layer is the bias."""

    first: Floats
    inward: Floats  # W
    around: Floats  # U
    outward: Floats  # R
    last: Floats  # V


_SHAPES = (
    (SITUATION.rows, EMBEDDED),
    (EMBEDDED + 1, 3 * UNITS),
    (UNITS + 1, 3 * UNITS),
    (UNITS + EMBEDDED + 1, UNITS),
    (UNITS + 1, OPTION.rows),
)
SHAPES = {
    f"recurrent.{part}": shape for part, shape in zip(Recurrent._fields, _SHAPES, strict=True)
}


def recurrent_in(arrays: Mapping[str, NDArray[Any]]) -> Recurrent:
    return Recurrent(*(np.array(arrays[name], np.float32, order="C") for name in SHAPES))


@jitable
def squash(value: np.float32) -> np.float32:
    """Shaped like tanh, and several times quicker. Its slope is (1 − squash²)^1.5."""
    return np.float32(value / np.sqrt(np.float32(1) + value * value))


@jitable
def step(inward: Floats, around: Floats, before: Floats, after: Floats) -> None:
    """The next state, from W·x and U·h. It leaves r, z and c in `inward`, each as a squash."""
    half = np.float32(0.5)
    for k in range(2 * UNITS):
        inward[k] = squash(half * (inward[k] + around[k]))
    for k in range(UNITS):
        reset, update = half + half * inward[k], half + half * inward[UNITS + k]
        inward[2 * UNITS + k] = squash(inward[2 * UNITS + k] + reset * around[2 * UNITS + k])
        after[k] = before[k] + update * (inward[2 * UNITS + k] - before[k])


@kernel
def recur(
    weights: Layers, blend: Floats, table: Ints, states: Floats, start: int, scores: Floats
) -> None:
    """Write the states of the rows from `start`, each from the last, and blend its opinion of
    their pitches into `scores`, which are the pitch head's.
    """
    first, inward, around, outward, last = weights
    tags, option_tags = np.empty((1, _TAGS), np.int32), np.empty((OPTIONS, _OPTION_TAGS), np.int32)
    work = np.empty((4, 3 * UNITS), np.float32)
    both, gates, sums, hidden = work[0, : UNITS + EMBEDDED], work[1], work[2], work[3, :UNITS]
    for i in range(len(scores)):
        n = start + i
        encode_line(table, n, tags[0], option_tags)
        for k in range(UNITS):
            both[k] = states[n - 1, k] if n > table[n, col.FIRST] else 0
        for k in range(0, EMBEDDED, WIDTH):
            total = zeros()
            for slot in range(_TAGS):
                total = add_weights(first, tags[0, slot] * EMBEDDED + k, 1.0, total)
            store(both, UNITS + k, total)
        dense(inward, both[UNITS:], gates, -np.inf)
        dense(around, both[:UNITS], sums, -np.inf)
        step(gates, sums, both, states[n])
        for k in range(UNITS):
            both[k] = states[n, k]
        dense(outward, both, hidden, -np.inf)
        dense(last, hidden, sums[: last.shape[1]], 0.0)
        for option in range(OPTIONS):
            scores[i, option] *= blend[0]
            for slot in range(_OPTION_TAGS):
                scores[i, option] += blend[1] * sums[option_tags[option, slot]]

"""The forward pass: from a situation and its options to a score for each option."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from chime_osc.networks.extended.simd import (
    WIDTH,
    add_weights,
    dot,
    load,
    store,
    where_positive,
    zeros,
)
from chime_osc.networks.kernel import Floats, Ints, jitable, kernel

Layer = NDArray[Any]  # weights: float32, or `compact`
Layers = tuple[Layer, ...]

DIRECT = 2  # an option's first two tags also have outputs of their own
SECOND_TAG = 25  # the most values that the second may take; the first numbers the option


@jitable
def embed(table: Layer, tags: Ints, marks: Floats, sums: Floats) -> None:
    """Add a sparse layer to `sums`: a row for each tag, and the last rows scaled by the marks.

    Two vectors are summed side by side, since each addition has to wait for the last.
    """
    rows, units = table.shape
    marked, last = (rows - marks.shape[1]) * units, sums.size - WIDTH
    for at in range(0, sums.size, 2 * WIDTH):
        beside = min(at + WIDTH, last)
        i, k, j, m = at // units, at % units, beside // units, beside % units
        one, other = load(sums, at), load(sums, beside)
        for slot in range(tags.shape[1]):
            one = add_weights(table, tags[i, slot] * units + k, 1.0, one)
            other = add_weights(table, tags[j, slot] * units + m, 1.0, other)
        for slot in range(marks.shape[1]):
            one = add_weights(table, marked + slot * units + k, marks[i, slot], one)
            other = add_weights(table, marked + slot * units + m, marks[j, slot], other)
        store(sums, at, one)
        store(sums, beside, other)


@jitable
def score_note(
    table: Layer, outputs: Floats, tags: Ints, marks: Floats, units: Floats, scores: Floats
) -> None:
    """score = q · relu(u + embed(option)) + direct outputs, where outputs = [q, u, direct]."""
    options, width = len(tags), table.shape[1]
    for c in range(options):
        for k in range(0, width, WIDTH):
            store(units, c * width + k, load(outputs, width + k))
    embed(table, tags, marks, units)
    for c in range(options):
        score = np.float32(0)
        for k in range(0, width, WIDTH):
            sums = load(units, c * width + k)
            score += dot(load(outputs, k), where_positive(sums, sums))
        for slot in range(DIRECT):
            score += outputs[2 * width + tags[c, slot]]
        scores[c] = score


@jitable
def largest(scores: Floats) -> np.float32:
    top: np.float32 = scores[0]
    for option in range(len(scores)):
        top = scores[option] if scores[option] > top else top
    return top


@jitable
def dense(weights: Layer, below: Floats, above: Floats, floor: float) -> None:
    """A layer over the values that are above `floor`, so 0 is a ReLU. Its last row is the bias."""
    width = len(above)
    for block in range(0, width, 2 * WIDTH):
        k, m = min(block, width - WIDTH), min(block + WIDTH, width - WIDTH)  # the last may overlap
        one = add_weights(weights, len(below) * width + k, 1.0, zeros())
        other = add_weights(weights, len(below) * width + m, 1.0, zeros())
        for j in range(len(below)):
            active = below[j] if below[j] > floor else np.float32(0)  # a branch would cost more
            one = add_weights(weights, j * width + k, active, one)
            other = add_weights(weights, j * width + m, active, other)
        store(above, k, one)
        store(above, m, other)


@kernel
def score_options(
    layers: Layers,
    tags: Ints,
    marks: Floats,
    option_tags: Ints,
    option_marks: Floats,
    scores: Floats,
) -> None:
    first, second, third, options = layers
    hidden = np.zeros((len(tags), first.shape[1]), np.float32)
    units = np.empty((scores.shape[1], options.shape[1]), np.float32)
    upper, outputs = np.empty(second.shape[1], np.float32), np.empty(third.shape[1], np.float32)
    embed(first, tags, marks, hidden)
    for i in range(len(tags)):
        dense(second, hidden[i], upper, 0.0)
        dense(third, upper, outputs, 0.0)
        score_note(options, outputs, option_tags[i], option_marks[i], units, scores[i])

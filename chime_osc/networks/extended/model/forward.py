"""The forward pass: from a situation and its options to a score for each option."""

import numpy as np

from chime_osc.networks.extended.simd import (
    WIDTH,
    add_scaled,
    dot,
    load,
    store,
    where_positive,
)
from chime_osc.networks.kernel import Floats, Ints, jitable, kernel

DIRECT = 2  # an option's first two tags also have outputs of their own
SECOND_TAG = 25  # the most values that the second may take; the first numbers the option


@jitable
def embed(table: Floats, tags: Ints, marks: Floats, sums: Floats) -> None:
    """Add a sparse layer to `sums`: a row for each tag, and the last rows scaled by the marks."""
    rows, units = table.shape
    for i in range(len(tags)):
        for k in range(0, units, WIDTH):
            total = load(sums, i * units + k)
            for slot in range(tags.shape[1]):
                total = add_scaled(total, 1.0, load(table, tags[i, slot] * units + k))
            for slot in range(marks.shape[1]):
                row = rows - marks.shape[1] + slot
                total = add_scaled(total, marks[i, slot], load(table, row * units + k))
            store(sums, i * units + k, total)


@jitable
def score_note(
    table: Floats, outputs: Floats, tags: Ints, marks: Floats, units: Floats, scores: Floats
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
def dense(weights: Floats, below: Floats, above: Floats, floor: float) -> None:
    """A layer over the values that are above `floor`, so 0 is a ReLU. Its last row is the bias."""
    for k in range(len(above)):
        above[k] = weights[-1, k]
    for j in range(len(below)):
        if below[j] > floor:
            active, row = below[j], weights[j]
            for k in range(len(above)):
                above[k] += active * row[k]


@kernel
def score_options(
    first: Floats,
    second: Floats,
    third: Floats,
    options: Floats,
    tags: Ints,
    marks: Floats,
    option_tags: Ints,
    option_marks: Floats,
    scores: Floats,
) -> None:
    hidden = np.zeros((len(tags), first.shape[1]), np.float32)
    units = np.empty((scores.shape[1], options.shape[1]), np.float32)
    upper, outputs = np.empty(second.shape[1], np.float32), np.empty(third.shape[1], np.float32)
    embed(first, tags, marks, hidden)
    for i in range(len(tags)):
        dense(second, hidden[i], upper, 0.0)
        dense(third, upper, outputs, 0.0)
        score_note(options, outputs, option_tags[i], option_marks[i], units, scores[i])

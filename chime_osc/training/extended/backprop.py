"""Gradients of a head: sparse layers in Numba, dense ones as NumPy matrix products."""

import numpy as np

from chime_osc.networks.extended.features.one_hot import Inputs
from chime_osc.networks.extended.model.forward import DIRECT, embed, score_note
from chime_osc.networks.extended.model.heads import Weights
from chime_osc.networks.extended.simd import WIDTH, add_scaled, load, store, where_positive
from chime_osc.networks.kernel import Floats, Ints, jitable, kernel

_SLIGHT = 5e-4  # half the options are less likely, and learning from them is not worth the time


def gradients(
    weights: Weights, inputs: Inputs, targets: Floats, keep: Floats, into: Weights
) -> float:
    """The summed cross-entropy against `targets`, a distribution over each note's options.

    `keep` is the dropout of the two hidden layers: (2, notes, units), each 0 or a scale.
    The gradients of the sparse layers are added to `into`; the others replace what it held.
    """
    notes, units = keep.shape[1:]
    lower, upper = np.ones((2, notes, units + 1), np.float32)  # the last unit feeds the biases
    sums = np.zeros((notes, units), np.float32)
    embed_all(weights.first, inputs.tags, inputs.marks, sums)
    _activate(sums, keep[0], lower)
    _activate(lower @ weights.second, keep[1], upper)
    outputs = upper @ weights.third
    error = np.zeros_like(outputs)
    loss = _softmax_errors(weights.options, outputs, *inputs[2:], targets, error, into.options)
    np.matmul(upper.T, error, out=into.third)
    error = _gate(error @ weights.third[:-1].T, keep[1], upper)
    np.matmul(lower.T, error, out=into.second)
    error = _gate(error @ weights.second[:-1].T, keep[0], lower)
    scatter_all(into.first, inputs.tags, inputs.marks, error)
    return loss


@kernel
def _activate(sums: Floats, keep: Floats, units: Floats) -> None:
    for i in range(len(sums)):
        for k in range(sums.shape[1]):
            units[i, k] = max(sums[i, k], np.float32(0)) * keep[i, k]


@kernel
def _gate(error: Floats, keep: Floats, units: Floats) -> Floats:
    for i in range(len(error)):
        for k in range(error.shape[1]):
            error[i, k] *= keep[i, k] * np.float32(units[i, k] > 0)
    return error


@kernel
def embed_all(table: Floats, tags: Ints, marks: Floats, sums: Floats) -> None:
    embed(table, tags, marks, sums)


@kernel
def scatter_all(table: Floats, tags: Ints, marks: Floats, error: Floats) -> None:
    _scatter(table, tags, marks, error)


@jitable
def _scatter(table: Floats, tags: Ints, marks: Floats, error: Floats) -> None:
    """The transpose of `embed`."""
    rows, units = table.shape
    for i in range(len(tags)):
        for k in range(0, units, WIDTH):
            back = load(error, i * units + k)
            for slot in range(tags.shape[1]):
                at = tags[i, slot] * units + k
                store(table, at, add_scaled(load(table, at), 1.0, back))
            for slot in range(marks.shape[1]):
                at = (rows - marks.shape[1] + slot) * units + k
                store(table, at, add_scaled(load(table, at), marks[i, slot], back))


@kernel
def _softmax_errors(
    table: Floats,
    outputs: Floats,
    tags: Ints,
    marks: Floats,
    targets: Floats,
    errors: Floats,
    table_error: Floats,
) -> float:
    """Softmax over the options' scores, and its error passed back through `score_note`."""
    options, width = tags.shape[1], table.shape[1]
    units = np.empty((options, width), np.float32)
    scores = np.empty(options, np.float32)
    loss = 0.0
    for i in range(len(outputs)):
        output, error = outputs[i], errors[i]
        score_note(table, output, tags[i], marks[i], units, scores)
        top, total = scores.max(), np.float32(0)
        for c in range(options):
            loss -= targets[i, c] * (scores[c] - top)
            scores[c] = np.exp(scores[c] - top)
            total += scores[c]
        loss += np.log(total)
        # The misses that are passed back must still sum to nothing, or all scores drift together.
        slight, likely, wanted = total * np.float32(_SLIGHT), np.float32(0), np.float32(0)
        for c in range(options):
            if scores[c] > slight or abs(targets[i, c]) > _SLIGHT:
                likely, wanted = likely + scores[c], wanted + targets[i, c]
        for c in range(options):
            if not (scores[c] > slight or abs(targets[i, c]) > _SLIGHT):
                continue
            miss = scores[c] / likely - targets[i, c] / wanted
            for slot in range(DIRECT):
                error[2 * width + tags[i, c, slot]] += miss
            for k in range(0, width, WIDTH):
                query, sums = load(output, k), load(units, c * width + k)
                back = add_scaled(add_scaled(query, -1.0, query), miss, where_positive(sums, query))
                store(error, k, add_scaled(load(error, k), miss, where_positive(sums, sums)))
                store(error, width + k, add_scaled(load(error, width + k), 1.0, back))
                store(units, c * width + k, back)
            _scatter(table_error, tags[i, c : c + 1], marks[i, c : c + 1], units[c : c + 1])
    return loss


@kernel
def adam(
    weights: Floats,
    gradient: Floats,
    mean: Floats,
    square: Floats,
    rate: float,
    decay: float,
    damping: float,
) -> None:
    """One step of AdamW on flat arrays. It clears the gradient."""
    step, shrink, floor = np.float32(rate), np.float32(1 - decay), np.float32(damping)
    tiny = np.float32(1e-12)  # keeps unused rows' moments from becoming slow denormals
    for k in range(len(weights)):
        slope = gradient[k] + tiny
        mean[k] += np.float32(0.1) * (slope - mean[k])
        square[k] += np.float32(0.005) * (slope * slope - square[k])
        weights[k] = shrink * weights[k] - step * mean[k] / (np.sqrt(square[k]) + floor)
        gradient[k] = 0


def muon(weights: Floats, gradient: Floats, mean: Floats, rate: float, decay: float) -> None:
    """One step of Muon (Jordan et al., 2024): momentum, with its singular values brought near 1.

    The Newton–Schulz coefficients are theirs. The step is scaled to the size of one of Adam's.
    """
    mean *= 0.95
    mean += gradient
    step = gradient + 0.95 * mean
    step /= np.linalg.norm(step) + 1e-9
    for _ in range(4):
        square = step @ step.T
        step = 3.4445 * step + (2.0315 * square @ square - 4.775 * square) @ step
    weights *= 1 - decay
    weights -= rate * 0.2 * max(weights.shape) ** 0.5 * step

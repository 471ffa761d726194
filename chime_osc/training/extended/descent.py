"""Fitting one head to a table of notes by stochastic gradient descent."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from chime_osc.networks.extended.features import note_table as col
from chime_osc.networks.extended.features.one_hot import Inputs
from chime_osc.networks.extended.features.phrase_memory import REACH
from chime_osc.networks.extended.features.rhythm_inputs import ACCENTS, GAPS
from chime_osc.networks.extended.model.heads import Head, Weights
from chime_osc.networks.kernel import Floats, Ints
from chime_osc.training.extended.backprop import adam, gradients, muon
from chime_osc.training.extended.tables import varied

_MASK = 1024  # values of dropout for each note of a batch


@dataclass(frozen=True)
class Schedule:
    epochs: int
    rate: float = 0.004
    decay: float = 0.1
    dropout: float = 0.15
    batch: int = 256
    damping: float = 0.001  # Adam's ε. When large, weights with little evidence hardly move
    layer_rates: tuple[float, ...] = ()  # each layer's share of the rate, if they differ
    base_share: float = 0.0  # the share of each target that is what the network chose at the start
    orthogonal: tuple[int, ...] = ()  # the layers that take Muon's steps in place of Adam's
    planned: float = 0.9  # the share of notes whose phrase's plan is shown

    def rate_at(self, progress: float) -> float:
        """A short warm-up, then a straight line down to nothing."""
        return self.rate * min(progress / 0.03, (1 - progress) / 0.97)


def fresh_weights(head: Head, random: np.random.Generator) -> Weights:
    spreads = (0.08, math.sqrt(1 / head.hidden), math.sqrt(0.1 / head.hidden), 0.15)
    return Weights(
        *(
            spread * random.standard_normal(shape, np.float32)
            for spread, shape in zip(spreads, head.shapes.values(), strict=True)
        )
    )


def chosen_options(head: Head, table: Ints) -> Ints:
    """The option that each note took, or -1 if it had no such choice."""
    values, known = table[:, head.column], table[:, col.GAP] > 0
    if head.column == col.PITCH:
        opens = table[:, col.FIRST] == np.arange(len(table))
        options = values - np.where(opens, col.MIDDLE, np.roll(values, 1)) + REACH
        known = (options >= 0) & (options <= 2 * REACH)
    elif head.column == col.GAP:
        nearest = np.abs(GAPS[:, None] - np.arange(GAPS.max() + 1)[:, None]).argmin(2)
        options = nearest[table[:, col.IN_BAR] % col.BEAT, np.minimum(values, GAPS.max())]
    elif head.column == col.LOUDNESS:
        options = np.clip(np.round((values - ACCENTS[0]) / 2), 0, len(ACCENTS) - 1)
    else:
        options = values
    return np.where(known, options, -1).astype(np.int32)


def encoded(head: Head, table: Ints, rows: Ints, size: int) -> Iterator[tuple[Ints, Inputs]]:
    """Batches of `rows`, encoded as they are needed so that memory stays small."""
    buffers = head.inputs(size)
    for start in range(0, len(rows), size):
        batch = rows[start : start + size]
        inputs = Inputs._make(buffer[: len(batch)] for buffer in buffers)
        head.encode(table, batch, inputs)
        yield batch, inputs


def batches(
    head: Head, table: Ints, size: int, random: np.random.Generator
) -> Iterator[tuple[Inputs, Floats]]:
    """One epoch of shuffled inputs and their one-hot targets."""
    chosen, one_hot = chosen_options(head, table), np.eye(head.options, dtype=np.float32)
    order = random.permutation(np.flatnonzero(chosen >= 0)).astype(np.int32)
    for rows, inputs in encoded(head, table, order, size):
        yield inputs, one_hot[chosen[rows]]


def softmax(scores: Floats) -> Floats:
    likely: Floats = np.exp(scores - scores.max(1, keepdims=True))
    likely /= likely.sum(1, keepdims=True)
    return likely


class Descent:
    """Moves the layers of a network in place, a batch at a time."""

    def __init__(
        self, weights: tuple[Floats, ...], schedule: Schedule, random: np.random.Generator
    ) -> None:
        self._weights, self._schedule, self._random = weights, schedule, random
        self.slopes, self._means, self._squares = (
            tuple(map(np.zeros_like, weights)) for _ in range(3)
        )
        self._steps = 0
        kept = random.random(_MASK * schedule.batch) >= schedule.dropout
        self._mask = (kept / (1 - schedule.dropout)).astype(np.float32)

    def dropout(self, *shape: int) -> Floats:
        """A window on one long mask, which is far cheaper than a new one."""
        start = self._random.integers(len(self._mask) - math.prod(shape))
        return self._mask[start : start + math.prod(shape)].reshape(shape)

    def step(self, inputs: Inputs, targets: Floats, progress: float) -> float:
        """For a head. Returns the batch's summed loss."""
        weights = Weights._make(self._weights)
        keep = self.dropout(2, len(targets), weights.first.shape[1])
        loss = gradients(weights, inputs, targets, keep, Weights._make(self.slopes))
        self.apply(progress)
        return loss

    def apply(self, progress: float) -> None:
        """Go down `slopes`."""
        self._steps += 1
        schedule, rate = self._schedule, self._schedule.rate_at(progress)
        unbiased = rate * math.sqrt(1 - 0.995**self._steps) / (1 - 0.9**self._steps)
        layers = zip(self._weights, self.slopes, self._means, self._squares, strict=True)
        for layer, arrays in enumerate(layers):
            share = schedule.layer_rates[layer] if schedule.layer_rates else 1
            if layer in schedule.orthogonal:
                muon(*arrays[:3], share * rate, rate * schedule.decay)
            else:
                weights, slopes, means, squares = (array.ravel() for array in arrays)
                step, decay = share * unbiased, rate * schedule.decay
                adam(weights, slopes, means, squares, step, decay, schedule.damping)


def fit(
    head: Head, weights: Weights, table: Ints, schedule: Schedule, random: np.random.Generator
) -> Iterator[float]:
    """Train `weights` in place, yielding each epoch's mean loss."""
    descent = Descent(weights, schedule, random)
    anchor = Weights._make(array.copy() for array in weights)
    for epoch in range(schedule.epochs):
        loss, seen = 0.0, 0
        version = varied(table, random, schedule.planned)
        for inputs, targets in batches(head, version, schedule.batch, random):
            progress = (epoch + (seen + len(targets) / 2) / len(table)) / schedule.epochs
            if schedule.base_share:
                targets += schedule.base_share * (softmax(head.scores(anchor, inputs)) - targets)
            loss += descent.step(inputs, targets, progress)
            seen += len(targets)
        yield loss / max(seen, 1)

"""Fitting the recurrent network to stretches of solos, by backpropagation through time."""

from collections.abc import Iterator

import numpy as np

from chime_osc.networks.extended.features import note_table as col
from chime_osc.networks.extended.features.line_inputs import OPTION, SITUATION, encode_line
from chime_osc.networks.extended.features.phrase_memory import OPTIONS
from chime_osc.networks.extended.model.heads import PITCH
from chime_osc.networks.extended.model.recurrent import SHAPES, UNITS, Recurrent, recur, step
from chime_osc.networks.kernel import Floats, Ints, kernel, wide
from chime_osc.training.extended.backprop import embed_all, scatter_all
from chime_osc.training.extended.descent import Descent, Schedule, chosen_options, softmax
from chime_osc.training.extended.tables import varied

_STRETCH = 32  # notes, beyond which no error is passed back


def fresh_recurrent(random: np.random.Generator) -> Recurrent:
    spreads = 0.15, 0.1, 0.06, 0.06, 0.02
    return Recurrent(
        *(
            spread * random.standard_normal(shape, np.float32)
            for spread, shape in zip(spreads, SHAPES.values(), strict=True)
        )
    )


def recurrent_scores(weights: Recurrent, table: Ints) -> Floats:
    scores, alone = np.zeros((len(table), OPTIONS), np.float32), np.array([0, 1], np.float32)
    recur(tuple(weights), alone, table, np.empty((len(table), UNITS), np.float32), 0, scores)
    return scores


def fit_recurrent(
    weights: Recurrent, table: Ints, schedule: Schedule, random: np.random.Generator
) -> Iterator[float]:
    """Train `weights` in place, yielding each epoch's mean loss.

    A batch goes on through several parts of the table at once, each from its last state.
    """
    descent, anchor = Descent(weights, schedule, random), Recurrent._make(map(np.copy, weights))
    parts = schedule.batch // _STRETCH
    steps = -(-len(table) // schedule.batch)
    for epoch in range(schedule.epochs):
        version, loss = varied(table, random, 0), 0.0
        chosen = chosen_options(PITCH, version)
        loyal = softmax(recurrent_scores(anchor, version)) if schedule.base_share else None
        order = np.roll(np.arange(steps * schedule.batch), random.integers(len(table)))
        state = np.zeros((parts, UNITS), np.float32)
        for done, batch in enumerate(order.reshape(parts, steps, -1).transpose(1, 2, 0)):
            rows = (batch.ravel() % len(table)).astype(np.int32)
            targets = (chosen[rows, None] == np.arange(OPTIONS)).astype(np.float32)
            if loyal is not None:
                targets += schedule.base_share * (loyal[rows] - targets)
            keep = descent.dropout(2, len(rows), UNITS + weights.first.shape[1] + 1)
            loss += gradients(weights, version, rows, targets, state, keep, descent.slopes)
            descent.apply((epoch + (done + 0.5) / steps) / schedule.epochs)
        yield loss / len(order)


def gradients(
    weights: Recurrent,
    table: Ints,
    rows: Ints,
    targets: Floats,
    state: Floats,
    keep: Floats,
    into: tuple[Floats, ...],
) -> float:
    """The summed cross-entropy. `rows` has a note of each part, then the next of each, and so on.

    `state` is each part's, and moves on. `keep` is two layers of dropout.
    """
    notes, parts, slopes = len(rows), len(state), Recurrent._make(into)
    tags = np.empty((notes, SITUATION.tags), np.int32)
    option_tags = np.empty((notes, OPTIONS, OPTION.tags), np.int32)
    _encode(table, rows, tags, option_tags)
    no_marks, seen = np.empty((notes, 0), np.float32), np.zeros_like(keep[0, :, UNITS:-1])
    embed_all(weights.first, tags, no_marks, seen)
    both, before = np.ones_like(keep[0]), np.ones((notes, UNITS + 1), np.float32)
    both[:, UNITS:-1] = seen * keep[0, :, UNITS:-1]
    gates = both[:, UNITS:] @ weights.inward
    sums, goes_on = np.empty_like(gates), (rows > table[rows, col.FIRST])[:, None]
    for now in (slice(t, t + parts) for t in range(0, notes, parts)):
        before[now, :-1] = state * goes_on[now]
        np.matmul(before[now], weights.around, out=sums[now])
        _steps(gates[now], sums[now], before[now], state)
        both[now, :UNITS] = state
    both[:, :UNITS] *= keep[0, :, :UNITS]
    hidden = np.ones_like(before)
    hidden[:, :-1] = np.maximum(both @ weights.outward, 0) * keep[1, :, :UNITS]
    error = hidden @ weights.last
    loss = _errors(option_tags, targets, error)

    np.matmul(hidden.T, error, out=slopes.last)
    error = error @ weights.last[:-1].T * keep[1, :, :UNITS] * (hidden[:, :-1] > 0)
    np.matmul(both.T, error, out=slopes.outward)
    error = error @ weights.outward[:-1].T
    error[:, :UNITS] *= keep[0, :, :UNITS]
    later, back = np.zeros_like(state), weights.around[:-1].T.copy()
    for now in (slice(t - parts, t) for t in range(notes, 0, -parts)):
        later += error[now, :UNITS]
        _steps_back(gates[now], sums[now], before[now], later)
        later = (later + sums[now] @ back) * goes_on[now]
    np.matmul(before.T, sums, out=slopes.around)
    np.matmul(both[:, UNITS:].T, gates, out=slopes.inward)
    error = (error[:, UNITS:] + gates @ weights.inward[:-1].T) * keep[0, :, UNITS:-1]
    scatter_all(slopes.first, tags, no_marks, error)
    return loss


@kernel
def _encode(table: Ints, rows: Ints, tags: Ints, option_tags: Ints) -> None:
    for i in range(len(rows)):
        encode_line(table, wide(rows[i]), tags[i], option_tags[i])


@kernel
def _steps(gates: Floats, sums: Floats, before: Floats, after: Floats) -> None:
    for i in range(len(gates)):
        step(gates[i], sums[i], before[i], after[i])


@kernel
def _steps_back(gates: Floats, sums: Floats, before: Floats, error: Floats) -> None:
    """Replace `gates` and `sums` by their errors, and the state's by what it passes on."""
    one, half = np.float32(1), np.float32(0.5)
    for i in range(len(gates)):
        own, around = gates[i], sums[i]
        for k in range(UNITS):
            r, z, c = own[k], own[UNITS + k], own[2 * UNITS + k]
            flat_r, flat_z, flat_c = one - r * r, one - z * z, one - c * c
            new = error[i, k] * (half + half * z) * flat_c * np.sqrt(abs(flat_c))
            reset = new * around[2 * UNITS + k] * half * half * flat_r * np.sqrt(abs(flat_r))
            update = error[i, k] * (c - before[i, k]) * half * half * flat_z * np.sqrt(abs(flat_z))
            own[k], own[UNITS + k], own[2 * UNITS + k] = reset, update, new
            around[k], around[UNITS + k] = reset, update
            around[2 * UNITS + k] = new * (half + half * r)
            error[i, k] *= half - half * z


@kernel
def _errors(tags: Ints, targets: Floats, outputs: Floats) -> float:
    """Replace the outputs by their errors under a softmax over the options."""
    scores, loss = np.empty(OPTIONS, np.float32), 0.0
    for i in range(len(tags)):
        for option in range(OPTIONS):
            scores[option] = 0
            for slot in range(tags.shape[2]):
                scores[option] += outputs[i, tags[i, option, slot]]
        top, total, wanted = scores.max(), np.float32(0), targets[i].sum()
        for option in range(OPTIONS):
            loss -= targets[i, option] * (scores[option] - top)
            scores[option] = np.exp(scores[option] - top)
            total += scores[option]
        loss += wanted * np.log(total)
        outputs[i] = 0
        for option in range(OPTIONS):
            for slot in range(tags.shape[2]):
                miss = wanted * scores[option] / total - targets[i, option]
                outputs[i, tags[i, option, slot]] += miss
    return loss

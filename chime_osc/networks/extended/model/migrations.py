"""Mapping a saved model's weights onto today's inputs, by name. A new input's weights are zero."""

import json
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from chime_osc.music.errors import ChimeError
from chime_osc.networks.extended.features import line_inputs
from chime_osc.networks.extended.features.idiom import LICKS
from chime_osc.networks.extended.features.one_hot import Input
from chime_osc.networks.extended.model.forward import DIRECT
from chime_osc.networks.extended.model.heads import HEADS, Head
from chime_osc.networks.extended.model.outlines import plain_outlines
from chime_osc.networks.extended.model.recurrent import BLEND, SHAPES
from chime_osc.networks.extended.simd import WIDTH
from chime_osc.networks.model import Model, require_shapes

Rows = NDArray[Any]

# What becomes of the weights of an input that has changed or gone: those of today's inputs.
CONVERSIONS: dict[Input, Callable[[Rows], dict[Input, Rows]]] = {}
SHARPNESS = "sharpness"  # the array of what the scores of pitches are multiplied by on stage
_FORMAT_1 = Path(__file__).with_name("format_1_inputs.json")  # such files do not name their inputs


def named_inputs(heads: Sequence[Head] = HEADS) -> dict[str, Any]:
    """For a model's settings."""
    named = {head.name: [head.situation.inputs, head.option.inputs] for head in heads}
    return named | {"recurrent": [line_inputs.SITUATION.inputs, line_inputs.OPTION.inputs]}


def habits_name(head: Head) -> str:
    """The array of biases for an option's tags, with a column for no style and one for each."""
    return f"{head.name}.habits"


def migrated(model: Model, heads: Sequence[Head] = HEADS) -> Model:
    saved = model.settings.get("inputs") or json.loads(_FORMAT_1.read_bytes())
    arrays = {
        LICKS: np.zeros(0, np.int64),
        SHARPNESS: np.ones(1),
        BLEND: np.array([[1.0, 0], [1, 0]]),
        **{name: np.zeros(shape, np.float16) for name, shape in SHAPES.items()},
        **plain_outlines(),
        **model.arrays,
    }
    try:
        for head in heads:
            situation, option = ([Input(*each) for each in layer] for layer in saved[head.name])
            if (situation, option) == (head.situation.inputs, head.option.inputs):
                continue
            first, _, third, options = head.shapes
            arrays[first] = _moved(arrays[first], situation, head.situation.inputs)
            for name in arrays.keys() & {options, f"{head.name}.vocabulary", habits_name(head)}:
                arrays[name] = _moved(arrays[name], option, head.option.inputs)
            direct = arrays[third].T[2 * WIDTH :][: sum(each.rows for each in option[:DIRECT])]
            direct = _moved(direct, option[:DIRECT], head.option.inputs[:DIRECT])
            unused = np.zeros((head.shapes[third][1] - 2 * WIDTH - len(direct), head.hidden + 1))
            arrays[third] = np.vstack(
                [arrays[third].T[: 2 * WIDTH], direct, unused], dtype=direct.dtype
            ).T
        if "recurrent" in saved:
            situation, option = ([Input(*each) for each in layer] for layer in saved["recurrent"])
            first, *_, last = SHAPES
            arrays[first] = _moved(arrays[first], situation, line_inputs.SITUATION.inputs)
            arrays[last] = _moved(arrays[last].T, option, line_inputs.OPTION.inputs).T
    except ChimeError:
        raise
    except (LookupError, TypeError, ValueError):
        raise ChimeError("the model's inputs are damaged; restore it or train it again") from None
    for head in heads[:2]:
        unbiased = np.zeros((head.option.rows, 1 + len(model.styles)), np.float16)
        arrays.setdefault(habits_name(head), unbiased)
    model = replace(
        model, arrays=arrays, settings={**model.settings, "inputs": named_inputs(heads)}
    )
    for head in heads:
        require_shapes(model, head.shapes)
    require_shapes(model, {**SHAPES, BLEND: (2, 2), SHARPNESS: (1,)})
    return model


def _moved(weights: Rows, saved: list[Input], today: list[Input]) -> Rows:
    *blocks, rest = np.split(weights, np.cumsum([each.rows for each in saved]))
    if len(rest) or len(blocks[-1]) != saved[-1].rows:
        raise ValueError
    moved = {each: np.zeros((each.rows, *weights.shape[1:]), weights.dtype) for each in today}
    for each, rows in zip(saved, blocks, strict=True):
        if each not in moved and each not in CONVERSIONS:
            raise ChimeError(f"the model's input {each.name!r} is from a newer chime-osc; upgrade")
        for target, share in (
            CONVERSIONS[each](rows) if each in CONVERSIONS else {each: rows}
        ).items():
            moved[target] += share
    return np.concatenate(list(moved.values()))

"""A note is four choices, each made by a small network of the same design."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from chime_osc.networks.extended.features import note_table as col
from chime_osc.networks.extended.features import pitch_inputs, rhythm_inputs
from chime_osc.networks.extended.features.one_hot import Inputs, Layout
from chime_osc.networks.extended.features.pitch_inputs import encode_pitch
from chime_osc.networks.extended.model.forward import SECOND_TAG, Layers, score_options
from chime_osc.networks.extended.simd import WIDTH
from chime_osc.networks.kernel import Floats, Ints


class Weights(NamedTuple):
    first: Floats  # a row for each input of the situation
    second: Floats
    third: Floats
    options: Floats  # a row for each input of an option


@dataclass(frozen=True, eq=False)
class Head:
    name: str
    column: int  # of the table, which it fills
    encoder: Callable[..., None]
    situation: Layout
    option: Layout  # its first tag numbers the options
    hidden: int
    width: int = WIDTH  # the units that judge an option

    @property
    def options(self) -> int:
        return self.option.inputs[0].rows

    def inputs(self, notes: int) -> Inputs:
        return Inputs(
            np.zeros((notes, self.situation.tags), np.int32),
            np.zeros((notes, self.situation.marks), np.float32),
            np.zeros((notes, self.options, self.option.tags), np.int32),
            np.zeros((notes, self.options, self.option.marks), np.float32),
        )

    def encode(self, table: Ints, rows: Ints, inputs: Inputs) -> None:
        self.encoder(table, rows, *inputs)

    def scores(self, weights: Layers, inputs: Inputs) -> Floats:
        """Log-probabilities of each note's options, but for a constant."""
        scores = np.empty(inputs.option_tags.shape[:2], np.float32)
        score_options(tuple(weights), *inputs, scores)
        return scores

    @property
    def shapes(self) -> dict[str, tuple[int, int]]:
        """Its arrays in a model."""
        shapes = (
            (self.situation.rows, self.hidden),
            (self.hidden + 1, self.hidden),
            (self.hidden + 1, 2 * self.width + self.options + SECOND_TAG),
            (self.option.rows, self.width),
        )
        return {f"{self.name}.{part}": s for part, s in zip(Weights._fields, shapes, strict=True)}

    def weights(self, arrays: Mapping[str, NDArray[Any]]) -> Weights:
        return Weights(*(np.array(arrays[name], np.float32, order="C") for name in self.shapes))


def _rhythm_head(name: str, column: int, option: Layout, hidden: int) -> Head:
    encoder = partial(rhythm_inputs.encode_rhythm, column)
    return Head(name, column, encoder, rhythm_inputs.SITUATION, option, hidden)


PITCH = Head("pitch", col.PITCH, encode_pitch, pitch_inputs.SITUATION, pitch_inputs.OPTION, 128)
GAP = _rhythm_head("gap", col.GAP, rhythm_inputs.GAP_OPTION, 128)
LENGTH = _rhythm_head("length", col.LENGTH, rhythm_inputs.LENGTH_OPTION, 32)
ACCENT = _rhythm_head("accent", col.LOUDNESS, rhythm_inputs.ACCENT_OPTION, 32)
HEADS = (PITCH, GAP, LENGTH, ACCENT)

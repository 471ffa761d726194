"""The outlines of the solos that a model learned from: each phrase's plan, without its notes."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from chime_osc.music.errors import ChimeError
from chime_osc.networks.extended.features.note_table import BEAT, TRAIT_NAMES
from chime_osc.networks.extended.features.one_hot import numbered
from chime_osc.networks.model import Model

SOLOS, PHRASES, SKETCHES = "outlines.solos", "outlines.phrases", "outlines.sketches"  # in a model
COLOUR = TRAIT_NAMES.index("repeats")  # the traits from here on are a phrase's colour
# The columns of SKETCHES, which has a stroke for each note. They are as in the note table, but
# `step` is the ticks to the next stroke, or 0 at a phrase's last, and `lag` is in eighths.
STROKE = numbered("step aim stride hold stock lag likeness")
LEVEL = 128  # the aim that is the solo's mean pitch
LONG_AGO = 255  # the lag of any echo from further back

Numbers = NDArray[np.float64]
Sketches = NDArray[np.uint8]


class Outline(NamedTuple):
    """A row of SOLOS. Its phrases are the next `phrases` rows of PHRASES."""

    phrases: float
    beats: float
    tempo: float
    pace: float  # notes a beat
    era: float
    performer: float
    form_bars: float


class Shape(NamedTuple):
    """A row of PHRASES. Pitch and loudness are measured from the solo's mean."""

    start: float  # beats into the solo
    span: float  # ticks from its first note to its last,
    rest: float  # and from there to the next phrase
    rate: float  # notes a beat within it,
    pace: float  # and hereabouts, with the rests
    top: float
    bottom: float
    landing: float
    loudness: float
    energy: float  # how high, busy and loud the solo is hereabouts; 0.5 is its mean
    notes: float  # if it has few
    in_four_bars: float  # ticks, of its first note
    traits: tuple[float, ...]  # a column for each of TRAIT_NAMES


_TRAITS = len(Shape._fields) - 1


def plain_outlines() -> dict[str, NDArray[Any]]:
    """For a model that has none: the corpus's middling phrase, over and over."""
    traits = (1,) * len(TRAIT_NAMES)
    shape = Shape(0, 8 * BEAT, 3 * BEAT, 2, 1.4, 8, -8, 0, 0, 0.5, 0, 0, traits)
    solo = Outline(1, 256, 170, 1.4, 0, 0, 0)
    return {
        SOLOS: np.array([solo], float),
        PHRASES: np.array([(*shape[:-1], *traits)], float),
        SKETCHES: np.zeros((1, len(STROKE)), np.uint8),
    }


class Outlines:
    def __init__(self, model: Model) -> None:
        try:
            solos, self._phrases = (model.arrays[name].astype(float) for name in (SOLOS, PHRASES))
            self.solos = [Outline(*row) for row in solos.tolist()]
            self._firsts = np.r_[0, solos[:, 0].cumsum()].astype(int)
            sized = self._phrases.shape == (self._firsts[-1], _TRAITS + len(TRAIT_NAMES))
            lengths, rates = (
                self._phrases[:, 1:3],
                np.r_[solos[:, :4].flat, self._phrases[:, 3:5].flat],
            )
            sound = lengths.min() >= 0 and rates.min() > 0 and self._phrases[:, _TRAITS:].min() >= 0
            if not (sized and sound and solos[:, 0].min() >= 1 and abs(self._phrases).max() < 1e6):
                raise ValueError
            self.sketches: Sketches = np.array(model.arrays[SKETCHES], np.uint8, order="C")
            self._strokes = np.r_[0, np.flatnonzero(self.sketches[:, STROKE.step] == 0) + 1]
            if (len(self._strokes) - 1, self.sketches.shape[1:]) != (
                self._firsts[-1],
                (len(STROKE),),
            ):
                raise ValueError
        except (LookupError, TypeError, ValueError):
            raise ChimeError(
                "the model's outlines are damaged; restore it or train again"
            ) from None
        colours = np.add.reduceat(self._phrases[:, _TRAITS + COLOUR :], self._firsts[:-1])
        self.colours = colours / solos[:, :1]

    def shape(self, solo: int, phrase: int) -> Shape:
        row = self._phrases[self._firsts[solo] + phrase].tolist()
        return Shape._make((*row[:_TRAITS], tuple(row[_TRAITS:])))

    def sketch(self, solo: int, phrase: int) -> int:
        """The row of its first stroke."""
        return int(self._strokes[self._firsts[solo] + phrase])

    def starts(self, solo: int) -> Numbers:
        return self._phrases[self._firsts[solo] : self._firsts[solo + 1], 0]

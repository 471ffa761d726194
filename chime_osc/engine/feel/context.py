"""What about a note predicts its timing and touch. Playing and learning both ask here.

Each fact picks one row of a table of effects, and the rows add up. Times are in twelfths of a beat.
"""

import math
from bisect import bisect
from dataclasses import dataclass
from itertools import accumulate, pairwise

from chime_osc.music.rhythm import TWELFTHS

EIGHTH = TWELFTHS // 2
LONGEST_RUNNING_GAP = 8  # up to here, a note's length is its articulation
_CENTRE_NOTES = 16

# Each of these puts a number in a class. The last class holds all that lies beyond.
_PLACES = (0, 1, 1, 2, 3, 1, 4, 1, 5, 6, 1, 1)
_GAPS = (0, 0, 0, 1, 2, 3, 3, 3, 3, *[4] * 4, *[5] * 11, 6)
_MOVES = (0, 1, 1, 2, 2, 3, 4, 4, 5, 5, 6)  # from a fourth down to a fourth up
_COUNTS = (0, 1, 2, 3, 3, 3, *[4] * 6, *[5] * 12, 6)
_CLASSES = 7
_STARTS = tuple(accumulate((0, _CLASSES**2, _CLASSES**2, 3 * _CLASSES, _CLASSES, 8)))
_BY_BEFORE, _BY_AFTER, _BY_MOVE, _BY_COUNT, _BY_EIGHTH, BY_HEIGHT = _STARTS
FACTS = [list(range(*ends)) for ends in pairwise(_STARTS)]  # the rows among which each picks
ROWS = BY_HEIGHT + 1
LENGTHS = (0.12, 0.17, 0.22, 0.28, 0.35, 0.45, 0.7, 1.5)  # beats; the classes' edges


@dataclass(slots=True)
class Context:
    """A note of a line, and what led up to it."""

    time: int = -(2**40)
    in_bar: int = 0
    pitch: int = 0
    before: int = 0  # since the onset before
    after: int = 0  # until the next
    move: int = 0
    last_move: int = 0
    notes: int = 0  # before it in its phrase
    height: float = math.nan  # semitones above the recent notes

    def then(self, time: int, in_bar: int, pitch: int, after: int) -> "Context":
        """The next note's."""
        if math.isnan(self.height):
            return Context(time, in_bar, pitch, len(_GAPS), after, height=0.0)
        before, move = max(time - self.time, 0), pitch - self.pitch
        count = self.notes + 1 if before < 2 * TWELFTHS else 0
        height = (self.height + move) * (1 - 1 / _CENTRE_NOTES)
        return Context(time, in_bar, pitch, before, after, move, self.move, count, height)

    def rows(self) -> tuple[int, int, int, int, int]:
        """The row BY_HEIGHT also counts, once for each semitone."""
        in_bar, move, last, count = self.in_bar, self.move, self.last_move, self.notes
        move = 0 if move < -5 else 10 if move > 5 else move + 5
        return (
            *rhythm_rows(in_bar, self.before, self.after),
            _BY_MOVE + 3 * _MOVES[move] + (last > 0) + (last >= 0),
            _BY_COUNT + (_COUNTS[count] if count < len(_COUNTS) else _COUNTS[-1]),
            _BY_EIGHTH + in_bar // EIGHTH % 8,
        )


def rhythm_rows(in_bar: int, before: int, after: int) -> tuple[int, int]:
    place = _CLASSES * _PLACES[in_bar % TWELFTHS]
    return (
        _BY_BEFORE + place + (_GAPS[before] if before < len(_GAPS) else _GAPS[-1]),
        _BY_AFTER + place + (_GAPS[after] if after < len(_GAPS) else _GAPS[-1]),
    )


def length_row(duration: float) -> int:
    """These rows follow the others, and hold the loudness that those leave unexplained."""
    return ROWS + bisect(LENGTHS, duration)


def swings(in_bar: int, before: int, after: int) -> bool:
    """Whether a note is an off-beat eighth, and no part of a faster figure."""
    return in_bar % TWELFTHS == EIGHTH and before >= EIGHTH and after >= EIGHTH

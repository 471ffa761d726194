"""The stretch of time in which the machine has the floor."""

import math
from typing import NamedTuple

from chime_osc.networks.extended.features.note_table import BEAT

EIGHTH = BEAT // 2
BREATH = BEAT + EIGHTH  # the least gap between two phrases


class Turn(NamedTuple):
    """Times in ticks. With the floor for good, `end` is infinite."""

    start: int
    end: float
    landing: float  # the first eighth played from here on is the last note

    @classmethod
    def of(cls, start: int, end: float, early: int) -> "Turn":
        return cls(start, end, end - min(early, max((end - start) / 3, EIGHTH)))

    def lands(self, time: int, in_beat: int) -> bool:
        return time >= (self.landing if in_beat % EIGHTH == 0 else self.end - BEAT)

    def may_end(self, time: int) -> bool:
        """Whether a restful note could be the last: within a beat or two of the landing."""
        return self.end - time <= min(
            (self.end - self.start) / 3, self.end - self.landing + 2 * BEAT
        )

    def longest_gap(self, pace: float) -> float:
        """A longer rest sounds lost: a quarter of the turn, or the time of three notes."""
        return (
            max((self.end - self.start) / 4, 3 * BEAT / pace, BEAT)
            if self.end < math.inf
            else math.inf
        )

"""What a phrase's sketch says of one note: where the line is going, and what it takes up.

An echo is a passage that takes up an earlier one of the same solo, which is its source.
"""

import numpy as np

from chime_osc.networks.extended.features import note_table as col
from chime_osc.networks.extended.features.note_table import BEAT, PITCH
from chime_osc.networks.extended.features.one_hot import clamped, gap_before, step_to
from chime_osc.networks.kernel import Ints, jitable

# What an echo keeps of its source, besides the rhythm. 0 is no echo.
SHAPE, MOVES, PITCHES = 1, 2, 3
ECHO_STATES = 1 + 3 * 3


@jitable
def echo_state(table: Ints, n: int) -> int:
    """0 for no echo. Else its likeness, and whether it begins, has kept to its source or not."""
    back = table[n, col.SOURCE]
    if not (table[n, col.RATE] > 0 and 0 < back < n - table[n, col.FIRST]):
        return 0
    begins = table[n - 1, col.SOURCE] != back
    strayed = table[n - 2, col.SOURCE] == back and step_to(table, n - 1) != step_to(
        table, n - 1 - back
    )
    return int(3 * min(table[n, col.LIKENESS], PITCHES) - 2 + (0 if begins else 1 + strayed))


@jitable
def echo_pitch(table: Ints, n: int, interval: int) -> int:
    """From 0 to 13: how an interval differs from the source's, and if it reaches the same pitch."""
    source = n - table[n, col.SOURCE]
    same = table[n - 1, PITCH] + interval == table[source, PITCH]
    return 2 * clamped(interval - step_to(table, source), 3) + int(same)


@jitable
def echo_gap(table: Ints, n: int, gap: int) -> int:
    """From 0 to 6: shorter than the source's, the same, or longer."""
    theirs = gap_before(table, n + 1 - table[n, col.SOURCE])
    off = abs(gap - theirs)
    return int(3 + np.sign(gap - theirs) * (1 + (off > 1) + (off > 2 + theirs // 6)))


@jitable
def echo_place(table: Ints, n: int, gap: int) -> int:
    """From 0 to 7: whether the gap leads to the same place as the source's in the beat, in two
    beats or in the bar, and whether the echo is meant to be whole bars later.
    """
    bar = table[n, col.BAR_LENGTH]
    later = table[n, col.TIME] + gap - table[n + 1 - table[n, col.SOURCE], col.TIME] + 1
    alike = (later % BEAT <= 2) + (later % (2 * BEAT) <= 2) + (later % bar <= 2)
    return int(alike + 4 * ((table[n, col.LAG] + 2) % bar <= 4))


@jitable
def against(log_value: float, log_planned: float, steps: float, limit: int) -> int:
    """From 1 to 2 · limit + 1, on a scale of `steps` values to each doubling."""
    return 1 + clamped(int(steps * (log_value - log_planned) + 64.5) - 64, limit)

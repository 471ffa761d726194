"""When a note is played."""

from chime_osc.engine.feel.context import EIGHTH, rhythm_rows, swings
from chime_osc.engine.feel.learned import Feel
from chime_osc.music.rhythm import TWELFTHS

_EARLIEST, _LATEST = -0.2, 0.3  # beats, at a feel of 1
_HABIT = 1.2  # a transcription writes some of a solo's lag into its rhythm, and so hides it
_EVEN_LAG = 0.3  # of the corpus's in even grooves, with all of which off-beats sound swung


def lateness(usual: float, drift: float, in_bar: int, before: int, after: int, feel: Feel) -> float:
    """Beats after its written time, for a note that the table puts `usual` beats late."""
    offbeat, spread, habits = feel.offbeat, feel.spread, feel.habits
    late = usual + spread.late * _HABIT * (habits.offbeat_lag if in_bar % TWELFTHS else habits.lag)
    if offbeat == 0.5:
        late *= _EVEN_LAG
    late += spread.late * habits.looseness * drift
    late = _EARLIEST if late < _EARLIEST else _LATEST if late > _LATEST else late
    return feel.amount * late + (offbeat - 0.5 if swings(in_bar, before, after) else 0.0)


def expected_lateness(drift: float, in_bar: int, before: int, feel: Feel) -> float:
    """That of a note whose place alone is known, if the line goes on at its pace."""
    pace = before if before < EIGHTH else EIGHTH
    first, second = rhythm_rows(in_bar, before, pace)
    usual = feel.table[first].late + feel.table[second].late
    return lateness(usual, drift, in_bar, before, pace, feel)

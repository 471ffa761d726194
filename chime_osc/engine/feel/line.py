"""The soloist's notes as a player would place and touch them.

A note gets what the line predicts, the habits of this solo, and a drift that carries over from
the note before.
"""

import math
from dataclasses import dataclass
from statistics import NormalDist

from chime_osc.chance import Chance
from chime_osc.engine.feel.context import BY_HEIGHT, Context
from chime_osc.engine.feel.learned import Effect, Feel
from chime_osc.engine.feel.swing import Before, swung
from chime_osc.engine.feel.timing import expected_lateness, lateness
from chime_osc.engine.feel.touch import grid_length, played_length, played_velocity
from chime_osc.music.rhythm import TWELFTHS
from chime_osc.music.tune import Note
from chime_osc.networks.base import Choice, Moment

_DRIFT_BEATS, _SWELL_BEATS = 2.0, 6.0  # over which each loses 63% of its memory
_SILENCE_KEPT = 0.6  # of what a running note left before the next, if that wants to come sooner
_LONGEST_WAIT = 0.9  # beats, for the note before to end
_SHORTEST_SECONDS = 0.04  # synthesisers click on less
_LONGEST_GAP = 64  # beats; a last note's may be infinite
_DRAWS = 256
_NORMAL = [NormalDist().inv_cdf((draw + 0.5) / _DRAWS) for draw in range(_DRAWS)]


@dataclass(slots=True)
class Line:
    """What one note hands to the next."""

    context: Context
    before: Before
    drift: float = 0.0  # in standard deviations, as is the swell
    swell: float = 0.0
    due: float = math.inf  # when the next note is written
    expected: float = math.inf  # and about when it will be played


def played(choice: Choice, line: Line, moment: Moment, feel: Feel, now: float) -> tuple[Note, Line]:
    """The note as played: not before `now`, and not into the next note."""
    (written, gap, _), place = choice, moment.place
    start, length, pitch, _ = written
    time, after = round(start * TWELFTHS), round(min(gap, _LONGEST_GAP) * TWELFTHS)
    in_bar = round((place.in_bar + start - moment.beat) * TWELFTHS)
    context = line.context.then(time, in_bar, pitch, after)
    usual = _usual(feel.table, context)
    first, second = divmod(int(Chance(feel.seed, time).number(b"drift") * _DRAWS**2), _DRAWS)
    drift = _wandered(line.drift, gap / _DRIFT_BEATS, _NORMAL[first])
    swell = _wandered(line.swell, gap / _SWELL_BEATS, _NORMAL[second])
    due, expected = start + gap, math.inf

    if feel.on_grid or not feel.amount:
        beat = start - in_bar % TWELFTHS / TWELFTHS
        if feel.amount:
            written = written._replace(duration=grid_length(choice, usual, feel))
        onset, duration, _, _ = swung(written, gap, beat, feel.offbeat, line.before)
    else:
        limit = moment.beat + moment.room  # a note goes at most half way to the end of its turn
        late = lateness(usual.late, line.drift, in_bar, context.before, after, feel)
        onset = min(start + late, (start + limit) / 2)
        onset = max(onset, now, _earliest(line, start))
        expected = due + expected_lateness(drift, in_bar + after, after, feel)
        if due < limit:
            expected = min(expected, (due + limit) / 2)
        span = max(expected - onset, gap / 2)
        duration = played_length(choice, span, line.swell, usual, feel)

    if feel.amount:
        duration = max(duration, min(length, _SHORTEST_SECONDS * place.tempo / 60))
    velocity = played_velocity(choice, duration, context.height, line.swell, usual, feel)
    line = Line(context, Before(start, onset + duration), drift, swell, due, expected)
    return Note(onset, duration, pitch, velocity), line


def _usual(table: list[Effect], context: Context) -> Effect:
    first, second, third, fourth, fifth = context.rows()
    a, b, c, d, e = table[first], table[second], table[third], table[fourth], table[fifth]
    return Effect(
        a.late + b.late + c.late + d.late + e.late,
        a.loud + b.loud + c.loud + d.loud + e.loud + table[BY_HEIGHT].loud * context.height,
        a.detached + b.detached + c.detached + d.detached + e.detached,
        a.as_written + b.as_written + c.as_written + d.as_written + e.as_written,
    )


def _wandered(value: float, time: float, normal: float) -> float:
    """An Ornstein-Uhlenbeck process of unit variance, `time` later."""
    kept = math.exp(-time)
    return kept * value + math.sqrt(1 - kept * kept) * normal


def _earliest(line: Line, written: float) -> float:
    """When the note before lets the one that is written at `written` start."""
    free = line.before.end
    if line.context.after <= TWELFTHS and free < line.expected < written + _LONGEST_WAIT:
        free += _SILENCE_KEPT * (line.expected - free)
    return min(free, written + _LONGEST_WAIT)

"""How long and how loud a note is played.

A network that chooses its own touch supplies what the table cannot predict: how far its choice is
from the usual one. Any other note gets the usual touch.
"""

import math

from chime_osc.engine.feel.context import LONGEST_RUNNING_GAP, length_row
from chime_osc.engine.feel.learned import Effect, Feel, detachment_of, filled_at
from chime_osc.music.rhythm import TWELFTHS
from chime_osc.networks.base import Choice

_RUNNING_BEATS = (LONGEST_RUNNING_GAP + 0.5) / TWELFTHS
_LEAST_FILLED = 0.25
_HELD = -2.2  # the least detachment of a long note
_TOWARD_LEGATO = 0.75  # transcribed lengths pile up at the next onset; played ones stop short
_OWN = 0.88  # of a network's departures from the usual, since habits and swell add to them
_SWELL_LEGATO = 0.25  # of the spread of detachment: a swell is also more legato
_CUT = 1.12  # how long a note that fills its time was, before the next one cut it
_SWELL = 0.15  # of the spread of loudness, beyond the network's own
_GHOSTING = 0.25  # ghost notes fall further than accents rise
_FULL_ACCENTS_FROM = 70  # a velocity; under it accents shrink, or ghost notes would vanish


def played_length(choice: Choice, span: float, swell: float, usual: Effect, feel: Feel) -> float:
    """Out of the `span` until the next note is played."""
    habits, spread, duration = feel.habits, feel.spread, choice.note.duration
    if choice.gap > _RUNNING_BEATS:
        return min(duration, span * filled_at(_HELD + habits.detachment))
    filled, detached = duration / choice.gap, usual.detached + habits.detachment
    if choice.level is None:  # a short note is then meant as short
        return span * _toward(filled, filled * filled_at(detached), feel)
    own = (detachment_of(filled) - usual.as_written) / spread.as_written
    own *= _OWN * habits.unevenness * (_TOWARD_LEGATO if own < 0 else 1)
    own -= _SWELL_LEGATO * swell
    return span * _toward(filled, filled_at(detached + own * spread.detached), feel)


def grid_length(choice: Choice, usual: Effect, feel: Feel) -> float:
    """The length when the next note will be exactly on time."""
    habits, duration = feel.habits, choice.note.duration
    if choice.level is None or choice.gap > _RUNNING_BEATS:
        return duration
    filled, typical = duration / choice.gap, filled_at(usual.as_written)
    wanted = typical + ((filled if filled < 0.999 else _CUT) - typical) * habits.unevenness
    wanted *= filled_at(usual.detached + habits.detachment) / filled_at(usual.detached)
    return choice.gap * _toward(filled, min(wanted, 1), feel)


def _toward(filled: float, wanted: float, feel: Feel) -> float:
    if wanted < _LEAST_FILLED:
        wanted = min(filled, _LEAST_FILLED)
    return wanted if feel.amount >= 1 else filled + feel.amount * (wanted - filled)


def played_velocity(
    choice: Choice, duration: float, height: float, swell: float, usual: Effect, feel: Feel
) -> int:
    habits, spread, velocity = feel.habits, feel.spread.loud, choice.note.velocity
    level = choice.level or velocity
    scale = min(level / _FULL_ACCENTS_FROM, 1)
    own = 0.0
    if choice.level:
        own = (velocity - level) / scale - usual.loud
        own -= _GHOSTING * (abs(own) - 0.7 * spread)  # which leaves the mean where it was
    loud = usual.loud + feel.table[length_row(duration)].loud + habits.brightness * height
    loud += habits.dynamics * (_OWN * own + _SWELL * spread * swell)
    felt = velocity + round(feel.amount * (level + scale * loud - velocity))
    return min(max(felt, min(math.ceil(level / 4), velocity)), 127)

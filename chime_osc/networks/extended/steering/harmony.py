"""What the chords ask of a note. A set of pitch classes is twelve bits, with C the lowest."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from chime_osc.chance import Chance
from chime_osc.music.chord import Chord
from chime_osc.music.pitch import raised
from chime_osc.music.scales import SCALES
from chime_osc.music.timeline import Place
from chime_osc.networks.extended.features import note_table as col
from chime_osc.networks.extended.features.note_table import BEAT, chord_columns
from chime_osc.networks.extended.steering.turn import EIGHTH
from chime_osc.networks.kernel import Ints

EVERY_NOTE = 0xFFF
_BITS = 1 << np.arange(12)
_MAJOR_SCALES = np.array([np.isin((np.arange(12) - k) % 12, SCALES["ionian"]) for k in range(12)])


def implied_harmony(pitches: Ints, scale: int) -> tuple[int, int]:
    """With no chord: the four pitch classes played most, and `scale` or else the best major one."""
    counts = np.bincount(pitches % 12, minlength=12)
    if not len(pitches):
        return scale, scale
    if scale == EVERY_NOTE:
        scale = int(_MAJOR_SCALES[(_MAJOR_SCALES @ counts).argmax()] @ _BITS)
    return int(_BITS[(counts * (scale & _BITS > 0)).argsort(kind="stable")[-4:]].sum()), scale


def resting_tones(note: Sequence[int]) -> int:
    """The pitch classes on which a turn may end here: chord tones that the next chord allows."""
    tones = note[col.TONES]
    return (tones & note[col.NEXT_TONES] or tones) if 0 <= note[col.TO_CHANGE] <= EIGHTH else tones


def colour_tones(note: Sequence[int]) -> int:
    """The ninth and the sixth, where the chord's scale has them."""
    return raised(1 << 2 | 1 << 9, note[col.ROOT]) & note[col.SCALE] if note[col.ROOT] >= 0 else 0


def clashes(note: Sequence[int]) -> int:
    """What would sound wrong if dwelt on. A next chord that is near may excuse it.

    With no chart the network is less sure of its colours, so all that is off the scale counts.
    """
    if note[col.TO_CHANGE] < 0 <= note[col.ROOT]:
        off_scale = EVERY_NOTE & ~(note[col.TONES] | note[col.SCALE])
        return _clashes(*note[col.ROOT : col.SCALE + 1]) | off_scale
    excused = note[col.NEXT_TONES] if 0 <= note[col.TO_CHANGE] <= BEAT else 0
    return _clashes(*note[col.ROOT : col.SCALE + 1]) & ~excused


@lru_cache(maxsize=1024)
def _clashes(root: int, quality: int, tones: int, scale: int) -> int:
    """Off the scale, or a semitone above a chord tone. A dominant minds only the 4th and 7th."""
    if root < 0:
        return 0
    wrong = (
        raised(1 << 5 | 1 << 11, root) if quality in col.DOMINANTS else raised(tones, 1) | ~scale
    )
    return wrong & ~tones & EVERY_NOTE


def welcome(pitch: int, note: Sequence[int], place: Place) -> float:
    """For how many ticks the harmony lets this pitch be held."""
    if clashes(note) >> pitch % 12 & 1:
        return 0.75 * BEAT
    if note[col.TO_CHANGE] >= 0:
        wrong = _clashes(*chord_columns(place.next_chord)) >> pitch % 12 & 1
        return max(note[col.TO_CHANGE], EIGHTH) if wrong else math.inf
    # With no chart, a chord that came lately may well go at the bar line.
    if place.chord and place.since_change < 2 * place.meter.beats:
        return max(note[col.BAR_LENGTH] - note[col.IN_BAR], EIGHTH)
    return math.inf


class Leeway(NamedTuple):
    """Where a note may go if its chord turns out to be another. Pitches are as played."""

    low: int
    high: int
    allowed: int
    last: int  # the pitch before


def refitted(pitch: int, chord: Chord | None, leeway: Leeway) -> int:
    """The nearest pitch that can be dwelt on over the chord. It moves toward the last note if
    either way will do, but never onto it."""
    suitable = _suitable(chord)
    if suitable >> pitch % 12 & 1:
        return pitch
    low, high, allowed, last = leeway
    for move in (1, -1, 2, -2):
        near = pitch + move if last > pitch else pitch - move
        if (suitable & allowed) >> near % 12 & 1 and low <= near <= high and near != last:
            return near
    return pitch


@lru_cache(maxsize=1024)
def _suitable(chord: Chord | None) -> int:
    _, _, tones, scale = columns = chord_columns(chord)
    return tones | scale & ~_clashes(*columns)


def side_slip(note: Sequence[int], boldness: float, seed: int) -> int:
    """Semitones by which the chord is imagined to move, up to the bar line that resolves it.

    At a boldness of 1, three bars in four slip, from somewhere in their second quarter.
    """
    bar = Chance(seed, note[col.TIME] - note[col.IN_BAR])
    start = note[col.BAR_LENGTH] * (2 - boldness * bar.number(b"length")) / 4
    if note[col.IN_BAR] < start or 4 * bar.number(b"slip") >= 3 * boldness:
        return 0
    return bar.one_of(b"side", (1, 1, -1))

"""A note table holds integers, one row a note. These are its columns, and how rows are written.

Times are in ticks. A pitch class, key or distance that is not known is -1.
"""

import math
from bisect import bisect
from functools import lru_cache

import numpy as np

from chime_osc.music.chord import Chord
from chime_osc.music.scales import scale_of
from chime_osc.music.timeline import Place
from chime_osc.music.tune import VELOCITY_PER_DECIBEL
from chime_osc.networks.kernel import Ints

BEAT = 12  # ticks
(
    FIRST,  # the row of the earliest note that this one may remember
    TIME,
    PITCH,
    GAP,  # to the next onset
    LENGTH,  # an index into LENGTHS
    LOUDNESS,  # in decibels from the player's usual level
    ROOT,
    QUALITY,
    TONES,  # one bit for each pitch class of the chord
    SCALE,
    NEXT_ROOT,
    NEXT_QUALITY,
    NEXT_TONES,
    TO_CHANGE,
    KEY,  # the tonic, plus 12 if minor
    IN_BAR,
    BAR_LENGTH,
    IN_FORM,
    FORM_LENGTH,
    TEMPO,
    # From here on, the plan.
    ERA,  # 0 is none
    PERFORMER,
    PACE,  # notes in 100 beats hereabouts; 0 is none
    RATE,  # the same within this phrase; 0 means that the rest of the plan is not known
    END,  # the time of the phrase's last note
    REST,  # from then until the next phrase
    TOP,  # the phrase's highest pitch,
    BOTTOM,
    LANDING,  # and its last
    NOTES,  # how many it has, if they are few
    SKETCH,  # on stage: the row of its sketch's first stroke,
    OPENED,  # the time of its first note,
    CENTRE,  # the pitch that the sketch is measured from,
    HASTE,  # its pace, in hundredths of the sketch's,
    SINCE,  # and the earliest time that it may echo
    TRAITS,  # the first of a column for each of TRAIT_NAMES, in hundredths
) = range(36)
# Of the phrase: whether it opens like the last one. Then its colour, which takes in some notes on
# either side.
TRAIT_NAMES = (
    "like_last",
    "repeats", "semitones", "thirds", "leaps", "rises", "turns",
    "chord_tones", "triplets", "legato",
)  # fmt: skip
(
    # What the sketch says of this note. 0 is nothing.
    AIM,  # the mean pitch of the next few
    STRIDE,  # the usual gap hereabouts, in quarters of a tick
    HOLD,  # the longest that a note lasts hereabouts
    STOCK,  # 1 as a stock lick begins, and 2 as it goes on
    LAG,  # the time since the passage that this one echoes,
    LIKENESS,  # what it keeps of that,
    SOURCE,  # and how many rows back is the note that this one takes up
    LICKS,  # the first of a column for each of `idiom`'s contexts
) = range(TRAITS + len(TRAIT_NAMES), TRAITS + len(TRAIT_NAMES) + 8)
COLUMNS = LICKS + 4

QUALITIES = 10  # kinds of chord, with 0 for none
DOMINANTS = ALTERED, DOMINANT = 6, 7
PLANS = 32  # of each kind, with 0 for none
MIDDLE = 66  # stands for the pitch before the first
MEMORY = 1024  # notes
RECALLED = MEMORY // 2  # on stage, where the time that a note takes grows with them

# How much of the time until the next note a note may fill.
LENGTHS = np.array(
    [1, 0.92, 0.84, 0.76, 0.68, 0.6, 0.52, 0.44, 0.36, 0.28, 0.21, 0.15, 0.1, 0.07, 0.045, 0.025]
)
_LENGTH_EDGES = (-(LENGTHS[1:] + LENGTHS[:-1]) / 2).tolist()  # negated, to ascend
_FAR = 16  # beats


def ticks(beats: float) -> int:
    return round(beats * BEAT)


def length_of(filled: float) -> int:
    return bisect(_LENGTH_EDGES, -filled)


class Level:
    """A player's usual velocity, which follows the last thirty notes or so."""

    def __init__(self) -> None:
        self._level, self._notes = 0.0, 0

    def decibels(self, velocity: int) -> int:
        """Take in a note, and say how much louder than usual it is."""
        self._notes = min(self._notes + 1, 32)
        self._level += (velocity - self._level) / self._notes
        return round((velocity - self._level) / VELOCITY_PER_DECIBEL)


def note_row(time: int, place: Place, later: int = 0) -> list[int]:
    """The row of a note at `time`, which is `later` ticks after `place`, with nothing chosen."""
    row = _row_at(place, later).copy()
    row[TIME] = time
    return row


@lru_cache(maxsize=4096)  # a chart's places come round again
def _row_at(place: Place, later: int) -> list[int]:
    known = not math.isinf(place.until_change)
    bar, in_bar = ticks(place.meter.beats), ticks(place.in_bar) + later
    row = [0] * COLUMNS
    row[ROOT : TEMPO + 1] = (
        *chord_columns(place.chord),
        *chord_columns(place.next_chord if known else None)[:3],
        max(ticks(min(place.until_change, _FAR)) - later, 0) if known else -1,
        place.key.tonic + 12 * place.key.minor if place.key else -1,
        in_bar,
        bar,
        place.bar % (place.form_bars or 4) * bar + in_bar,
        place.form_bars * bar,
        min(max(round(place.tempo), 30), 400),
    )
    return row


def transpose_harmony(rows: Ints, semitones: Ints | int) -> None:
    """Move the chords and the key of one row or of many, in place."""
    up = semitones % 12
    for column in (ROOT, NEXT_ROOT, KEY):
        old = rows[..., column]
        rows[..., column] = old + (old >= 0) * ((old + up) % 12 - old % 12)
    for column in (TONES, SCALE, NEXT_TONES):
        old = rows[..., column]
        rows[..., column] = (old << up | old >> 12 - up) & 0xFFF


@lru_cache(maxsize=1024)
def chord_columns(chord: Chord | None) -> tuple[int, int, int, int]:
    """Its root, quality, tones and scale."""
    if chord is None:
        return -1, 0, 0, 0
    tones, scale = (sum(1 << c for c in set(part)) for part in (chord.tones, scale_of(chord)))
    return chord.root, _quality(chord), tones, scale


def _quality(chord: Chord) -> int:
    if chord.third == 3:
        if chord.fifth == 6:
            return 1 if chord.seventh == 10 else 2
        return 3 if chord.seventh == 10 else 4
    if chord.third in (2, 5):
        return 5
    if chord.seventh == 10:
        return ALTERED if chord.fifth != 7 or chord.extensions & {1, 3, 8} else DOMINANT
    return 8 if chord.seventh == 11 else 9

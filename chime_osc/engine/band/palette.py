"""The notes that the band uses for a chord, given its key, what follows it and any scale."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from chime_osc.music.chord import Chord
from chime_osc.music.pitch import raised
from chime_osc.music.scales import SCALES, Key, scale_of

ALL_NOTES = 0xFFF
_TOWARD_MINOR = frozenset({0, 1, 4, 5, 7, 8, 10})  # over a dominant
_Parts = tuple[int | None, int, int | None, frozenset[int], int | None]  # a chord's, but its root
_MINOR_DEGREES = (False, 2), (False, 4), (False, 9), (True, 0), (True, 5)  # in a minor key or not
_KEYS = {
    Key(tonic, minor): sum(1 << (tonic + step) % 12 for step in SCALES[mode])
    for tonic in range(12)
    for minor, mode in ((False, "ionian"), (True, "aeolian"))
}


class Voices(NamedTuple):
    """What voicings are made of, in semitones above the root, so that all twelve keys share it."""

    third: int
    fifth: int
    seventh: int | None
    ninth: int
    colour: int  # the fifth, or what stands for it
    fourth: int | None  # where voicings in fourths suit the chord
    added: tuple[int, ...]  # what is written besides a triad
    needs_fifth: bool  # it is altered, so the chord is not itself without it


@dataclass(slots=True)
class Palette:
    """Notes are pitch classes, and sets of them are masks with C as bit 0."""

    bass: int
    root: int
    third: int
    fifth: int
    sixth: int
    seventh: int | None
    ninth: int  # or the root, where a ninth would jar
    voices: Voices
    tones: int
    passing: int
    allowed: int


def palette_of(chord: Chord, coming: Chord | None, key: Key | None, scale: int) -> Palette:
    toward_minor, keys = _leanings(chord)
    if coming:
        to_minor = chord.third == 4 and coming.third == 3 and coming.root == (chord.root + 5) % 12
    else:
        to_minor = key in toward_minor
    return _palette(chord, to_minor, key if key in keys else None, scale)


@lru_cache(maxsize=4096)
def _leanings(chord: Chord) -> tuple[frozenset[Key], frozenset[Key]]:
    """The keys in which it leads to a minor chord, and those from which it takes passing notes."""
    target, notes = chord.root + 5, _mask(chord.pitch_classes)
    toward_minor = (Key((target - degree) % 12, minor) for minor, degree in _MINOR_DEGREES)
    homes = (key for key, scale in _KEYS.items() if not notes & ~scale)
    return (
        frozenset(toward_minor if chord.third == 4 else ()),
        frozenset(() if chord.is_dominant else homes) - {Key(chord.root, True)},
    )


@lru_cache(maxsize=4096)
def _palette(chord: Chord, to_minor: bool, key: Key | None, scale: int) -> Palette:
    """Passing notes are from `key`, or else from the chord's own scale."""
    root, passing = chord.root, _KEYS[key] if key else _mask(scale_of(chord))
    bass = None if chord.bass is None else (chord.bass - root) % 12
    parts = chord.third, chord.fifth, chord.seventh, chord.extensions, bass
    on_c = _palette_on_c(parts, to_minor, raised(passing, -root), raised(scale, -root))
    return Palette(
        (on_c.bass + root) % 12,
        (on_c.root + root) % 12,
        (on_c.third + root) % 12,
        (on_c.fifth + root) % 12,
        (on_c.sixth + root) % 12,
        None if on_c.seventh is None else (on_c.seventh + root) % 12,
        (on_c.ninth + root) % 12,
        on_c.voices,
        raised(on_c.tones, root),
        raised(on_c.passing, root),
        scale,
    )


@lru_cache(maxsize=4096)
def _palette_on_c(parts: _Parts, to_minor: bool, passing: int, scale: int) -> Palette:
    """Shared by every root, so that a chord that is new to a performance is seldom new here."""
    chord = Chord(0, *parts)
    written, steps = chord.extensions, {step for step in range(12) if passing >> step & 1}
    if to_minor and chord.is_dominant and chord.fifth == 7 and not written:
        steps = set(_TOWARD_MINOR)
    third = 7 if chord.third is None else chord.third

    def note(step: int) -> int:
        # Out of the scale, a minor third or seventh goes up to the major, and others go down.
        return _into(scale, step, 1 if step in (3, 10) else -1)

    def voice(step: int) -> int:
        return (note(step) - note(0)) % 12

    flat_ninth = chord.is_dominant and 1 in steps
    plain = chord.fifth == 6 or third == 2 or 2 not in steps or chord.bass is not None
    ninth = next((n for n in (3, 1, 2) if n in written), 1 if flat_ninth else 0 if plain else 2)
    colour = next((n for n in (6, 8, 9, 5) if n in written), chord.fifth)
    if chord.is_dominant and colour == 7:
        colour = 9 if 9 in steps else 8
    open_sound = chord.fifth == 7 and written <= {2, 5, 9} and 2 in steps and not plain
    voices = Voices(
        third=voice(third),
        fifth=voice(chord.fifth),
        seventh=None if chord.seventh is None else voice(chord.seventh),
        ninth=voice(ninth),
        colour=voice(colour if chord.fifth == 7 else chord.fifth),
        fourth=voice(9 if third == 4 else 5) if open_sound and (third != 4 or 9 in steps) else None,
        added=tuple(voice(step) for step in sorted(written)),
        needs_fifth=chord.fifth != 7,
    )
    tones = _mask(note(step) for step in (0, third, chord.fifth, chord.seventh or 0))
    bass = _into(scale, chord.lowest, -1)
    return Palette(
        bass=bass,
        root=note(0),
        third=note(third),
        fifth=note(chord.fifth),
        sixth=note(9 if 9 in steps and third != 3 else chord.seventh or 0),
        seventh=None if chord.seventh is None else note(chord.seventh),
        ninth=note(ninth),
        voices=voices,
        tones=tones | 1 << bass,
        passing=_mask(steps) if scale == ALL_NOTES else scale,
        allowed=scale,
    )


def _into(scale: int, note: int, direction: int) -> int:
    if scale >> note % 12 & 1:
        return note % 12
    moves = (sign * size for size in range(7) for sign in (direction, -direction))
    return next((note + move) % 12 for move in moves if scale >> (note + move) % 12 & 1)


def _mask(notes: Iterable[int]) -> int:
    return sum(1 << note for note in set(notes))

"""A chord as a value. Where a chord is expected, `None` is no chord."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property

from chime_osc.music.pitch import NAMES

ALTERED = frozenset({1, 3, 6})
_EXTENSION_NAMES = {
    1: "b9", 2: "add9", 3: "#9", 4: "add3", 5: "add11", 6: "#11",
    7: "add5", 8: "b13", 9: "add13", 10: "addb7", 11: "add7",
}  # fmt: skip


@dataclass(frozen=True, eq=False)
class Chord:
    """`root` and `bass` are pitch classes; the other parts are semitones above the root.

    `third` is 2 or 5 in a suspended chord, and `seventh` is 9 in a sixth chord.
    """

    root: int
    third: int | None = 4
    fifth: int = 7
    seventh: int | None = None
    extensions: frozenset[int] = frozenset()
    bass: int | None = None
    root_name: str = ""
    bass_name: str = ""
    sound: int = field(init=False, repr=False)  # a number that equal chords share
    lowest: int = field(init=False, repr=False)  # the pitch class that a bass player takes

    def __post_init__(self) -> None:
        # One form for each sound, so that two spellings of a chord are equal.
        core = {0, self.third, self.fifth, self.seventh}
        object.__setattr__(self, "extensions", frozenset(self.extensions) - core)
        if self.bass == self.root:
            object.__setattr__(self, "bass", None)
        sound = sum(1 << extension for extension in self.extensions)
        for part in (self.root, self.third, self.fifth, self.seventh, self.bass):
            sound = sound * 16 + (15 if part is None else part)
        object.__setattr__(self, "sound", sound)
        object.__setattr__(self, "lowest", self.root if self.bass is None else self.bass)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Chord) and self.sound == other.sound

    def __hash__(self) -> int:
        return self.sound

    @cached_property
    def tones(self) -> tuple[int, ...]:
        """Pitch classes of the root, third, fifth and sixth or seventh."""
        parts = (0, self.third, self.fifth, self.seventh)
        return tuple((self.root + part) % 12 for part in parts if part is not None)

    @cached_property
    def pitch_classes(self) -> frozenset[int]:
        """The tones and the written extensions."""
        return frozenset(self.tones) | {(self.root + e) % 12 for e in self.extensions}

    @property
    def is_dominant(self) -> bool:
        return self.third == 4 and self.seventh == 10

    def transposed(self, semitones: int) -> Chord:
        if semitones % 12 == 0:
            return self
        bass = None if self.bass is None else (self.bass + semitones) % 12
        root = (self.root + semitones) % 12
        return Chord(root, self.third, self.fifth, self.seventh, self.extensions, bass)

    @cached_property
    def name(self) -> str:
        """The usual ASCII spelling, which `parse_chord` reads back."""
        slash = "" if self.bass is None else "/" + (self.bass_name or NAMES[self.bass])
        return (self.root_name or NAMES[self.root]) + self.suffix + slash

    @property
    def suffix(self) -> str:
        """The name without its root and bass."""
        if self.is_dominant and self.fifth == 8 and self.extensions == ALTERED:
            return "7alt"
        number, implied = self._number()
        fifth = {6: "b5", 7: "", 8: "#5"}[self.fifth]
        if (self.third, self.fifth) == (3, 6) and self.seventh in (None, 9):
            stem, implied = "dim7" if self.seventh else "dim", set()
        elif (self.third, self.fifth, self.seventh) == (4, 8, None):
            stem = "aug"
        elif (self.third, self.fifth, self.seventh) == (None, 7, None):
            stem = "5"
        elif self.third == 3:
            stem = "m" + number.replace("maj", "Maj") + fifth
        else:
            stem = number + {None: "no3", 2: "sus2", 4: "", 5: "sus"}[self.third] + fifth
        suffix = stem + "".join(_EXTENSION_NAMES[e] for e in sorted(self.extensions - implied))
        return f"({suffix})" if suffix[:1] in ("b", "#") else suffix

    def _number(self) -> tuple[str, set[int]]:
        """The figure after the root, and the extensions that it implies."""
        if self.seventh is None:
            return "", set()
        if self.seventh == 9:
            return ("69", {2}) if 2 in self.extensions else ("6", set())
        major = "maj" if self.seventh == 11 else ""
        altered_ninth = bool(self.extensions & {1, 3})
        ninth = {2} if 2 in self.extensions and not altered_ninth else set()
        if 9 in self.extensions and (ninth or altered_ninth):
            return major + "13", ninth | {9}
        if ninth and 5 in self.extensions:
            return major + "11", {2, 5}
        return (major + "9", ninth) if ninth else (major + "7", set())

    def __str__(self) -> str:
        return self.name


def chord_name(chord: Chord | None) -> str:
    return "NC" if chord is None else chord.name

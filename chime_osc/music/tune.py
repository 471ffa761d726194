"""Notes, meters and tunes. Times are in beats, and a beat is a quarter note in any meter."""

from __future__ import annotations

import math
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import NamedTuple

from chime_osc.music.chord import Chord
from chime_osc.music.errors import ChimeError

STEPS_PER_BEAT = 4
DEFAULT_VELOCITY = 80
VELOCITY_PER_DECIBEL = 2.5
DEFAULT_TEMPO = 140.0
TEMPOS = (10, 2000)  # the least and most that a player takes
MAX_BEATS = 200_000  # over eleven hours at 300 BPM

# The parts of a performance, with their MIDI channels counted from 1.
CHANNELS = {"machine": 1, "bass": 2, "comping": 3, "human": 4, "drums": 10}


class Note(NamedTuple):
    onset: float
    duration: float
    pitch: int
    velocity: int = DEFAULT_VELOCITY

    @property
    def end(self) -> float:
        return self.onset + self.duration


class Meter(NamedTuple):
    upper: int = 4
    unit: int = 4

    @property
    def beats(self) -> float:
        """The length of a bar in quarter notes."""
        return self.upper * 4 / self.unit

    def checked(self) -> Meter:
        """The meter, if a bar of it is a whole number of sixteenths."""
        if not 1 <= self.upper <= 64 or self.unit not in (1, 2, 4, 8, 16):
            raise ChimeError(f"a meter is 1 to 64 over 1, 2, 4, 8 or 16, not {self}")
        return self

    def __str__(self) -> str:
        return f"{self.upper}/{self.unit}"


def exact_meter(beats: float) -> Meter | None:
    """The plainest meter whose bar lasts just so long, if there is one."""
    figures = ((beats * unit / 4, unit) for unit in (4, 8, 16, 2, 1))
    return next((Meter(int(n), unit) for n, unit in figures if n in range(1, 65)), None)


def tempo_changes(rows: Iterable[tuple[float, float]]) -> tuple[tuple[float, float], ...]:
    """A tempo map from beat 0, or none if it is steady. Of rows at one beat, the last stands."""
    changes: list[tuple[float, float]] = []
    for beat, tempo in sorted(dict(rows).items()):
        if not changes or tempo != changes[-1][1]:
            changes.append((beat if changes else 0.0, tempo))
    return tuple(changes) if len(changes) > 1 else ()


def main_tempo(rows: Iterable[tuple[float, float]], start: float, end: float) -> float | None:
    """The median tempo between two beats, of rows as `tempo_changes` takes them."""
    changes = sorted(dict(rows).items())
    lengths: dict[float, float] = defaultdict(float)
    for (beat, tempo), (until, _) in pairwise([*changes, (end, 0.0)]):
        since = start if beat == changes[0][0] else max(beat, start)
        lengths[tempo] += max(0.0, min(until, end) - since)
    left = sum(lengths.values()) / 2
    for tempo in sorted(lengths):
        if (left := left - lengths[tempo]) <= 0 < lengths[tempo]:
            return tempo
    return changes[-1][1] if changes else None


@dataclass(frozen=True)
class Tune:
    """A melody or solo over its chords. Beat 0 is a downbeat, so a pickup has a bar of its own.

    `notes`, in order of onset, are the line that training learns; `part` says whose it is, and
    `others` holds the rest of a performance by the names in CHANNELS.
    """

    notes: tuple[Note, ...] = ()
    chords: tuple[tuple[float, Chord | None], ...] = ()
    title: str = ""
    tempo: float | None = None  # the prevailing one
    meters: tuple[tuple[float, Meter], ...] = ((0.0, Meter()),)
    choruses: tuple[float, ...] = ()  # where each pass through the form starts
    spans: tuple[tuple[float, float], ...] | None = None  # where `part` had the floor; None is all
    stated_length: float = 0.0
    id: str = ""
    performer: str = ""
    style: str = ""
    feel: str = ""
    credit: str = ""  # a line that models trained on this tune must carry
    part: str = "human"
    others: Mapping[str, tuple[Note, ...]] = field(default_factory=dict)
    tempos: tuple[tuple[float, float], ...] = ()  # each tempo's beat, unless there is only one
    sections: tuple[tuple[float, str], ...] = ()  # of a routine, each with its first beat
    instrument: str = "concert"  # whose written pitch its pages and scores show
    written: tuple[Note, ...] = ()  # the machine's notes before swing and feel
    swung: bool = False  # whether those were then swung

    @property
    def tempo_map(self) -> tuple[tuple[float, float], ...]:
        """Each tempo and the beat where it begins, the first at 0."""
        return self.tempos or ((0.0, self.tempo or DEFAULT_TEMPO),)

    @property
    def parts(self) -> dict[str, tuple[Note, ...]]:
        return {self.part: self.notes, **self.others}

    @property
    def length(self) -> float:
        """Beats up to the stated end, or to the last note or chord if that is later."""
        ends = [note.onset + note.duration for notes in self.parts.values() for note in notes]
        last_chord = self.chords[-1][0] + 0.25 if self.chords and self.chords[-1][1] else 0.0
        return max(self.stated_length, last_chord, *ends)

    def as_written(self) -> Tune:
        """The tune with the machine's line before swing and feel, if `written` still matches it."""
        played = self.parts.get("machine", ())
        pairs = list(zip(self.written, played, strict=False))
        if len(pairs) < max(len(played), 1) or any(a.pitch != b.pitch for a, b in pairs):
            return self
        length = self.length  # the last note may have come early for a bar that never did
        line = tuple(a._replace(velocity=b.velocity) for a, b in pairs if a.onset < length)
        if self.part == "machine":
            return replace(self, notes=line)
        return replace(self, others={**self.others, "machine": line})

    def in_turn(self) -> Tune:
        """The tune without the notes outside its spans. One a shade early is inside."""
        if (spans := self.spans) is None:
            return self

        def inside(note: Note) -> bool:
            index = bisect_right(spans, (note.onset + 0.1, math.inf))
            return index > 0 and note.onset < spans[index - 1][1]

        return replace(self, notes=tuple(filter(inside, self.notes)))

    @property
    def has_chords(self) -> bool:
        return any(chord for _, chord in self.chords)

"""From a played line to written rhythm: note values, rests, ties, triplets and beams.

Times are whole twelfths of a beat.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise
from statistics import median
from typing import NamedTuple

from chime_osc.music.rhythm import TWELFTHS, straighten
from chime_osc.music.tune import Meter, Note

BEAT, EIGHTH, SIXTEENTH = TWELFTHS, TWELFTHS // 2, TWELFTHS // 4
_VALUES = (72, 48, 36, 24, 18, 12, 9, 6, 3)
_TRIPLET_VALUES = (8, 6, 4, 3, 2, 1)
_TOGETHER = 0.06  # beats within which the keys of a chord go down

Span = tuple[int, int]


class Sound(NamedTuple):
    start: int
    end: int
    pitches: tuple[int, ...]


@dataclass
class Figure:
    """One written note, chord or rest. Tied figures share a sound; a rest has none."""

    start: int
    length: int
    sound: Sound | None
    triplet: Span | None = None
    beams: tuple[str, ...] = ()

    @property
    def end(self) -> int:
        return self.start + self.length

    @property
    def thirty_seconds(self) -> int:
        """The value as it looks on the page."""
        return self.length if self.triplet else self.length * 2 // 3

    @property
    def flags(self) -> int:
        return max(0, 4 - self.thirty_seconds.bit_length()) if self.sound else 0


def twelfths(beat: float) -> int:
    return round(beat * TWELFTHS)


def is_swung(notes: Sequence[Note]) -> bool:
    """Whether notes that are alone in the middle of their beat tend to come late."""
    off_beat = (note.onset for note in notes if 0.1 < note.onset % 1 < 0.9)
    beats = (list(onsets) for _, onsets in groupby(off_beat, key=int))
    alone = [on[0] % 1 for on in beats if on[-1] - on[0] <= _TOGETHER and 0.45 < on[0] % 1 < 0.72]
    return bool(alone) and median(alone) > 0.515


def written_sounds(notes: Sequence[Note], swung: bool, tempo: float | None) -> list[Sound]:
    """One voice on the grid: keys struck together are a chord, which lasts until the next."""
    groups: list[list[Note]] = []
    for onset, duration, pitch, velocity in notes:
        # As a saved take has it, or rounding would choose between two equally near rhythms.
        note = Note(round(onset, 4), round(duration, 4), pitch, velocity)
        first = groups[-1][0] if groups else None
        if first and note.onset - first.onset <= _TOGETHER < first.end - note.onset:
            groups[-1].append(note)
        else:
            groups.append([note])
    line = [max(group, key=lambda note: note.end) for group in groups]
    places = {twelfths(note.onset) for note in line if _is_exact(note)}
    if swung or len(places) < len(line):
        line = straighten(line, swung, tempo)
    return [
        Sound(twelfths(note.onset), twelfths(note.end), tuple(sorted({n.pitch for n in group})))
        for note, group in zip(line, groups, strict=True)
    ]


def _is_exact(note: Note) -> bool:
    return abs(note.onset - twelfths(note.onset) / TWELFTHS) < 1e-3


class Staff:
    """A voice laid out in bars, each given as its start and its meter."""

    def __init__(self, sounds: Sequence[Sound], bars: Sequence[tuple[int, Meter]]) -> None:
        self._onsets = [sound.start for sound in sounds]
        self._triplet_at: dict[int, Span] = {}
        for start, meter in bars:
            cell = min(BEAT, 4 * BEAT // meter.unit)
            for at in range(start, start + twelfths(meter.beats), cell):
                for span in self._triplets(at, cell):
                    self._triplet_at.update(dict.fromkeys(range(*span), span))
        limits = [*self._onsets[1:], bars[-1][0] + twelfths(bars[-1][1].beats)]
        self.sounds = [
            sound._replace(end=self._plain_end(sound, limit))
            for sound, limit in zip(sounds, limits, strict=False)
        ]

    def figures(self, start: int, meter: Meter, changes: Sequence[int] = ()) -> list[Figure]:
        """The bar at `start`. Rests break at `changes`, so that each chord has one to stand on."""
        end = start + twelfths(meter.beats)
        first = max(0, bisect_right(self._onsets, start) - 1)
        sounds = self.sounds[first : bisect_left(self._onsets, end)]
        cuts = {start, end, *(at for sound in sounds for at in sound[:2])}
        cuts.update(at for t in range(start, end, SIXTEENTH) for at in self._triplet_at.get(t, ()))
        cuts.update(at for at in changes if (at - start) % BEAT == 0 and not self._sound_at(at))
        figures = []
        for at, until in pairwise(sorted(cut for cut in cuts if start <= cut <= end)):
            sound, triplet = self._sound_at(at), self._triplet_at.get(at)
            while at < until:
                values = _TRIPLET_VALUES if triplet else _legible(at - start, meter, sound is None)
                length = next(value for value in values if value <= until - at)
                figures.append(Figure(at, length, sound, triplet))
                at += length
        _beam(figures, start, meter)
        return figures

    def _sound_at(self, at: int) -> Sound | None:
        index = bisect_right(self._onsets, at) - 1
        return self.sounds[index] if index >= 0 and at < self.sounds[index].end else None

    def _triplets(self, start: int, size: int) -> list[Span]:
        inside = slice(bisect_left(self._onsets, start), bisect_left(self._onsets, start + size))
        places = [onset - start for onset in self._onsets[inside]]
        if all(place % SIXTEENTH == 0 for place in places):
            return []
        if size < BEAT or all(place % 2 == 0 and place != EIGHTH for place in places):
            return [(start, start + size)]
        return self._triplets(start, EIGHTH) + self._triplets(start + EIGHTH, EIGHTH)

    def _plain_end(self, sound: Sound, limit: int) -> int:
        """Where a reader would have the note stop: a gap too short to be a rest is articulation."""
        if limit - sound.end <= BEAT // 3:
            return limit
        start, stop = self._triplet_at.get(max(sound.end - 1, sound.start), (0, 3 * EIGHTH))
        unit = (stop - start) // 3
        units = max(round((sound.end - start) / unit), (sound.start - start) // unit + 1)
        return min(start + units * unit, limit)


def _pulse(meter: Meter) -> int:
    """The felt beat: dotted in 6/8 and its kin, and otherwise a quarter note."""
    compound = meter.unit >= 8 and meter.upper % 3 == 0
    return 12 * BEAT // meter.unit if compound else BEAT


def _legible(at: int, meter: Meter, rest: bool) -> Iterator[int]:
    """The values that may start `at` this place in a bar without hiding the beat, longest first."""
    pulse = _pulse(meter)
    middle = 2 * BEAT if meter.beats == 4 else 0
    for value in _VALUES:
        within_pulse = at % pulse + value <= pulse
        whole_pulses = at % pulse == value % pulse == 0
        if rest:
            plain = value % 9 != 0 or value % pulse == 0 != pulse - BEAT
            legible = plain and (within_pulse or whole_pulses) and at % pulse % value == 0
            legible = legible and (within_pulse or at % value == 0)
        elif pulse != BEAT:
            legible = within_pulse or whole_pulses
        elif 0 < at < middle < at + value:
            legible = whole_pulses
        else:
            on_eighths = at % EIGHTH == value % EIGHTH == 0 and value < 2 * BEAT
            legible = within_pulse or whole_pulses or on_eighths
        if legible:
            yield value


def _beam(figures: Sequence[Figure], start: int, meter: Meter) -> None:
    """Beam each beat, or each half of a 4/4 bar that is four plain eighths."""
    pulse = _pulse(meter)
    eighths = {f.start - start for f in figures if f.flags and f.length == EIGHTH and not f.triplet}
    halves = (0, 2 * BEAT) if meter.beats == 4 else ()
    runs = {half for half in halves if eighths >= set(range(half, half + 2 * BEAT, EIGHTH))}

    def group_of(figure: Figure) -> int | None:
        at = figure.start - start
        half = at - at % (2 * BEAT)
        return None if not figure.flags else half if half in runs else at - at % pulse

    for _, members in groupby(figures, key=group_of):
        group = list(members)
        flags = [0, *(figure.flags for figure in group), 0]
        for i, figure in enumerate(group if len(group) > 1 else ()):
            hook = "backward hook" if i else "forward hook"
            figure.beams = tuple(
                (hook, "begin", "end", "continue")[2 * (flags[i] > level) + (flags[i + 2] > level)]
                for level in range(figure.flags)
            )

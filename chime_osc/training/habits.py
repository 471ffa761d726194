"""Ten habits of human soloists, which show over whole solos and not in eight bars."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from statistics import fmean
from typing import NamedTuple

from chime_osc.music.chord import Chord
from chime_osc.music.timeline import Timeline
from chime_osc.music.tune import Note, Tune

Lick = tuple[int, ...]  # seven intervals
IsStock = Callable[[Lick], bool]

LEEWAY = (0.8, 1.25)  # times the human figure
STOCK_SOLOS = 3  # other solos that must have a lick for it to be stock
LONG_SOLO = 120  # beats; a shorter one has no shape to measure
LICK_NOTES, LICK_PITCHES = 8, 5
_NUDGE = 1e-3  # files round their times


class Change(NamedTuple):
    """The two notes on either side of a chord change that a line runs through."""

    before: Note
    after: Note
    old: Chord
    new: Chord

    @property
    def move(self) -> int:
        return self.after.pitch - self.before.pitch

    @property
    def up_a_fourth(self) -> bool:
        return (self.new.root - self.old.root) % 12 == 5


@dataclass(frozen=True)
class Solo:
    """A tune's own notes from the top of its first chorus."""

    tune: Tune
    is_stock: IsStock = lambda lick: False

    @cached_property
    def timeline(self) -> Timeline:
        return Timeline.of_tune(self.tune)

    @cached_property
    def start(self) -> float:
        return self.timeline.bar_start(self.timeline.top)

    @cached_property
    def notes(self) -> list[Note]:
        return [note for note in self.tune.in_turn().notes if note.onset + _NUDGE >= self.start]

    @property
    def beats(self) -> float:
        return self.notes[-1].end - self.start if self.notes else 0.0

    @property
    def has_shape(self) -> bool:
        return self.beats >= LONG_SOLO and self.tune.spans is None

    def between(self, first: float, last: float) -> list[Note]:
        """The notes from one share of the way through to another."""
        return [n for n in self.notes if first <= (n.onset - self.start) / self.beats < last]

    @cached_property
    def licks(self) -> list[Lick]:
        return list(licks_of(self.notes))

    @cached_property
    def changes(self) -> list[Change]:
        return list(changes_of(self.notes, self.timeline))


def phrases_of(notes: Sequence[Note]) -> list[Sequence[Note]]:
    """A phrase ends at a silence of a beat or more."""
    cuts = [i for i, (a, b) in enumerate(pairwise(notes), 1) if b.onset - a.end > 1 - _NUDGE]
    return [notes[start:end] for start, end in pairwise((0, *cuts, len(notes))) if end > start]


def licks_of(notes: Sequence[Note]) -> Iterator[Lick]:
    """Eight successive notes on five or more pitches, with no gap over a beat."""
    pitches, joined = [note.pitch for note in notes], 1
    moves = [b - a for a, b in pairwise(pitches)]
    for end, (a, b) in enumerate(pairwise(notes), 2):
        joined = joined + 1 if b.onset - a.onset < 1 + _NUDGE else 1
        if joined >= LICK_NOTES and len(set(pitches[end - LICK_NOTES : end])) >= LICK_PITCHES:
            yield tuple(moves[end - LICK_NOTES : end - 1])


def stock_licks(tunes: Iterable[Tune]) -> Counter[Lick]:
    """How many of the tunes have each lick."""
    return Counter(lick for tune in tunes for lick in set(licks_of(tune.notes)))


def changes_of(notes: Sequence[Note], timeline: Timeline) -> Iterator[Change]:
    chords = [timeline.chord_at(note.onset) for note in notes]
    for (before, after), (old, new) in zip(pairwise(notes), pairwise(chords), strict=True):
        if old and new and old != new and after.onset - before.onset < 1 + _NUDGE:
            yield Change(before, after, old, new)


def _opening_pace(solo: Solo) -> Iterator[float]:
    if solo.has_shape:
        end = solo.timeline.bar_start(solo.timeline.top + 4)
        opening = sum(note.onset + _NUDGE < end for note in solo.notes)
        yield opening / (end - solo.start) / (len(solo.notes) / solo.beats)


def _top_note_early(solo: Solo) -> Iterator[float]:
    if solo.has_shape:
        top = max(note.pitch for note in solo.notes)
        yield fmean(n.onset - solo.start for n in solo.notes if n.pitch == top) < solo.beats / 3


def _rises(solo: Solo) -> Iterator[float]:
    if solo.has_shape and (early := solo.between(0, 0.25)) and (late := solo.between(0.5, 0.9)):
        yield fmean(note.pitch for note in late) > fmean(note.pitch for note in early)


def _orphan_phrases(solo: Solo) -> Iterator[float]:
    return (len(phrase) <= 2 for phrase in phrases_of(solo.notes))


def _opens_like_the_last(solo: Solo) -> Iterator[float]:
    def alike(a: Note, b: Note, c: Note, d: Note) -> bool:
        ways = [(y.pitch > x.pitch) - (y.pitch < x.pitch) for x, y in ((a, b), (c, d))]
        return ways[0] == ways[1] and abs(b.onset - a.onset - (d.onset - c.onset)) <= 0.2

    for last, this in pairwise(phrases_of(solo.notes)):
        if min(len(last), len(this)) >= 4:
            yield all(alike(*last[k : k + 2], *this[k : k + 2]) for k in range(3))


def _bars_restated(solo: Solo) -> Iterator[float]:
    bars: dict[int, set[tuple[int, int]]] = defaultdict(set)
    for note in solo.notes:
        bar = solo.timeline.bar_at(note.onset)
        bars[bar].add((int(2 * (note.onset + _NUDGE - solo.timeline.bar_start(bar))), note.pitch))
    for bar, pairs in bars.items():
        if len(pairs) >= 3:
            later = (bars.get(bar + lag, set()) for lag in (1, 2, 4))
            yield any(len(pairs & other) >= 0.7 * max(len(pairs), len(other)) for other in later)


def _stock_licks(solo: Solo) -> Iterator[float]:
    return map(solo.is_stock, solo.licks)


def _licks_that_return(solo: Solo) -> Iterator[float]:
    counts = Counter(solo.licks)
    return (counts[lick] > 1 for lick in solo.licks)


def _seventh_to_third(solo: Solo) -> Iterator[float]:
    for change in solo.changes:
        if change.up_a_fourth and change.new.is_dominant:
            yield change.move == -1 and (change.after.pitch - change.new.root) % 12 == 4


def _resolves_by_step(solo: Solo) -> Iterator[float]:
    for change in solo.changes:
        if change.up_a_fourth and change.old.is_dominant:
            yield 1 <= abs(change.move) <= 2 and change.after.pitch % 12 in change.new.tones[:3]


class Habit(NamedTuple):
    title: str
    cases: Callable[[Solo], Iterable[float]]  # the habit is their mean
    human: float  # over the 4/4 solos with chords that the jazz model learned
    bop: float  # over the bebop and hard bop solos among them


HABITS = {
    "opening_pace": Habit("Opening pace", _opening_pace, 0.79, 0.81),
    "top_note_early": Habit("Top note early", _top_note_early, 0.141, 0.105),
    "rises": Habit("Rises", _rises, 0.72, 0.76),
    "orphan_phrases": Habit("Orphan phrases", _orphan_phrases, 0.082, 0.058),
    "opens_like_the_last": Habit("Opens like the last", _opens_like_the_last, 0.064, 0.055),
    "bars_restated": Habit("Bars restated", _bars_restated, 0.011, 0.010),
    "stock_licks": Habit("Stock licks", _stock_licks, 0.097, 0.122),
    "licks_that_return": Habit("Licks that return", _licks_that_return, 0.072, 0.095),
    "seventh_to_third": Habit("ii-V, 7 to 3", _seventh_to_third, 0.054, 0.070),
    "resolves_by_step": Habit("V-I by step", _resolves_by_step, 0.33, 0.40),
}


def pooled_habits(solos: Sequence[Solo]) -> dict[str, float | None]:
    """Each habit over all the solos together; None where there is nothing to measure."""
    cases = {name: [c for solo in solos for c in h.cases(solo)] for name, h in HABITS.items()}
    return {name: fmean(values) if values else None for name, values in cases.items()}

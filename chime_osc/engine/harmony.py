"""Chords sent live, which stand over the chart."""

import math
from bisect import bisect_left, bisect_right
from collections import deque
from typing import Literal, NamedTuple

from chime_osc.music.chord import Chord
from chime_osc.music.errors import ChimeError
from chime_osc.music.scales import Key, key_of
from chime_osc.music.timeline import Place
from chime_osc.music.tune import STEPS_PER_BEAT

MAX_WAITING_CHORDS = 1024
CHART: Literal["chart"] = "chart"
LiveChord = Chord | Literal["chart"] | None


class _Change(NamedTuple):
    beat: float
    chord: LiveChord


class LiveChords:
    """The change in force, and those scheduled after it, in beats of the performance.

    A sudden chord is one that comes for the very step being decided. Until `settle` it is kept
    apart from the others, so that the step is drafted the same whether or not it has come yet.
    """

    def __init__(self) -> None:
        self._changes = [_Change(-math.inf, CHART)]
        self._recent: deque[Chord] = deque(maxlen=8)
        self._key: Key | None = None
        self.sudden: tuple[float, Chord] | None = None

    def spring(self, beat: float, chord: LiveChord) -> bool:
        """Take a chord that is already due as the sudden one. False if it must be added."""
        changes = self._changes
        full = self.sudden or len(changes) > MAX_WAITING_CHORDS
        if full or not isinstance(chord, Chord) or beat < changes[-1].beat:
            return False
        self.sudden = beat, chord
        return True

    def settle(self) -> None:
        if self.sudden:
            change, self.sudden = self.sudden, None
            self.add(*change)

    def add(self, beat: float, chord: LiveChord) -> None:
        self.settle()
        index = bisect_left(self._changes, beat, key=_beat)
        if index < len(self._changes) and self._changes[index].beat == beat:
            del self._changes[index]
        if len(self._changes) > MAX_WAITING_CHORDS:
            raise ChimeError(f"more than {MAX_WAITING_CHORDS} chords are waiting; send them later")
        self._changes.insert(index, _Change(beat, chord))

    def pass_to(self, beat: float) -> None:
        """Forget the changes that others have replaced by `beat`."""
        self.settle()
        changes = self._changes
        while len(changes) > 1 and changes[1].beat <= beat:
            before = changes.pop(0)
            if before.chord == changes[0].chord:
                changes[0] = before
            elif isinstance(before.chord, Chord):
                self._recent.append(before.chord)
                self._key = key_of((chord, 1.0) for chord in self._recent)

    def shift(self, beats: float) -> None:
        """The host jumped: waiting chords keep their steps."""
        self._changes[1:] = [_Change(beat + beats, chord) for beat, chord in self._changes[1:]]
        self._changes[0] = _Change(-math.inf, self._changes[0].chord)

    def restart(self) -> None:
        """Keep only the chord in force."""
        self._changes = [_Change(-math.inf, self._changes[0].chord)]

    def over(self, place: Place, beat: float, instead: Chord | None = None) -> Place:
        """`place`, as the chart has it, with the live chords laid over it. A chord given
        `instead` of the chart holds wherever no live one does."""
        if len(self._changes) == 1 and self._changes[0].chord is CHART and not instead:
            return place
        index = max(1, bisect_right(self._changes, beat, key=_beat))  # a late tick is past
        since, chord = self._changes[index - 1]
        if instead and chord == CHART:
            chord = instead
        if not isinstance(chord, str):
            held = max(0.0, beat - since) if since > -math.inf else place.in_bar
            place = self._under(place, chord, held)
        for when, coming in self._changes[index : index + 8]:
            if isinstance(coming, str) or when - beat > place.until_change:
                break
            if coming != place.chord:
                return place._replace(next_chord=coming, until_change=when - beat)
        return place

    def under_sudden(self, place: Place, time: int) -> Place:
        """The place at that step, once the sudden chord is known."""
        assert self.sudden
        since, chord = self.sudden
        return self._under(place, chord, time / STEPS_PER_BEAT - since)

    def _under(self, place: Place, chord: Chord | None, held: float) -> Place:
        """The chart's form and its coming chord no longer say anything."""
        in_bar, meter, bar, _, _, _, _, _, _, tempo = place
        key = self._key or key_of([(chord, 1.0)])
        return Place(in_bar, meter, bar, 0, chord, held, None, math.inf, key, tempo)


def _beat(change: _Change) -> float:
    return change.beat

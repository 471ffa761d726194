"""Swing. Eighths swing; sixteenths and triplets stay even, as players have them."""

import math
from dataclasses import dataclass

from chime_osc.music.rhythm import TWELFTHS, swing
from chime_osc.music.tune import Note

_SHORTEST = 0.5 / TWELFTHS
# An eighth on the beat is stretched no further, since the note after it may start a faster figure.
_LONGEST_FIRST_EIGHTH = 7 / TWELFTHS


@dataclass(slots=True)
class Before:
    """The note before in the same line: its written onset, and its end as played."""

    onset: float = -math.inf
    end: float = -math.inf


def swung(note: Note, gap: float, beat: float, offbeat: float, before: Before) -> Note:
    """`note` as played. It lies in the beat that starts at `beat`, `gap` before the next note."""
    onset, end, following = note.onset - beat, note.end - beat, note.onset + gap - beat
    if _near(onset, 0.5):
        if before.onset < beat + 1e-6 and following > 1 - 1e-6:
            onset, end = offbeat, swing(end, offbeat) if end < 1 else end
        else:
            onset = max(onset, min(before.end - beat, offbeat, following - _SHORTEST))
    elif _near(onset, 0) and _near(following, 0.5):
        end = min(swing(end, offbeat), _LONGEST_FIRST_EIGHTH)
    return note._replace(onset=beat + onset, duration=max(end - onset, _SHORTEST))


def _near(a: float, b: float) -> bool:
    return abs(a - b) < 1e-4

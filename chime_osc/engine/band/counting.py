"""How a meter is counted, and where rhythms written in four fall in its bars."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate, pairwise
from typing import NamedTuple

from chime_osc.engine.band.notation import Mark, Rhythm
from chime_osc.music.rhythm import swing
from chime_osc.music.tune import STEPS_PER_BEAT, Meter

QUARTER = STEPS_PER_BEAT
PHRASE = 8  # written beats after which rhythms repeat


@dataclass(frozen=True, slots=True)
class Count:
    """Where the pulses of a meter fall, in steps."""

    length: int
    pulses: tuple[int, ...]  # quarters, or groups of eighths such as the 2+2+3 of 7/8
    groups: tuple[int, ...]  # the pulses that start a group, such as the 3+2 of 5/4
    in_eighths: bool


@lru_cache(maxsize=64)
def count_of(meter: Meter) -> Count:
    length = round(meter.beats * STEPS_PER_BEAT)
    if meter.unit <= 4:
        beats = length // QUARTER
        sizes = [3] * (beats // 3) if beats % 3 == 0 and beats % 4 else _fours(beats)
        return Count(length, tuple(range(0, length, QUARTER)), _starts(sizes, QUARTER), False)
    count = meter.upper
    sizes = [3] * (count // 3) if count % 3 == 0 else [2] * (count // 2 - 1) + [2 + count % 2]
    pulses = _starts(sizes, length // count)
    return Count(length, pulses, pulses[::4], True)


def _fours(beats: int) -> list[int]:
    """Fours, then what is left: 4+3 for seven, and 3+2 for five."""
    fours, left = divmod(beats, 4)
    return [4] * (fours - 1) + [3, 2] if fours and left == 1 else [4] * fours + [left] * bool(left)


def _starts(sizes: Sequence[int], unit: int) -> tuple[int, ...]:
    return tuple(unit * start for start in accumulate(sizes[:-1], initial=0))


class Beat(NamedTuple):
    """A written beat in a bar. Times are in steps."""

    written: int  # which beat of the rhythm
    start: int
    span: int
    stop: int  # the end of its group, which may cut it short


class Grid(NamedTuple):
    """One bar's written beats."""

    beats: tuple[Beat, ...]
    meter: Meter
    offbeat: float

    def last(self, beats: int) -> "Grid":
        """Its last `beats`, which play the end of a one-bar rhythm."""
        kept = self.beats[-beats:]
        ending = (beat._replace(written=(i - len(kept)) % 4) for i, beat in enumerate(kept))
        return self._replace(beats=tuple(ending))


@lru_cache(maxsize=1024)
def beats_of(meter: Meter, span: int, bar: int) -> tuple[int, tuple[Beat, ...]]:
    """How many bars ago the rhythms began, and this bar's beats, each of `span` steps.

    A group of three or two plays the start of a written bar. In eighths, each pulse is a beat.
    """
    count = count_of(meter)
    groups = []
    for start, stop in pairwise((*count.groups, count.length)):
        starts = [p for p in count.pulses if start <= p < stop] if count.in_eighths else None
        ends = (*starts[1:], stop) if starts else range(start + span, stop + span, span)
        groups.append([(a, b - a, stop) for a, b in pairwise((start, *ends))])
    size = 1 << (max(map(len, groups)) - 1).bit_length()
    first = bar * size * len(groups) % PHRASE
    beats = (
        Beat((first + size * g + i) % PHRASE, *beat)
        for g, group in enumerate(groups)
        for i, beat in enumerate(group)
    )
    return first // (size * len(groups)), tuple(beats)


def placed(rhythm: Rhythm, grid: Grid) -> Iterator[tuple[float, float, Mark]]:
    """Each mark with its start and end, in beats from the bar line."""
    in_eighths = count_of(grid.meter).in_eighths
    for written, start, span, stop in grid.beats:
        thirds = span % 3 == 0
        offbeat = (2 / 3 if thirds else 0.5) if in_eighths else grid.offbeat
        for mark in rhythm[written % len(rhythm)]:
            onset = mark.slot / mark.division
            end = onset + mark.length
            if mark.division <= 2:
                onset, end = swing(onset, offbeat), swing(end, offbeat)
            elif in_eighths and not (thirds and mark.division == 3):
                if mark.slot % 2:
                    continue
                onset = offbeat if mark.slot else 0.0
            if start + onset * span < stop:
                yield (start + onset * span) / QUARTER, (start + end * span) / QUARTER, mark


def step_and_offset(beat: float) -> tuple[int, float]:
    """The step that holds `beat`, and how many beats into that step it is."""
    step = int(beat * QUARTER + 1e-6)
    return step, max(0.0, beat - step / QUARTER)

"""The host's position: repeats, lost ticks, loops and locates."""

import math
from enum import Enum, auto
from typing import NamedTuple

from chime_osc.engine.bar_lines import BarLines
from chime_osc.music.errors import ChimeError
from chime_osc.music.timeline import Place, Timeline
from chime_osc.music.tune import STEPS_PER_BEAT

TOLERANCE = 3  # steps by which a tick may be behind, and steps that may go missing
_LATEST_START = 2**24  # keeps times small, wherever the host begins


class Position(NamedTuple):
    step: int  # as the host counts
    time: int  # steps of the performance, which runs on through loops and locates
    rewound: int = 0  # bars that loops have taken back


class Move(Enum):
    ON = auto()
    REPEAT = auto()
    JUMP = auto()


class Transport:
    def __init__(self, timeline: Timeline) -> None:
        self._bars = BarLines(timeline)
        self.origin = 0
        self.lead_in = self._lead_steps = 0  # bars and steps from there to the first chorus
        self.loop: range | None = None
        self._seen_loop: range | None = None
        self.now: Position | None = None  # None until the first tick of a performance

    @property
    def timeline(self) -> Timeline:
        return self._bars.timeline

    def set_timeline(self, timeline: Timeline) -> None:
        if self.now:
            self._bars.change(timeline, self.beat(self.after(self.now).step))
        else:
            self._bars = BarLines(timeline)

    def set_origin(self, origin: int) -> None:
        """Bars are counted afresh from there."""
        self.origin, self._bars = origin, BarLines(self.timeline)

    def set_lead_in(self, bars: int) -> None:
        steps = round(bars * self.timeline.meters[0].beats * STEPS_PER_BEAT)
        if (bars, steps) != (self.lead_in, self._lead_steps):
            self.lead_in, self._lead_steps = bars, steps
            self._bars = BarLines(self.timeline)

    def set_loop(self, start: int | None, end: int | None) -> None:
        if start is None and end is None:
            self.loop = None
        elif start is None or end is None or end <= start:
            raise ChimeError("a loop takes a start and a later end, or nothing")
        else:
            self.loop = range(start, end)

    def beat(self, step: float) -> float:
        """Beats since the top of the first chorus."""
        return (step - self.origin - self._lead_steps) / STEPS_PER_BEAT

    def bar(self, step: int) -> int:
        """Whole bars since the top of the first chorus."""
        beat = self.beat(step)
        return self._bars.at(beat).bar_at(beat)

    def beats_to(self, bar: int, step: int) -> float:
        """Beats from `step` to the start of `bar`."""
        beat = self.beat(step)
        return self._bars.at(beat).bar_start(bar) - beat

    def locate(self, step: int, tempo: float) -> tuple[int, Place]:
        """The step's `bar`, and its place in the chart."""
        beat = self.beat(step)
        _, timeline, shift = self._bars.at(beat)
        return timeline.locate(beat + shift, tempo)

    def in_first_bar(self, position: Position) -> bool:
        return not position.rewound and self.bar(position.step) + self.lead_in <= 0

    def arrive(self, position: Position) -> None:
        if not self.now or position.step < self.now.step:
            self._bars.go_back(self.beat(position.step))
        self.now = position

    @property
    def loops_over_old_bars(self) -> bool:
        """Whether the next tick goes back to bar lines that `arrive` will draw anew."""
        loop, now = self.loop, self.now
        return bool(
            loop and now and now.step + 1 == loop.stop and self._bars.is_past(self.beat(loop.start))
        )

    def after(self, position: Position) -> Position:
        step, time, rewound = position
        if self.loop and step + 1 == self.loop.stop:
            start = self.loop.start
            return Position(start, time + 1, rewound + self.bar(step + 1) - self.bar(start))
        return Position(step + 1, time + 1, rewound)

    def looped(self, step: int) -> int:
        """Where a clock of our own goes instead of `step`. Past the loop, it ends the bar first."""
        loop = self.loop
        if loop and (step == loop.stop or (step > loop.stop and self._on_bar_line(step))):
            return loop.start
        return step

    def move_to(self, step: int) -> tuple[Move, Position]:
        """What a tick at `step` means, and where it is. This changes nothing."""
        now = self.now
        if now is None:
            return Move.ON, Position(step, int(self.time_of(step)))
        if step == now.step:
            return Move.REPEAT, now
        ahead = now
        for _ in range(TOLERANCE + 1):
            ahead = self.after(ahead)
            if ahead.step == step:
                return Move.ON, ahead
        distance = step - now.step
        if 0 < distance <= TOLERANCE + 1:  # straight past the end of an announced loop
            return Move.ON, Position(step, now.time + distance, now.rewound)
        if -TOLERANCE <= distance < 0:
            return Move.REPEAT, Position(step, now.time + distance, now.rewound)
        loop = self.loop or self._seen_loop
        if loop and now.step in loop and step in loop:
            lap = self.bar(loop.stop) - self.bar(loop.start)
            if len(loop) - distance <= TOLERANCE and now.rewound >= lap:  # from the lap before
                return Move.REPEAT, Position(step, now.time - 1, now.rewound - lap)
            if len(loop) + distance <= TOLERANCE + 1:
                return Move.JUMP, Position(step, now.time + len(loop) + distance, now.rewound + lap)
        if self._loops_back(now.step, step):
            rewound = now.rewound + self.bar(now.step + 1) - self.bar(step)
            return Move.JUMP, Position(step, now.time + 1, rewound)
        return Move.JUMP, Position(step, self.in_phase(step, now.time + 1))

    def note_jump(self, to: Position) -> None:
        """Remember a loop that the host did not announce, so that a tick may be lost at its end."""
        if self.now and self._loops_back(self.now.step, to.step):
            self._seen_loop = range(to.step, self.now.step + 1)
        elif not to.rewound:
            self._seen_loop = None

    def stop(self) -> None:
        self.now = self._seen_loop = None

    def in_phase(self, step: int, time: int) -> int:
        """The first time from `time` on that falls on the same part of a beat as `step`."""
        return time + (step - self.origin - time) % STEPS_PER_BEAT

    def time_of(self, step: float) -> float:
        """The performance's time at a step near now, which may lie across the end of the loop."""
        if self.now is None:
            return math.fmod(step - self.origin, _LATEST_START)
        last, time, _ = self.now
        distance = step - last
        if self.loop and last in self.loop and self.loop.start <= step < self.loop.stop:
            lap = len(self.loop)
            if distance < -lap / 2:
                distance += lap
            elif lap - distance < 1:  # played in the step before the loop's first
                distance -= lap
        return time + distance

    def _loops_back(self, last: int, step: int) -> bool:
        return step < last and self._on_bar_line(last + 1) and self._on_bar_line(step)

    def _on_bar_line(self, step: int) -> bool:
        return self.beats_to(self.bar(step), step) == 0

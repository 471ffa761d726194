"""Writes a performance down as a tune, whole or a piece at a time."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from chime_osc.engine.cue import Cue
from chime_osc.engine.key_log import Key, KeyLog
from chime_osc.engine.listener import Press
from chime_osc.engine.reply import Reply
from chime_osc.engine.tempo_log import TempoLog
from chime_osc.music.chord import Chord
from chime_osc.music.tune import STEPS_PER_BEAT, TEMPOS, Meter, Note, Tune, exact_meter

_STEP = 1 / STEPS_PER_BEAT
_GAP_SECONDS, _GAP_STEPS = 0.3, 3  # ticks further apart than both have a gap between them
# In a gap, bars older than this many seconds are written down, and a silence that is longer than
# a minute is shortened to it.
_RECENT_SECONDS, _LONGEST_SILENCE = 10.0, 60.0


class _Arrival(NamedTuple):
    at: float
    tempo_stated: bool
    keys: list[Key]  # since the tick before


class Take:
    """Beat 0 is the bar line before the first tick. After a locate it skips to the next bar.

    A host with a clock also says when each tick and key came. Keys in a gap between ticks then get
    whole bars of their own, at a tempo that makes the gap last as long as it did.
    """

    def __init__(self, clock: Callable[[], float] = lambda: 0.0) -> None:
        self._clock = clock
        self.length = 0.0
        self.bars = 0  # begun since the last piece
        self._last: Reply | None = None
        self._beat = self._shift = self._bar_start = 0.0  # of the last tick
        self._at: float | None = None  # the seconds at that beat
        self._arrival: _Arrival | None = None  # of a tick that is yet to be added
        self._keys: list[Key] = []
        # Notes stamped for ticks that were already overdue; and those as keys, at the last hush.
        self._overdue: list[Press] = []
        self._stranded: list[tuple[Press, Key]] = []
        self._human, self._tempos = KeyLog(), TempoLog()
        self._ticks_by_tempo: dict[float, int] = defaultdict(int)
        self._rounded_tempo = 0.0  # of the last tick
        self._meter: Meter | None = None  # the last that was written
        self._cues: list[Cue] = []
        self._notes: dict[str, list[Note]] = defaultdict(list)
        self._written: list[Note] = []
        self._swung = False
        self._chords: list[tuple[float, Chord | None]] = []
        self._meters: list[tuple[float, Meter]] = []
        self._choruses: list[float] = []
        self._spans: list[tuple[float, float]] = []
        self._sections: list[tuple[float, str]] = []

    @property
    def heard_human(self) -> bool:
        return self._human.any_struck or any(key.velocity for key in self._keys)

    def add_press(self, press: Press) -> None:
        self._human.add(press)
        overdue = self._at is not None and self._seconds_at(self.length) < self._clock()
        if overdue and press.onset + self._shift >= self.length:
            self._overdue.append(press)

    def add_tick(self, reply: Reply) -> None:
        place, last, arrival = reply.place, self._last, self._arrival
        if last and arrival:
            self._bridge(arrival, last, reply)
        now = reply.position.time / STEPS_PER_BEAT
        if last:
            self._human.pass_to(now, self._shift)
        beat = self._beat_of(reply)
        if not last or beat - place.in_bar > self._bar_start:
            self._begin_bar(beat - place.in_bar, reply)
        self._follow_tempo(beat, reply)
        self._beat, self._shift = beat, beat - now
        chord = place.chord
        if not last or (chord is not last.place.chord and chord != last.place.chord):
            self._chords.append((beat if last else 0.0, chord))
        if reply.floor.human:
            joined = self._spans and last and last.floor.human
            self._spans.append((self._spans.pop()[0] if joined else beat, beat + _STEP))
        if reply.hush:
            self.hush()
        if reply.cues or self._cues:
            self._keep_cues(reply)
        self.length, self._last = beat + _STEP, reply
        self._at, self._arrival = arrival.at if arrival else None, None
        self._overdue, self._stranded = [], []

    def time_tick(self, at: float, tempo_stated: bool) -> None:
        """The next tick to be added came at `at` seconds."""
        self._arrival, self._keys = _Arrival(at, tempo_stated, self._keys), []

    def time_key(self, key: Key) -> None:
        """A key that was played live. The player need not have heard it."""
        if self._last and not self._arrival:
            self._run_on(self._keys, key.at, self._last)
        if self._arrival or self._at is not None:
            self._keys.append(key)

    def hush(self) -> None:
        """Notes that were sent ahead will not sound."""
        self._cues.clear()
        self._stranded = [
            (p, Key(self._seconds_at(p.onset + self._shift), p.pitch, p.velocity, p.end - p.onset))
            for p in self._overdue
        ]

    def piece(self, final: bool = False) -> Tune:
        """What was played since the last piece.

        A key still down, or a tempo still being measured, comes again in the next.
        """
        if final and self._last:
            self._finish(self._last)
        tune = Tune(
            self._human.notes(self.length),
            tuple(self._chords),
            tempo=max(self._ticks_by_tempo, key=self._ticks_by_tempo.__getitem__, default=None),
            tempos=self._tempos.rows(),
            meters=tuple(self._meters) or (() if self._last else Tune().meters),
            choruses=tuple(self._choruses),
            spans=tuple(self._spans),
            sections=tuple(self._sections),
            stated_length=self.length,
            others={part: tuple(sorted(notes)) for part, notes in self._notes.items()},
            written=tuple(self._written),
            swung=self._swung,
        )
        self._written.clear()
        for collected in (self._notes, self._chords, self._meters, self._choruses, self._spans):
            collected.clear()
        self._sections.clear()
        self.bars = 0
        return tune

    def sequel(self) -> "Take":
        """A new take of the same performance, with the notes that were sent ahead."""
        take = Take(self._clock)
        take._human, take._cues, take._arrival = self._human.sequel(), self._cues, self._arrival
        return take

    # Bars and tempos

    def _beat_of(self, reply: Reply) -> float:
        last, in_bar = self._last, reply.place.in_bar
        if not last:
            return in_bar
        passed = (reply.position.time - last.position.time) / STEPS_PER_BEAT
        if passed > 0 and (not reply.hush or in_bar == last.place.in_bar + passed):
            return self._beat + passed
        return self._beat - last.place.in_bar + last.place.meter.beats + in_bar

    def _begin_bar(self, line: float, reply: Reply) -> None:
        place, plan, last = reply.place, reply.plan, self._last
        if last:
            self._end_bar(line, last.place.meter)
        self.bars += 1
        if place.bar == 0 and place.form_bars and plan.section not in ("intro", "end", "over"):
            self._choruses.append(line)
        if plan.in_routine and (not last or _section(last) != _section(reply)):
            self._sections.append((line, plan.section))

    def _end_bar(self, line: float, meter: Meter) -> None:
        """A bar that a change of meter has cut or stretched is written as long as it was."""
        while (beats := line - self._bar_start) % meter.beats:
            odd = exact_meter(beats) or Meter(min(int(beats // 4), 64), 1)
            self._write_meter(odd)
            self._bar_start += odd.beats
        if beats:
            self._write_meter(meter)
        self._bar_start = line

    def _write_meter(self, meter: Meter) -> None:
        if meter != self._meter:
            self._meters.append((self._bar_start, meter))
            self._meter = meter

    def _follow_tempo(self, beat: float, reply: Reply) -> None:
        if not self._last or reply.tempo != self._last.tempo:
            self._rounded_tempo = round(reply.tempo, 1)
            self._tempos.guess(reply.tempo)
        self._ticks_by_tempo[self._rounded_tempo] += 1
        arrival = self._arrival
        if not arrival or arrival.tempo_stated:
            self._tempos.state(beat, reply.tempo)
            return
        if reply.hush or (self._last and self._is_gap(arrival.at, self._last)):
            self._tempos.interrupt()
        if reply.position.time % STEPS_PER_BEAT == 0:
            self._tempos.measure(beat, arrival.at)

    # Gaps between ticks

    def _is_gap(self, until: float, last: Reply) -> bool:
        longest = max(_GAP_SECONDS, _GAP_STEPS * _STEP * 60 / last.tempo)
        return self._at is not None and until - self._at > longest

    def _bridge(self, arrival: _Arrival, last: Reply, reply: Reply) -> None:
        """Place the keys between two ticks, if the player could not."""
        passed_over = (key for press, key in self._stranded if press.onset == math.inf)
        keys = _merged(arrival.keys, passed_over, arrival.at)
        if not keys or not self._is_gap(arrival.at, last):
            self._release(keys)
            return
        self._run_on(keys, arrival.at, last)
        assert self._at is not None
        minutes, bar = (arrival.at - self._at) / 60, last.place.meter.beats
        beats, tempo = self._beat_of(reply) - self._beat, self._tempos.tempo
        bars = max(round((minutes * tempo - beats) / bar), int(beats / minutes < TEMPOS[0]))
        self._tempos.state(self._beat, round((beats + bars * bar) / minutes, 3))
        self._place(keys, last)
        self._add_bars(bars, last)
        self._tempos.state(self._beat + beats, tempo)

    def _run_on(self, keys: list[Key], until: float, last: Reply) -> None:
        """Keep the tempo through a long gap, and move its older keys from `keys` to the take."""
        if self._at is None:
            return
        bar = last.place.meter.beats * 60 / self._tempos.tempo
        heard = keys[-1].at if keys else self._at
        if until - heard > _LONGEST_SILENCE and until - self._at > bar + _RECENT_SECONDS:
            bars, at = math.ceil((heard - self._at) / bar), until - _RECENT_SECONDS
        elif (bars := int((until - _RECENT_SECONDS - self._at) / bar)) > 0:
            at = self._at + bars * bar
        else:
            return
        self._place(keys, last, until=at)
        keys[:] = [key for key in keys if key.at >= at]
        self._add_bars(bars, last)
        self._at = at

    def _finish(self, last: Reply) -> None:
        self._keys = _merged(self._keys, (key for _, key in self._stranded), self._clock())
        struck = [key for key in self._keys if key.velocity]
        if struck and self._clock_beat(struck[-1]) > self.length:
            self._place(self._keys, last)
            end = max(self._clock_beat(key) + (key.beats or 0) for key in self._keys)
            self._lengthen(math.floor(end) + 1, last)
        else:
            self._release(self._keys)
            self._human.pass_to(self.length - self._shift, self._shift)
        self._keys = []
        self._end_bar(self._beat - last.place.in_bar + last.place.meter.beats, last.place.meter)

    def _clock_beat(self, key: Key) -> float:
        return self._beat + (key.at - (self._at or 0.0)) * self._tempos.tempo / 60

    def _seconds_at(self, beat: float) -> float:
        return (self._at or 0.0) + (beat - self._beat) * 60 / self._tempos.tempo

    def _release(self, keys: Sequence[Key]) -> None:
        for key in keys:
            self._human.release(key.pitch, self._clock_beat(key))

    def _place(self, keys: Sequence[Key], last: Reply, until: float = math.inf) -> None:
        tick = last.position.time / STEPS_PER_BEAT
        self._human.take_over(keys, tick)
        self._human.pass_to(tick + _STEP, self._shift)
        for key in keys:
            if key.at < until:
                self._human.place(key, self._clock_beat(key))

    def _add_bars(self, bars: int, last: Reply) -> None:
        """As if the last tick had come again, that many bars later."""
        beats = bars * last.place.meter.beats
        self._end_bar(self._bar_start + beats, last.place.meter)
        self._lengthen(self.length + beats, last)
        self._beat, self._shift = self._beat + beats, self._shift + beats
        self.bars += bars

    def _lengthen(self, length: float, last: Reply) -> None:
        if last.floor.human:
            self._spans.append((self._spans.pop()[0] if self._spans else self.length, length))
        self.length = length

    def _keep_cues(self, reply: Reply) -> None:
        cues, self._cues = [*self._cues, *reply.cues], []
        time = reply.position.time
        for cue in cues:
            part, pitch, velocity, position, offset, duration, written = cue
            if (due := position.time) > time:
                self._cues.append(cue)
                continue
            beat = due / STEPS_PER_BEAT + self._shift
            self._notes[part].append(Note(max(0.0, beat + offset), duration, pitch, velocity))
            if written:
                offset, duration, swung = written
                self._written.append(Note(max(0.0, beat + offset), duration, pitch, velocity))
                self._swung |= swung


def _section(reply: Reply) -> tuple[str, int]:
    """Its name and first bar, which tells one head from the next."""
    return reply.section, reply.plan.turn.passage.start


def _merged(live: list[Key], stamped: Iterable[Key], until: float) -> list[Key]:
    """With the stamped keys whose time came, though their ticks never did."""
    return sorted([*live, *(key for key in stamped if key.at <= until)], key=lambda key: key.at)

"""Follows the plan through a performance, and says what each step holds."""

import math
from collections.abc import Sequence
from dataclasses import replace

from chime_osc.engine.layout import Layout
from chime_osc.engine.routine.head import Register, last_note
from chime_osc.engine.routine.plan import ENDING_BARS, FOR_EVER, BarPlan, Course, Plan
from chime_osc.engine.settings import Settings
from chime_osc.engine.transport import Position, Transport
from chime_osc.music.chord import Chord, chord_name
from chime_osc.music.spelling import moved, moved_signature
from chime_osc.music.timeline import Place, bars_of
from chime_osc.music.tune import STEPS_PER_BEAT
from chime_osc.networks.base import Choice

PLANNED_BY = ("mode", "bars", "first", "routine", "key_step")  # controls
_INTRO_BARS = 4


class Conductor:
    """Keys are changed a chord at a time, so a new chorus costs no more than any other bar."""

    def __init__(self, layout: Layout, transport: Transport, settings: Settings) -> None:
        self._layout, self._transport, self._settings = layout, transport, settings
        self.restart()

    def restart(self) -> None:
        """Forget what was changed while playing: the routine counts from the origin."""
        self.plan = self._new_plan()
        routine = self.plan.course.routine
        self._transport.set_lead_in(self.plan.intro_bars + (routine.count_in if routine else 0))

    def follow(self, layout: Layout, sent: Position | None) -> None:
        """The layout or a control has changed, and the steps up to `sent` stand."""
        self._layout, now = layout, self._transport.now
        if sent and now and not self._transport.in_first_bar(now):
            number = self._number(sent)
            if number >= 0:
                self.plan = self.plan.changed_to(self._new_plan(), number)
                return
        asked = self.plan.asked_ending < FOR_EVER
        self.restart()
        if asked and sent:
            self.end(sent)

    def end(self, sent: Position) -> None:
        self.plan = self.plan.ended_after(max(0, self._number(sent)))

    def at(self, position: Position, tempo: float) -> tuple[BarPlan, Place]:
        plan, (number, place) = self.plan, self._transport.locate(position.step, tempo)
        if position.step >= self._transport.origin:
            number += position.rewound
        bar = plan.bar(number)
        if bar.in_routine or bar.semitones or plan.key_step or plan.asked_ending < FOR_EVER:
            place = self._planned(place, bar, position)
        return bar, place

    def beats_to(self, bar: int, position: Position) -> float:
        return self._transport.beats_to(bar - position.rewound, position.step)

    def pickup_before(self, bar: BarPlan) -> float:
        """The beats at the end of this turn that belong to the head after it."""
        head = self._layout.head
        return head.pickup if head and bar.then.is_melody else 0.0

    def count_in(self, bars: int) -> float:
        """The beats to count before the origin: those `bars`, or one that a pickup needs.

        A routine with a count-in of its own takes no other.
        """
        routine, transport = self.plan.course.routine, self._transport
        if routine and routine.count_in:
            return 0.0
        needed = not transport.lead_in and self.pickup_before(self.plan.bar(-1)) > 0
        return max(bars, needed) * transport.timeline.meters[0].beats

    def written(
        self, position: Position, place: Place, bar: BarPlan, last: int
    ) -> Sequence[Choice]:
        """What CHIME plays in this step without improvising. `last` is its last pitch."""
        turn, head, now = bar.turn, self._layout.head, position.time / STEPS_PER_BEAT
        usual = self._settings.network.low, self._settings.network.high
        if turn.section == "end":
            begins = bar.number == turn.bars.start and place.in_bar == 0
            if not (begins and place.chord and turn.who in ("machine", "both")):
                return ()
            beats = ENDING_BARS * place.meter.beats
            low, high = min(usual[0], last), max(usual[1], last)  # a head may have strayed
            low, high = max(low, self._settings.limits[0]), min(high, self._settings.limits[1])
            return [last_note(place.chord, last, now, beats, low, high)]
        if not head or not (turn.is_melody or bar.then.is_melody):
            return ()
        left, pickup = self.beats_to(turn.bars.stop, position), self.pickup_before(bar)
        choices, layout, register = [], self._layout, Register(usual, self._settings.limits)
        if turn.is_melody and place.bar < len(layout.timeline.meters):
            step = round((layout.timeline.bar_starts[place.bar] + place.in_bar) * STEPS_PER_BEAT)
            key = layout.semitones + bar.semitones
            choices += head.notes(step, now, now + left - pickup, key, register)
        if pickup and left < pickup + 1:
            key = layout.semitones + self.plan.bar(turn.bars.stop).semitones
            choices += head.notes(-round(left * STEPS_PER_BEAT), now, math.inf, key, register)
        return choices

    def shown(self, chord: Chord | None, bar: BarPlan) -> Chord | None:
        """A chord of that bar as the `instrument` reads it."""
        interval = self._settings.transposition
        return self._moved(chord, interval, bar.semitones + interval) if interval else chord

    def chord_names(self, bar: BarPlan) -> list[str]:
        """The chart's chords in that bar, in its key and as the `instrument` reads them."""
        layout, stand_in = self._layout, self._settings.stand_in
        if stand_in:
            return [chord_name(self.shown(stand_in, bar))]
        if bar.number >= self.plan.ending:
            chords = [layout.closing]
        else:
            changes = bars_of(layout.timeline, range(bar.form_bar, bar.form_bar + 1))[0].changes
            chords = [chord for _, chord in changes]
        return [chord_name(self.shown(self._in_key(chord, bar), bar)) for chord in chords]

    def key_name(self, bar: BarPlan) -> str:
        """Such as `Bb` or `F#m`, as the `instrument` reads it; empty if there are no chords."""
        key = None if self._settings.stand_in else self._layout.key
        tonic = key and self._moved(Chord(key.tonic, 4 - key.minor), bar.semitones, bar.semitones)
        return chord_name(self.shown(tonic, bar)) if tonic else ""

    def _new_plan(self) -> Plan:
        settings, meters = self._settings, self._layout.timeline.meters
        plan = Plan(
            len(meters),
            self._layout.head is not None,
            settings["mode"],
            settings["bars"],
            settings["first"],
            Course(settings["routine"]),
            key_step=settings["key_step"],
        )
        if not (settings["routine"] and settings["routine"].intro):
            return plan
        # Bars before the top are in the opening meter, so an odd one cuts the intro short.
        last = meters[::-1][:_INTRO_BARS]
        bars = next((n for n, meter in enumerate(last) if meter != meters[0]), len(last))
        return replace(plan, intro_bars=max(1, bars))

    def _number(self, position: Position) -> int:
        counts = position.step < self._transport.origin
        return self._transport.bar(position.step) + (0 if counts else position.rewound)

    def _planned(self, place: Place, bar: BarPlan, position: Position) -> Place:
        """The chart's place in this chorus's key, looking on to the next key or the ending."""
        plan, layout = self.plan, self._layout
        in_bar, meter, form_bar, form_bars, chord, since, coming, until, key, tempo = place
        if bar.number >= plan.ending:
            chord, form_bar = layout.closing, form_bars - 1
            since, coming, until = -self.beats_to(plan.ending, position), None, math.inf
        elif bar.section != "count-in":
            form_bar %= form_bars
        if bar.semitones:
            chord, coming = self._in_key(chord, bar), self._in_key(coming, bar)
            key = key and key._replace(tonic=(key.tonic + bar.semitones) % 12)
        if 0 <= bar.number < plan.ending:
            top = bar.number - bar.form_bar
            if plan.key_step and top:
                since = min(since, -self.beats_to(top, position))
            after = plan.bar(top + plan.form_bars)
            ends = after.number >= plan.ending
            if ends or after.semitones != bar.semitones:
                left = self.beats_to(after.number, position)
                if left <= until + 1e-6:
                    opening = layout.closing if ends else layout.timeline.chord_at(0)
                    coming, until = self._in_key(opening, after), left
        return Place(in_bar, meter, form_bar, form_bars, chord, since, coming, until, key, tempo)

    def _in_key(self, chord: Chord | None, bar: BarPlan) -> Chord | None:
        return self._moved(chord, bar.semitones, bar.semitones) if bar.semitones else chord

    def _moved(self, chord: Chord | None, semitones: int, key: int) -> Chord | None:
        return chord and moved(chord, semitones, moved_signature(self._layout.key, key))

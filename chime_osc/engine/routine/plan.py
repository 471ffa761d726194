"""What happens in each bar: its section, its key, and who plays."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from chime_osc.engine.band import Section
from chime_osc.engine.band.section import Kind
from chime_osc.engine.routine.words import TRADES, Routine

FOR_EVER = 2**40  # a bar that never comes
ENDING_BARS = 2
_WHO_IN_MODE = {"solo": "machine", "listen": "human", "duet": "both", "answer": ""}
_KINDS: dict[str, Kind] = {
    "count-in": "count-in",
    "intro": "intro",
    "head": "head",
    "your-head": "head",
    "end": "ending",
    "over": "ending",
}


@dataclass(frozen=True, slots=True)
class Turn:
    """Some bars that one player has."""

    section: str  # a word of the routine; `open` where there is none, and `over` after the end
    who: str  # human, machine, both, drums or band; empty if that depends on the playing
    bars: range
    passage: range  # the whole solo, or run of trades, that it belongs to

    @property
    def is_melody(self) -> bool:
        return self.section == "head" and self.who == "machine"

    @property
    def kind(self) -> Kind:
        return "drums" if self.who == "drums" else _KINDS.get(self.section, "solo")


@dataclass(frozen=True, slots=True)
class BarPlan:
    number: int
    chorus: int  # from 1; 0 before the first
    form_bar: int  # from 0
    semitones: int  # added by key_step, from 0 to 11
    turn: Turn
    then: Turn  # the next
    band: Section  # the same, as the band is told it
    in_routine: bool

    @property
    def section(self) -> str:
        return self.turn.section

    @property
    def who(self) -> str:
        return self.turn.who


class Course(NamedTuple):
    """A routine, and the chorus, counted from 0, with which it begins."""

    routine: Routine | None = None
    begins: int = 0


@dataclass(frozen=True)
class Plan:
    """Bars count from 0 at the top of the first chorus, and run on through a host's loops."""

    form_bars: int
    has_melody: bool = False
    mode: str = "trade"
    turn_bars: int = 4
    first: str = "human"
    course: Course = field(default_factory=Course)
    intro_bars: int = 0
    key_step: int = 0
    # The rest remember changes made while playing.
    earlier: Course = field(default_factory=Course)  # until `course` begins
    key_from: tuple[int, int] = (0, 0)  # the chorus from which keys step, and its semitones
    renumbered: int = 0  # choruses added, so that a new chart leaves their count alone
    asked_ending: int = FOR_EVER
    _bars: dict[int, BarPlan] = field(default_factory=dict, init=False, compare=False, repr=False)

    @property
    def ending(self) -> int:
        """The bar of the last chord."""
        routine, begins = self.course
        own = self._top(begins + routine.choruses) if routine and routine.ends else FOR_EVER
        return min(own, self.asked_ending)

    def bar(self, number: int) -> BarPlan:
        if known := self._bars.get(number):
            return known
        if len(self._bars) > 1024:
            self._bars.clear()
        turn = self._turn(number)
        then = self._turn(turn.bars.stop)
        length = 0 if turn.bars.stop >= FOR_EVER else len(turn.bars)
        played = min(number, self.ending - 1)
        chorus, (since, semitones) = self._chorus(max(played, 0)), self.key_from
        plan = self._bars[number] = BarPlan(
            number,
            chorus + 1 if number >= 0 else 0,
            played % self.form_bars,
            (semitones + self.key_step * max(0, chorus - since)) % 12,
            turn,
            then,
            Section(turn.kind, number - turn.bars.start, length, then.kind),
            bool(self.course.routine) or number >= self.ending,
        )
        return plan

    def ended_after(self, bar: int) -> Plan:
        """With an ending after the chorus that holds `bar`."""
        return replace(self, asked_ending=min(self.ending, self._top(self._chorus(bar) + 1)))

    def changed_to(self, new: Plan, bar: int) -> Plan:
        """`new`, taking over in `bar`. A new routine or key step waits for the next chorus."""
        now = self.bar(bar)
        chorus, course, earlier = now.chorus - 1, self.course, self.earlier
        if new.course.routine != course.routine:
            earlier = course if course.begins <= chorus else earlier
            course = Course(new.course.routine, chorus + 1)
        new = replace(
            new,
            course=course,
            earlier=earlier,
            intro_bars=self.intro_bars,
            key_from=(chorus, now.semitones),
            renumbered=chorus - bar // new.form_bars,
            asked_ending=self.ending if bar >= self.ending else FOR_EVER,
        )
        return new.ended_after(bar) if self.asked_ending < FOR_EVER else new

    def _chorus(self, bar: int) -> int:
        return bar // self.form_bars + self.renumbered

    def _top(self, chorus: int) -> int:
        return (chorus - self.renumbered) * self.form_bars

    def _turn(self, bar: int) -> Turn:
        ending, intro = self.ending, -self.intro_bars
        if bar < intro:
            return _whole("count-in", "band", range(-FOR_EVER, intro))
        if bar < 0:
            return _whole("intro", "band", range(intro, 0))
        if bar >= ending + ENDING_BARS:
            return _whole("over", "", range(ending + ENDING_BARS, FOR_EVER))
        if bar >= ending:
            return _whole("end", self._turn(ending - 1).who, range(ending, ending + ENDING_BARS))
        chorus = self._chorus(bar)
        waits = chorus < self.course.begins
        routine, begins = self.earlier if waits else self.course
        limit = min(ending, self._top(self.course.begins)) if waits else ending
        if not routine:
            bars = range(self._top(begins) if begins else 0, limit)
            if self.mode == "trade":
                return self._trade("open", bar, bars, self.turn_bars, "machine")
            return _whole("open", _WHO_IN_MODE[self.mode], bars)
        word, choruses = routine.item_at(chorus - begins)
        if word.endswith("head"):
            choruses = range(chorus - begins, chorus - begins + 1)
        bars = range(
            self._top(begins + choruses.start), min(self._top(begins + choruses.stop), limit)
        )
        if word in TRADES:
            partner = "drums" if word == "drum-fours" else "machine"
            return self._trade(word, bar, bars, TRADES[word], partner)
        is_machine = word == "chime" or (word == "head" and self.has_melody)
        return _whole(word, "machine" if is_machine else "human", bars)

    def _trade(self, section: str, bar: int, passage: range, length: int, partner: str) -> Turn:
        count, played = divmod(bar - passage.start, length)
        who = "human" if (count % 2 == 0) == (self.first == "human") else partner
        start = bar - played
        return Turn(section, who, range(start, min(start + length, passage.stop)), passage)


def _whole(section: str, who: str, bars: range) -> Turn:
    return Turn(section, who, bars, bars)

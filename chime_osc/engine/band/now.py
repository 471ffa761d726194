"""One step, as the bassist and the pianist see it."""

import math
from bisect import bisect

from chime_osc.chance import Chance
from chime_osc.engine.band.counting import QUARTER
from chime_osc.engine.band.ears import GAP, ORDINARY, Ears
from chime_osc.engine.band.palette import Palette, palette_of
from chime_osc.engine.band.plan import Hits, Plan
from chime_osc.music.chord import Chord
from chime_osc.music.timeline import Place


class Now:
    """The harmony comes last, with `follow`, and may be given again."""

    __slots__ = (
        "_stops", "_to_pulse", "beat", "chord", "coming", "hears_anyone", "key", "live", "on_pulse",
        "plan", "register", "room", "scale", "since_change", "step", "time", "until_change",
    )  # fmt: skip

    def __init__(self, plan: Plan, step: int, time: int, ears: Ears, scale: int) -> None:
        """`step` is in the bar, and `time` in the performance."""
        self.plan, self.step, self.time, self.scale = plan, step, time, scale
        section, pulses = plan.bar.section, plan.counted.pulses
        self.beat, self.on_pulse, self._stops = time / QUARTER, step in pulses, section.stops
        following = bisect(pulses, step)
        self._to_pulse = (pulses[following] - step) / QUARTER if following < len(pulses) else 0.0
        self.hears_anyone, self.register = ears.hears_anyone(time), ears.register
        self.room = (  # that the soloist leaves
            GAP if section.kind == "intro" else ORDINARY if plan.in_unison else ears.room(time)
        )

    def follow(self, place: Place) -> None:
        _, _, _, form_bars, self.chord, self.since_change, self.coming, until, self.key, _ = place
        # Chords that arrive as they are played may change on any pulse.
        self.until_change, self.live = until, not form_bars and until == math.inf

    @property
    def may_push(self) -> bool:
        """Whether the coming chord may be played early. None is, into a drum solo or an ending."""
        return not self._stops or self.until_change * QUARTER < self.plan.counted.length - self.step

    def palette(self, chord: Chord, coming: Chord | None) -> Palette:
        return palette_of(chord, coming, self.key, self.scale)

    def chance(self, question: bytes) -> float:
        return Chance(self.plan.bar.seed, self.time).number(question)

    def longest(self, until_change: float) -> float:
        """The beats for which a note that starts in this step may last."""
        if self.live and self._to_pulse:
            return self._to_pulse
        if self.live or self._stops:
            until_change = min(until_change, (self.plan.counted.length - self.step) / QUARTER)
        return max(until_change, 1 / QUARTER)

    def beats_to_next(self, hits: Hits, last_sign: str = "~") -> float:
        """To the next hit whose sign is no later than `last_sign`, or else to the bar line."""
        for ahead, hit in enumerate(hits[self.step + 1 :], 1):
            if hit and hit.sign <= last_sign:
                return ahead / QUARTER + hit.offset
        return (len(hits) - self.step) / QUARTER

"""What the band plays in one step."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field

from chime_osc.chance import Chance
from chime_osc.engine.band.bass import Bass, last_note, play_bass
from chime_osc.engine.band.comping import Comping, play_comping
from chime_osc.engine.band.counting import QUARTER
from chime_osc.engine.band.ears import Ears
from chime_osc.engine.band.mood import Mood
from chime_osc.engine.band.now import Now
from chime_osc.engine.band.palette import ALL_NOTES
from chime_osc.engine.band.plan import Bar, Plan, plan_bar
from chime_osc.engine.band.section import Section
from chime_osc.engine.band.voicings import next_voicing
from chime_osc.engine.cue import Cue
from chime_osc.engine.transport import Position
from chime_osc.music.timeline import Place
from chime_osc.music.tune import DEFAULT_VELOCITY

# Steps after which a human's note is heard. A lookahead of less than this changes nothing.
REACTION = 2
_WAVER = 0.025  # of the tempo
_DRIFT = 0.01  # beats by which the off-beat may move before the bar is planned again
_STROKE = 0.06  # beats: drums ring by themselves
_REMEMBERED_NOTES = 256
_TOUCH = tuple(6 * Chance(0, time).number(b"touch") - 2.5 for time in range(251))


@dataclass(frozen=True, slots=True)
class BandControls:
    seed: int = 0
    bass: bool = True
    comping: bool = True
    drums: bool = True
    feel: float = 1.0  # how much of the drummers' own timing; 0 keeps to the grid
    scale: int = ALL_NOTES  # the pitch classes that may be played, with C as bit 0


@dataclass(slots=True)
class BandState:
    """What one step hands to the next."""

    plan: Plan | None = None
    ears: Ears = field(default_factory=Ears)
    heard: int = 0  # how many of the human's notes
    bass: Bass = field(default_factory=Bass)
    comping: Comping = field(default_factory=Comping)

    def hushed(self) -> "BandState":
        """After the host has ended every note."""
        return BandState(self.plan, self.ears, self.heard)


@dataclass(slots=True)
class Backing:
    """One step of the band's, short of all that the chord decides."""

    state: BandState  # with the bassist's and the pianist's hands as they were
    drums: list[Cue]
    now: Now | None  # None if no chord could bring a note
    position: Position
    controls: BandControls
    gain: float = 1.0
    touch: float = 0.0

    def voiced(self, place: Place) -> tuple[list[Cue], BandState]:
        """The notes that start in this step, under the harmony of `place`."""
        if not (now := self.now):
            return self.drums, self.state
        now.follow(place)
        state, controls, position = self.state, self.controls, self.position
        cues, bass, comping = [*self.drums], state.bass, state.comping
        if not now.plan.bass:
            if now.plan.bar.section[:2] == ("ending", 0):
                cues += _last_chord(now, comping, position, controls, self.gain)
            return cues, state.hushed()
        if controls.bass and (note := play_bass(bass, now)):
            bass, offset, length, velocity = note
            if length:
                played = _midi(velocity * self.gain + self.touch)
                cues.append(Cue("bass", bass.pitch, played, position, offset, length))
        if controls.comping and (struck := play_comping(comping, now)):
            comping, pitches, offset, length, velocity = struck
            played = _midi(velocity * self.gain - self.touch)
            for pitch in pitches:
                cues.append(Cue("comping", pitch, played, position, offset, length))
        return cues, BandState(state.plan, state.ears, state.heard, bass, comping)


class Band:
    """`draft` changes nothing, so a step can be drafted ahead and voiced when its chord comes."""

    def __init__(self) -> None:
        self._human: deque[tuple[float, int, int]] = deque(maxlen=_REMEMBERED_NOTES)
        self._count = 0

    def hear(self, beat: float, pitch: int, velocity: int) -> None:
        """A note that the human has begun."""
        self._human.append((beat, pitch, velocity))
        self._count += 1

    def draft(
        self,
        state: BandState,
        position: Position,
        place: Place,
        section: Section,
        groove: str,
        offbeat: float,
        controls: BandControls,
        energy: float | None = None,
        machine: Sequence[Cue] = (),
    ) -> Backing:
        """This step, given the `machine`'s notes in it. `energy` None is by ear."""
        plan, ears, heard = state.plan, state.ears, state.heard
        time, seed, feel, number = position.time, controls.seed, controls.feel, place.bar
        step, changed = round(place.in_bar * QUARTER), bool(machine)
        if heard < self._count:
            (ears, heard), changed = self._listen(ears, heard, time, offbeat), True
        bar = time - step, place.meter, number, place.form_bars, section, groove, seed, feel
        if plan is None or plan.bar != bar or not -_DRIFT <= plan.offbeat - offbeat <= _DRIFT:
            plan, changed = _plan(plan, Bar(*bar), offbeat, place.tempo, ears, energy), True
        for _, pitch, loudness, _, offset, _, _ in machine:
            ears = ears.hear(time / QUARTER + offset, pitch, loudness, offbeat, 0)
        if changed:
            state = BandState(plan, ears, heard, state.bass, state.comping)

        hit = plan.bass and (plan.bass[step] or plan.pedal[step] or plan.comping[step])
        due = hit or step in (plan.counted.pulses if plan.bass else (0,))
        cues: list[Cue] = []
        if not (due or plan.drums[step]):
            return Backing(state, cues, None, position, controls)
        touch = _TOUCH[(time + seed) % len(_TOUCH)]
        gain = _gain(ears.loudness, plan.mood.intensity)
        counts = number < 0 or section.kind == "count-in"
        for offset, key, velocity in plan.drums[step] if controls.drums or counts else ():
            played = velocity if counts else velocity * gain + touch
            cues.append(Cue("drums", key, _midi(played), position, offset, _STROKE))
        now = Now(plan, step, time, ears, controls.scale) if due else None
        return Backing(state, cues, now, position, controls, gain, touch)

    def _listen(self, ears: Ears, heard: int, time: int, offbeat: float) -> tuple[Ears, int]:
        heard = max(heard, self._count - len(self._human))
        while heard < self._count:
            beat, pitch, velocity = self._human[heard - self._count]
            if beat * QUARTER >= time - REACTION:
                break
            ears, heard = ears.hear(beat, pitch, velocity, offbeat, REACTION), heard + 1
        return ears, heard


def _plan(
    last: Plan | None, bar: Bar, offbeat: float, tempo: float, ears: Ears, energy: float | None
) -> Plan:
    """A tempo that only wavers, as one heard from ticks does, must not change the groove."""
    if last and abs(tempo - last.tempo) < _WAVER * tempo:
        tempo = last.tempo
        offbeat = last.offbeat if abs(offbeat - last.offbeat) < _DRIFT / 2 else offbeat
    return plan_bar(bar, offbeat, round(tempo), last.mood if last else Mood(), ears, energy)


def _last_chord(
    now: Now, comping: Comping, position: Position, controls: BandControls, gain: float
) -> list[Cue]:
    if now.chord is None:
        return []
    palette, bar = now.palette(now.chord, None), now.plan.bar
    beats = max(1, bar.section.bars) * bar.meter.beats - 1 / (2 * QUARTER)
    voicing = next_voicing(palette, "two-handed", comping.voicing, 0.0, 0.0, 0)
    notes = [("bass", last_note(palette), 88)] * controls.bass
    notes += [("comping", pitch, 68) for pitch in voicing] * controls.comping
    return [Cue(part, pitch, _midi(gain * v), position, 0.0, beats) for part, pitch, v in notes]


def _gain(loudness: float, intensity: float) -> float:
    gain = 0.89 + 1.15 * (loudness / DEFAULT_VELOCITY - 1) + 0.15 * intensity
    return 0.5 if gain < 0.5 else 1.4 if gain > 1.4 else gain


def _midi(velocity: float) -> int:
    return 127 if velocity > 127 else 8 if velocity < 8 else int(velocity)

"""The paper's network on stage."""

from collections import deque
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from chime_osc.music.chord import Chord
from chime_osc.music.pitch import fold
from chime_osc.music.sixteenths import HOLD, REST, step_of, write_note
from chime_osc.music.timeline import Place
from chime_osc.music.tune import STEPS_PER_BEAT, Note
from chime_osc.networks.base import Choice, Improviser, Moment, NetworkControls
from chime_osc.networks.critic import Floats
from chime_osc.networks.model import Model
from chime_osc.networks.paper.actor import RATE, SMOOTHNESS, Actor
from chime_osc.networks.paper.encoding import PITCHES, Ints
from chime_osc.networks.paper.network import Network
from chime_osc.networks.paper.performance import (
    EVENT,
    FROM_THE_TOP,
    MAY_HOLD,
    MAY_STRIKE,
    Leanings,
    cue,
)

LONGEST = 8  # sixteenths for which a note is run ahead to find its end
_LAG = 8  # sixteenths by which it follows a human who is not trading
_PHRASE = 64  # sixteenths to which a verdict applies
_HEARD_STEPS, _LONGEST_HEARD = 8192, 16.0
# Left to the rules for an hour, the music collapses. So with each bar that it learns from, the
# network also moves this much of the way home: to the model, as changed by the player's verdicts.
_BAR, _HOMING = 16, 0.005
_GROUNDING = 0.5  # about what makes a chord tone worth as much as a tension

# For each grid: the sixteenths of a beat on which a note may start, and where each one falls.
_SIXTEENTHS = (0, 1 / 4, 1 / 2, 3 / 4)
_GRIDS = {2: ((0, 2), _SIXTEENTHS), 3: ((0, 1, 2), (0, 1 / 3, 2 / 3, 5 / 6))}
_FULL_GRID = ((0, 1, 2, 3), _SIXTEENTHS)


def create(model: Model) -> Improviser:
    return PaperImproviser(model)


class _Proposal(NamedTuple):
    moment: Moment
    cues: Ints  # for its one sixteenth, with the event filled in
    leanings: Leanings
    held_until: int


class PaperImproviser:
    energy = refit = None

    def __init__(self, model: Model) -> None:
        self._model = model
        self._home = Network.of_model(model)
        self._actor = Actor(self._home.copy())
        self._style: str | None = None
        self.restart()

    def restart(self) -> None:
        self._actor.restart()
        self._heard: dict[int, int] = {}
        self._last_heard: Note | None = None
        self._phrase: deque[tuple[Floats, Floats]] = deque(maxlen=_PHRASE)
        self._proposal: _Proposal | None = None
        self._entered = self._held_until = 0

    def propose(self, moment: Moment) -> Sequence[Choice]:
        self._proposal = None
        if moment.room <= 0:
            return ()
        controls, step = moment.controls, step_of(moment.beat)
        if controls.style != self._style:
            self._style = controls.style
            self._actor.follow_plan(controls.style)
        pitches = _sounding_pitches(self._model.low, controls.low, controls.high)
        leanings = self._leanings(moment, pitches)
        if step < self._held_until and not moment.entry:
            cues = self._cues(moment, 1)
            cues[0, EVENT] = HOLD
            self._proposal = _Proposal(moment, cues, leanings, self._held_until)
            return ()

        cues = self._cues(moment, LONGEST + 1)
        self._actor.imagine(cues, leanings, controls.seed)
        event, *later = cues[:, EVENT].tolist()
        length = next((n for n, after in enumerate(later, 1) if after != HOLD), LONGEST)
        self._proposal = _Proposal(moment, cues[:1], leanings, step + length * (event != REST))
        if event == REST:
            return ()
        gap = next((n for n, after in enumerate(later, 1) if after >= 0), LONGEST)
        start, end, following = (_offset(moment, steps) for steps in (0, length, gap))
        duration = min(end, moment.room) - start
        note = Note(moment.beat + start, duration, pitches[event - self._model.low])
        return [Choice(note, following - start)] if duration > 0 else ()

    def foresee(self, moment: Moment) -> Sequence[Choice]:
        return ()  # each step's input is the step before, once that is learned from

    def commit(self) -> None:
        if self._proposal is None:
            self._held_until = 0
            return
        moment, cues, leanings, self._held_until = self._proposal
        self._proposal = None
        if moment.entry:
            self._entered = step_of(moment.beat)
            self._actor.breathe()
        self._actor.play(cues, leanings, moment.controls.seed)
        self._phrase.append(self._actor.last_step())
        if leanings.rate and step_of(moment.beat) % _BAR == 0:
            self._actor.network.shift(self._actor.network, self._home, _HOMING)

    def hear(self, note: Note, place: Place, controls: NetworkControls, call: bool) -> None:
        self._last_heard = note._replace(pitch=fold(note.pitch, self._model.low, self._model.high))
        self.hold(note.end)
        if len(self._heard) > 2 * _HEARD_STEPS:
            oldest = step_of(note.onset) - _HEARD_STEPS
            self._heard = {step: event for step, event in self._heard.items() if step > oldest}

    def hold(self, end: float) -> None:
        if note := self._last_heard:
            write_note(self._heard, note._replace(duration=min(end - note.onset, _LONGEST_HEARD)))

    def reward(self, verdict: float) -> None:
        before = self._actor.network.copy()
        self._actor.reinforce(self._phrase, verdict)
        self._home.shift(before, self._actor.network)

    def snapshot(self) -> Model:
        return replace(self._model, arrays=self._actor.snapshot().to_model().arrays)

    def _cues(self, moment: Moment, count: int) -> Ints:
        """Cues from this sixteenth on. The first may not hold: any earlier note has had its end."""
        place, first = moment.place, step_of(moment.beat)
        entered = first if moment.entry else self._entered
        call = step_of(moment.call_beats)
        onsets, _ = _GRIDS.get(moment.controls.grid, _FULL_GRID)
        in_bar = step_of(place.in_bar)
        top = moment.controls.style is not None and place.bar == in_bar == 0
        cues = []
        for ahead, step in enumerate(range(first, first + count)):
            # The call is heard again from its start during the answer, and repeats if shorter.
            source = entered - call + (step - entered) % call if call else step - _LAG
            flags = MAY_STRIKE * ((in_bar + ahead) % STEPS_PER_BEAT in onsets)
            flags |= MAY_HOLD if ahead else FROM_THE_TOP * top
            chords = _chord(place, ahead), _chord(place, ahead + 1)
            cues.append(cue(step, *chords, self._heard.get(source, REST), flags))
        return np.array(cues, np.int64)

    def _leanings(self, moment: Moment, pitches: Sequence[int]) -> Leanings:
        controls, expanded = moment.controls, self._actor.network.expanded
        return Leanings(
            rate=RATE * (controls.learn and expanded and moment.place.chord is not None),
            # As trained, phase 1 draws no noise.
            temperature=controls.temperature if expanded else max(0.0, controls.temperature - 1),
            listening=min(1.0, 2 * controls.imitation),
            echo=3 * max(0.0, controls.imitation - 0.5),
            busy=2 * (controls.density - 0.5) * abs(controls.density - 0.5) - moment.crowd / 4,
            outside=2 * (controls.outside - 0.5),
            playable=sum(1 << k for k, pitch in enumerate(pitches) if pitch != REST),
            grounding=_GROUNDING,
            smoothness=SMOOTHNESS,
        )


def _chord(place: Place, ahead: int) -> Chord | None:
    return place.chord if ahead / STEPS_PER_BEAT < place.until_change else place.next_chord


def _offset(moment: Moment, ahead: int) -> float:
    """Beats from the moment to where the grid puts the sixteenth `ahead` steps on."""
    _, places = _GRIDS.get(moment.controls.grid, _FULL_GRID)
    in_beat = step_of(moment.place.in_bar) % STEPS_PER_BEAT
    beats, sixteenth = divmod(in_beat + ahead, STEPS_PER_BEAT)
    return beats + places[sixteenth] - in_beat / STEPS_PER_BEAT


@lru_cache(maxsize=64)
def _sounding_pitches(lowest: int, low: int, high: int) -> tuple[int, ...]:
    """What each output sounds as in `low`…`high`, or REST where no octave of it fits."""
    own = range(lowest, lowest + PITCHES)
    shifts = sorted(range(-120, 121, 12), key=abs)
    shift = max(shifts, key=lambda shift: sum(low <= pitch + shift <= high for pitch in own))
    moved = [fold(pitch + shift, low, high) for pitch in own]
    return tuple(
        new if (new - old) % 12 == 0 else REST for old, new in zip(own, moved, strict=True)
    )

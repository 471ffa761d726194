"""Decides the notes of one step: the network's and the band's, with swing and feel."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field

from chime_osc.engine.band import Backing, Band, BandState
from chime_osc.engine.conductor import Conductor
from chime_osc.engine.cue import Cue
from chime_osc.engine.feel import FeelState, repitched, soloist_cues
from chime_osc.engine.harmony import LiveChords
from chime_osc.engine.hearing import Hearing
from chime_osc.engine.pace import Pace, musical
from chime_osc.engine.routine.plan import BarPlan
from chime_osc.engine.settings import Settings
from chime_osc.engine.transport import Position, Transport
from chime_osc.engine.turns import Floor, floor_at
from chime_osc.music.timeline import Place
from chime_osc.music.tune import STEPS_PER_BEAT
from chime_osc.music.user_scale import Scale
from chime_osc.networks.base import Improviser, Moment


@dataclass(slots=True)
class Flow:
    """What one step hands to the next."""

    had_floor: bool = False
    line: FeelState = field(default_factory=FeelState)
    band: BandState = field(default_factory=BandState)
    pitch: int = 67  # the machine's last


@dataclass(slots=True)
class Step:
    position: Position
    place: Place
    floor: Floor
    plan: BarPlan
    cues: tuple[Cue, ...]
    flow: Flow


@dataclass(slots=True)
class _Draft:
    """All of a step that a sudden chord leaves standing, but for the soloist's pitches."""

    place: Place
    floor: Floor
    plan: BarPlan
    playing: bool
    solo: list[Cue]
    line: FeelState
    backing: Backing | None
    bends: bool  # or else such a chord means another draft


class Performer:
    """Deciding leaves no trace: only `keep` does, and the improviser's `commit` after it."""

    def __init__(
        self,
        improviser: Improviser,
        settings: Settings,
        transport: Transport,
        conductor: Conductor,
        chords: LiveChords,
        pace: Pace,
    ) -> None:
        self.improviser, self._settings, self._chords = improviser, settings, chords
        self._transport, self._conductor, self._pace = transport, conductor, pace
        self.length = math.inf  # the beats that the performance will last, if a driver knows
        self.restart()

    def restart(self) -> None:
        self._band, self.flow = Band(), Flow()
        self.hearing = Hearing(self._settings, self._band)
        self._draft: _Draft | None = None

    def use(self, improviser: Improviser) -> None:
        self.improviser, self.flow = improviser, Flow(band=self.flow.band)

    def describe(self, position: Position) -> Step:
        """The step with no notes."""
        return Step(position, *self._situation(position), (), self.flow)

    def decide(self, position: Position) -> Step:
        """Until `keep` or `reconsider`, it must be asked about this position only."""
        draft = self._draft = self._draft or self._drafted(position, *self._situation(position))
        place, moves = draft.place, None
        if self._chords.sudden:
            sudden, refit = self._chords.under_sudden(place, position.time), self.improviser.refit
            if not (draft.bends and refit):
                place, draft = sudden, self._drafted(position, sudden, draft.floor, draft.plan)
            elif sudden.chord != place.chord:
                place, moves = sudden, refit(sudden)
        solo, line = repitched(draft.solo, draft.line, moves) if moves else (draft.solo, draft.line)
        band, pitch = self.flow.band, self.flow.pitch
        backing, band = draft.backing.voiced(place) if draft.backing else ((), band)
        flow = Flow(draft.playing, line, band, solo[-1].pitch if solo else pitch)
        return Step(position, place, draft.floor, draft.plan, (*solo, *backing), flow)

    def keep(self, step: Step) -> None:
        self.flow, self._draft = step.flow, None

    def reconsider(self) -> None:
        """Something other than a sudden chord has changed."""
        self._draft = None

    def _situation(self, position: Position) -> tuple[Place, Floor, BarPlan]:
        plan, place = self._locate(position)
        listener = self.hearing.listener
        return place, floor_at(position, place, plan, self._conductor, listener, self.length), plan

    def _locate(self, position: Position) -> tuple[BarPlan, Place]:
        pace, stand_in = self._pace, self._settings.stand_in
        plan, place = self._conductor.at(position, musical(pace.tempo))
        if plan.chorus != pace.chorus:
            place = place._replace(tempo=musical(pace.tempo_in(plan.chorus)))
        return plan, self._chords.over(place, position.time / STEPS_PER_BEAT, stand_in)

    def _drafted(self, position: Position, place: Place, floor: Floor, plan: BarPlan) -> _Draft:
        settings, improviser, flow = self._settings, self.improviser, self.flow
        line, band, pitch = flow.line, flow.band, flow.pitch
        controls, now, playing = settings.network, position.time / STEPS_PER_BEAT, floor.room > 0
        written = self._conductor.written(position, place, plan, pitch) if plan.in_routine else ()
        groove, offbeat, feel = settings.style_at(place.meter, place.tempo)
        entry = playing and not flow.had_floor
        moment = Moment(
            now, place, controls, floor.room, entry,
            floor.call_beats, floor.crowd, floor.solo_beat, floor.solo_length,
        )  # fmt: skip
        cues, line = soloist_cues(improviser, written, moment, position, line, feel, self._after)
        if controls.scale:
            cues = list(self._in_scale(cues, controls.scale))
        backing = None
        if settings.has_band and plan.turn.section != "over":
            energy = improviser.energy if playing and controls.energy is None else controls.energy
            backing = self._band.draft(
                band, position, place, plan.band, groove, offbeat, settings.band, energy, cues
            )
        live = not place.form_bars and place.chord is not None and place.until_change == math.inf
        return _Draft(place, floor, plan, playing, cues, line, backing, live and not written)

    def _in_scale(self, cues: list[Cue], scale: Scale) -> Iterator[Cue]:
        """A note outside the model's range is a head's, which only `low` and `high` confine."""
        low, high = self._settings.network.low, self._settings.network.high
        for cue in cues:
            ends = (low, high) if low <= cue.pitch <= high else self._settings.limits
            if (pitch := scale.nearest(cue.pitch, *ends)) is not None:
                yield cue._replace(pitch=pitch)

    def _after(self, position: Position) -> Place:
        return self._locate(self._transport.after(position))[1]

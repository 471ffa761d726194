"""The player: ticks, chords and human notes in, notes out. No socket, clock or file."""

import math
from collections.abc import Callable, Iterable
from functools import partial

from chime_osc.engine.conductor import PLANNED_BY
from chime_osc.engine.controls import CONTROLS, checked, checked_number
from chime_osc.engine.harmony import LiveChord
from chime_osc.engine.layout import Layout
from chime_osc.engine.sequencer import Sequencer
from chime_osc.engine.settings import Settings
from chime_osc.music.chart import Chart
from chime_osc.music.forms import DEFAULT_FORM
from chime_osc.music.grooves import usual_tempo
from chime_osc.music.tune import STEPS_PER_BEAT, TEMPOS, Meter
from chime_osc.music.voicings import chord_from_notes
from chime_osc.networks.base import Improviser, improviser_for
from chime_osc.networks.model import Model

LAID_OUT_BY: dict[str, Callable[..., Layout]] = {
    "chart_transpose": Layout.transposed,
    "chart_loop": Layout.looped,
}


class Player(Sequencer):
    """One improviser on one host's time, and all that the host can tell it between ticks."""

    def __init__(
        self, model: Model, chart: Chart | Layout = DEFAULT_FORM, **controls: object
    ) -> None:
        self.model, settings = model, Settings(model)
        self.layout = chart if isinstance(chart, Layout) else Layout.of(chart)
        settings.follow(self.layout)
        super().__init__(improviser_for(model), settings, self.layout)
        for name, value in controls.items():
            self.set(name, value)
        self.pace.set(self.chart.tempo or usual_tempo(settings["groove"], self.chart.style))

    @property
    def chart(self) -> Chart:
        return self.layout.chart

    @property
    def title(self) -> str:
        """The chart's, or the name of a scale that stands in for one."""
        return str(self.settings.values["scale"]) if self.settings.stand_in else self.chart.title

    @property
    def tempo(self) -> float:
        return self.pace.tempo

    @property
    def keeps_time(self) -> bool:
        """Whether its ticks follow its tempo, so that `tempo_step` can act."""
        return self.pace.is_own

    @keeps_time.setter
    def keeps_time(self, keeps: bool) -> None:
        self._before_change()
        self.pace.is_own = keeps

    @property
    def groove(self) -> str:
        """The one being played, which is never `auto`."""
        return self.settings.groove_at(self.tempo)

    # What the host hears and says. `step` may be fractional; None is the last tick.

    def note(
        self, pitch: int, velocity: int, beats: float | None = None, step: float | None = None
    ) -> None:
        """A human note. Velocity 0 ends it, as does a duration in `beats`."""
        now = self.transport.now
        if step is not None:
            time = self.transport.time_of(step)
        elif now:
            time = now.time
        else:
            self._early[pitch] = partial(self.note, pitch, velocity, beats)
            return
        pitch += self.settings["input_transpose"]
        if velocity:
            self.performer.hearing.listener.check_room()
            if self.settings["mode"] == "answer":
                self._before_change()  # the machine yields at once
        if 0 <= pitch <= 127:
            key = partial(self._key, time / STEPS_PER_BEAT - self._lag, pitch, velocity, beats)
            if self._chores:
                self._chores.append(key)
            else:
                key()

    def chord(self, chord: LiveChord, step: float | None = None) -> None:
        """The chord from `step` on, over the chart: None is no chord, and CHART the chart again."""
        if self._chores:
            self.catch_up()
        now = self.transport.now
        time = -math.inf if step is None else self.transport.time_of(step)
        last = now.time if now else -math.inf
        time = last if time < last else time
        is_due = now and time <= last + len(self._ahead) + 1
        if is_due and self._chords.spring(time / STEPS_PER_BEAT, chord):
            self._decided = None
        else:
            self._before_change()
            self._chords.add(time / STEPS_PER_BEAT, chord)

    def chord_from_keys(self, pitches: Iterable[int], step: float | None = None) -> None:
        shift = self.settings["input_transpose"]
        self.chord(chord_from_notes(pitch + shift for pitch in pitches), step)

    def reward(self, verdict: float) -> None:
        verdict = checked_number("reward", verdict, float, -1, 1)
        self._before_change()
        self._chores.append(partial(self.performer.improviser.reward, verdict))
        self.taught = True

    def end(self) -> None:
        """Finish with an ending, after the chorus that is being sent."""
        if sent := self._sent:
            self._before_change()
            self.conductor.end(sent)

    # Settings

    def set(self, control: str, value: object) -> None:
        if control in LAID_OUT_BY:
            self.set_layout(self.layout_for(control, value)())
            return
        self.catch_up()
        if not self.settings.set(control, value):
            return
        self._before_change()
        if control in PLANNED_BY:
            self.conductor.follow(self.layout, self._sent)
        elif control == "origin":
            self._move_origin()

    def layout_for(self, control: str, value: object) -> Callable[[], Layout]:
        """The work, which any thread may do, of setting one of LAID_OUT_BY."""
        meaning = CONTROLS[control].meaning(checked(control, value))
        return partial(LAID_OUT_BY[control], self.layout, meaning)

    def set_chart(self, chart: Chart) -> None:
        self.set_layout(self.layout.with_chart(chart))

    def set_meter(self, meter: Meter) -> None:
        self.set_layout(self.layout.with_meter(meter))

    def set_layout(self, layout: Layout) -> None:
        if layout is self.layout:
            return
        self._before_change()
        moves_bar_lines = layout.timeline.meters != self.layout.timeline.meters
        self.layout = layout
        self.settings.follow(layout)
        self.transport.set_timeline(layout.timeline)
        self.conductor.follow(layout, self._sent)
        if moves_bar_lines:
            self._redraw_bar_lines()

    def set_tempo(self, tempo: float) -> None:
        tempo = checked_number("tempo", tempo, float, *TEMPOS)
        if tempo != self.tempo:
            self._before_change()
            self.pace.set(tempo)

    def set_loop(self, start: int | None = None, end: int | None = None) -> None:
        before = self.transport.loop
        self.transport.set_loop(start, end)
        if self.transport.loop != before:
            self._before_change()

    # The model

    def use(self, model: Model, improviser: Improviser | None = None) -> None:
        """Play on with another model. Pass its improviser if that was made ahead of time."""
        self._before_change()
        self.model, self.taught = model, False
        self.performer.use(improviser or improviser_for(model))
        self.settings.use(model)

    def forget(self) -> None:
        self.use(self.model)

    def snapshot(self) -> Model:
        """The model with what it has learned live."""
        self.catch_up()
        return self.performer.improviser.snapshot()

    def _key(self, beat: float, pitch: int, velocity: int, beats: float | None) -> None:
        listener = self.performer.hearing.listener
        if not velocity:
            listener.release(beat, pitch)
        elif (press := listener.press(beat, pitch, velocity, beats)) and self.take:
            self.take.add_press(press)

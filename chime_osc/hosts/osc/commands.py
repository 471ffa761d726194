"""What each incoming message does. Its arguments have been checked against the protocol."""

import math
from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import Any

from chime_osc import __version__
from chime_osc.engine.controls import as_text
from chime_osc.engine.layout import Layout
from chime_osc.engine.player import LAID_OUT_BY
from chime_osc.files.charts import chart_from_text
from chime_osc.hosts.osc.protocol import PROTOCOL
from chime_osc.hosts.osc.replies import MAX_TEXT, Replies
from chime_osc.hosts.osc.requests import Harmony
from chime_osc.live.clocks.base import Clock
from chime_osc.live.player import LivePlayer
from chime_osc.music.chart import Chart
from chime_osc.music.errors import ChimeError
from chime_osc.music.tune import Meter

# The words that must wait for each kind of slow work.
_ALWAYS = ("get", "ping", "close", "load")
_NEED_MODEL = Counter((*_ALWAYS, "save", "forget", "reward", "set/style"))
_NEED_LAYOUT = Counter((*_ALWAYS, "chart", "meter", *(f"set/{name}" for name in LAID_OUT_BY)))
# Up to these sizes, a chart is quick enough to be read and laid out between two ticks.
_SHORT_TEXT, _FEW_WORDS, _SHORT_CHART = 640, 64, 256


class Commands:
    """One method for each word of the protocol, with `_` for `/`.

    While slow work is under way, `blocked` has the words that depend on it; then `resume` is told.
    """

    def __init__(
        self, live: LivePlayer, clock: Clock, replies: Replies, resume: Callable[[], None]
    ) -> None:
        self.live, self.replies, self._player = live, replies, live.player
        self.blocked: Counter[str] = Counter()
        self._resume = resume
        self.tick, self.tempo = partial(clock.hear_tick, live), live.state_tempo
        self.start, self.stop, self.panic = live.start, live.stop, live.panic
        self.loop, self.reward = live.player.set_loop, live.player.reward
        self.forget, self.end = live.player.forget, live.player.end

    def note(self, pitch: float, velocity: float, beats: float | None = None) -> None:
        self.live.note(round(pitch), math.ceil(velocity), beats)

    def note_at(
        self, step: float, pitch: float, velocity: float, beats: float | None = None
    ) -> None:
        self._player.note(round(pitch), math.ceil(velocity), beats, step)
        self.live.last_note = round(pitch)

    def chord(self, harmony: Harmony) -> None:
        self.chord_at(harmony, self.live.step_at())

    def chord_at(self, harmony: Harmony, step: float | None) -> None:
        if isinstance(harmony, tuple):
            self._player.chord_from_keys(harmony, step)
        else:
            self._player.chord(harmony, step)

    def chart(self, *words: Any) -> None:
        layout, text = self._player.layout, " ".join(map(as_text, words))
        if len(text) > _SHORT_TEXT or len(set(text.replace("|", " ").split())) > _FEW_WORDS:
            self._lay_out_later("chart", lambda: layout.with_chart(chart_from_text(text)))
        else:
            chart = chart_from_text(text)
            self._lay_out("chart", chart, partial(layout.with_chart, chart))

    def meter(self, beats: int, unit: int = 4) -> None:
        layout = self._player.layout
        self._lay_out("meter", layout.chart, partial(layout.with_meter, Meter(beats, unit)))

    def set(self, control: str, value: object) -> None:
        if control in LAID_OUT_BY:
            work = self._player.layout_for(control, value)
            self._lay_out("set/" + control, self._player.chart, work)
        else:
            self._player.set(control, value)

    def get(self) -> None:
        for control, value in self._player.settings.values.items():
            self.replies.send("state", control, value)

    def load(self, name: str) -> None:
        self.live.load(name, self._when_done("load", name, _NEED_MODEL))
        self.blocked += _NEED_MODEL

    def save(self, name: str) -> None:
        self.live.save(name, self._when_done("save", name))

    def reply(self, port: int) -> None:
        assert self.replies.sender
        self.replies.announce(self.replies.sender.at_port(port))

    def ping(self) -> None:
        self.replies.send("pong", __version__, self.live.model_name, PROTOCOL)

    def _lay_out(self, word: str, chart: Chart, work: Callable[[], Layout]) -> None:
        if sum(len(bar.changes) or 1 for bar in chart.bars) > _SHORT_CHART:
            self._lay_out_later(word, work)
        else:
            self._use(work())

    def _lay_out_later(self, word: str, work: Callable[[], Layout]) -> None:
        done = self._when_done(word, None, _NEED_LAYOUT)
        self.live.in_background(work, self._use, done)
        self.blocked += _NEED_LAYOUT

    def _use(self, layout: Layout) -> None:
        if layout.chart.remarks != self._player.chart.remarks:
            for remark in layout.chart.remarks:
                self.live.say(f"Chart: {remark}")
                self.replies.send("remark", remark[:MAX_TEXT])
        self._player.set_layout(layout)

    def _when_done(
        self, word: str, name: str | None, blocks: Counter[str] | None = None
    ) -> Callable[[ChimeError | None], None]:
        sender = self.replies.sender

        def done(error: ChimeError | None) -> None:
            if error:
                self.replies.complain(f"{word}: {error}", to=sender)
            elif name:
                self.replies.send("done", word, name, to=sender)
            if blocks:
                self.blocked -= blocks
                self._resume()

        return done

"""Ableton Link: tempo, bar phase and start/stop, shared both ways."""

import math
from typing import Any

from chime_osc.live.clocks.base import Clock
from chime_osc.live.player import LivePlayer
from chime_osc.music.errors import ChimeError
from chime_osc.music.tune import STEPS_PER_BEAT

# Link's callbacks come on a thread of its own, so its state is looked at instead.
_LOOK_SECONDS = 0.02
_JOIN_SECONDS = 1.0  # in which it finds its peers; starting sooner would start off their bar
_LEAD_SECONDS = 0.05
_LONGEST_CATCH_UP = 2  # steps; further behind, the phase has moved or the computer has slept
_TEMPOS = (20.0, 999.0)
_STEP = 1 / STEPS_PER_BEAT


class LinkClock(Clock):
    """It plays from the peers' next bar line, and then starts and stops with them."""

    waiting, playing = "waiting for a Link peer's start or /chime/start", "Link"

    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        try:
            from link import Link
        except ImportError:
            cure = 'pip install "LinkPython-extern", or chime-osc with its link extra'
            raise ChimeError(f"--clock link needs Ableton Link: {cure}") from None
        self._link = Link(120.0)
        self._player: LivePlayer | None = None
        self._tempo = 0.0  # the player's, when last compared
        self._peers_play = False
        self._started_them = False
        self._joined = 0  # on Link's clock
        self._asked: bool | None = None  # a start or stop of our own that is yet to be shared
        self._beat: float | None = None  # Link's beat of the next tick; None while stopped
        self._step, self._quantum = 0, 4.0

    def attach(self, live: LivePlayer) -> None:
        self._player = live
        live.state_tempo(live.player.tempo)
        live.player.keeps_time = True
        live.on_transport.append(self._ask)
        if self._link.enabled:
            self._tempo = live.player.tempo
            return
        state = self._link.captureAppSessionState()
        self._share_tempo(live, state, self._link.clock().micros())  # peers' tempo wins on joining
        self._link.startStopSyncEnabled = self._link.enabled = True
        self._loop.call_at(self._loop.now() + _JOIN_SECONDS, self._join)

    def close(self) -> None:
        """Leaving stops nobody else."""
        self._link.enabled = False

    def _ask(self, playing: bool) -> None:
        self._asked, self._beat = playing, None

    def _join(self) -> None:
        state = self._link.captureAppSessionState()
        self._peers_play, self._joined = state.isPlaying(), self._link.clock().micros()
        if self._asked is None:
            self._begin(state, self._joined, self._options.count_in)
        self._look()

    def _look(self) -> None:
        if not (self._link.enabled and (live := self._player)):
            return
        now, micros = self._loop.now(), self._link.clock().micros()
        wake = now + _LOOK_SECONDS
        try:
            state = self._link.captureAppSessionState()
            self._share_tempo(live, state, micros)
            self._share_transport(live, state, micros)
            if self._beat is None:
                return
            behind = math.floor((state.beatAtTime(micros, self._quantum) - self._beat) / _STEP)
            if behind > _LONGEST_CATCH_UP:
                self._step, self._beat = self._step + behind, self._beat + behind * _STEP
            due = now + (state.timeAtBeat(self._beat, self._quantum) - micros) / 1e6
            wake = min(wake, due)
            if due <= now:
                step = live.player.transport.looped(self._step)
                self._step, self._beat = step + 1, self._beat + _STEP
                if live.tick(step, due).section == "over":
                    self._leave_peers_playing(live)
                self._loop.expect(due + _STEP * 60 / live.player.tempo)
        finally:  # a fault in one tick does not stop the clock
            self._loop.call_at(wake, self._look)

    def _leave_peers_playing(self, live: LivePlayer) -> None:
        """A guest's ending stops nobody else, and takes back no tempo."""
        if self._link.numPeers() and not self._started_them:
            self._asked, self._tempo = None, live.player.tempo

    def _share_tempo(self, live: LivePlayer, state: Any, micros: int) -> None:
        if live.player.tempo != self._tempo:
            state.setTempo(min(max(live.player.tempo, _TEMPOS[0]), _TEMPOS[1]), micros)
            self._link.commitAppSessionState(state)
        live.state_tempo(round(state.tempo(), 3))
        self._tempo = live.player.tempo

    def _share_transport(self, live: LivePlayer, state: Any, micros: int) -> None:
        if self._asked is not None:
            self._started_them = self._asked and (self._started_them or not state.isPlaying())
            state.setIsPlaying(self._asked, micros)
            self._link.commitAppSessionState(state)
            if self._asked:
                self._begin(state, micros + round(_LEAD_SECONDS * 1e6), self._options.count_in)
        elif state.isPlaying() and not self._peers_play:
            live.start()
            self._begin(state, state.timeForIsPlaying(), count_in=None)
        elif self._have_stopped(state):
            live.stop()
            self._started_them = False
        self._asked, self._peers_play = None, state.isPlaying()

    def _have_stopped(self, state: Any) -> bool:
        """A newcomer is not told that the peers play, so only its time shows their stop."""
        is_news = self._beat is not None and state.timeForIsPlaying() > self._joined
        return not state.isPlaying() and (self._peers_play or is_news)

    def _begin(self, state: Any, micros: int, count_in: int | None) -> None:
        """Start on the peers' first bar line from `micros` on. None counts in not at all."""
        player = self._live().player
        transport = player.transport
        self._quantum = transport.timeline.meters[0].beats
        self._beat = -player.conductor.count_in(count_in) if count_in is not None else 0.0
        self._step = transport.origin + round(self._beat * STEPS_PER_BEAT)
        state.requestBeatAtTime(self._beat, micros, self._quantum)
        self._link.commitAppSessionState(state)

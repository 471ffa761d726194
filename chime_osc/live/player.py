"""A player on stage: its place in real time, its outputs, its take and its model files."""

import math
import random
import time
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from pathlib import Path
from typing import Protocol, TypeVar

from chime_osc.engine.player import Player
from chime_osc.engine.reply import Reply
from chime_osc.files.folders import data_folder
from chime_osc.live.loop import Loop
from chime_osc.live.recorder import Recorder
from chime_osc.live.saved_models import model_argument, save_named, save_new, shared_model
from chime_osc.music.errors import ChimeError
from chime_osc.music.tune import STEPS_PER_BEAT
from chime_osc.networks.base import Improviser, improviser_for
from chime_osc.networks.model import Model

Result = TypeVar("Result")

MAX_FILE_JOBS = 8  # loads and saves that one player may have waiting
_VANISHED_SECONDS = 5.0  # with no tick for this long, new notes belong to no performance


class Output(Protocol):
    """Somewhere that a player's notes go."""

    def prepare(self, reply: Reply) -> None:
        """This very reply will probably be played next."""

    def play(self, reply: Reply, at: float) -> None:
        """Answer a tick that came at `at` on the loop's clock."""

    def hush(self) -> None: ...

    def complain(self, text: str) -> None:
        """Something went wrong that no message is waiting to hear about."""


class LivePlayer:
    """Times given as `at` are on the loop's clock; None is now.

    `lost` is told when learning or a take could not be saved where it belongs.
    """

    def __init__(
        self,
        name: str,
        player: Player,
        model_name: str,
        loop: Loop,
        say: Callable[[str], None],
        takes: Path | None,
        lost: Callable[[], None],
    ) -> None:
        self.name, self.player, self.model_name = name, player, model_name
        self.run = random.SystemRandom().randrange(1, 2**24)
        self.outputs: list[Output] = []
        self.on_transport: list[Callable[[bool], None]] = []  # told of each start and stop
        self.last_reply: Reply | None = None  # None while stopped
        self.last_tick = -math.inf  # when it came
        self.after_tick: Callable[[], None] | None = None  # the clock's chore, until it is done
        self.tempo_stated = False
        self.last_note: int | None = None
        self.used = loop.now()
        self._loop, self.say, self._lost = loop, say, lost
        self._closed = False
        self._file_jobs = 0
        self._early_ends: dict[int, float] = {}  # of notes played before the first tick, by pitch
        # Nothing here refers back to this player, so one that is freed needs no collector.
        complain = partial(_complain, say, self.outputs)
        self._new_recorder = partial(Recorder, player, name, takes, loop, say, complain, lost)
        self._recorder = self._new_recorder() if takes else None

    def report_takes(self, callback: Callable[[bytes], None]) -> None:
        """Give it the lines of each take that a human played in, even if none are kept."""
        self._recorder = self._recorder or self._new_recorder()
        self._recorder.on_take = callback

    def tick(self, step: int | None, at: float, stale: bool = False) -> Reply:
        if self._early_ends:
            self._drop_sound_check(at)
        if self.after_tick:  # there was no quiet moment since the last one
            self._finish_tick()
            if self._recorder:
                self._recorder.work()
        reply = self.player.tick(step, stale)
        for output in self.outputs:
            output.play(reply, at)
        if not reply.repeat:
            self.last_reply, self.last_tick, self.after_tick = reply, at, _nothing
            if self._recorder:
                self._recorder.tick(at, self.tempo_stated)
            if self.player.keeps_time and reply.section == "over":
                self.stop()
        return reply

    def step_at(self, at: float | None = None) -> float | None:
        """The fractional step at that moment, short of the next tick; None before the first."""
        now = self.player.transport.now
        if now is None:
            return None
        seconds = (self._loop.now() if at is None else at) - self.last_tick
        steps = seconds * self.player.pace.tempo / 60 * STEPS_PER_BEAT
        return now.step + (-1.0 if steps < -1.0 else 0.999 if steps > 0.999 else steps)

    def note(
        self, pitch: int, velocity: int, beats: float | None = None, at: float | None = None
    ) -> None:
        if self._recorder:
            self._recorder.key(pitch, velocity, beats, self._loop.now() if at is None else at)
        if velocity:
            self.last_note = pitch
            if self.last_reply and self._loop.now() - self.last_tick > _VANISHED_SECONDS:
                return
        step = self.step_at(at)
        self.player.note(pitch, velocity, beats, step)
        if step is None:
            seconds = math.inf if beats is None else beats * 60 / self.player.tempo
            self._early_ends[pitch] = self._loop.now() + seconds

    def state_tempo(self, tempo: float) -> None:
        """The host says what its tempo is, so it is no longer estimated."""
        self.player.set_tempo(tempo)
        self.tempo_stated = True

    def start(self) -> None:
        if self.last_reply:
            self.stop()
        self.player.start()
        for callback in self.on_transport:
            callback(True)

    def stop(self) -> None:
        self.panic()
        self.player.stop()
        self.last_reply = self.after_tick = None
        if self._recorder:
            self._recorder.finish()
        for callback in self.on_transport:
            callback(False)

    def panic(self) -> None:
        for output in self.outputs:
            output.hush()
        self.player.hush()

    def work(self) -> bool:
        """Do one short chore. False if there was none."""
        if self.player.do_chore():
            return True
        if self.after_tick:
            self._finish_tick()
            return True
        if reply := self.player.prepare():
            for output in self.outputs:
                output.prepare(reply)
            return True
        return False

    def record(self) -> bool:
        """Write down the bar that has ended. False if none has."""
        return bool(self._recorder and self._recorder.work())

    def load(self, name: str, done: Callable[[ChimeError | None], None]) -> None:
        def read() -> tuple[Model, Improviser]:
            model = shared_model(name)
            return model, improviser_for(model)

        def swap(loaded: tuple[Model, Improviser]) -> None:
            self.keep_learning()
            self.player.use(*loaded)
            self.model_name = name

        self.in_background(read, swap, done)

    def save(self, name: str, done: Callable[[ChimeError | None], None]) -> None:
        model, taught = self.player.snapshot(), self.player.taught
        source = self.player.model

        def finished(error: ChimeError | None) -> None:
            if error and taught and self.player.model is source and not self._closed:
                self.player.taught = True
            elif error and taught:  # the player has moved on, and this is the only copy
                self._keep(model)
            done(error)

        self.in_background(partial(save_named, model, name), lambda _: None, finished)
        self.player.taught = False

    def keep_learning(self) -> None:
        """Save what humans have taught since the last save, under a name of its own."""
        self.player.catch_up()
        if self.player.taught:
            self._keep(self.player.snapshot())
            self.player.taught = False

    def close(self) -> None:
        self.stop()
        self.keep_learning()
        self._closed = True

    def _keep(self, model: Model) -> None:
        def report(outcome: Future[Path]) -> None:
            try:
                path = outcome.result()
            except ChimeError as error:
                self.say(f"What it learned is lost: {error}")
            else:
                argument = model_argument(path)
                self.say(f"Saved what it learned. To play on with it: --model {argument}")
                if path.parent == data_folder("models"):
                    return
            self._lost()

        stem = "-".join(filter(None, (time.strftime("live-%Y-%m-%d-%H%M%S"), self.name)))
        self._loop.in_background(partial(save_new, model, stem), report)

    def in_background(
        self,
        work: Callable[[], Result],
        then: Callable[[Result], None],
        done: Callable[[ChimeError | None], None],
    ) -> None:
        if self._file_jobs >= MAX_FILE_JOBS:
            raise ChimeError(f"{MAX_FILE_JOBS} loads and saves are waiting; wait for /chime/done")

        def finished(outcome: Future[Result]) -> None:
            self._file_jobs -= 1
            try:
                then(outcome.result())
            except ChimeError as error:
                done(error.with_traceback(None))  # or a refused chart waits for a long collection
            except OSError as error:
                done(ChimeError(f"{error.strerror}; the model files are as they were"))
            except Exception:  # the messages that wait for this must not wait for ever
                done(ChimeError("a fault in chime-osc; see the server's window"))
                raise
            else:
                done(None)

        self._file_jobs += 1
        self._loop.in_background(work, finished)

    def _drop_sound_check(self, at: float) -> None:
        """Notes that are over before the first tick are no part of the performance."""
        while self._early_ends:
            pitch, end = self._early_ends.popitem()
            if end < at:
                self.player.note(pitch, 0)

    def _finish_tick(self) -> None:
        chore, self.after_tick = self.after_tick or _nothing, None
        chore()


def _nothing() -> None:
    pass


def _complain(say: Callable[[str], None], outputs: list[Output], text: str) -> None:
    say(text[0].upper() + text[1:])
    for output in outputs:
        output.complain(text)

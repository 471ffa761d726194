"""Keeps each performance in which a human played, a bar at a time."""

import time
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from chime_osc.engine.key_log import Key
from chime_osc.engine.player import Player
from chime_osc.engine.take import Take
from chime_osc.files.jsonl.corpus import MAX_BYTES, MAX_LINES, encode_line, line_from_tune
from chime_osc.live.loop import Loop
from chime_osc.live.saved_models import spare_folders
from chime_osc.live.take_file import TakeFile
from chime_osc.music.tune import MAX_BEATS

# Of what the machine plays alone before a human joins, at most this many bars are kept.
MAX_BARS_UNWRITTEN = 512
# A take goes on in a new file well before it reaches any limit of the reader's.
MOST_BEATS, MOST_BYTES, MOST_LINES = MAX_BEATS * 0.95, MAX_BYTES // 2, MAX_LINES // 2


class Recorder:
    """Times given as `at` are on the loop's clock. With no `folder`, nothing reaches the disk."""

    def __init__(
        self,
        player: Player,
        name: str,
        folder: Path | None,
        loop: Loop,
        say: Callable[[str], None],
        complain: Callable[[str], None],
        lost: Callable[[], None],
    ) -> None:
        self._player, self._name, self._folder, self._loop = player, name, folder, loop
        self._say, self._complain, self._lost = say, complain, lost
        self._failing = False
        self.on_take: Callable[[bytes], None] | None = None  # as each one ends
        self._begin(Take(self._loop.now))

    def tick(self, at: float, tempo_stated: bool) -> None:
        """The player has just taken a new tick, and has done no chore since."""
        self._take.time_tick(at, tempo_stated)

    def key(self, pitch: int, velocity: int, beats: float | None, at: float) -> None:
        """A key played live, which the player may hear too."""
        settings = self._player.settings
        if 0 <= (pitch := pitch + settings["input_transpose"]) <= 127:
            self._take.time_key(Key(at - settings["input_latency"] / 1000, pitch, velocity, beats))

    def work(self) -> bool:
        """Write the bar that has just ended, if one has."""
        if not self._take.bars:
            return False
        if (
            self._take.length > MOST_BEATS
            or self._size > MOST_BYTES
            or self._line_count > (MOST_LINES if self._take.heard_human else MAX_BARS_UNWRITTEN)
        ):
            self._write(final=True)
            self._begin(self._take.sequel())
        else:
            self._write(final=False)
        return True

    def finish(self) -> None:
        """End this take, and be ready for the next."""
        if self._take.length:
            self._write(final=True)
            self._begin(Take(self._loop.now))

    def _begin(self, take: Take) -> None:
        self._take = self._player.take = take
        self._unwritten: list[bytes] = []
        self._whole = bytearray()  # only for `on_take`
        self._line_count = self._size = 0
        self._file: TakeFile | None = None

    def _write(self, final: bool) -> None:
        line = line_from_tune(replace(self._take.piece(final), title=self._player.title))
        data = encode_line({**line, "continues": self._line_count > 0})
        self._unwritten.append(data)
        self._line_count += 1
        self._size += len(data)
        if not self._take.heard_human:
            return
        lines, self._unwritten = b"".join(self._unwritten), []
        if self.on_take:
            self._whole += lines
            if final:
                self.on_take(bytes(self._whole))
        if not self._folder:
            return
        stem = "-".join(filter(None, (time.strftime("%Y-%m-%d-%H%M%S"), self._name)))
        file = self._file = self._file or TakeFile(self._folder, stem)
        if final:
            self._loop.in_background(partial(_close, file, lines), partial(self._closed, file))
        else:
            self._loop.in_background(partial(file.append, lines), self._appended)

    def _appended(self, outcome: Future[None]) -> None:
        try:
            outcome.result()
        except OSError as error:
            if not self._failing:
                self._complain(self._refusal(error))
            self._failing = True
        else:
            self._failing = False

    def _closed(self, file: TakeFile, outcome: Future[tuple[OSError | None, bool]]) -> None:
        (error, whole), self._failing = outcome.result(), False
        if not error:
            self._say(f"Kept the take as {file.path}")
            return
        self._lost()
        if whole:
            result = f"kept it as {file.path} instead; move it somewhere safe"
        elif file.path:
            result = f"nor anywhere else, so its end is lost; its first bars are in {file.path}"
        else:
            result = "nor anywhere else, so it is lost"
        self._complain(f"{self._refusal(error)}; {result}")

    def _refusal(self, error: OSError) -> str:
        return f"the take cannot be written to {self._folder}: {error.strerror}"


def _close(file: TakeFile, lines: bytes) -> tuple[OSError | None, bool]:
    """Why the take is not in its folder, if it is not, and whether all of it is somewhere."""
    try:
        file.append(lines, final=True)
    except OSError as error:
        for folder in spare_folders():
            with suppress(OSError):
                file.move_to(folder)
                return error, True
        return error, False
    return None, True

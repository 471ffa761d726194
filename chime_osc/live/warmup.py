"""Compiles or loads every kernel before the first tick, so that none is met on stage."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from subprocess import DEVNULL, Popen
from typing import Any

from numba.core import event

from chime_osc.engine.offline import perform
from chime_osc.engine.player import Player
from chime_osc.files.charts import chart_from_text
from chime_osc.files.folders import bundled_folder
from chime_osc.music.tune import Note
from chime_osc.networks.extended.model.heads import GAP
from chime_osc.networks.extended.model.history import History
from chime_osc.networks.extended.model.network import network_of
from chime_osc.networks.model import SUFFIX, Model, load_model

_CALL = [Note(beat / 2, 0.5, 60 + beat) for beat in range(6)]


class _AtFirstCompile(event.Listener):  # type: ignore[misc]
    def __init__(self, act: Callable[[], None]) -> None:
        self._acts = [act]

    def on_start(self, event: Any) -> None:
        if self._acts:
            self._acts.pop()()

    def on_end(self, event: Any) -> None:
        pass


def announce_compiling(say: Callable[[str], None]) -> None:
    """From now on, say so if Numba has to compile."""
    notice = "Compiling for this computer. This happens once, and takes some seconds…"
    event.register("numba:compile", _AtFirstCompile(lambda: say(notice)))


def warm_up(model: Model, name: str) -> None:
    """There is a bundled model of each kind, and any kind may be loaded in mid-performance."""
    paths = (path for path in bundled_folder("models").glob("*" + SUFFIX) if path.stem != name)
    others = {
        path: other
        for path in paths
        if (other := load_model(path)).architecture != model.architecture
    }
    with _compiled_meanwhile(list(others)):
        _rehearse(model, band=0)
    for other in others.values():
        _rehearse(other, band=1)
    chart_from_text("irealbook://Title=Composer=Swing=C=n=[C7 Z")  # its reader is imported late


@contextmanager
def _compiled_meanwhile(paths: Sequence[Path]) -> Iterator[None]:
    """If the cache is empty, a second process fills it for these models and the band."""
    command, helpers = [sys.executable, "-m", __name__, *map(str, paths)], []

    def begin() -> None:
        helpers.append(Popen(command, stdin=DEVNULL, stdout=DEVNULL, stderr=DEVNULL))

    with event.install_listener("numba:compile", _AtFirstCompile(begin)):
        yield
    for helper in helpers:
        helper.wait()


def _rehearse(model: Model, band: float) -> None:
    player = Player(model, bars=1, band=band, seed=0)
    perform(player, 8, _CALL)
    player.set("mode", "solo")
    for step in range(8):
        player.tick(step)
    player.reward(1)
    player.snapshot()


def _help(paths: Sequence[str]) -> None:
    """The second process. It begins with the soloist's kernels that the first comes to last."""
    History(network_of(load_model(bundled_folder("models") / f"jazz{SUFFIX}"))).scores(GAP, 0)
    for path in paths:
        _rehearse(load_model(Path(path)), band=1)


if __name__ == "__main__":
    _help(sys.argv[1:])

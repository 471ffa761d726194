"""What the player asks of a network. All times are in beats, with no swing."""

import math
from collections.abc import Callable, Sequence
from importlib import import_module
from typing import NamedTuple, Protocol

from chime_osc.music.timeline import Place
from chime_osc.music.tune import Note
from chime_osc.music.user_scale import Scale
from chime_osc.networks.model import Model


class NetworkControls(NamedTuple):
    """The controls that a network obeys, already checked."""

    seed: int
    low: int
    high: int
    # generated: fields, from the controls with network=True
    grid: int = 12
    temperature: float = 1.0
    density: float = 0.5
    energy: float | None = None
    outside: float = 0.5
    imitation: float = 0.5
    style: str | None = None
    scale: Scale | None = None
    learn: bool = True
    # end of generated


class Moment(NamedTuple):
    """One sixteenth of a performance.

    `beat` is the performance's own time, which runs on through loops and locates. It grows by a
    quarter from one moment to the next, but skips where ticks were lost, and after a hush it may
    go back over moments that were decided ahead and dropped.
    """

    beat: float
    place: Place
    controls: NetworkControls
    room: float  # beats until the machine must be silent: 0 when it has no floor, or infinite
    entry: bool  # the floor has just been given, or the host jumped: begin a phrase
    call_beats: float = 0.0  # how long the call that this turn answers was; 0 if there is none
    crowd: float = 0.0  # in a duet, 0…1: how busy the human is now
    solo_beat: float = 0.0  # beats since this solo began; a whole run of trades counts as one
    solo_length: float = math.inf  # in beats, if that is known


class Choice(NamedTuple):
    """A note of the machine's, and the time from its onset to the next, as far as is known."""

    note: Note
    gap: float
    level: float | None = None  # the velocity with no accent, if the network chooses its touch


class Improviser(Protocol):
    """One player's network, with what it remembers and has learned live.

    It never writes to the `Model` that it was made from, which other players share.
    """

    @property
    def energy(self) -> float | None:
        """From 0 to 1: how far the solo has built, as of its last note. None if it has no plan."""

    @property
    def refit(self) -> Callable[[Place], dict[int, int]] | None:
        """Fits the last proposal to a place with another chord, and says which pitches move where.

        Rhythm and touch stand, so it is far quicker than a new proposal. None if it cannot.
        """

    def propose(self, moment: Moment) -> Sequence[Choice]:
        """The notes that start in this sixteenth, in order. Called for every step, floor or not.

        This leaves no trace: the player proposes ahead, and may discard the answer and ask
        again. So randomness comes from `moment.controls.seed` and `moment.beat` alone.
        """

    def foresee(self, moment: Moment) -> Sequence[Choice]:
        """What `propose` would give for the next step if the last proposal were played.

        Only a note that is foreseen can be played ahead of its step. This leaves no trace either,
        and a network that cannot tell gives nothing.
        """

    def commit(self) -> None:
        """The last proposal was played: remember it, and learn from it if the controls says so."""

    def hear(self, note: Note, place: Place, controls: NetworkControls, call: bool) -> None:
        """A note of the human's melody, on twelfths of a beat, told when its beat is over.

        `call` is false for what the human played while the machine had the floor. A note that
        still sounds has its duration so far.
        """

    def hold(self, end: float) -> None:
        """The last note heard went on until `end`."""

    def reward(self, verdict: float) -> None:
        """Learn from a verdict of −1…1 on the phrase just played."""

    def restart(self) -> None:
        """A new performance begins: drop the musical memory, and keep what was learned."""

    def snapshot(self) -> Model:
        """The model with what was learned live, sharing no array that will change."""


def improviser_for(model: Model) -> Improviser:
    """A new improviser. Each architecture is imported only when a model needs it."""
    module = import_module(f"chime_osc.networks.{model.architecture}.improviser")
    improviser: Improviser = module.create(model)
    return improviser

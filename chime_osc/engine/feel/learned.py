"""The timing and touch that `python -m tools.learn_feel` learned from human solos."""

import json
import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from statistics import median
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from chime_osc.chance import Chance

Floats = NDArray[np.float64]

PATH = Path(__file__).with_name("learned.json")
_TEMPO_STEP = 4  # BPM; tempos this close share a table
_NEARLY_LEGATO = 0.05
_LEARNED = json.loads(PATH.read_bytes())
_USUAL_HABITS = [median(column) for column in zip(*_LEARNED["habits"], strict=True)]
_TEMPOS = _LEARNED["tempos"]
_TABLES = {even: np.array(_LEARNED["even" if even else "swung"]) / 1000 for even in (False, True)}


@dataclass(slots=True)
class Effect:
    """A row of the table."""

    late: float  # beats after the beat, or after the drummer's off-beat
    loud: float  # velocity over the solo's level
    detached: float  # see `detachment_of`
    as_written: float  # the same, of the written time, which is what networks learn


class Habits(NamedTuple):
    """How one solo differed from what is usual at its tempo."""

    lag: float  # on the beat, in units of the usual drift
    offbeat_lag: float
    looseness: float  # this and the next two are ratios
    dynamics: float
    unevenness: float  # of articulation
    detachment: float  # added to each note's
    brightness: float  # velocity added for each semitone up


def detachment_of(filled: float) -> float:
    """The silent share of the time to the next onset, on a scale where effects add up."""
    return math.log(max(1 - filled, 0) + _NEARLY_LEGATO)


def filled_at(detachment: float) -> float:
    return min(1 + _NEARLY_LEGATO - math.exp(detachment), 1)


@dataclass(slots=True)
class Feel:
    """How one solo is to be played."""

    amount: float
    offbeat: float  # the drummer's
    on_grid: bool
    seed: int
    table: list[Effect]
    spread: Effect  # of what the table does not predict
    habits: Habits


@lru_cache(maxsize=256)
def feel_for(amount: float, offbeat: float, on_grid: bool, tempo: float, seed: int | None) -> Feel:
    """The seed picks a human solo whose habits to take. With none, they are the usual ones."""
    table, spread = _effects(round(tempo / _TEMPO_STEP) * _TEMPO_STEP, offbeat == 0.5)
    solos = _LEARNED["habits"]
    habits = _USUAL_HABITS if seed is None else Chance(seed, 0).one_of(b"habits", solos)
    return Feel(amount, offbeat, on_grid, seed or 0, table, spread, Habits(*habits))


def table_at(tempo: float, tempos: Sequence[float], tables: Floats) -> Floats:
    """Between the tables of the two nearest `tempos`."""
    place = float(np.interp(tempo, tempos, range(len(tempos))))
    below, share = int(place), place % 1
    table: Floats = tables[below] * (1 - share) + tables[math.ceil(place)] * share
    return table


@lru_cache(maxsize=256)
def _effects(tempo: int, even: bool) -> tuple[list[Effect], Effect]:
    table = table_at(tempo, _TEMPOS, _TABLES[even])
    table[:, 0] *= min(1, tempo / _TEMPOS[0])  # slower still, no later in seconds
    *rows, spread = (Effect(*row) for row in table.tolist())
    return rows, spread

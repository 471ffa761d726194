"""A model made ready to play. Every player of one model shares it."""

from __future__ import annotations

import math
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

import numpy as np

from chime_osc.music.errors import ChimeError
from chime_osc.networks.extended.features.idiom import LICKS, Licks, is_sound
from chime_osc.networks.extended.features.note_table import PLANS, TRAIT_NAMES
from chime_osc.networks.extended.model.forward import Layers
from chime_osc.networks.extended.model.heads import GAP, HEADS, PITCH, Head
from chime_osc.networks.extended.model.migrations import (
    SHARPNESS,
    habits_name,
    migrated,
    named_inputs,
)
from chime_osc.networks.extended.model.outlines import COLOUR, Outlines
from chime_osc.networks.extended.model.recurrent import BLEND, SHAPES
from chime_osc.networks.extended.simd import compact
from chime_osc.networks.kernel import Floats
from chime_osc.networks.model import Model, require_shapes

USUAL_TEMPO = 170.0
_ALL_EIGHTHS = 240.0  # from this tempo up, solos get no sparser


class Style(NamedTuple):
    """The plan inputs of a style, and how fast and how high its solos are."""

    era: int = 0
    performer: int = 0
    pace: float = 1.4  # notes a beat at USUAL_TEMPO
    slowing: float = -0.55  # the power of the tempo that the pace goes with
    centre: float = 66.0
    colour: tuple[float, ...] = ()  # its solos' mean of each trait that a whole solo has

    def pace_at(self, tempo: float) -> float:
        return self.pace * math.pow(min(tempo, _ALL_EIGHTHS) / USUAL_TEMPO, self.slowing)


class Network(NamedTuple):
    model: Model  # with today's inputs
    weights: dict[Head, Layers]  # compact, as are the next
    recurrent: Layers
    blend: Floats
    styles: dict[str | None, Style]
    licks: Licks
    outlines: Outlines
    habits: dict[str | None, tuple[Floats, Floats]]  # by style: see `habits_name`
    sharpness: float


_NETWORKS: WeakKeyDictionary[Model, Network] = WeakKeyDictionary()


def network_of(model: Model) -> Network:
    if model not in _NETWORKS:
        current = migrated(model)
        _NETWORKS[model] = Network(
            current,
            {head: tuple(compact(current.arrays[name]) for name in head.shapes) for head in HEADS},
            tuple(compact(current.arrays[name]) for name in SHAPES),
            np.array(current.arrays[BLEND], np.float32),
            _styles(model),
            _licks(current),
            Outlines(current),
            _habits(current),
            float(current.arrays[SHARPNESS][0]),
        )
    return _NETWORKS[model]


def model_settings(styles: dict[str | None, Style]) -> dict[str, Any]:
    named = {name: style._asdict() for name, style in styles.items() if name}
    return {"usual": styles[None]._asdict(), "styles": named, "inputs": named_inputs()}


def _licks(model: Model) -> Licks:
    licks = model.arrays[LICKS]
    if licks.dtype != np.int64 or licks.ndim != 1 or not is_sound(licks):
        raise ChimeError("the model's licks are damaged; restore it or train it again")
    return np.array(licks)


def _habits(model: Model) -> dict[str | None, tuple[Floats, Floats]]:
    names = None, *model.styles
    require_shapes(model, {habits_name(h): (h.option.rows, len(names)) for h in (PITCH, GAP)})
    pitch, gap = (
        np.array(model.arrays[habits_name(h)].T, np.float32, order="C") for h in (PITCH, GAP)
    )
    return {name: (pitch[i], gap[i]) for i, name in enumerate(names)}


def _styles(model: Model) -> dict[str | None, Style]:
    try:
        styles: dict[str | None, Style] = {None: Style(**model.settings["usual"])}
        styles.update((name, Style(**model.settings["styles"][name])) for name in model.styles)
        styles = {name: s._replace(colour=tuple(s.colour)) for name, s in styles.items()}
        for era, performer, pace, slowing, centre, colour in styles.values():
            if len(colour) not in (0, len(TRAIT_NAMES) - COLOUR):
                raise ValueError
            plans = {era, performer} <= set(range(PLANS))
            if not (
                plans
                and 0 < pace < 100
                and abs(slowing) < 4
                and all(0 <= v <= 127 for v in (centre, *colour))
            ):
                raise ValueError
    except (KeyError, TypeError, ValueError):
        raise ChimeError("the model's styles are damaged; restore it or train it again") from None
    return styles

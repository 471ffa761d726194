"""One player's values for the controls."""

import random
import re
from dataclasses import replace
from typing import Any

from chime_osc.engine.band import BandControls
from chime_osc.engine.controls import CONTROLS, checked
from chime_osc.engine.feel import Feel, feel_for
from chime_osc.engine.layout import Layout
from chime_osc.music.chord import Chord
from chime_osc.music.errors import ChimeError, quoted
from chime_osc.music.grooves import groove_for, offbeat_of
from chime_osc.music.instruments import INSTRUMENTS
from chime_osc.music.tune import Meter
from chime_osc.networks.base import NetworkControls
from chime_osc.networks.model import Model


class Settings:
    """What has been set, with the model's own choices for the rest.

    `values` has them as a user writes them, and `settings[name]` what that means to the engine.
    """

    def __init__(self, model: Model) -> None:
        self._stated = {name: control.default for name, control in CONTROLS.items()}
        self._model, self._checksum, self._chart_style = model, 0, ""
        self._has_chart = self._on_grid = False
        self._styled_for: tuple[Meter, float] | None = None
        self.values: dict[str, Any] = {}
        self._meanings: dict[str, Any] = {}
        self.reseed()

    def __getitem__(self, name: str) -> Any:
        return self._meanings[name]

    def set(self, name: str, value: object) -> bool:
        """True if that changed anything."""
        new = checked(name, value)
        if name == "style":
            new = self._style_called(new)
        if new == self._stated[name]:
            return False
        stated = {**self._stated, name: new}
        if None not in (stated["low"], stated["high"]) and stated["low"] > stated["high"]:
            raise ChimeError(f"low ({stated['low']}) would be above high ({stated['high']})")
        self._stated = stated
        self._resolve()
        return True

    def use(self, model: Model) -> None:
        self._model = model
        if self._stated["style"] not in model.styles:
            self._stated["style"] = "none"
        self._resolve()

    def follow(self, layout: Layout) -> None:
        self._stated["chart_transpose"], self._checksum = layout.semitones, layout.checksum
        loop = layout.loop
        self._stated["chart_loop"] = f"{loop.start + 1}-{loop.stop}" if loop else "none"
        self._chart_style, self._has_chart = layout.chart.style, not layout.chart.is_default
        self._resolve()

    @property
    def limits(self) -> tuple[int, int]:
        """`low` and `high` as they were set, without the model's own."""
        low, high = self._stated["low"], self._stated["high"]
        return low or 0, 127 if high is None else high

    def groove_at(self, tempo: float) -> str:
        return groove_for(self._meanings["groove"], self._chart_style, tempo)

    def style_at(self, meter: Meter, tempo: float) -> tuple[str, float, Feel]:
        """The groove, where in the beat its off-beat falls, and how the soloist plays it."""
        if (meter, tempo) != self._styled_for:
            groove, network = self.groove_at(tempo), self.network
            offbeat = offbeat_of(groove, meter, tempo, self["swing"])
            seed = network.seed if network.temperature else None
            feel = feel_for(self["feel"], offbeat, self._on_grid, tempo, seed)
            self._styled_for, self._style = (meter, tempo), (groove, offbeat, feel)
        return self._style

    def reseed(self) -> None:
        """Draw the seed used while none is set; Pd's floats can hold it."""
        self._random_seed = random.SystemRandom().randrange(2**24)
        self._resolve()

    def _style_called(self, name: str) -> str:
        styles = ("none", *self._model.styles)
        for style in styles:
            if _plain(style) == _plain(name):
                return style
        raise ChimeError(f"this model has no style {quoted(name)}; use {', '.join(styles)}")

    def _resolve(self) -> None:
        values = self._stated
        low, high = values["low"], values["high"]
        # An end that was not set gives way, to leave an octave.
        if low is None:
            low = self._model.low if high is None else max(0, min(self._model.low, high - 12))
        if high is None:
            high = min(127, max(self._model.high, low + 12))
        seed = self._random_seed if values["seed"] is None else values["seed"]
        before, self.values = self.values, values | {"low": low, "high": high, "seed": seed}
        for name, value in self.values.items() - before.items():
            self._meanings[name] = CONTROLS[name].meaning(value)
        told = NetworkControls(*(self[name] for name in NetworkControls._fields))
        self.network = told._replace(seed=(seed ^ self._checksum) % 2**31)
        self._styled_for = None
        self._on_grid = self["swing"] == 0 or self["grid"] != 12
        self.lookahead: int = self["lookahead"]
        self.has_band, self.latency = bool(self["band"]), float(self["input_latency"])
        self.transposition = INSTRUMENTS[self["instrument"]]
        parts = self["bass"], self["comping"], self["drums"]
        feel = 0.0 if self._on_grid else self["feel"]
        self.band = BandControls(self.network.seed, *parts, feel=feel)
        if scale := self["scale"]:
            self.band = replace(self.band, scale=scale.mask)
        # With a scale and no chart, the scale's own chord is played.
        self.stand_in: Chord | None = scale.chord if scale and not self._has_chart else None


def _plain(name: str) -> str:
    return re.sub(r"[\W_]", "", name).casefold()

"""Plain values as people give them to a command or a function: what is meant, or an error."""

import math
import os
import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from chime_osc.disk import user_path
from chime_osc.engine.controls import CONTROLS, checked, checked_number
from chime_osc.music.errors import ChimeError, quoted
from chime_osc.music.pitch import pitch_class
from chime_osc.music.tune import TEMPOS, Meter

_SWITCH_WORDS = {"on": 1, "yes": 1, "true": 1, "off": 0, "no": 0, "false": 0}


def refusal(name: str, takes: str, value: object) -> ChimeError:
    plain = value is None or isinstance(value, str | int | float | tuple | list)
    given = quoted(value) if plain else f"a value of type {type(value).__name__}"
    return ChimeError(f"{name} takes {takes}, not {given}")


def as_float(name: str, value: Any, low: float, high: float) -> float:
    if not low <= (number := _number(value)) <= high:
        raise refusal(name, f"a number from {low} to {high}", value)
    return number


def as_int(name: str, value: Any, low: int, high: int) -> int:
    number = _number(value)
    if not (low <= number <= high and number.is_integer()):
        raise refusal(name, f"a whole number from {low} to {high}", value)
    return int(number)


def as_switch(name: str, value: Any) -> bool:
    if (number := _number_or_switch(value)) not in (0, 1) and value is not None:
        raise refusal(name, "True or False", value)
    return number == 1


def as_name(name: str, value: object) -> str | None:
    """The name or number of a track or a tune, if one is given."""
    if value is None or (isinstance(value, str) and value.strip()):
        return value
    if not (number := _number(value)).is_integer():
        raise refusal(name, "a name or a number", value)
    return str(int(number))


def as_file(name: str, value: object, takes: str = "a file's path") -> str | Path:
    """Text stays text, as it may also be a name."""
    if isinstance(value, str | bytes | os.PathLike):
        text = os.fsdecode(value)
        if text.strip() and "\0" not in text:
            return Path(text) if isinstance(value, os.PathLike) else text
    raise refusal(name, takes, value)


def as_path(name: str, value: object) -> Path:
    return user_path(as_file(name, value))


def as_tempo(value: object) -> float:
    return float(checked_number("tempo", as_float("tempo", value, *TEMPOS), float, *TEMPOS))


def as_start(value: object) -> float:
    return as_float("start", value, -3600, 86400)


def as_meter(value: object) -> Meter:
    """From `"6/8"`, `(6, 8)` or, for quarter notes, `3`."""
    parts = value.split("/") if isinstance(value, str) else value
    numbers = list(map(_number, parts if isinstance(parts, tuple | list) else [value]))
    if len(numbers) not in (1, 2) or not all(number.is_integer() for number in numbers):
        raise refusal("meter", "a time signature like 3/4 or 6/8", value)
    return Meter(*map(int, numbers)).checked()


def key_number(text: str) -> int:
    """The MIDI note for a number, or for a name with C4 as middle C."""
    name = re.fullmatch(r"([A-Ga-g][#b]?)(-1|\d)", text.strip().replace("♯", "#").replace("♭", "b"))
    if name:
        natural = pitch_class(name[1][0]) + 12 * (int(name[2]) + 1)
        number = natural + {"#": 1, "b": -1}.get(name[1][1:], 0)
    else:
        number = int(text) if re.fullmatch(r"\s*[0-9]{1,3}\s*", text) else -1
    if not 0 <= number <= 127:
        raise ChimeError(f"{quoted(text)} is no key; write it like C4 (middle C) or 60")
    return number


def as_pitch(name: str, value: object) -> int:
    """From a MIDI note or a name such as `Bb4`, where C4 is 60."""
    number = _number(value)
    if isinstance(value, str) and math.isnan(number):
        with suppress(ChimeError):
            number = key_number(value)
    if not 0 <= number <= 127:
        raise refusal(name, "a MIDI note from 0 to 127, or a name like Bb4", value)
    return round(number)


def as_control(name: object, value: object) -> Any:
    """A value that the control takes. None is its default."""
    if not isinstance(name, str):
        raise refusal("set", "a control's name", name)
    if name in CONTROLS and (value is None or (isinstance(value, str) and value == "default")):
        return "default"
    if name in CONTROLS and CONTROLS[name].parse:
        return checked(name, value.tolist() if hasattr(value, "tolist") else _plain_items(value))
    if name in ("low", "high") and isinstance(value, str):
        return as_pitch(name, value)
    if name in CONTROLS and not isinstance(value, CONTROLS[name].kind):
        if not math.isnan(number := _number_or_switch(value)):
            value = int(number) if number.is_integer() else number
        elif not isinstance(value, str):
            raise refusal(name, CONTROLS[name].values, value)
    return checked(name, value)


def as_controls(keywords: Mapping[str, object]) -> dict[str, Any]:
    """The controls that a command or a function starts with. A routine brings the band."""
    named = {"chart_loop" if name == "loop" else name: value for name, value in keywords.items()}
    controls = {name: as_control(name, value) for name, value in named.items()}
    has_routine = controls.get("routine", "none") not in ("none", "default")
    if has_routine and controls.get("band", "default") == "default":
        controls["band"] = 1
    return controls


def _plain_items(value: object) -> object:
    """NumPy's numbers in a list become Python's."""
    if not isinstance(value, list | tuple):
        return value
    return [item.tolist() if hasattr(item, "tolist") else item for item in value]


def _number(value: Any) -> float:
    """NaN, which lies in no range, for anything that is not a number."""
    with suppress(TypeError, ValueError, OverflowError):
        if not isinstance(value, bool):
            return float(value)
    return math.nan


def _number_or_switch(value: object) -> float:
    if isinstance(value, str):
        value = _SWITCH_WORDS.get(value.strip().lower(), value)
    return _number(int(value) if isinstance(value, bool) else value)

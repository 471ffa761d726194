"""Knobs, pedals, keys and program changes that work the controls."""

import re
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from chime_osc.arguments import as_control, as_float, key_number
from chime_osc.engine.controls import CONTROLS
from chime_osc.hosts.midi.sounding import PRESSED
from chime_osc.music.errors import ChimeError, quoted

if TYPE_CHECKING:
    from chime_osc.live.player import LivePlayer

Source = tuple[str, int]  # "cc", "note" or "program", and its number


class Target(NamedTuple):
    name: str
    values: tuple[Any, ...] = ()  # those that the user listed, to choose among


ACTIONS = ("good", "bad", "play", "end", "faster", "slower", "chart", "forget", "panic")
_PLAYABLE = {name: c for name, c in CONTROLS.items() if c.playable}
TEXTS = tuple(name for name, c in _PLAYABLE.items() if c.parse)
SWITCHES = tuple(n for n, c in _PLAYABLE.items() if c.choices or n in ("bars", "style"))
KNOBS = (*(name for name in _PLAYABLE if name not in (*SWITCHES, *TEXTS)), "tempo")
OWN_CLOCK_ONLY = ("play", "faster", "slower", "tempo", "tempo_step")
PEDALS = {"sustain": 64, "middle": 66, "soft": 67}
PROGRAM: Source = "program", 0

DEFAULT_MAP: dict[Source, Target] = {
    **{("cc", PEDALS["middle"]): Target("good"), ("cc", 110): Target("good")},
    ("cc", 111): Target("bad"),
    **{("cc", control.cc): Target(name) for name, control in CONTROLS.items() if control.cc},
}
TEMPO_STEP = 4
_PLAYED_TEMPOS = (30, 400)
_TURN_LENGTHS = (1, 2, 4, 8, 12, 16, 32)


def parse_map(entries: Sequence[str], own_clock: bool) -> dict[Source, Target]:
    """The default map, changed by entries such as `cc1=density` and `A0=scale:D dorian/none`."""
    mapped = dict(DEFAULT_MAP)
    for entry in entries:
        source, _, target = entry.partition("=")
        try:
            mapped[_source(source.strip().lower())] = _target(target, own_clock)
        except ChimeError as error:
            raise ChimeError(f"--map {quoted(entry)}: {error}") from None
    return {source: target for source, target in mapped.items() if target.name != "none"}


def _source(word: str) -> Source:
    if word == "program":
        return PROGRAM
    if word in PEDALS:
        return "cc", PEDALS[word]
    if (controller := re.fullmatch(r"cc ?([0-9]{1,3})", word)) and int(controller[1]) < 120:
        return "cc", int(controller[1])
    if re.fullmatch(r"[a-g][#b♯♭]?-?\d", word):
        return "note", key_number(word)
    raise ChimeError(
        "before the = goes cc0 to cc119, program, a key such as A0, or a pedal: "
        + ", ".join(PEDALS)
    )


def _target(text: str, own_clock: bool) -> Target:
    name, colon, listed = text.partition(":")
    name = name.strip().lower().replace("-", "_")
    name = "chart_loop" if name == "loop" else name  # as the option is called
    controls = (*KNOBS, *SWITCHES, *TEXTS)
    if name not in (names := (*controls, *ACTIONS, "none")):
        raise ChimeError(f"write it like cc1=density, with one of {', '.join(names)}")
    if name in OWN_CLOCK_ONLY and not own_clock:
        raise ChimeError("it needs --clock internal or link")
    if not colon and name not in TEXTS:
        return Target(name)
    if name not in controls:
        raise ChimeError(f"{name} takes no values")
    words = [word.strip() for word in listed.split("/")]
    if not all(words):
        example = f"{name}:{CONTROLS[name].example}/none" if name in TEXTS else "bars:2/4/8"
        raise ChimeError(f'list its values with / between them, as in "{example}"')
    if name == "tempo":
        return Target(name, tuple(as_float(name, word, *_PLAYED_TEMPOS) for word in words))
    try:
        return Target(name, tuple(as_control(name, word) for word in words))
    except ChimeError as error:
        raise ChimeError(f"{error}. A / goes between values") from None


class Panel:
    def __init__(self, mapped: Mapping[Source, Target]) -> None:
        self._mapped = mapped
        self._down: set[Source] = set()
        self._places: dict[Source, int] = {}  # of pedals and keys, in their lists of values

    def hear(self, message: Any, live: "LivePlayer") -> str | None:
        """What was done, which may be nothing; None if the message is not mapped."""
        if message.type == "control_change":
            source, value = ("cc", message.control), message.value
        elif message.type in ("note_on", "note_off"):
            source, value = ("note", message.note), message.velocity * (message.type == "note_on")
        elif message.type == "program_change":
            source, value = PROGRAM, message.program
        else:
            return None
        if not (target := self._mapped.get(source)):
            return None
        name, values = target
        if source == PROGRAM:
            return _choose(live, target, value)
        if source[0] == "note":
            return self._press(live, source, value) if value else ""
        is_pedal = source[1] in PEDALS.values()
        if len(values) > 1 and not is_pedal:
            return _set(live, name, _under_knob(values, value))
        if not values and (name in KNOBS or (name in SWITCHES and not is_pedal)):
            return turn(live, name, value)
        # A pedal sends many values on its way down; a button may send only 127.
        again = source in self._down and (is_pedal or value < 127)
        (self._down.add if value >= PRESSED else self._down.discard)(source)
        return self._press(live, source) if value >= PRESSED and not again else ""

    def _press(self, live: "LivePlayer", source: Source, velocity: int = 127) -> str:
        """A list is gone through in order, as it may repeat a value or hold one that is refused."""
        name, values = self._mapped[source]
        if not values:
            return press(live, name, velocity)
        now = live.player.tempo if name == "tempo" else live.player.settings.values[name]
        place = self._places.get(source, 0 if values[0] == now else -1)
        self._places[source] = place = (place + 1) % len(values)
        return _set(live, name, values[place])


def _choose(live: "LivePlayer", target: Target, program: int) -> str:
    """Each program is one of the choices. Where there are none, it is as a knob or a button."""
    name, values = target
    values = values or (tuple(_choices(live, name)) if name in SWITCHES else ())
    if not values:
        return press(live, name, program)
    if program >= len(values):
        raise ChimeError(f"{name} has only the first {len(values)} programs")
    return _set(live, name, values[program])


def _under_knob(choices: Sequence[Any], value: int) -> Any:
    return choices[value * len(choices) // 128]


def turn(live: "LivePlayer", target: str, value: int) -> str:
    """Set a control from a knob at 0 to 127. Its middle is the default, and 0 a word like auto."""
    if target == "tempo":
        return _set_tempo(live, 50 + 2 * value)
    if target in SWITCHES:
        return _set(live, target, _under_knob(_choices(live, target), value))
    control = CONTROLS[target]
    if control.word and not value:
        return _set(live, target, control.word)
    low, high, middle = control.low, control.high, control.default
    if not isinstance(middle, int | float) or middle in (low, high):
        middle = low + (high - low) * 64 / 127
    end, share = (low, (64 - value) / 64) if value < 64 else (high, (value - 64) / 63)
    number = middle + (end - middle) * share
    return _set(live, target, round(number, 2) if control.kind is float else round(number))


def press(live: "LivePlayer", target: str, velocity: int = 127) -> str:
    """Do an action, or move a switch on to its next choice."""
    from chime_osc.engine.harmony import CHART

    player = live.player
    match target:
        case "good" | "bad":
            player.reward(1 if target == "good" else -1)
            return "more like that" if target == "good" else "less like that"
        case "faster" | "slower":
            return _set_tempo(live, player.tempo + TEMPO_STEP * (1 if target == "faster" else -1))
        case "play":
            (live.stop if live.last_reply else live.start)()
            return ""
        case "end":
            player.end()
            return "ending after this chorus" if live.last_reply else ""
        case "chart":
            player.chord(CHART)
            return "back to the chart"
        case "forget":
            player.forget()
            return "forgot what it learned"
        case "panic":
            live.panic()
            return "panic"
    if target in KNOBS:
        return turn(live, target, velocity)
    choices, now = _choices(live, target), player.settings.values[target]
    index = choices.index(now) + 1 if now in choices else 0
    return _set(live, target, choices[index % len(choices)])


def _choices(live: "LivePlayer", control: str) -> Sequence[Any]:
    if control == "style":
        return ("none", *live.player.model.styles)
    return CONTROLS[control].choices or _TURN_LENGTHS


def _set(live: "LivePlayer", control: str, value: Any) -> str:
    if control == "tempo":
        return _set_tempo(live, value)
    live.player.set(control, value)
    return f"{control} {value}"


def _set_tempo(live: "LivePlayer", tempo: float) -> str:
    live.state_tempo(min(max(round(tempo), _PLAYED_TEMPOS[0]), _PLAYED_TEMPOS[1]))
    return f"{live.player.tempo:.0f} BPM"

"""The controls. Every host takes them from this table: after a change, run tools.generate."""

import math
import re
from collections.abc import Callable
from typing import Any, NamedTuple

from chime_osc.engine.routine.words import parse_bars, parse_routine
from chime_osc.music.errors import ChimeError, quoted
from chime_osc.music.grooves import GROOVES
from chime_osc.music.instruments import INSTRUMENTS
from chime_osc.music.user_scale import parse_scale

MODES = ("trade", "solo", "answer", "duet", "listen")
MAX_STEP = 2**31 - 2**10  # leaves room for lookahead in an OSC integer
SWITCH = (0, 1)


class Control(NamedTuple):
    """A number from `low` to `high`, one of `choices`, or text."""

    kind: type
    default: Any  # None leaves it to the model, or to chance
    help: str
    low: float = 0
    high: float = 1
    choices: tuple[Any, ...] = ()
    word: str = ""  # such as auto or none: also taken, and means None
    parse: Callable[[str], Any] | None = None  # reads text, or raises ChimeError
    example: str = ""  # of such text
    cc: int | None = None  # the MIDI controller that works it by default
    network: bool = False  # whether the networks are told of it
    playable: bool = True  # False gives it no widget and no MIDI mapping

    @property
    def is_text(self) -> bool:
        return self.kind is str and not self.choices

    @property
    def values(self) -> str:
        text = ", ".join(map(str, self.choices)) or f"{self.low} to {self.high}"
        if self.is_text:
            text = f'text such as "{self.example}"' if self.parse else "a name"
        return f"{text}, or {self.word}" if self.word else text

    def meaning(self, value: Any) -> Any:
        """What the engine makes of a checked value."""
        if value == self.word:
            return None
        if self.choices == SWITCH:
            return bool(value)
        return self.parse(value) if self.parse else value


# The MIDI standard leaves controllers 102 to 119 undefined. 110 and 111 give rewards.
CONTROLS = {
    "mode": Control(str, "trade", "Who plays when.", choices=MODES, cc=107),
    "bars": Control(int, 4, "The length of a turn.", 1, 256),
    "first": Control(str, "human", "Who takes the first turn.", choices=("human", "machine")),
    "lookahead": Control(int, 0, "Steps by which notes are sent early.", 0, 64, playable=False),
    "origin": Control(
        int, 0, "The step that is bar 1, beat 1.", -MAX_STEP, MAX_STEP, playable=False
    ),
    "swing": Control(float, 1.0, "0 is straight; 1 is natural for the tempo.", 0, 2, cc=106),
    "feel": Control(float, 1.0, "How much human timing and touch; 1 is as learned.", 0, 2, cc=112),
    "grid": Control(
        int, 12, "Divisions of a beat on which notes start.", choices=(2, 3, 4, 12), network=True
    ),
    "temperature": Control(
        float, 1.0, "Lower is safer, higher is wilder; 1 is as trained.", 0, 4, cc=105, network=True
    ),
    "density": Control(float, 0.5, "From sparse to busy; 0.5 is as trained.", cc=102, network=True),
    "energy": Control(
        float,
        "auto",
        "How high, busy and loud; auto lets a solo build by itself.",
        word="auto",
        cc=113,
        network=True,
    ),
    "outside": Control(
        float, 0.5, "How far it steps outside the chords; 0.5 is as trained.", cc=103, network=True
    ),
    "imitation": Control(
        float, 0.5, "How much it quotes the human; 0.5 is as trained.", cc=104, network=True
    ),
    "low": Control(int, None, "The lowest MIDI note; by default the model's.", 0, 127),
    "high": Control(int, None, "The highest MIDI note; by default the model's.", 0, 127),
    "style": Control(str, "none", "One of the model's styles.", word="none", network=True),
    "scale": Control(
        str,
        "none",
        "Every pitched part stays in this scale.",
        word="none",
        parse=parse_scale,
        example="D dorian",
        network=True,
    ),
    "chart_transpose": Control(int, 0, "Semitones added to the chart.", -48, 48),
    "input_transpose": Control(int, 0, "Semitones added to the notes that come in.", -48, 48),
    "input_latency": Control(float, 0.0, "Milliseconds by which human notes arrive late.", 0, 2000),
    "learn": Control(
        int, 1, "1 goes on learning while it plays.", choices=SWITCH, cc=109, network=True
    ),
    "band": Control(int, 0, "1 adds bass, comping and drums.", choices=SWITCH, cc=108),
    "groove": Control(
        str,
        "auto",
        "What the band plays, and whether eighths swing; auto follows the chart's style.",
        choices=("auto", *GROOVES),
        cc=114,
    ),
    "bass": Control(int, 1, "0 has the band's bass sit out.", choices=SWITCH, cc=115),
    "comping": Control(int, 1, "0 has the band's piano sit out.", choices=SWITCH, cc=116),
    "drums": Control(int, 1, "0 has the band's drums sit out.", choices=SWITCH, cc=117),
    "routine": Control(
        str,
        "none",
        "The choruses to play, in place of mode and bars.",
        word="none",
        parse=parse_routine,
        example="head, you 2, chime 2, fours 2, head, end",
    ),
    "chart_loop": Control(
        str, "none", "The only bars to play.", word="none", parse=parse_bars, example="9-12"
    ),
    "key_step": Control(int, 0, "Semitones added to the chart at each chorus.", -12, 12),
    "tempo_step": Control(
        float, 0.0, "BPM added at each chorus, unless a DAW keeps the time.", -60, 60
    ),
    "instrument": Control(
        str, "concert", "Whose written pitch is shown.", choices=tuple(INSTRUMENTS)
    ),
    "seed": Control(
        int, None, "Makes the playing repeatable.", -(2**31), 2**31 - 1, playable=False
    ),
}


def checked(name: str, value: object) -> Any:
    """`value` as the control's own type, if the control takes it. "default" undoes any other.

    Text may come as a list of words and numbers, as Max and Pd send it.
    """
    if name not in CONTROLS:
        raise ChimeError(f"no control is called {quoted(name)}; use {', '.join(CONTROLS)}")
    control = CONTROLS[name]
    atoms = value if isinstance(value, list | tuple) else [value]
    if control.kind is str and all(isinstance(atom, str | int | float) for atom in atoms):
        value = " ".join(map(as_text, atoms)).strip() or control.word
    elif len(atoms) == 1:
        value = atoms[0]
    plain = value.strip().lower() if isinstance(value, str) else value
    if plain == "default":
        return control.default
    if control.word and plain == control.word:
        return control.word
    for choice in control.choices:
        if _joined(choice) == _joined(plain):
            return choice
    if control.is_text and isinstance(value, str):
        control.meaning(value)
        return value
    if control.kind is str or control.choices or (control.word and isinstance(value, str)):
        raise ChimeError(f"{name} takes {control.values}, not {quoted(value)}")
    return checked_number(name, value, control.kind, control.low, control.high)


def _joined(value: object) -> object:
    """`two-feel` is also typed `two feel` and, where a name takes no hyphen, `twoFeel`."""
    return re.sub(r"[\s_-]", "", value).replace("♭", "b") if isinstance(value, str) else value


def checked_number(name: str, value: Any, kind: type, low: float, high: float) -> Any:
    """`value` as a `kind` from `low` to `high`. Hosts send whole numbers as floats too."""
    try:
        if low <= value <= high and (kind is float or math.isclose(value, round(value))):
            return round(float(value), 6) if kind is float else round(value)
    except TypeError:
        pass
    noun = "a number" if kind is float else "a whole number"
    raise ChimeError(f"{name} takes {noun} from {low} to {high}, not {quoted(value)}")


def as_text(value: Any) -> str:
    """Max and Pd turn a word of digits into a number."""
    return f"{value:g}" if isinstance(value, float) else str(value)

"""One voice of an ABC tune, built into measures a symbol at a time."""

from __future__ import annotations

import re
from dataclasses import dataclass, field, replace

from chime_osc.files.abc.fields import ACCIDENTALS
from chime_osc.files.score import Measure, Written
from chime_osc.music.chord import Chord
from chime_osc.music.errors import ChimeError, quoted
from chime_osc.music.pitch import LETTERS, pitch_class
from chime_osc.music.repeats import MAX_UNROLLED_BARS
from chime_osc.music.symbols import parse_chord
from chime_osc.music.tune import Meter

NOTE = re.compile(r"(\^\^|__|[=^_])?([A-Ga-g])([,']*)(\d*/*\d*)( ?-)?")
_BASS_ONLY = re.compile(r"/([A-Ga-g][#b+]?)|([a-g][#b+]?)")
_LOOKS_LIKE_A_CHORD = re.compile(
    r"(?:[A-H][#b]?|Do|Re|Mi|Fa|Sol|La|Si)(?:m|maj|min|dim|aug|sus)?[^A-Za-z\s.]\S*|Hm?|Fa"
)
_DECORATIONS = {"dacoda": "to coda", "dacapo": "D.C.", "S": "segno", "O": "coda"}


@dataclass
class Notation:
    """The state that fields set: a file hands it to its tunes, and a tune to its voices."""

    meter: Meter | None = None
    unit: float | None = None
    key: dict[str, int] = field(default_factory=dict)
    carry: str = "octave"  # how far an accidental reaches in its bar: not, octave or pitch
    shifts: dict[str, int] = field(default_factory=dict)  # semitones, by what asked for them
    drums: bool = False
    spelling: dict[str, str] = field(default_factory=dict)  # chords in solfège, as letters

    def copy(self) -> Notation:
        return replace(self, shifts=dict(self.shifts))


class Voice:
    def __init__(self, notation: Notation) -> None:
        self.notation = notation
        self.name = ""
        self.measures: list[Measure] = []
        self.sections: set[int] = set()  # measures after a double bar or a P: field
        self.parts: list[tuple[str, int]] = []
        self.graces = 0
        self.unknown_chords: list[str] = []
        self.in_overlay = False
        self._measure = Measure("1")
        self._accidentals: dict[str | int, int] = {}
        self._last: list[tuple[int, int]] = []  # staff place and pitch of the latest notes
        self._last_length = 0.0
        self._ties: dict[int, int] = {}
        self._ties_into_endings: dict[int, int] = {}
        self._broken = 1.0
        self._tuplet, self._tuplet_left = 1.0, 0
        self._chord: Chord | None = None
        # Those that wait for their note, each with whether it gives way to a later one.
        self._symbols: list[tuple[bool, Chord | None]] = []
        self._words: list[str] = []

    @property
    def note_count(self) -> int:
        return sum(len(measure.notes) for measure in self.measures)

    def notes(self, heads: list[tuple[str, ...]], length: str = "") -> None:
        """A note, a chord of them or, with no heads, a rest. A chord lasts as its first note."""
        beats = (self.notation.unit or 0.5) * _multiple(length) * self._broken
        beats *= _multiple(heads[0][3]) if heads else 1
        if self._tuplet_left:
            beats *= self._tuplet
            self._tuplet_left -= 1
        self._attach()
        measure, ties = self._measure, self._ties
        self._ties, self._last, self._last_length, self._broken = {}, [], beats, 1.0
        shift = sum(self.notation.shifts.values())
        for accidental, letter, octaves, _, tie in (
            () if self.notation.drums or not beats else heads
        ):
            octave = letter.islower() + octaves.count("'") - octaves.count(",")
            place = 60 + 12 * octave + LETTERS[letter.upper()]
            pitch = place + self._alteration(accidental, letter.upper(), place) + shift
            if not accidental:
                pitch = ties.get(place, pitch)  # a tie carries its accidental over the bar line
            if tie:
                self._ties[place] = pitch
            self._last.append((place, pitch))
            measure.notes.append(Written(measure.length, beats, pitch, bool(tie)))
        measure.length += beats

    def _alteration(self, accidental: str, letter: str, place: int) -> int:
        reach = letter if self.notation.carry == "pitch" else place
        if not accidental:
            return self._accidentals.get(reach, self.notation.key.get(letter, 0))
        if self.notation.carry != "not":
            self._accidentals[reach] = ACCIDENTALS[accidental]
        return ACCIDENTALS[accidental]

    def tie(self) -> None:
        measure = self._measure if self._measure.length or not self.measures else self.measures[-1]
        for back in range(1, min(len(self._last), len(measure.notes)) + 1):
            measure.notes[-back] = measure.notes[-back]._replace(tied=True)
        self._ties = dict(self._last)

    def broken_rhythm(self, sign: str) -> None:
        if not self._measure.length:
            return
        short = 0.5 ** len(sign)
        first, self._broken = (2 - short, short) if sign[0] == ">" else (short, 2 - short)
        notes, length = self._measure.notes, self._last_length * first
        for back in range(1, len(self._last) + 1):
            notes[-back] = notes[-back]._replace(duration=length)
        self._measure.length += length - self._last_length
        self._last_length = length

    def tuplet(self, text: str) -> None:
        """`(p:q:r` puts p notes in the time of q, for the next r notes."""
        p, q, r = (int(figure or 0) for figure in [*text[1:].split(":"), "", ""][:3])
        meter = self.notation.meter or Meter()
        compound = meter.upper % 3 == 0 and meter.upper > 3
        q = q or {2: 3, 3: 2, 4: 3, 6: 2, 8: 3}.get(p, 3 if compound else 2)
        self._tuplet, self._tuplet_left = q / p, r or p

    def rest_bars(self, count: int) -> None:
        for index in range(count):
            if index:
                self.bar_line("|")
            self._attach()
            self._measure.length += (self.notation.meter or Meter()).beats
        self._last, self._ties = [], {}

    def quoted_text(self, text: str) -> None:
        """A chord symbol or, failing that, words."""
        text = self.notation.spelling.get(text, text).strip()[:200]
        if not text or text[0] in "^_<>@":
            self._words.append(text[1:])
            return
        if (bass := _BASS_ONLY.fullmatch(text)) and self._chord:
            name = (bass[1] or bass[2]).replace("+", "#").capitalize()
            chord = replace(self._chord, bass=pitch_class(name), bass_name=name)
            self._symbols.append((False, chord))
            return
        # After the chord may come an alternative: "G(Em)" or "G;Em".
        for symbol in (text, re.split(r"\s*[(;]|\s+(?=[A-G])|\\n", text)[0], _before_remark(text)):
            try:
                self._chord = parse_chord(symbol)
            except ChimeError:
                continue
            self._symbols.append((text[0] == "(", self._chord))
            return
        if _LOOKS_LIKE_A_CHORD.fullmatch(text):
            self.unknown_chords.append(quoted(text))
            self._symbols.append((True, None))
        else:
            self._words.append(text)

    def decoration(self, name: str) -> None:
        self._words.append(_DECORATIONS.get(name, name))

    def _attach(self) -> None:
        """Give the coming note the symbols and words that were written before it."""
        if self._symbols:
            _, chord = min(self._symbols, key=lambda symbol: symbol[0])
            shift = sum(self.notation.shifts.values())
            self._measure.chords.append((self._measure.length, chord and chord.transposed(shift)))
            self._symbols = []
        if self._words:
            self._take_words(self._measure)

    def _take_words(self, measure: Measure, at_bar_line: bool = False) -> None:
        words, self._words = self._words, []
        for word in words:
            if word.lower() not in ("segno", "coda"):
                measure.marks.take_words(word)
            elif at_bar_line:
                self._words.append(word)
            elif word.lower() == "segno":
                measure.marks.segno = True
            elif measure.length:
                measure.sign_after = True
            else:
                measure.sign_before = True

    def bar_line(self, sign: str) -> None:
        if self._measure.length:
            if len(self.measures) == MAX_UNROLLED_BARS:
                raise ChimeError(f"it has over {MAX_UNROLLED_BARS} bars; split it up")
            self._measure.meter = self.notation.meter
            self.measures.append(self._measure)
            self._measure = Measure(str(len(self.measures) + 1))
        self._accidentals, self.in_overlay, self._tuplet_left = {}, False, 0
        self._symbols = [(True, chord) for _, chord in self._symbols[:1]]
        self.end_line()
        closing, opening = len(sign) - len(sign.lstrip(":")), sign.endswith(":")
        if closing and self.measures:
            self.measures[-1].marks.times = closing + 1 if "|" in sign else 2
        self._measure.marks.opens |= opening
        if sign in ("||", "|]", "[|", "||]"):
            self.sections.add(len(self.measures))
            self.mark_break()

    def mark_break(self) -> None:
        if self.measures and not self._measure.length:
            self.measures[-1].breaks = True

    def end_line(self) -> None:
        """Words such as Fine, with no note after them, belong to the bar before."""
        if self._words and self.measures and not self._measure.length:
            self._take_words(self.measures[-1], at_bar_line=True)

    def ending(self, text: str) -> None:
        if self._measure.length:
            self.bar_line("|")
        spans = [[int(figure) for figure in span.split("-")] for span in text.split(",")]
        passes = tuple(n for span in spans for n in range(span[0], span[-1] + 1))
        self._measure.marks.ending = passes
        if 1 in passes:
            self._ties_into_endings = self._ties
        self._ties = self._ties_into_endings

    def start_part(self, label: str) -> None:
        if label.lower() == "coda":
            self._words.append("coda")
        if self._measure.length and re.fullmatch(r"[A-Z]", label):
            self.bar_line("|")
        if not self._measure.length:
            self.parts.append((label, len(self.measures)))
            self.sections.add(len(self.measures))
            self.mark_break()

    def change_tempo(self, tempo: float) -> None:
        self._measure.tempos.append((self._measure.length, tempo))

    def change_meter(self, meter: Meter | None) -> None:
        if self._measure.length >= (self.notation.meter or Meter()).beats:
            self.bar_line("|")
        self.notation.meter = meter


def _before_remark(text: str) -> str:
    """The `G7` of `G7 break`. A bare letter may be a word, as in `A tempo`."""
    return match[1] if (match := re.match(r"([A-G]\S*[\d#]\S*|[B-G][bm]+) +[a-z]", text)) else text


def _multiple(length: str) -> float:
    """`3`, `3/2`, `/` or `//` as a multiple of the unit length."""
    if not length:
        return 1.0
    upper, slash, lower = length.partition("/")
    divisor = int(lower.lstrip("/")[:9] or 2) * 2 ** min(lower.count("/"), 9) if slash else 1
    if not divisor:
        raise ChimeError(f"{quoted(length)} is not a note length")
    return int(upper[:9] or 1) / divisor

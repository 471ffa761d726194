"""The corpus format: one tune a line, as JSON.

A line with `"continues": true` adds to the tune before it, so that a take can grow bar by bar.
"""

import gzip
import io
import json
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any, BinaryIO

from chime_osc.files.parts import printable
from chime_osc.music.chord import chord_name
from chime_osc.music.errors import ChimeError, quoted
from chime_osc.music.symbols import parse_chord
from chime_osc.music.tune import (
    CHANNELS,
    DEFAULT_VELOCITY,
    MAX_BEATS,
    VELOCITY_PER_DECIBEL,
    Meter,
    Note,
    Tune,
    exact_meter,
    tempo_changes,
)

# Above a take of MAX_BEATS with a band, which is the largest real file.
MAX_BYTES = 80 * 2**20  # unpacked
MAX_LINES, MAX_LISTS, MAX_VALUES = 250_000, 4_000_000, 16_000_000
MAX_LINE_BYTES, MAX_LINE_LISTS = 24 * 2**20, 1_000_000
MAX_CHANGES = 1_000_000  # chords, tempos and all other rows but notes
MAX_TUNES, MAX_TOTAL_BEATS = 20_000, 2_000_000
# Music packs to a third or a tenth. Only a small file may pack far better than that.
MAX_PACKING, _SMALL_BYTES = 200, 4 * 2**20
WEIMAR_CREDIT = (
    "Contains information from the Weimar Jazz Database (Jazzomat Research Project, Hochschule "
    "für Musik Franz Liszt Weimar, https://jazzomat.hfm-weimar.de/), made available under the "
    "Open Database License (ODbL) 1.0."
)
# Loudness is in decibels: 65 is a middling velocity, and anything under 20 is not a measurement.
_MIDDLE_DB, _JUNK_DB = 65.0, 20.0
_GROWING = (
    "chords",
    "meters",
    "time_signatures",
    "tempos",
    "choruses",
    "spans",
    "routine",
    "written",
)

Line = dict[str, Any]


def read_corpus(path: Path, performed: bool = False) -> list[Tune]:
    """With `performed`, notes take their onsets and lengths from that field, where there is one."""
    if _checked_size(path) > _SMALL_BYTES:
        _tunes(path, _skimmer(path))
    return _tunes(path, json.loads, performed)


def _skimmer(path: Path) -> Callable[[str], Line]:
    """Parses a line but for its notes, so that a large file's mistake is found ten times sooner."""
    from chime_osc.files.jsonl.skimming import Skimmer

    skimmer = Skimmer((*_FIELDS, "continues"), MAX_CHANGES)

    def skim(text: str) -> Line:
        line = skimmer.skim(text)
        _check_limit(path, skimmer.rows, MAX_CHANGES, "chords and other changes")
        return line

    return skim


def _tunes(path: Path, parse: Callable[[str], Any], performed: bool = False) -> list[Tune]:
    tunes: list[Tune] = []
    beats = 0.0
    for number, line in _joined_lines(path, parse):
        try:
            tunes.append(tune_from_line(_as_performed(line) if performed else line))
        except ChimeError as error:
            raise ChimeError(f"{path}, line {number}: {error}") from None
        beats += tunes[-1].length
        _check_limit(path, len(tunes), MAX_TUNES, "tunes")
        _check_limit(path, beats, MAX_TOTAL_BEATS, "beats")
    return tunes


def _as_performed(line: Line) -> Line:
    if not line.get("performed"):
        return line
    try:
        pairs = zip(line["performed"], line["notes"], strict=True)
        return line | {"notes": [[max(real[0], 0), real[1], *note[2:]] for real, note in pairs]}
    except (TypeError, ValueError, LookupError):
        raise ChimeError("'performed' must be an [onset, duration] for each note") from None


def encode_line(line: Line) -> bytes:
    return json.dumps(line, separators=(",", ":")).encode() + b"\n"


def _joined_lines(path: Path, parse: Callable[[str], Any]) -> Iterator[tuple[int, Line]]:
    """Each tune's object, with the number of its first line."""
    start, tune, recent = 0, None, 0
    for number, text in enumerate(_lines(path), 1):
        if text.isspace():
            continue
        if len(text) > MAX_LINE_LISTS:
            lists, where = sum(map(text.count, "[{:")), f"{path}, line {number}"
            _check_limit(where, len(text) / 2**20, MAX_LINE_BYTES >> 20, "MB of text")
            _check_limit(where, lists, MAX_LINE_LISTS, "notes and other lists")
        try:
            line = parse(text)
            if not isinstance(line, dict):
                raise ValueError("it is not an object")
            if line.get("continues") and tune is not None:
                _extend(tune, line, recent)
                recent = len(line.get("notes", ()))
                continue
            recent = len(notes) if isinstance(notes := line.get("notes"), list) else 0
        except ChimeError:
            raise
        except (ValueError, RecursionError, TypeError, AttributeError, LookupError) as error:
            if tune is not None and "continues" in tune and not text.endswith("\n"):
                break  # a take whose recorder was killed in the middle of a bar
            raise ChimeError(
                f"{path}, line {number}: {getattr(error, 'msg', error)}; "
                "a corpus has one whole JSON object a line"
            ) from None
        if tune is not None:
            yield start, tune
        start, tune = number, line
    if tune is not None:
        yield start, tune


def _lines(path: Path) -> Iterator[str]:
    with _opened(path) as file:
        text = io.TextIOWrapper(file, encoding="utf-8-sig")
        yield from iter(partial(text.readline, MAX_LINE_BYTES + 1), "")


@contextmanager
def _opened(path: Path) -> Iterator[BinaryIO]:
    opener: Any = gzip.open if path.suffix.lower() == ".gz" else open
    try:
        with opener(path, "rb") as file:
            yield file
    except UnicodeDecodeError:
        raise ChimeError(f"{path}: not UTF-8 text; save it as UTF-8") from None
    except (OSError, EOFError, zlib.error) as error:
        raise ChimeError(f"{path}: {getattr(error, 'strerror', None) or error}") from None


def _chunks(path: Path) -> Iterator[bytes]:
    with _opened(path) as file:
        yield from iter(partial(file.read, 2**20), b"")


def _checked_size(path: Path) -> int:
    """Count first: parsing takes a hundred times as long, and thirty times the memory."""
    size, marks = 0, dict.fromkeys(b"\n\r[{,", 0)
    for chunk in _chunks(path):
        if (size := size + len(chunk)) > max(_SMALL_BYTES, MAX_PACKING * path.stat().st_size):
            raise ChimeError(
                f"{path}: it unpacks to over {MAX_PACKING} times its size, which music does not; "
                "if you trust it, unpack it first"
            )
        marks = {mark: count + chunk.count(mark) for mark, count in marks.items()}
        feeds, returns, lists, objects, commas = marks.values()
        _check_limit(path, size / 2**20, MAX_BYTES >> 20, "MB of text")
        _check_limit(path, max(feeds, returns), MAX_LINES, "lines")
        _check_limit(path, lists + objects, MAX_LISTS, "notes and other lists")
        _check_limit(path, commas, MAX_VALUES, "values")
    return size


def _check_limit(path: Path | str, count: float, limit: int, things: str) -> None:
    if count > limit:
        raise ChimeError(f"{path}: it has over {limit:,} {things}; split it up")


def _extend(tune: Line, line: Line, recent: int) -> None:
    """The tune's last `recent` notes are those of the line before."""
    for key, value in line.items():
        if key == "notes":
            _extend_notes(tune.setdefault(key, []), value, recent)
        elif key in _GROWING:
            tune.setdefault(key, []).extend(value)
        elif key == "others":
            for part, notes in value.items():
                tune.setdefault(key, {}).setdefault(part, []).extend(notes)
        else:
            tune[key] = value


def _extend_notes(rows: list[Any], more: list[Any], recent: int) -> None:
    """A note held across a bar line comes again, longer, and replaces its earlier row."""
    if more == []:
        return
    first = len(rows) - recent
    places = {(row[0], row[2]): index for index, row in enumerate(rows[first:])}
    again = {places.get((onset, pitch)) for onset, _, pitch, *_ in more}
    rows[first:] = [row for index, row in enumerate(rows[first:]) if index not in again] + more


def tune_from_line(line: Line) -> Tune:
    values: Line = {}
    for key, (name, shape, read) in _FIELDS.items():
        if line.get(key) is None:
            if key in ("notes", "chords"):
                raise ChimeError(f"it has no {key!r}; give {shape}, or []")
            continue
        try:
            values[name] = read(line[key])
        except ChimeError as error:
            raise ChimeError(f"in {key!r}, {error}") from None
        except (TypeError, ValueError, IndexError, KeyError, AttributeError, OverflowError):
            raise ChimeError(f"{key!r} must be {shape}") from None
    if line.get("tempos") and not (values["tempos"] and "tempo" in values):
        values["tempo"] = float(min(dict(line["tempos"]).items())[1])  # the only one, or the first
    if "melid" in line:
        values.setdefault("credit", WEIMAR_CREDIT)
    return Tune(**values)


def line_from_tune(tune: Tune) -> Line:
    line: Line = {
        "id": tune.id,
        "title": printable(tune.title),  # a file's name may hold what JSON cannot
        "performer": tune.performer,
        "style": tune.style,
        "rhythm_feel": tune.feel,
        "credit": tune.credit,
        "tempo": tune.tempo and round(tune.tempo, 4),
        "tempos": [[_short(beat), _short(tempo)] for beat, tempo in tune.tempos],
        "meters": [[_short(beat), _short(meter.beats)] for beat, meter in tune.meters],
        "time_signatures": [[_short(beat), *meter] for beat, meter in tune.meters],
        "length_beats": _short(tune.stated_length or tune.length),
        "choruses": [[_short(beat), n] for n, beat in enumerate(tune.choruses, 1)],
        "routine": [[_short(beat), name] for beat, name in tune.sections],
        "part": tune.part,
        "others": {part: _note_rows(notes) for part, notes in tune.others.items() if notes},
        "written": [row[:3] for row in _note_rows(tune.written)],
        "swung": tune.swung,
    }
    line = {key: value for key, value in line.items() if value}
    line["chords"] = [[_short(beat), chord_name(chord)] for beat, chord in tune.chords]
    line["notes"] = _note_rows(tune.notes)
    if tune.spans is not None:
        line["spans"] = [[_short(start), _short(end)] for start, end in tune.spans]
    return line


def _short(beat: float) -> float:
    return int(beat) if beat == int(beat) else round(beat, 4)


def _note_rows(notes: Iterable[Note]) -> list[list[float]]:
    return [
        [
            _short(note.onset),
            _short(note.duration),
            note.pitch,
            round(_MIDDLE_DB + (note.velocity - DEFAULT_VELOCITY) / VELOCITY_PER_DECIBEL, 1),
        ]
        for note in notes
    ]


def _beat(value: float) -> float:
    if not 0 <= value <= MAX_BEATS:
        raise ChimeError(f"{quoted(value)} is not a time from 0 to {MAX_BEATS} beats")
    return float(value)


def _notes(rows: list[list[Any]]) -> tuple[Note, ...]:
    notes = []
    for onset, duration, pitch, *rest in rows:
        if not 0 <= pitch <= 127 or pitch != int(pitch):
            raise ChimeError(f"{quoted(pitch)} at beat {onset} is not a MIDI pitch from 0 to 127")
        velocity = DEFAULT_VELOCITY
        if rest and rest[0] is not None and rest[0] >= _JUNK_DB:
            louder = round((rest[0] - _MIDDLE_DB) * VELOCITY_PER_DECIBEL)
            velocity = min(127, max(1, velocity + louder))
        notes.append(Note(_beat(onset), _beat(duration), int(pitch), velocity))
    return tuple(sorted(notes, key=lambda note: note.onset))


def _chords(rows: list[list[Any]]) -> tuple[Any, ...]:
    changes = []
    for beat, symbol in rows:
        try:
            changes.append((_beat(beat), parse_chord(symbol)))
        except ChimeError as error:
            raise ChimeError(f"at beat {beat}: {error}") from None
    return tuple(sorted(changes, key=lambda change: change[0]))


def _meters(rows: list[list[Any]]) -> tuple[tuple[float, Meter], ...]:
    """Rows hold a bar's length in beats, or the two figures of a time signature."""
    meters = {}
    for beat, count, *unit in rows:
        meter = _signature(count, unit[0]) if unit else exact_meter(count) or _signature(count, 4)
        meters[_beat(beat)] = meter.checked()
    return tuple(sorted(meters.items())) or ((0.0, Meter()),)


def _signature(count: float, unit: int) -> Meter:
    scale = next((s for s in (1, 2, 4) if count * s == int(count * s)), 8)
    return Meter(int(count * scale), int(unit) * scale)


def _spans(rows: list[list[Any]]) -> tuple[tuple[float, float], ...]:
    spans: list[tuple[float, float]] = []
    for start, end in sorted((_beat(start), _beat(end)) for start, end in rows):
        if spans and start <= spans[-1][1]:
            spans[-1] = (spans[-1][0], max(end, spans[-1][1]))
        else:
            spans.append((start, end))
    return tuple(spans)


def _sections(rows: list[Any]) -> tuple[tuple[float, str], ...]:
    return tuple(sorted((_beat(beat), str(name)) for beat, name in rows))


def _tempo(value: float) -> float:
    if not 0 < value < 1e6:
        raise ValueError
    return float(value)


def _part(name: str) -> str:
    if name not in CHANNELS:
        raise ValueError
    return name


_NOTE_ROWS = "a list of [onset, duration, pitch]"
_FIELDS: dict[str, tuple[str, str, Any]] = {
    "notes": ("notes", _NOTE_ROWS, _notes),
    "chords": ("chords", "a list of [beat, symbol]", _chords),
    "meters": ("meters", "a list of [beat, beats per bar]", _meters),
    "time_signatures": ("meters", "a list of [beat, upper figure, lower figure]", _meters),
    "choruses": (
        "choruses",
        "a list of [beat, number]",
        lambda rows: tuple(sorted(_beat(row[0]) for row in rows)),
    ),
    "spans": ("spans", "a list of [start, end]", _spans),
    "routine": ("sections", "a list of [beat, section]", _sections),
    "length_beats": ("stated_length", "a number", _beat),
    "tempo": ("tempo", "a positive number", _tempo),
    "tempos": (
        "tempos",
        "a list of [beat, positive tempo]",
        lambda rows: tempo_changes((_beat(beat), _tempo(tempo)) for beat, tempo in rows),
    ),
    "part": ("part", f"one of {', '.join(CHANNELS)}", _part),
    "others": (
        "others",
        f"an object whose parts are each {_NOTE_ROWS}",
        lambda parts: {_part(part): _notes(rows) for part, rows in parts.items()},
    ),
    "written": ("written", _NOTE_ROWS, _notes),
    "swung": ("swung", "true or false", bool),
    "rhythm_feel": ("feel", "text", str),
    **{key: (key, "text", str) for key in ("id", "title", "performer", "style", "credit")},
}

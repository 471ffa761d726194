"""Checks the bulk of a corpus line, its notes and chords, and keeps little of it."""

from collections.abc import Iterable
from typing import Annotated, Any

from msgspec import Meta, Raw, Struct, defstruct
from msgspec.json import Decoder, decode
from msgspec.structs import asdict

from chime_osc.music.tune import CHANNELS, MAX_BEATS

_Beat = Annotated[float, Meta(ge=0, le=MAX_BEATS)]


class _Note(Struct, array_like=True, gc=False):
    onset: _Beat
    duration: _Beat
    pitch: Annotated[float, Meta(ge=0, le=127, multiple_of=1)]
    loudness: float | None = None


_PARTS = defstruct("Parts", [(p, list[_Note], []) for p in CHANNELS], forbid_unknown_fields=True)
_BULK: dict[str, Any] = {
    "notes": list[_Note] | None,
    "written": list[_Note] | None,
    "others": _PARTS | None,
    "chords": list[tuple[_Beat, str]] | None,
}


class Skimmer:
    """Parses the `known` fields of lines, without the notes and most of the chords.

    `rows` counts the chords and other changes so far. A mistake raises ValueError.
    """

    def __init__(self, known: Iterable[str], most_values: int) -> None:
        fields = [(key, _BULK.get(key, Raw), None) for key in known]
        self._decode = Decoder(defstruct("Line", fields, gc=False)).decode
        self._most_values, self.rows = most_values, 0
        self._symbols: set[str] = set()

    def skim(self, text: str) -> dict[str, Any]:
        # Python writes and reads these, though JSON has neither.
        fields = asdict(self._decode(text.replace("NaN", "null").replace("Infinity", "0")))
        line: dict[str, Any] = {}
        for key, value in fields.items():
            if value is None:
                continue
            if key == "notes":
                line[key] = []
            elif key == "chords":
                self.rows += len(value)
                line[key] = self._telling(value)
            elif key not in _BULK:
                if len(value) > self._most_values and bytes(value).count(b",") > self._most_values:
                    raise ValueError(f"{key!r} has over {self._most_values:,} values")
                line[key] = value = decode(value)
                self.rows += len(value) if isinstance(value, list) else 0
        return line

    def _telling(self, chords: list[tuple[float, str]]) -> list[tuple[float, str]]:
        """The last, for the tune's length, and one of each symbol that is new to the file."""
        new = {row[1]: row for row in chords if row[1] not in self._symbols}
        self._symbols.update(new)
        return [*new.values(), max(chords)] if chords else []

"""The two kinds of input, how they are named, and the helpers with which encoders write them."""

from collections import namedtuple
from collections.abc import Iterable
from typing import Any, NamedTuple

import numpy as np

from chime_osc.networks.extended.features import note_table as col
from chime_osc.networks.kernel import Floats, Ints, jitable


class Tag(NamedTuple):
    """A one-hot input, stored as the index of its row of weights."""

    size: int  # its values are held within 0 … size − 1
    parts: Iterable[int | str] = ()  # for several of a kind, in successive slots
    version: int = 1  # raise it when a value comes to mean something else


class Mark(NamedTuple):
    """An input that is a number, and scales one row of weights."""

    parts: Iterable[int | str] = ()
    version: int = 1


class Input(NamedTuple):
    """One input as a model file names it."""

    name: str
    version: int
    rows: int


def numbered(names: str) -> Any:
    """Constants 0, 1, 2… under these names, which a kernel can read."""
    return namedtuple("Numbered", names)(*range(len(names.split())))


class Layout:
    """The inputs of a sparse layer. `at.NAME` is a tag's slot among the tags, or a mark's."""

    def __init__(self, **declared: Tag | Mark) -> None:
        tags: list[Input] = []
        marks: list[Input] = []
        slots = []
        for name, each in declared.items():
            kind, rows = (tags, each.size) if isinstance(each, Tag) else (marks, 1)
            slots.append(len(kind))
            parts = [f"{name}.{part}" for part in each.parts] or [name]
            kind.extend(Input(part, each.version, rows) for part in parts)
        self.at = numbered(" ".join(declared))._make(slots)
        self.inputs, self.tags, self.marks = tags + marks, len(tags), len(marks)
        self.edges = np.cumsum([0, *(tag.rows for tag in tags)], dtype=np.int32)  # their first rows
        self.rows = int(self.edges[-1]) + self.marks


class Inputs(NamedTuple):
    """A batch of choices: the situation of each, and a description of every option in it."""

    tags: Ints  # (notes, tags)
    marks: Floats  # (notes, marks)
    option_tags: Ints  # (notes, options, tags)
    option_marks: Floats  # (notes, options, marks)


@jitable
def to_rows(tags: Ints, edges: Ints) -> None:
    """Turn the values that an encoder wrote into rows of weights."""
    for slot in range(len(edges) - 1):
        row, last = np.int32(edges[slot] + tags[slot]), np.int32(edges[slot + 1] - 1)
        tags[slot] = min(max(row, edges[slot]), last)


@jitable
def doublings(value: float, steps: float) -> int:
    """Put a count or a time on a log scale that has `steps` values to each doubling."""
    return int(steps * np.log2(1.0 + max(value, 0.0)))


@jitable
def degree(pitch: int, root: int) -> int:
    """1 to 12 from the root upward, or 0 if there is no root."""
    return 0 if root < 0 else 1 + (pitch - root) % 12


@jitable
def holds(pitch_classes: int, pitch: int) -> int:
    return (pitch_classes >> (pitch % 12)) & 1


@jitable
def key_degree(pitch: int, key: int) -> int:
    """As `degree`, plus 13 in a minor key."""
    return degree(pitch, key) + 13 * (key >= 12)


@jitable
def clamped(value: int, limit: int) -> int:
    """A value held within ±`limit`, and counted from the lower end."""
    return min(max(value, -limit), limit) + limit


@jitable
def fit(table: Ints, row: int, pitch: int) -> int:
    """0 outside the row's chord and scale, 1 in one of them, 2 in both, and 3 with no chord."""
    if table[row, col.ROOT] < 0:
        return 3
    return holds(table[row, col.TONES], pitch) + holds(table[row, col.SCALE], pitch)


@jitable
def step_to(table: Ints, row: int) -> int:
    return int(table[row, col.PITCH] - table[row - 1, col.PITCH])


@jitable
def gap_before(table: Ints, row: int) -> int:
    return int(table[row, col.TIME] - table[row - 1, col.TIME])

"""Randomness with no state: the same seed, time and question always get the same answer."""

from bisect import bisect
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import TypeVar
from zlib import crc32

Item = TypeVar("Item")
_MASK = 2**64 - 1


def split_mix(bits: int, shifts: tuple[int, int] = (30, 27)) -> int:
    """The SplitMix64 hash of 64 bits. In a kernel, `bits` is a uint64."""
    bits = (bits ^ bits >> shifts[0]) * 0xBF58476D1CE4E5B9 & _MASK
    bits = (bits ^ bits >> shifts[1]) * 0x94D049BB133111EB & _MASK
    return bits ^ bits >> 31


@dataclass(slots=True)
class Chance:
    seed: int
    time: int

    def bits(self, question: bytes) -> int:
        """Sixty-four of them."""
        x = (self.seed * 0xD1342543DE82EF95 + self.time * 0x9E3779B97F4A7C15) & _MASK
        return split_mix(x ^ crc32(question) << 17)

    def number(self, question: bytes) -> float:
        """From 0 up to 1."""
        return (self.bits(question) >> 11) / 2**53

    def wave(self, question: bytes, span: int) -> float:
        """From −1 to 1, gliding to a new random value every `span` ticks."""
        index, part = divmod(self.time / span, 1)
        start, end = (Chance(self.seed, int(index) + k).number(question) for k in (0, 1))
        return 2 * (start + (end - start) * part * part * (3 - 2 * part)) - 1

    def one_of(self, question: bytes, items: Sequence[Item]) -> Item:
        return items[int(self.number(question) * len(items))]

    def weighted(self, question: bytes, odds: Sequence[float]) -> int:
        """An index, drawn in proportion to its odds."""
        *totals, total = accumulate(odds)
        return bisect(totals, self.number(question) * total)

"""Ways to voice a chord, and the one that follows best from the last."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from chime_osc.engine.band.palette import Palette, Voices
from chime_osc.networks.kernel import kernel

Voicing = tuple[int, ...]

LOW, HIGH = 48, 81
START: Voicing = (55, 65)
# Where the hands settle, and the pull toward there against a semitone of movement.
_HOME, _MONTUNO_HOME = (61.5, 0.55), (67.0, 1.6)
_THINNING = 2.5  # the price of a shell in place of the kind that was wanted
_UNCLEAR = 1000.0


def next_voicing(
    palette: Palette, kind: str, last: Voicing, soloist: float, care: float, move: int
) -> Voicing:
    """The nearest to `last` that keeps clear of the pitch `soloist`, as far as `care` says.

    With `move`, the top note aims that many semitones away, and does not stay where it was.
    """
    shapes = _packed(palette.voices, "turned" if move else kind)
    home, pull = _MONTUNO_HOME if kind == "montuno" and not move else _HOME
    middle = sum(last) / len(last)
    return _pitches(
        _nearest(shapes, palette.root, home, pull, middle, last[-1], soloist, care, move)
    )


@kernel
def _nearest(
    shapes: NDArray[np.int64],
    root: int,
    home: float,
    pull: float,
    middle: float,
    top: int,
    soloist: float,
    care: float,
    move: int,
) -> int:
    """The cheapest of the shapes in any octave, as a mask whose bit 0 is the pitch LOW."""
    best, least = 0, 1e9
    for packed in shapes:
        price, notes = _THINNING * (packed & 1), packed >> 1
        low = LOW + ((notes & 15) - 1 + root) % 12
        high, second, under_top, count, total = low, low, low, 1, low
        mask = 1 << low - LOW
        while notes > 15:
            notes >>= 4
            rise = ((notes & 15) - 1 + root - high) % 12
            if rise:
                under_top = high
                high, count = high + rise, count + 1
                second = high if count == 2 else second
                mask, total = mask | 1 << min(high - LOW, 49), total + high
        # A minor ninth, or a semitone at the top, is a last resort; so is a second low down.
        price += 1.5 * (count < 3) + _UNCLEAR * (mask & mask >> 13 != 0 or high - under_top == 1)
        for shift in range(0, min(HIGH - high, 23) + 1, 12):
            mean, lowest, highest = total / count + shift, low + shift, high + shift
            cost = (
                price + pull * abs(mean - home) + _UNCLEAR * (0 < second - low <= 2 and lowest < 53)
            )
            cost += abs(mean - middle - move) + 0.4 * abs(highest - top - move)
            cost += 6.0 * (move != 0 and highest == top)
            if highest > soloist - 3 and lowest < soloist + 5:  # the way out is under, or over
                cost += care * (2 + min(highest - (soloist - 3), soloist + 8 - lowest))
            if cost < least - 1e-6:
                best, least = mask << shift, cost
    return best


@lru_cache(maxsize=4096)
def _packed(voices: Voices, kind: str) -> NDArray[np.int64]:
    """The shapes of one kind, and shells for when there is no room for them.

    Each is a number: bit 0 marks a shell, and then come four bits for each interval plus one.
    """
    packed = []
    for is_shell, shapes in ((1, _shapes(voices, "shell")), (0, _shapes(voices, kind))):
        for shape in shapes:
            notes = 0
            for note in reversed(shape):
                notes = notes << 4 | note + 1
            packed.append(notes << 1 | is_shell)
    return np.array(packed, np.int64)


def _pitches(mask: int) -> Voicing:
    pitches = []
    while mask:
        pitches.append(LOW + (mask & -mask).bit_length() - 1)
        mask &= mask - 1
    return tuple(pitches)


def _shapes(voices: Voices, kind: str) -> list[tuple[int, ...]]:
    """Intervals over the root, from the bottom up."""
    root, (third, fifth, seventh, ninth, colour, fourth, added, needs_fifth) = 0, voices
    if seventh is None:
        if kind == "two-handed" and not added:
            return [(root, fifth, root, third, fifth), (fifth, third, fifth, root)]
        if kind == "open" and not added:
            return [(root, fifth, third), (third, root, fifth), (fifth, third, root)]
        close = sorted({root, third, fifth, *added})
        return [(*close[turn:], *close[:turn]) for turn in range(len(close))]
    if kind == "shell":
        if needs_fifth:
            return [(third, fifth, seventh), (seventh, third, fifth), (fifth, seventh, third)]
        return [
            (third, seventh),
            (seventh, third),
            (third, seventh, ninth),
            (seventh, third, colour),
        ]
    rootless: list[tuple[int, ...]]
    rootless = [(third, colour, seventh, ninth), (seventh, ninth, third, colour)]
    if kind in ("rootless", "montuno"):
        return rootless
    if kind == "turned":  # each with another note on top, for a line over one chord
        top = fifth if fourth is None else fourth
        turns = [(colour, seventh, ninth, third), (third, colour, seventh, root)]
        return [*rootless, *turns, (seventh, ninth, third, top), (ninth, third, fifth, seventh)]
    if kind == "quartal" and fourth is not None:
        if third == 4:
            upper = (third, seventh, ninth, fourth) if seventh == 10 else None
            return [(seventh, third, fourth, ninth), upper or (third, fourth, ninth, fifth)]
        return [(root, fourth, seventh, third), (fourth, seventh, third, fifth)]
    if kind == "two-handed":
        return [(third, seventh, ninth, colour, seventh), (seventh, third, colour, ninth, third)]
    return [(third, seventh, ninth, colour), (seventh, third, colour, ninth)]

"""A message's bytes as a checked request."""

from collections.abc import Sequence
from struct import pack
from sys import intern
from typing import Any, NamedTuple

from chime_osc.engine.controls import as_text
from chime_osc.engine.harmony import CHART, LiveChord
from chime_osc.hosts.osc.packets import decode_arguments, decode_string, encode
from chime_osc.hosts.osc.protocol import PITCH, checked_arguments, checked_value, split_address
from chime_osc.music.errors import ChimeError
from chime_osc.music.symbols import parse_chord

_SHORT, _MOST_KNOWN = 64, 2048  # bytes and messages; no others are remembered
_WHOLE_FLOATS = 2**24
_SELDOM_TWICE = ("tick", "note/at", "chord/at")  # with a step
Harmony = LiveChord | tuple[int, ...]  # or the pitches of some keys


class Request(NamedTuple):
    address: str
    player: str
    word: str
    method: str = ""  # of `Commands`
    values: tuple[Any, ...] = ()  # its arguments
    fault: str = ""  # what is wrong with it


_known: dict[bytes, Request] = {}
already_read = _known.get


def read_request(message: bytes) -> Request:
    if not (request := already_read(message)):
        request = _read(message)
        if len(message) <= _SHORT and not (request.values and request.word in _SELDOM_TWICE):
            _remember(message, request)
    return request


def heading(message: bytes) -> tuple[str, str]:
    """A message's player and word, without the cost of reading its values."""
    try:
        return split_address(decode_string(message)[0])
    except ChimeError:
        return "", ""


class ExpectedTick:
    """Reads the tick that is to come, as hosts write it, while there is time."""

    def __init__(self, address: str) -> None:
        self._request = _read(encode(address))
        self._before_int, self._before_float = (encode(address, zero)[:-4] for zero in (0, 0.0))
        self._messages: Sequence[bytes] = ()

    def expect(self, step: int) -> None:
        for message in self._messages:
            _known.pop(message, None)
        if abs(step) <= _WHOLE_FLOATS:
            request = Request(*self._request[:4], (step,))
            self._messages = (
                self._before_int + pack(">i", step),
                self._before_float + pack(">f", step),
            )
            for message in self._messages:
                _remember(message, request)


def _remember(message: bytes, request: Request) -> None:
    if len(_known) >= _MOST_KNOWN:
        _known.clear()
    _known[message] = request


def _read(message: bytes) -> Request:
    address = player = word = ""
    try:
        address, at = decode_string(message)
        player, word = split_address(address)
        values = checked_arguments(word, decode_arguments(message, at))
        method = word.replace("/", "_")
        if word == "chord":
            values = [_harmony(values)]
        elif word == "chord/at":
            values = [_harmony(values[1:]), values[0]]
        elif word.startswith("set/"):
            method, values = "set", [word.removeprefix("set/"), tuple(values)]
    except ChimeError as error:
        return Request(address, player, word, fault=str(error))
    return Request(address, player, word, intern(method), tuple(values))


def _harmony(values: Sequence[Any]) -> Harmony:
    if not values:
        return CHART
    if isinstance(values[0], str):
        return parse_chord(" ".join(map(as_text, values)))
    return tuple(round(checked_value(PITCH, value)) for value in values)

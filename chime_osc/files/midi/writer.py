"""A tune as a type 1 MIDI file, timed as it was played.

mido checks every field of every note, which takes longer than playing them does.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from operator import itemgetter
from struct import Struct, pack

from chime_osc.files.parts import PART_NAMES, PROGRAMS, printable, written_parts
from chime_osc.music.chord import chord_name
from chime_osc.music.tune import CHANNELS, Meter, Note, Tune

TICKS_PER_BEAT = 960
_SLOWEST = 3.58  # BPM: a beat's microseconds must fit in three bytes

_NOTE_OFF, _NOTE_ON, _PROGRAM = 0x80, 0x90, 0xC0
_TRACK_NAME, _MARKER, _END_OF_TRACK, _TEMPO, _METER = 0x03, 0x06, 0x2F, 0x51, 0x58

_MESSAGE = Struct("3B").pack
Event = tuple[int, bytes]  # a tick and its message


def midi_bytes(tune: Tune) -> bytes:
    end = _tick(tune.length)
    tracks = [_track(printable(tune.title), _conductor(tune), end)]
    for part, notes in written_parts(tune).items():
        channel = CHANNELS[part] - 1
        program = bytes((_PROGRAM | channel, PROGRAMS[part]))
        tracks.append(_track(PART_NAMES[part], [(0, program), *_keys(notes, channel)], end))
    return b"".join((pack(">4sIHHH", b"MThd", 6, 1, len(tracks), TICKS_PER_BEAT), *tracks))


def _conductor(tune: Tune) -> Iterator[Event]:
    for beat, tempo in tune.tempo_map:
        yield _tick(beat), _meta(_TEMPO, round(60e6 / max(tempo, _SLOWEST)).to_bytes(3, "big"))
    for beat, meter in tune.meters:
        figures = meter.upper, meter.unit.bit_length() - 1, _click(meter), 8
        yield _tick(beat), _meta(_METER, bytes(figures))
    for beat, chord in tune.chords:
        yield _tick(beat), _meta(_MARKER, chord_name(chord).encode())


def _click(meter: Meter) -> int:
    """MIDI clocks, at 96 a whole note, in the beat that is counted: dotted in a compound meter."""
    compound = meter.upper > 3 and meter.upper % 3 == 0 and meter.unit >= 4
    return 96 // meter.unit * (3 if compound else 1)


def _keys(notes: Sequence[Note], channel: int) -> list[Event]:
    """Ons and offs. A key is let go before it is struck again, or synthesizers would hang it."""
    events: list[Event] = []
    struck_next: dict[int, int] = {}
    for onset, duration, pitch, velocity in reversed(notes):
        start = _tick(onset)
        end = _tick(onset + duration)
        end = end if end > start else start + 1
        if end > (again := struck_next.get(pitch, end)):
            end = again
        struck_next[pitch] = start
        if end > start:
            events.append((end, _MESSAGE(_NOTE_OFF | channel, pitch, 64)))
            events.append((start, _MESSAGE(_NOTE_ON | channel, pitch, velocity)))
    return events[::-1]


def _track(name: str, events: Iterable[Event], end: int) -> bytes:
    data, now = [b"\0", _meta(_TRACK_NAME, name.encode())] if name else [], 0
    for tick, message in sorted(events, key=itemgetter(0)):
        data += _quantity(tick - now), message
        now = tick
    track = b"".join((*data, _quantity(max(0, end - now)), _meta(_END_OF_TRACK, b"")))
    return pack(">4sI", b"MTrk", len(track)) + track


def _meta(kind: int, data: bytes) -> bytes:
    return bytes((0xFF, kind)) + _quantity(len(data)) + data


@lru_cache(maxsize=4096)
def _quantity(number: int) -> bytes:
    """Seven bits a byte, with the top bit set in all but the last."""
    shifts = range((number.bit_length() - 1) // 7 * 7, 0, -7)
    return bytes((*(number >> shift & 0x7F | 0x80 for shift in shifts), number & 0x7F))


def _tick(beat: float) -> int:
    return round(beat * TICKS_PER_BEAT) if beat > 0 else 0

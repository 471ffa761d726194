"""Who has the floor."""

import math
from dataclasses import dataclass

from chime_osc.engine.conductor import Conductor
from chime_osc.engine.listener import Listener
from chime_osc.engine.routine.plan import FOR_EVER, BarPlan
from chime_osc.engine.transport import Position
from chime_osc.music.timeline import Place
from chime_osc.music.tune import STEPS_PER_BEAT

_PAUSE_SECONDS = 0.6


@dataclass(slots=True)
class Floor:
    turn: str  # "human", "machine" or "count"
    human: bool  # whether what the human plays now is a call
    room: float = 0.0  # beats left in which the machine may improvise
    call_beats: float = 0.0
    crowd: float = 0.0
    solo_beat: float = 0.0
    solo_length: float = math.inf


_COUNT, _WRITTEN = Floor("count", human=False), Floor("machine", human=False)


def pause_beats(tempo: float) -> float:
    """The silence that ends a human's phrase."""
    return min(max(_PAUSE_SECONDS * tempo / 60, 1.0), 3.0)


def floor_at(
    position: Position,
    place: Place,
    bar: BarPlan,
    conductor: Conductor,
    listener: Listener,
    length: float,
) -> Floor:
    """`length` is that of the whole performance in beats, if it is known."""
    turn, now = bar.turn, position.time / STEPS_PER_BEAT
    section, who, bars, passage = turn.section, turn.who, turn.bars, turn.passage
    if who == "band":
        return _COUNT
    if section in ("end", "over"):
        return Floor("human" if who in ("human", "") else "machine", human=False)
    if who == "drums" or turn.is_melody:
        return _WRITTEN
    if passage.start == 0 and passage.stop == FOR_EVER:
        solo = now if now > 0 else 0.0, length
    else:
        since = -conductor.beats_to(passage.start, position)
        solo = since, since + _beats_to(passage.stop, conductor, position)
    if who == "human":
        return Floor("human", True, 0.0, 0.0, 0.0, *solo)
    left = room = _beats_to(bars.stop, conductor, position)
    if left < math.inf:
        room = max(0.0, left - conductor.pickup_before(bar))
    if who == "both":
        return Floor("machine", True, room, 0.0, listener.crowd, *solo)
    if who == "machine":
        answers = bars.start > passage.start
        call = left - conductor.beats_to(bars.start, position) if answers else 0.0
        return Floor("machine", False, room, call, 0.0, *solo)
    answer, call = _answer(now, place, listener)
    if answer <= 0:
        return Floor("human", True, 0.0, 0.0, 0.0, *solo)
    return Floor("machine", False, min(answer, room), call, 0.0, *solo)


def _beats_to(bar: int, conductor: Conductor, position: Position) -> float:
    return math.inf if bar == FOR_EVER else conductor.beats_to(bar, position)


def _answer(beat: float, place: Place, listener: Listener) -> tuple[float, float]:
    """The beats left to answer in, and those of the call.

    After a pause, the machine plays for about as long as the human did, up to a bar line.
    """
    pause, bar = pause_beats(place.tempo), place.meter.beats
    if listener.stirring or not pause <= listener.now - listener.phrase_end < math.inf:
        return 0.0, 0.0
    call = listener.phrase_end - listener.phrase_start
    end = listener.phrase_end + pause + min(max(call, bar), 8 * bar)
    return math.ceil((end - beat + place.in_bar) / bar - 1e-6) * bar - place.in_bar, call

"""The soloist's cues for one step. A note comes with the step in which it is played."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from chime_osc.engine.cue import Cue, Written
from chime_osc.engine.feel.context import Context
from chime_osc.engine.feel.learned import Feel
from chime_osc.engine.feel.line import Line, played
from chime_osc.engine.feel.swing import Before
from chime_osc.engine.transport import Position
from chime_osc.music.timeline import Place
from chime_osc.music.tune import STEPS_PER_BEAT, Note
from chime_osc.networks.base import Choice, Improviser, Moment

_STEP = 1 / STEPS_PER_BEAT
_SURPRISE = 0.12  # beats by which a note may come sooner than was expected before it was known
_ROUNDING = 1e-6
_IN_A_HEAD = 0.5  # of a solo's freedom: a melody keeps closer to its rhythm and the band


@dataclass(slots=True)
class _Due:
    note: Note
    written: Note
    improvised: bool


@dataclass(slots=True)
class _Foreseen:
    """A note of the next step that turned out not to be early, and the line after it."""

    choice: Choice
    feel: Feel
    shaped: tuple[Note, Line]


@dataclass(slots=True)
class FeelState:
    """What one step hands to the next."""

    line: Line = field(default_factory=lambda: Line(Context(), Before()))
    waiting: tuple[_Due, ...] = ()  # laid back past their own step
    foreseen: _Foreseen | None = None


def soloist_cues(
    improviser: Improviser,
    melody: Sequence[Choice],
    moment: Moment,
    position: Position,
    state: FeelState,
    feel: Feel,
    place_after: Callable[[Position], Place],
) -> tuple[list[Cue], FeelState]:
    """Notes of a `melody` take the place of improvised ones, and need no floor.

    An early note is foreseen a step before its own, so lookahead makes no difference.
    """
    now, line, notes, known = moment.beat, state.line, state.waiting, state.foreseen
    end = now + _STEP - _ROUNDING
    proposed = improviser.propose(moment)
    given, foreseen = moment, None
    if melody:
        given, feel = moment._replace(room=math.inf), replace(feel, amount=feel.amount * _IN_A_HEAD)
    for choice in melody or proposed:
        if abs(choice.note.onset - line.before.onset) > _ROUNDING:  # or it was played early
            if known and known.choice is choice and known.feel is feel:
                note, line = known.shaped
            else:
                note, line = played(choice, line, given, feel, now)
            notes += (_Due(note, choice.note, not melody),)
    soon = line.due > end and line.expected < end + _SURPRISE and not melody
    if soon and (coming := _next_moment(moment, position, place_after)):
        for choice in improviser.foresee(coming)[:1]:
            note, after = shaped = played(choice, line, coming, feel, now)
            if note.onset < end:
                notes, line = (*notes, _Due(note, choice.note, True)), after
            elif note.onset >= coming.beat:
                foreseen = _Foreseen(choice, feel, shaped)
    if not (notes or foreseen):
        return [], state
    cues, waiting = [], []
    for due in notes:
        if due.note.onset >= end:
            waiting.append(due)
        elif cue := _cue(due, moment, position, feel):
            cues.append(cue)
    return cues, FeelState(line, tuple(waiting), foreseen)


def repitched(
    cues: list[Cue], state: FeelState, moves: dict[int, int]
) -> tuple[list[Cue], FeelState]:
    """The same step, with each pitch in `moves` replaced. Timing and touch stand."""
    moved = []
    for part, pitch, velocity, position, offset, duration, shown in cues:
        moved.append(
            Cue(part, moves.get(pitch, pitch), velocity, position, offset, duration, shown)
        )
    if not state.waiting:
        return moved, state
    waiting = [
        replace(due, note=due.note._replace(pitch=moves.get(due.note.pitch, due.note.pitch)))
        for due in state.waiting
    ]
    return moved, FeelState(state.line, tuple(waiting))


def _cue(due: _Due, moment: Moment, position: Position, feel: Feel) -> Cue | None:
    """None if, while it waited, the note lost its tick, the floor or its place in the range."""
    (onset, duration, pitch, velocity), written, improvised = due.note, due.written, due.improvised
    now, controls = moment.beat, moment.controls
    limit = now + moment.room if improvised else math.inf
    in_range = not improvised or controls.low <= pitch <= controls.high
    if not (in_range and now - _ROUNDING < onset < limit - _ROUNDING):
        return None
    length = min(written.duration, limit - written.onset)
    shown = Written(written.onset - now, length, feel.offbeat > 0.5)
    offset = max(0.0, onset - now)
    return Cue("machine", pitch, velocity, position, offset, min(duration, limit - onset), shown)


def _next_moment(
    moment: Moment, position: Position, place_after: Callable[[Position], Place]
) -> Moment | None:
    """None where the next step may bring news: a turn, a chorus, or a chord with no chart."""
    if moment.room <= _STEP or math.isinf(moment.place.until_change):
        return None
    place = place_after(position)
    if place.bar == place.in_bar == 0:
        return None
    beat, _, controls, room, _, call, crowd, solo_beat, length = moment
    return Moment(
        beat + _STEP, place, controls, room - _STEP, False, call, crowd, solo_beat + _STEP, length
    )

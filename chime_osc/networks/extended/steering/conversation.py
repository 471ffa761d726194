"""What the line takes from the human, note by note: answers to the call, and their licks."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from chime_osc.chance import Chance
from chime_osc.networks.base import Moment, NetworkControls
from chime_osc.networks.extended.features import note_table as col
from chime_osc.networks.extended.features.note_table import BEAT, ticks
from chime_osc.networks.extended.features.phrase_memory import OPTIONS, REACH
from chime_osc.networks.extended.features.rhythm_inputs import GAPS
from chime_osc.networks.extended.steering import constants as k
from chime_osc.networks.extended.steering import figures, habits, responses
from chime_osc.networks.extended.steering.call import Call
from chime_osc.networks.extended.steering.figures import NEAR, Figure, Row
from chime_osc.networks.extended.steering.habits import Habits
from chime_osc.networks.extended.steering.licks import LickBook, spot_of
from chime_osc.networks.extended.steering.responses import BORROWING, Opening
from chime_osc.networks.extended.steering.turn import EIGHTH
from chime_osc.networks.kernel import Floats, Ints

_LOOK_AHEAD = 6  # beats


class Intent(NamedTuple):
    """What the line means to do about the call."""

    entry: int = 0  # when the turn's first note is due
    follow: float = 1.0  # −1 goes away from the call's register and pace
    figure: Figure = ()  # what is left to play of one


class Sources(NamedTuple):
    call: Call | None
    books: Sequence[LickBook]
    habits: Habits | None


class Bounds(NamedTuple):
    low: int
    high: int
    until: float  # from then on the turn is ending, and no figure has a say


def opening(call: Call | None, moment: Moment, room: float, chance: Chance) -> Intent:
    """How a turn of `room` ticks begins. It waits for a quarter of that at most."""
    place, imitation = moment.place, moment.controls.imitation
    at = Opening(ticks(moment.beat), ticks(place.in_bar), ticks(place.meter.beats), room / 4)
    kind = responses.response(chance, _leaning(imitation)) if call else "new"
    figure: Figure = ()
    if call and kind in BORROWING:
        figure = responses.borrowed(kind, call, at, imitation, chance)
    elif call and kind == "finish":
        figure = responses.finished(call, at)
    entry = figure[0].time if figure else responses.entry(chance, at)
    return Intent(entry, -1 if kind == "contrast" else 1, figure)


def _leaning(imitation: float) -> float:
    """Odds, which are k.BORROW at 0.5 and all but certain at 1."""
    return k.BORROW * imitation / (1.01 - imitation)


def guide(
    intent: Intent,
    row: Row,
    before: Ints,
    opens: bool,
    sources: Sources,
    bounds: Bounds,
    controls: NetworkControls,
    seed: int,
) -> tuple[Intent, tuple[Floats, Floats]]:
    """Biases for the pitch and the gap of the note whose place is `row`, after those `before`."""
    pitch_bias, gap_bias = np.zeros(OPTIONS, np.float32), np.zeros(GAPS.shape[1], np.float32)
    time, in_beat, imitation = row[col.TIME], row[col.IN_BAR] % BEAT, controls.imitation
    pitches = before[: -habits.MOVES - 2 : -1, col.PITCH].tolist() or [col.MIDDLE]
    figure = tuple(step for step in intent.figure if time - NEAR < step.time < bounds.until)
    coming = math.inf
    if not figure and time < bounds.until and imitation:
        figure, coming = _lick(row, sources.books, 2 * imitation, seed)
        if not figure and sources.call and time > intent.entry:
            figure = _later_response(row, opens, sources.call, imitation, Chance(seed, time))

    due = figure[0] if figure and figure[0].time < time + NEAR else None
    if due and due.pitch is not None:
        if _changes(row, before) and due.bends and not due.shifts and len(figure) >= k.FIGURE_NOTES:
            figure = (due._replace(shifts=(0, -1, 1, -2, 2)), *figure[1:])
        if figure[0].shifts:
            figure = figures.fitted(figure, row, pitches[0], bounds.low, bounds.high)
        pitch = figures.bent(figure, row, pitches[0], passing=controls.outside >= 0.25)
        pitch_bias += figures.toward_interval(pitch - pitches[0])
    elif len(pitches) > habits.MOVES:
        _lean(pitch_bias, row, pitches, time - int(before[-1, col.TIME]), sources, imitation)
    figure = figure[1:] if due else figure
    if due and figure:
        gap_bias += figures.toward_gap(in_beat, figure[0].time - time)
    elif (coming := figure[0].time if figure else coming) < bounds.until:
        gap_bias += figures.not_past(in_beat, int(coming - time))
    return intent._replace(figure=figure), (pitch_bias, gap_bias)


def _changes(row: Row, before: Ints) -> bool:
    return len(before) > 0 and before[-1, col.TONES] != row[col.TONES]


def _lick(row: Row, books: Sequence[LickBook], eagerness: float, seed: int) -> tuple[Figure, float]:
    """The lick that begins with this note; or else when one is likely to.

    One that the player seldom used gives way to a favourite that is coming.
    """
    time = row[col.TIME]
    best: tuple[LickBook, int, int] | None = None
    start = time - row[col.IN_BAR] % BEAT
    for beats in range(_LOOK_AHEAD if books else 0):
        here, beat = spot_of(row, beats), start + beats * BEAT
        for index, book in enumerate(books):
            changed = beats and 0 <= row[col.TO_CHANGE] <= beat - time
            spot = book.guess(here.next_quality, here.beat) if changed else here
            number = Chance(seed + index, beat).number(b"lick") / eagerness
            if spot and (lick := book.draw(spot, number)) is not None:
                begins = beat + book.in_beat(lick)
                if begins >= time and not (best and book.uses[lick] <= 2 * best[0].uses[best[1]]):
                    best = book, lick, begins
    if not best:
        return (), math.inf
    book, lick, begins = best
    return (book.figure(lick, row) if begins == time else ()), begins


def _later_response(row: Row, opens: bool, call: Call, imitation: float, chance: Chance) -> Figure:
    """Later phrases borrow less. Only over the middle of `imitation` does it quote within one."""
    within = row[col.IN_BAR] % EIGHTH == 0 and chance.number(b"within") < 2 * imitation - 1
    if not (opens or within):
        return ()
    kind = responses.response(chance, _leaning(imitation) * imitation**2) if opens else "quote"
    at = Opening(row[col.TIME], row[col.IN_BAR], row[col.BAR_LENGTH], BEAT)
    return responses.borrowed(kind, call, at, imitation, chance) if kind in BORROWING else ()


def _lean(
    bias: Floats, row: Row, pitches: list[int], gap: int, sources: Sources, imitation: float
) -> None:
    """Toward the player's habits; at low `imitation`, away from the call's figures."""
    if sources.habits:
        keys = habits.keys(pitches, gap, row[col.IN_BAR], row[col.ROOT], row[col.QUALITY])
        bias += 2 * imitation * sources.habits.bias(keys)
    if sources.call and imitation < 0.5:
        for interval in sources.call.sequels(pitches[1] - pitches[2], pitches[0] - pitches[1]):
            if abs(interval) <= REACH:
                bias[REACH + interval] -= k.SHUN * (1 - 2 * imitation)

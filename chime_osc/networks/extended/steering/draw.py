"""Drawing one note in compiled code: four times over, encode, score, steer and choose."""

from collections.abc import Callable
from typing import NamedTuple, cast

import numpy as np
from numpy.typing import NDArray

from chime_osc.chance import split_mix
from chime_osc.networks.extended.features import note_table as col
from chime_osc.networks.extended.features.idiom import Licks, mark_licks
from chime_osc.networks.extended.features.note_table import BEAT
from chime_osc.networks.extended.features.one_hot import holds, numbered, step_to
from chime_osc.networks.extended.features.phrase_memory import OPTIONS, REACH
from chime_osc.networks.extended.features.pitch_inputs import encode_pitch
from chime_osc.networks.extended.features.rhythm_inputs import ACCENTS, GAPS, encode_rhythm
from chime_osc.networks.extended.model.forward import Layers, largest, score_options
from chime_osc.networks.extended.model.heads import HEADS
from chime_osc.networks.extended.model.outlines import Sketches
from chime_osc.networks.extended.model.recurrent import recur
from chime_osc.networks.extended.steering import constants as k
from chime_osc.networks.extended.steering.sketch import follow_sketch
from chime_osc.networks.extended.steering.turn import BREATH, EIGHTH
from chime_osc.networks.extended.steering.vocabulary_bias import (
    GAP_KINDS,
    SIZES,
    SLOTS,
    add_vocabulary,
)
from chime_osc.networks.kernel import Floats, Ints, bare_kernel, jitable, wide


class Steering(NamedTuple):
    """What is asked of one note, besides its plan. Times are in ticks from the note."""

    temperature: float
    sharpness: float
    low: int
    high: int
    # Sets of pitch classes
    allowed: int
    tones: int
    scale: int
    clashes: int
    last_notes: int  # on which the turn may end early
    # Biases
    to_chord: float
    to_scale: float
    to_semitones: float
    to_steps: float
    to_leaps: float
    push: float  # toward quicker notes
    dwell: float  # against dwelling on one of `clashes`
    # Time
    spacing: int  # of the grid
    longest_gap: float
    landing: float
    end: float
    lands: bool  # this is the turn's last note
    learned: bool  # whether the vocabularies hold anything


_ASKED = numbered(" ".join(Steering._fields))
_unsigned = cast(Callable[[int], int], np.uint64)
_FORBIDDEN = -100.0  # outweighs any score and any bias
_COLUMNS = np.array([head.column for head in HEADS])
_PITCH_SLOTS, _GAP_SLOTS = SLOTS.values()
_REPEATS = col.TRAITS + col.TRAIT_NAMES.index("repeats")
_LOG_GAPS = np.log(np.minimum(GAPS, 4 * BEAT))

Asked = NDArray[np.float64]  # a Steering
Work = tuple[Ints, Floats, Ints, Floats, Floats]  # a head's inputs, and its scores


def room_to_draw() -> tuple[tuple[Work, ...], Ints]:
    """The last arguments of `draw_note`, which makes no arrays."""
    work = tuple((*head.inputs(1), np.zeros((1, head.options), np.float32)) for head in HEADS)
    return work, np.zeros((3, max(head.options for head in HEADS)), np.int32)


@bare_kernel
def draw_note(
    weights: tuple[Layers, ...],
    recurrent: Layers,
    blend: Floats,
    states: Floats,
    licks: Licks,
    sketches: Sketches,
    habits: tuple[Floats, Floats],
    vocabularies: tuple[Floats, Floats],
    biases: tuple[Floats, Floats],
    asked: Asked,
    table: Ints,
    n: int,
    chance: int,
    work: tuple[Work, ...],
    spare: Ints,
) -> bool:
    """Fill in row `n`, which holds the note's place and plan. True if it ends the turn.

    `biases` are added to the scores of the pitches and of the gaps. `chance` is any 63 bits.
    """
    mark_licks(licks, table, n, n + 1)
    follow_sketch(sketches, table, n)
    rows, now, final = spare[2, :1], table[n], asked[_ASKED.lands] > 0
    rows[0], start = n, now[col.IN_BAR] % BEAT
    last = wide(table[n - 1, col.PITCH]) if n > now[col.FIRST] else col.MIDDLE
    for head in range(len(weights)):
        column, (tags, marks, option_tags, option_marks, all_scores) = _COLUMNS[head], work[head]
        if column == col.PITCH:
            encode_pitch(table, rows, tags, marks, option_tags, option_marks)
        else:
            encode_rhythm(column, table, rows, tags, marks, option_tags, option_marks)
        score_options(weights[head], tags, marks, option_tags, option_marks, all_scores)
        scores = all_scores[0]
        if column == col.PITCH and blend[1]:
            recur(recurrent, blend, table, states, n, all_scores)
        if head < 2:
            _add_habits(habits[head], option_tags[0], scores)
        if head < 2 and asked[_ASKED.learned]:
            kinds, slots = spare[0, : len(scores)], spare[1, : 4 - 2 * head]
            _sort_options(head, last, start, int(asked[_ASKED.tones]), kinds, slots)
            add_vocabulary(vocabularies[head], slots, option_tags[0], kinds, scores)
        if column == col.PITCH:
            if not now[col.SOURCE]:  # an echo has its planned end
                _against_ruts(table, n, last, spare, scores)
            _against_loops(table, n, scores)
            _steer_pitch(now, last, asked, biases[0], scores)
        elif column == col.GAP:
            _steer_gap(now, asked, biases[1], scores)
        number = (split_mix(_unsigned(chance + head)) >> _unsigned(11)) / 2.0**53
        choice = _choose(scores, number)
        if column == col.PITCH:
            choice += last - REACH
        elif column == col.GAP:
            choice = GAPS[start, choice]
            final = final or _too_late(choice, asked)
            choice = int(asked[_ASKED.end]) + BEAT if final else choice
        elif column == col.LOUDNESS:
            choice = ACCENTS[choice]
        now[column] = choice
    return bool(final)


@jitable
def _add_habits(habits: Floats, tags: Ints, scores: Floats) -> None:
    for option in range(len(scores)):
        for slot in range(tags.shape[1]):
            scores[option] += habits[np.uint32(tags[option, slot])]


@jitable
def _sort_options(head: int, last: int, start: int, tones: int, kinds: Ints, slots: Ints) -> None:
    for slot in range(len(slots)):
        slots[slot] = _GAP_SLOTS[slot] if head else _PITCH_SLOTS[slot]
    for c in range(len(kinds)):
        kinds[c] = GAP_KINDS[start, c] if head else SIZES[c] + holds(tones, last + c - REACH)


@jitable
def _steer_pitch(now: Ints, last: int, asked: Asked, bias: Floats, scores: Floats) -> None:
    """Heat loosens the network but not the steering; cold sharpens both."""
    at, heat = _ASKED, max(asked[_ASKED.temperature], 1.0) / asked[_ASKED.sharpness]
    allowed, tones, scale = int(asked[at.allowed]), int(asked[at.tones]), int(asked[at.scale])
    cold, top, others = min(max(asked[at.temperature], 1e-3), 1.0), largest(scores) / heat, 1e-30
    to_range = 0.0 if now[col.SOURCE] else k.PUSH
    staying = scores[REACH] / heat - top
    for option in range(OPTIONS):
        pitch, size, score = last + option - REACH, abs(option - REACH), scores[option] / heat - top
        others += np.exp(np.float32(score)) * (size > 0)
        score += asked[at.to_chord] * holds(tones, pitch) + asked[at.to_scale] * holds(scale, pitch)
        score += asked[at.to_semitones] * (size == 1) + asked[at.to_steps] * (size <= 2)
        score += asked[at.to_leaps] * (size > 4) + _FORBIDDEN * (1 - holds(allowed, pitch))
        score -= to_range * max(max(pitch - now[col.TOP], now[col.BOTTOM] - pitch) - 2, 0)
        score += 2 * _FORBIDDEN * ((pitch < asked[at.low]) | (pitch > asked[at.high]))
        scores[option] = score / cold
    # Repeating a pitch is never likelier than the network had it, unless nothing else is allowed.
    steered, scores[REACH] = scores[REACH], -np.inf
    best, left = largest(scores), 0.0
    for option in range(OPTIONS):
        left += np.exp(scores[option] - best)
    most = staying + np.log(left / others) + best
    scores[REACH] = min(steered, max(most, _FORBIDDEN / 2 / cold))
    for option in range(OPTIONS):
        scores[option] += bias[option] / cold


@jitable
def _against_ruts(table: Ints, n: int, last: int, uses: Ints, scores: Floats) -> None:
    """The network takes its own notes as evidence of what this player likes, so a habit would
    feed on itself. A pitch, a move from this one, and repeating have their share and no more.
    """
    repeats = 0
    for option in range(OPTIONS):
        uses[0, option] = uses[1, option] = 0
    for j in range(max(n - k.RECENT, table[n, col.FIRST]) + 1, n):
        option, before = table[j, col.PITCH] - last + REACH, table[j - 1, col.PITCH]
        repeats += table[j, col.PITCH] == before
        if 0 <= option < OPTIONS:
            uses[0, option] += 1
            uses[1, option] += before == last
    for option in range(OPTIONS):
        excess = max(uses[0, option] - k.RECENT // 4, 0) + 2 * max(
            uses[1, option] + 1 - k.RUT_USES, 0
        )
        scores[option] -= k.PUSH * excess
    planned = table[n, _REPEATS] * k.RECENT / 400  # a quarter of those that the plan has
    scores[REACH] -= k.PUSH * max(repeats - planned - k.RUT_USES, 0.0)


@jitable
def _against_loops(table: Ints, n: int, scores: Floats) -> None:
    """Trills, short loops and chromatic runs go on in any key, and end after a dozen moves."""
    for period in range(1, 5):
        j = n - 1
        while j - period > table[n, col.FIRST] and step_to(table, j) == step_to(table, j - period):
            j -= 1
        excess = n - j + period - 2 * k.RUT_USES
        if excess > 0 and abs(step_to(table, n - period)) <= REACH:
            scores[REACH + step_to(table, n - period)] -= 2 * k.PUSH * excess
            break


@jitable
def _steer_gap(now: Ints, asked: Asked, bias: Floats, scores: Floats) -> None:
    """Rhythm feels `temperature` less: its likeliest choice is eighths that never breathe."""
    at, start, pitch = _ASKED, now[col.IN_BAR] % BEAT, wide(now[col.PITCH])
    heat, spacing = (3 + asked[at.temperature]) / 4, int(asked[at.spacing])
    dwell = asked[at.dwell] * holds(int(asked[at.clashes]), pitch)
    must_go_on = 1 - holds(int(asked[at.last_notes]), pitch)
    quickest = k.QUICKEST_SECONDS * now[col.TEMPO] / 60 * BEAT
    for option in range(len(scores)):
        gap = wide(GAPS[start, option])
        late = _too_late(gap, asked)
        wrong = (gap < quickest) + (must_go_on if late else gap > asked[at.longest_gap])
        wrong += 3 * ((start + gap) % spacing != 0)
        score = scores[option] / heat + bias[option] + _FORBIDDEN * wrong
        scores[option] = score - asked[at.push] * _LOG_GAPS[start, option] - dwell * (gap >= BEAT)


@jitable
def _too_late(gap: int, asked: Asked) -> bool:
    """Whether it leaves no time for a last note, or for a phrase after a breath."""
    breath = (gap >= BREATH) & (gap > asked[_ASKED.landing] - BEAT)
    return bool(breath | (gap > asked[_ASKED.end] - EIGHTH))


@jitable
def _choose(scores: Floats, number: float) -> int:
    """An option from the softmax of `scores`, which it overwrites."""
    top, total = largest(scores), np.float32(0)
    for option in range(len(scores)):
        total += np.exp(scores[option] - top) if scores[option] > top - 16 else np.float32(0)
        scores[option] = total
    choice = 0
    for option in range(len(scores) - 1):
        choice += scores[option] <= number * total * 0.999999
    return choice

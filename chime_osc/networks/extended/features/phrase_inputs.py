"""Where a note stands in its phrase and in the phrase's plan. Every head sees these."""

import numpy as np

from chime_osc.networks.extended.features import note_table as col
from chime_osc.networks.extended.features.note_table import BEAT, LENGTHS, PITCH, TIME
from chime_osc.networks.extended.features.one_hot import Mark, Tag, doublings, gap_before, step_to
from chime_osc.networks.extended.features.sketch_inputs import ECHO_STATES, echo_state
from chime_osc.networks.kernel import Floats, Ints, jitable

# Listed together in each head's situation, in this order.
INPUTS: dict[str, Tag | Mark] = {
    "position": Tag(12), "last_phrase": Tag(12), "likeness": Tag(15), "left": Tag(20),
    "reached": Tag(1 + 4 * 5), "to_top": Tag(12), "to_bottom": Tag(12), "to_landing": Tag(14),
    "rate": Tag(18), "rest": Tag(14),
    "echo": Tag(ECHO_STATES), "stride": Tag(16), "hold": Tag(12), "to_aim": Tag(18),
    "stock": Tag(3), "notes_left": Tag(6),
    "traits": Mark(col.TRAIT_NAMES), "ahead_of_rate": Mark(),
}  # fmt: skip
STAGES = 5  # of a phrase: see `stage`
_LONGEST = 64  # notes of a phrase that are looked at
_TRAITS = len(col.TRAIT_NAMES)
# A trait's input is its root, less the usual root, over the usual spread of that.
_USUAL_ROOTS = np.array([0.7, 1.8, 5.0, 5.0, 3.7, 6.7, 6.3, 7.0, 3.6, 8.9])
_SPREAD = np.array([4.0, 1.4, 1.2, 1.1, 1.1, 0.7, 0.9, 0.9, 2.2, 0.4])


@jitable
def opens(table: Ints, n: int) -> bool:
    """Whether a beat or more of silence comes before the note."""
    return bool(gap_before(table, n) * (1 - LENGTHS[table[n - 1, col.LENGTH] & 15]) >= BEAT)


@jitable
def stage(table: Ints, n: int) -> int:
    """0 past the planned end of the phrase, 1 at it, and up to 4 far from it."""
    left = table[n, col.END] - table[n, TIME]
    return int((left > -4) + (left > 3) + (left > 12) + (left > 36))


@jitable
def describe_phrase(
    table: Ints, n: int, first: int, latest: int, tags: Ints, marks: Floats
) -> tuple[int, int, int]:
    """Write INPUTS at the start of `tags` and `marks`. Pitches are known up to row `latest`.

    Returns the row in the last phrase that answers to this one, or -1; for how many moves the two
    phrases have been alike, or 0 if they have parted; and bits for a top and a bottom reached.
    """
    start = n
    while start > max(first, n - _LONGEST) and not opens(table, start):
        start -= 1
    before = max(start - 1, first)
    while before > max(first, start - _LONGEST) and not opens(table, before):
        before -= 1
    model, alike = before + n - start, 1 + min(n - start, 4)
    for k in range(1, min(n - start, start - before - 1, 4) + 1):
        ours, theirs = step_to(table, start + k), step_to(table, before + k)
        parted = (ours > 0) != (theirs > 0) or (ours < 0) != (theirs < 0)
        late = gap_before(table, start + k) - gap_before(table, before + k)
        alike *= not (parted and start + k <= latest) and -2 <= late <= 2
    if model >= start:
        model, alike = -1, 0
    highest, lowest = 0, 127
    for j in range(start, latest + 1):
        highest, lowest = max(highest, table[j, PITCH]), min(lowest, table[j, PITCH])

    now, pitch = table[n], table[max(latest, first), PITCH] if latest >= first else col.MIDDLE
    planned, left = now[col.RATE] > 0, now[col.END] - now[TIME]
    reached = (highest >= now[col.TOP] - 1) + 2 * (lowest <= now[col.BOTTOM] + 1)
    tags[0], tags[1] = doublings(n - start, 2.0), doublings(start - before, 2.0)
    tags[2] = alike * 2 + (planned and now[col.TRAITS] > 0)
    tags[3] = planned * (6 + doublings(left / 2, 2.0) if left > 0 else max(6 + left // 3, 1))
    tags[4] = planned * (1 + reached * STAGES + stage(table, n))
    tags[5] = planned * max((now[col.TOP] - pitch + 6) // 2, 1)
    tags[6] = planned * max((pitch - now[col.BOTTOM] + 6) // 2, 1)
    tags[7] = planned * max((pitch - now[col.LANDING] + 15) // 2, 1)
    tags[8] = planned * max(doublings(now[col.RATE] / 30, 5.0) - 5, 1)
    tags[9] = planned * max(doublings(now[col.REST] / 6, 3.0) - 3, 1)
    tags[10] = echo_state(table, n)
    tags[11] = planned * max(doublings(now[col.STRIDE], 3.0) - 8, 0)
    tags[12] = planned * doublings(now[col.HOLD] / 2, 2.0)
    tags[13] = planned * (now[col.AIM] > 0) * max((2 * (now[col.AIM] - pitch) + 28) // 3, 1)
    tags[14] = planned * now[col.STOCK]
    tags[15] = planned * (now[col.NOTES] > 0) * max(now[col.NOTES] - n + start, 1)
    for k in range(_TRAITS):
        marks[k] = (
            planned * (np.sqrt(np.float64(now[col.TRAITS + k])) - _USUAL_ROOTS[k]) / _SPREAD[k]
        )
    expected = (now[TIME] - table[start, TIME]) * now[col.RATE] / (100 * BEAT)
    marks[_TRAITS] = 2 * planned * np.log((n - start + 4) / (max(expected, 0.0) + 4))
    return model, alike, reached

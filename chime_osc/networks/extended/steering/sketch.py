"""Reading a phrase's sketch into the row of a note, in compiled code."""

from chime_osc.networks.extended.features import note_table as col
from chime_osc.networks.extended.features.note_table import BEAT, PITCH, TIME
from chime_osc.networks.extended.features.one_hot import fit, gap_before, holds
from chime_osc.networks.extended.features.phrase_inputs import opens
from chime_osc.networks.extended.features.sketch_inputs import PITCHES, SHAPE
from chime_osc.networks.extended.model.outlines import LEVEL, LONG_AGO, STROKE, Sketches
from chime_osc.networks.extended.steering.turn import BREATH, EIGHTH
from chime_osc.networks.kernel import Ints, jitable

_AHEAD = 7  # notes of a source that should follow one another


@jitable
def follow_sketch(sketches: Sketches, table: Ints, n: int) -> None:
    """Fill the columns from AIM to SOURCE from the stroke that is nearest in time."""
    now, at = table[n], table[n, col.SKETCH]
    if now[TIME] > now[col.END]:  # the networks never saw a phrase whose successor was overdue
        rest = now[col.END] + now[col.REST] - now[TIME]
        now[col.END], now[col.REST] = now[TIME], max(rest, (rest - BREATH) % (2 * BEAT) + BREATH)
    left = now[TIME] - now[col.OPENED]
    while 0 < sketches[at, STROKE.step] < 2 * left:
        left -= sketches[at, STROKE.step]
        at += 1
    stroke = sketches[at]
    now[col.STRIDE] = stroke[STROKE.stride] * 100 // now[col.HASTE]
    now[col.HOLD], now[col.STOCK] = stroke[STROKE.hold], stroke[STROKE.stock]
    over = stroke[STROKE.step] == 0 and left > EIGHTH  # or its last echo might go on for ever
    now[col.LAG] = 0 if over else stroke[STROKE.lag] * EIGHTH
    now[col.LIKENESS] = stroke[STROKE.likeness]
    source = 0
    if now[col.LAG] and n - now[col.FIRST] > 2:
        goes_on = table[n - 1, col.LAG] == now[col.LAG]
        source = table[n - 1, col.SOURCE] if goes_on else _best_source(table, n)
    now[col.SOURCE] = source
    if source and _misfits(table, n, n - source, 1):
        now[col.LIKENESS] = SHAPE
    aims = stroke[STROKE.aim] > 0 and not source
    now[col.AIM] = aims * min(
        max(now[col.CENTRE] + stroke[STROKE.aim] - LEVEL, now[col.BOTTOM]), now[col.TOP]
    )


@jitable
def _best_source(table: Ints, n: int) -> int:
    """Rows back to a passage as long ago as the sketch says. The longer ago that is, the more the
    choice is left to the harmony, the place in the bar and the register. 0 if there is none.
    """
    now, best, most = table[n], 0, -3.0
    lag, opening, unbroken = now[col.LAG], opens(table, n), 0
    for back in range(1, n - now[col.FIRST]):
        then = table[n - back]
        ago, up = now[TIME] - then[TIME], now[col.ROOT] - then[col.ROOT]
        if then[TIME] < now[col.SINCE]:
            break
        unbroken = unbroken + 1 if gap_before(table, n - back + 1) <= BEAT else 0
        suits = -abs(min(ago, LONG_AGO * EIGHTH) - lag) / (3 + lag * lag / 1500)
        suits += 2.0 * (ago % BEAT == 0) + 1.0 * ((ago - lag) % now[col.BAR_LENGTH] == 0)
        suits += 2.0 * (opens(table, n - back) == opening)
        suits += 3.0 * (min(unbroken, _AHEAD) / _AHEAD - 1) * (lag > 16 * BEAT)
        if then[col.QUALITY] == now[col.QUALITY]:
            same_next = (now[col.NEXT_ROOT] - then[col.NEXT_ROOT] - up) % 12 == 0
            suits += 1 + (up == 0) + (same_next and then[col.TO_CHANGE] == now[col.TO_CHANGE])
        if not opening:
            suits -= abs(then[PITCH] - table[n - 1, PITCH]) / 3
        if suits > most and now[col.LIKENESS] > SHAPE:
            suits -= 1.5 * _misfits(table, n, n - back, min(back, _AHEAD))
        if suits > most:
            best, most = back, suits
    return best


@jitable
def _misfits(table: Ints, n: int, source: int, notes: int) -> int:
    """How many of the source's next notes suited their chord, and would be off the scale here."""
    now, count = table[n], 0
    up = table[n - 1, PITCH] - table[source - 1, PITCH] if now[col.LIKENESS] < PITCHES else 0
    for row in range(source, source + notes):
        pitch = table[row, PITCH]
        changed = 0 <= now[col.TO_CHANGE] <= table[row, TIME] - table[source, TIME]
        fits = holds(now[col.NEXT_TONES], pitch + up) if changed else fit(table, n, pitch + up)
        count += fit(table, row, pitch) == 2 and not fits
    return count

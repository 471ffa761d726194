"""Tunes as tables, and the variations of them that each epoch learns from."""

from collections.abc import Sequence

import numpy as np

from chime_osc.music.rhythm import straighten
from chime_osc.music.timeline import Timeline
from chime_osc.music.tune import DEFAULT_TEMPO, Tune
from chime_osc.networks.extended.features import note_table as col
from chime_osc.networks.extended.features.note_table import (
    BEAT,
    Level,
    length_of,
    note_row,
    transpose_harmony,
)
from chime_osc.networks.kernel import Ints

SWING_FROM = 110  # beats a minute; slower than this, a late off-beat is meant as a sixteenth
PACE_REACH = 32 * BEAT
_UNPLANNED = 0.3


def table_of(tune: Tune, tidy: bool = False) -> Ints:
    """One row a note. GAP is 0 where the solo or one of its spans ends.

    With `tidy`, eighths played behind the beat are written on it. That looks at the next note,
    so it is for learning rhythm and never for scoring pitch.
    """
    table = np.zeros((len(tune.notes), col.COLUMNS), np.int32)
    if not tune.notes:
        return table
    tempo = tune.tempo or DEFAULT_TEMPO
    onsets, durations, pitches, velocities = np.array(tune.notes, float).T
    times = _times(tune, onsets, tempo >= SWING_FROM, tidy)
    timeline = Timeline.of_tune(tune)
    table[:] = [note_row(time, timeline.place(time / BEAT, tempo)) for time in times.tolist()]
    table[:, col.PITCH] = pitches
    table[:-1, col.GAP] = np.diff(times)
    filled = durations[:-1] / np.maximum(np.diff(onsets), 1 / BEAT)
    table[:-1, col.LENGTH] = [length_of(share) for share in filled.tolist()]
    table[:, col.LOUDNESS] = list(map(Level().decibels, velocities.tolist()))
    starts = [start for start, _ in tune.spans or ()]
    cuts = np.flatnonzero(np.diff(np.searchsorted(starts, onsets + 0.1, "right"))) + 1
    for span in np.split(table, cuts):
        span[-1, col.GAP] = 0
        span[:, col.PACE] = _pace(span[:, col.TIME])
    return table


def _times(tune: Tune, onsets: np.ndarray, swings: bool, tidy: bool) -> Ints:
    if np.median(np.abs(onsets * BEAT - np.round(onsets * BEAT))) > 0.05:  # played, not written
        onsets = np.array([note.onset for note in straighten(tune.notes)])
    beats, ticks = np.divmod(np.round(onsets * BEAT).astype(np.int32), BEAT)
    if swings:
        follows = np.r_[False, beats[1:] == beats[:-1]]
        if tidy:
            pair = (
                ~follows
                & np.r_[follows[1:], False]
                & ~np.r_[follows[2:], False, False][: len(beats)]
            )
            late = np.isin(ticks, (3, 4) if (tune.tempo or 0) > 200 else (3,))
            ticks[pair & late & (np.roll(ticks, -1) >= 8)] = 0
        alone = ~(follows & (np.roll(ticks, 1) > 0))
        ticks[alone & (ticks > 6) & (ticks <= 9)] = 6
    # Notes that fall together move to successive ticks.
    count = np.arange(len(beats), dtype=np.int32)
    times: Ints = np.maximum.accumulate(beats * BEAT + ticks - count) + count
    return times


def _pace(times: Ints) -> Ints:
    start = np.maximum(times - PACE_REACH, times[0])
    end = np.minimum(times + PACE_REACH, times[-1] + 2 * BEAT)
    notes = np.searchsorted(times, end) - np.searchsorted(times, start)
    pace: Ints = np.maximum(1, notes * 100 * BEAT // (end - start))
    return pace


def joined(tables: Sequence[Ints]) -> Ints:
    """One table, in which no solo remembers another."""
    table = np.concatenate(tables)
    lengths = [len(table) for table in tables]
    table[:, col.FIRST] = np.repeat(np.cumsum(lengths) - lengths, lengths)
    return table


def varied(table: Ints, random: np.random.Generator, planned: float) -> Ints:
    """A copy with some solos transposed, and some robbed of what a stage may not supply.

    Only the share `planned` of the notes keep their phrase's plan.
    """
    table = table.copy()
    solo = np.cumsum(table[:, col.FIRST] == np.arange(len(table))) - 1

    def some_solos(share: float) -> np.ndarray:
        return np.asarray((random.random(solo[-1] + 1) < share)[solo])

    shift = random.integers(-6, 7, solo[-1] + 1, np.int32)[solo] * some_solos(0.5)
    table[:, [col.PITCH, col.TOP, col.BOTTOM, col.LANDING]] += shift[:, None]
    table[:, col.AIM] += shift * (table[:, col.AIM] > 0)
    transpose_harmony(table, shift)

    chordless = some_solos(0.04)
    chartless = chordless | some_solos(0.1)
    table[chordless, col.ROOT : col.SCALE + 1] = -1, 0, 0, 0
    table[chartless, col.NEXT_ROOT : col.TO_CHANGE + 1] = -1, 0, 0, -1
    table[chordless | (chartless & some_solos(0.6)), col.KEY] = -1
    table[chartless & some_solos(0.5), col.FORM_LENGTH] = 0
    blur_plans(table, random)
    # A style is asked for only on stage, where there is always a plan.
    unplanned, label = random.random(len(table)) >= planned, random.random(len(table))
    table[unplanned, col.RATE] = 0
    table[unplanned | (label > 0.3), col.ERA] = 0
    table[unplanned | (label < 0.6), col.PERFORMER] = 0
    return table


def blur_plans(table: Ints, random: np.random.Generator) -> None:
    """A plan is met over other chords and from another beat, so it must not be taken exactly."""
    noise = random.standard_normal((8, len(table)), np.float32)
    opened = np.r_[True, np.diff(table[:, col.END]) != 0]
    spans = (table[:, col.END] - table[:, col.TIME])[opened][opened.cumsum() - 1]
    later = np.rint(noise[0] * np.minimum(1.5 + spans / 10, 7)).astype(np.int32)
    table[:, col.END] += later
    table[:, col.REST] = np.maximum(table[:, col.REST] - later + np.rint(2 * noise[1]), 1)
    table[:, col.TOP : col.LANDING + 1] += np.rint(noise[2:5].T * (1, 1, 2)).astype(np.int32)
    # Nor does all that is planned come off, so some must be seen to happen unplanned.
    for columns, runs in (
        (col.TRAITS, table[:, col.END] - later),
        (col.STOCK, table[:, col.STOCK] > 0),
        (slice(col.LAG, col.SOURCE + 1), table[:, col.SOURCE]),
    ):
        run = np.cumsum(runs != np.roll(runs, 1))
        table[random.random(run[-1] + 1)[run] < _UNPLANNED, columns] = 0
    aims = (table[:, col.SOURCE] == 0) & (random.random(len(table)) < 0.9)
    table[:, col.AIM] = aims * np.rint(table[:, col.AIM] + 2 * noise[5])
    sizes = table[:, col.STRIDE : col.HOLD + 1]
    sizes[:] = np.rint(sizes * np.exp(noise[6:].T * (0.15, 0.25)))

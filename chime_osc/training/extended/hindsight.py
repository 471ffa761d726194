"""Labelling each phrase of a solo with the plan that it turns out to have followed."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from chime_osc.music.tune import VELOCITY_PER_DECIBEL, Tune
from chime_osc.networks.extended.features import idiom
from chime_osc.networks.extended.features import note_table as col
from chime_osc.networks.extended.features.note_table import BEAT, LENGTHS
from chime_osc.networks.extended.features.rhythm_inputs import GAPS
from chime_osc.networks.extended.model.outlines import (
    LEVEL,
    PHRASES,
    SKETCHES,
    SOLOS,
    Outline,
    Shape,
)
from chime_osc.networks.extended.steering import constants as k
from chime_osc.networks.kernel import Ints
from chime_osc.training.extended.echoes import label_echoes
from chime_osc.training.habits import LICK_NOTES, LICK_PITCHES, STOCK_SOLOS

FOLDS = 8
_ENERGY_REACH = 12  # beats either side of a phrase
_TINGE = 8  # notes either side of a phrase that count in its colour
_USUAL_COLOUR = np.array([0.05, 0.27, 0.25, 0.12, 0.48, 0.4, 0.5, 0.15, 0.8])
_FEW_NOTES = 5
_MOST_NOTES = 100  # in a planned phrase; the few humans who go on longer breathe within theirs
_USUAL_REST = 3 * BEAT  # after a solo's last phrase


def learn_licks(tunes: Sequence[Tune], tables: Sequence[Ints]) -> idiom.Licks:
    """The solos' shared licks. Each table is marked with those of other titles only, so that the
    network learns how far to trust them on a solo that they were not taken from.
    """
    figures = list(map(idiom.figures_in, tables))
    titles = [tune.title or str(number) for number, tune in enumerate(tunes)]
    folds = np.array([crc32(title.encode()) % FOLDS for title in titles])
    for fold in set(folds):
        licks = idiom.shared_licks([figures[i] for i in np.flatnonzero(folds != fold).tolist()])
        for table in (tables[i] for i in np.flatnonzero(folds == fold).tolist()):
            idiom.mark_licks(licks, table, 0, len(table))
    return idiom.shared_licks(figures)


def phrases_in(table: Ints) -> Iterator[slice]:
    silences = np.diff(table[:, col.TIME]) * (1 - LENGTHS[table[:-1, col.LENGTH]])
    cuts = (np.flatnonzero(silences >= BEAT) + 1).tolist()
    return (slice(start, end) for start, end in pairwise((0, *cuts, len(table))))


def label_plans(table: Ints) -> None:
    """Fill the columns of the plan and the sketch for one solo, whose licks are marked."""
    label_echoes(table)
    _label_stock(table)
    last = table[:0]
    cases, counted = _colour_cases(table)
    for rows in phrases_in(table):
        phrase, near = table[rows], slice(max(rows.start - _TINGE, 0), rows.stop + _TINGE)
        times, pitches = phrase[:, col.TIME], phrase[:, col.PITCH]
        phrase[:, col.RATE : col.NOTES + 1] = (
            max(100 * BEAT * len(phrase) // (times[-1] - times[0] + BEAT // 2), 1),
            times[-1],
            phrase[-1, col.GAP] or _USUAL_REST,
            pitches.max(),
            pitches.min(),
            pitches[-1],
            len(phrase) * (len(phrase) <= _FEW_NOTES),
        )
        colour = (cases[near].sum(0) + _USUAL_COLOUR) / (counted[near].sum(0) + 1)
        traits = _opens_alike(last, phrase), *colour
        phrase[:, col.TRAITS : col.AIM] = np.rint(100 * np.array(traits))
        _sketch(phrase)
        last = phrase


def _label_stock(table: Ints) -> None:
    ends = np.flatnonzero(finishes_lick(table))[:, None]
    table[ends - np.arange(3, 7), col.STOCK] = 1
    table[ends - np.arange(3), col.STOCK] = 2


def _sketch(phrase: Ints) -> None:
    """Each of these is taken over several notes, so that none of them can be read back."""
    pitches, gaps = phrase[:, col.PITCH], phrase[:, col.GAP]
    rows = np.arange(len(phrase))[:, None]
    ahead, near = rows + np.arange(1, 7), np.maximum(rows + np.arange(-2, 3), 0)
    phrase[:, col.AIM] = np.rint(pitches.take(ahead, mode="clip").mean(1))
    lengths = np.ceil(np.maximum(gaps, 1) * LENGTHS[phrase[:, col.LENGTH] * (gaps > 0)])
    phrase[:, col.HOLD] = lengths.take(near, mode="clip").max(1)
    if len(phrase) > 1:
        strides = np.log(np.maximum(gaps[:-1], 1)).take(near, mode="clip").mean(1)
        phrase[:, col.STRIDE] = np.rint(4 * np.exp(strides))


def outlines_of(tunes: Sequence[Tune], tables: Sequence[Ints]) -> dict[str, NDArray[Any]]:
    """The arrays of `Outlines`, from tables whose plans are labelled."""
    shapes, sketches = zip(*map(_outline, tunes, tables), strict=True)
    solos = [
        Outline(
            phrases=len(rows),
            beats=rows[-1, 0] + rows[-1, 1] / BEAT + 2,
            tempo=table[0, col.TEMPO],
            pace=table[:, col.PACE].mean() / 100,
            era=table[0, col.ERA],
            performer=table[0, col.PERFORMER],
            form_bars=table[0, col.FORM_LENGTH] // table[0, col.BAR_LENGTH],
        )
        for rows, table in zip(shapes, tables, strict=True)
    ]
    return {
        SOLOS: _halved(np.array(solos)),
        PHRASES: _halved(np.vstack(shapes)),
        SKETCHES: np.vstack(sketches).clip(0, 255).astype(np.uint8),
    }


def _halved(numbers: NDArray[np.float64]) -> NDArray[np.float16]:
    return numbers.clip(None, np.finfo(np.float16).max).astype(np.float16)


def _outline(tune: Tune, table: Ints) -> tuple[NDArray[np.float64], Ints]:
    """A `Shape` for each phrase from the top of the first chorus, and their sketches."""
    beats, pitches = table[:, col.TIME] / BEAT, table[:, col.PITCH]
    levels = np.array([note.velocity for note in tune.notes], float)
    levels -= VELOCITY_PER_DECIBEL * table[:, col.LOUDNESS]
    levels -= levels.mean()
    centre, start = pitches.mean(), min(max((beats[0], *tune.choruses[:1])), beats[-1])
    # As played, a phrase's top strays by a semitone or two, and might spend the solo's peak early.
    early = beats < start + (beats[-1] - start) / 3
    ceilings = np.where(early, pitches[~early].max() - 2, 127)
    shapes, sketches = [], []
    for rows in phrases_in(table):
        first, opened = table[rows.start], beats[rows.start]
        near = slice(*beats.searchsorted((opened - _ENERGY_REACH, beats[rows][-1] + _ENERGY_REACH)))
        lifts = (
            (pitches[near].mean() - centre) / k.ENERGY_HEIGHT,
            np.log(table[near, col.PACE].mean() / table[:, col.PACE].mean()) / k.ENERGY_PACE,
            levels[near].mean() / k.ENERGY_LOUDNESS,
        )
        *shape, traits = Shape(
            max(opened - start, 0),
            table[rows, col.TIME][:_MOST_NOTES][-1] - first[col.TIME],
            min(first[col.REST], GAPS.max()),
            first[col.RATE] / 100,
            table[rows, col.PACE].mean() / 100,
            top=min(first[col.TOP], ceilings[rows.start]) - centre,
            bottom=min(first[col.BOTTOM], ceilings[rows.start]) - centre,
            landing=first[col.LANDING] - centre,
            loudness=levels[rows].mean(),
            energy=0.5 + np.mean(lifts),
            notes=first[col.NOTES],
            in_four_bars=first[col.IN_FORM] % (4 * first[col.BAR_LENGTH]),
            traits=first[col.TRAITS : col.AIM],
        )
        if beats[rows][-1] >= start:
            shapes.append((*shape, *traits))
            sketches.append(_strokes(table[rows][:_MOST_NOTES], round(centre)))
    return np.array(shapes), np.vstack(sketches)


def _strokes(phrase: Ints, centre: int) -> Ints:
    aims, strides, holds, stock, lags, likenesses = phrase[:, col.AIM : col.SOURCE].T
    steps = np.diff(phrase[:, col.TIME], append=phrase[-1, col.TIME])
    aims, eighths = aims - centre + LEVEL, (lags > 0) * np.maximum((lags + 3) // 6, 1)
    return np.column_stack([steps, aims, strides, holds, stock, eighths, likenesses])


def _opens_alike(last: Ints, this: Ints) -> bool:
    if min(len(last), len(this)) < 4:
        return False
    ours, theirs = (np.diff(phrase[:4, [col.PITCH, col.TIME]], axis=0).T for phrase in (this, last))
    return bool(
        (np.sign(ours[0]) == np.sign(theirs[0])).all() and max(abs(ours[1] - theirs[1])) <= 2
    )


def finishes_lick(table: Ints) -> NDArray[np.bool_]:
    """Whether a note is the last of a stock lick, as `habits` defines one."""
    moves = np.diff(table[:, col.PITCH], prepend=0)
    bits = table[:, col.LICKS + idiom.SIX, None] >> 10 * np.arange(idiom.HINTS) & 1023
    solos = (idiom.MOST_SOLOS + 1 - (bits >> 5)) * (bits > 31)
    shared = ((solos >= STOCK_SOLOS) & (bits % 32 - idiom.WIDEST == moves[:, None])).any(1)
    notes = table[np.maximum(np.arange(len(table))[:, None] - np.arange(LICK_NOTES), 0)]
    varied = (np.diff(np.sort(notes[..., col.PITCH])) > 0).sum(1) + 1 >= LICK_PITCHES
    return np.asarray(shared & varied & (notes[:, 1:, col.GAP] <= BEAT).all(1))


def _colour_cases(table: Ints) -> tuple[NDArray[np.float64], NDArray[np.bool_]]:
    """For each note and each trait of colour: its value, and whether it has one."""
    moves = np.diff(table[:, col.PITCH], prepend=table[0, col.PITCH])
    sizes, moved = abs(moves), np.arange(len(table)) > 0
    cases = (
        (sizes == 0, moved),
        (sizes == 1, moved),
        ((sizes == 3) | (sizes == 4), moved),
        (sizes > 4, moved),
        (moves > 0, moved),
        (moves * np.roll(moves, 1) < 0, moved),
        (table[:, col.TONES] >> table[:, col.PITCH] % 12 & 1, table[:, col.ROOT] >= 0),
        (table[:, col.IN_BAR] % 3 > 0, moved),
        (LENGTHS[table[:, col.LENGTH]], (table[:, col.GAP] > 0) & (table[:, col.GAP] <= BEAT)),
    )
    values, counted = (np.column_stack(each) for each in zip(*cases, strict=True))
    return values * counted, counted

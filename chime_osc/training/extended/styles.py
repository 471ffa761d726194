"""The styles of a corpus: its eras and its best-represented players."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from chime_osc.music.tune import Tune
from chime_osc.networks.extended.features import note_table as col
from chime_osc.networks.extended.features.pitch_inputs import ARRIVALS
from chime_osc.networks.extended.model.heads import PITCH, Head, Weights
from chime_osc.networks.extended.model.network import Style
from chime_osc.networks.extended.model.outlines import COLOUR
from chime_osc.networks.kernel import Ints
from chime_osc.training.extended.descent import chosen_options, encoded

_FEWEST_SOLOS, _FEWEST_NOTES = 7, 1000  # for a style of its own
_EMPHASIS = 2.3
_FLAVOUR, _DOUBT = 0.12, 30  # the typical bias; notes of no evidence added to each count
_SOLOS_FOR_A_CURVE = 50  # with fewer, how pace goes with tempo is taken on trust


def measured(tables: Sequence[Ints], prior: Style) -> Style:
    """`prior` with the pace, the register and the colour of these solos."""
    tempos = np.array([table[0, col.TEMPO] for table in tables], float)
    paces = np.array([np.mean(table[:, col.PACE]) / 100 for table in tables])
    if len(tables) >= _SOLOS_FOR_A_CURVE and np.log(tempos).std() > 0.2:
        slowing = np.polyfit(np.log(tempos), np.log(paces), 1)[0]
        prior = prior._replace(slowing=float(np.clip(slowing, -1, 0)))
    ratio = np.median(paces / [prior.pace_at(tempo) for tempo in tempos])
    centre = np.median([table[:, col.PITCH].mean() for table in tables])
    colour = np.mean([_colour(table) for table in tables], 0)
    return prior._replace(
        pace=round(prior.pace * float(ratio), 3),
        centre=round(float(centre), 1),
        colour=tuple(colour.round(1).tolist()),
    )


def _colour(table: Ints) -> NDArray[np.float64]:
    """The mean over its phrases."""
    _, firsts = np.unique(table[:, col.END], return_index=True)
    return np.asarray(table[firsts, col.TRAITS + COLOUR : col.AIM].mean(0))


def label_styles(tunes: Sequence[Tune], tables: Sequence[Ints], usual: Style) -> dict[str, Style]:
    """Write each solo's plan inputs into its table, and return the styles by name."""
    styles = {}
    for column, label in (
        (col.ERA, lambda tune: tune.style),
        (col.PERFORMER, lambda tune: tune.performer),
    ):
        for plan, (name, solos) in enumerate(_groups(tunes, tables, label), 1):
            for table in solos:
                table[:, column] = plan
            style = measured(solos, usual)._replace(slowing=usual.slowing)
            styles[name] = (
                style._replace(era=plan) if column == col.ERA else style._replace(performer=plan)
            )
    return styles


def emphasise(head: Head, weights: Weights) -> None:
    """Exaggerate the plan inputs' weights: as learned, a style is too faint to hear."""
    for none in head.situation.edges[[head.situation.at.era, head.situation.at.performer]]:
        plans = weights.first[none : none + col.PLANS]
        plans += (_EMPHASIS - 1) * (plans - plans[0])


def flavours(table: Ints, styles: Sequence[Style]) -> NDArray[np.float64]:
    """A column of biases for each style: toward its own intervals, chord degrees and ways through
    a chord change. The first two have a set strength, so that a middling style is heard too.
    """
    at, edges = PITCH.option.at, PITCH.option.edges
    chosen = chosen_options(PITCH, table)
    notes = np.flatnonzero(chosen >= 0).astype(np.int32)
    batches = encoded(PITCH, table, notes, 256)
    taken = np.vstack(
        [each.option_tags[np.arange(len(rows)), chosen[rows]] for rows, each in batches]
    )
    biases = np.zeros((PITCH.option.rows, len(styles)))
    for column, style in enumerate(styles):
        plan, value = (col.ERA, style.era) if style.era else (col.PERFORMER, style.performer)
        own = table[notes, plan] == value
        for slot, first in ((at.interval, 0), (at.degree, 1)):
            rows = np.arange(edges[slot] + first, edges[slot + 1])
            leaning, usual = _leaning(taken[:, slot], own, rows)
            biases[rows, column] = _FLAVOUR * leaning / (np.sqrt(usual @ leaning**2) + 1e-9)
        for rows in np.arange(edges[at.arrival] + 1, edges[at.arrival + 1]).reshape(-1, ARRIVALS):
            biases[rows, column] = _leaning(taken[:, at.arrival], own, rows)[0]
    return biases


def _leaning(taken: Ints, own: NDArray[np.bool_], rows: NDArray[Any]) -> tuple[Any, Any]:
    """Among these rows of weights: the log of how much more a style takes each, and its share."""
    every, theirs = (np.bincount(t, minlength=rows[-1] + 1)[rows] for t in (taken, taken[own]))
    usual = (every + 1) / (every + 1).sum()
    return np.log((theirs + _DOUBT) / (usual * theirs.sum() + _DOUBT)), usual


def _groups(
    tunes: Sequence[Tune], tables: Sequence[Ints], label: Callable[[Tune], str]
) -> list[tuple[str, list[Ints]]]:
    groups = defaultdict(list)
    for tune, table in zip(tunes, tables, strict=True):
        groups[re.sub(r"[\W_]+", "-", label(tune).lower()).strip("-")].append(table)
    notes = {name: sum(map(len, solos)) for name, solos in groups.items()}
    ample = [
        name
        for name, solos in groups.items()
        if name not in ("", "none") and len(solos) >= _FEWEST_SOLOS and notes[name] >= _FEWEST_NOTES
    ]
    chosen = sorted(ample, key=notes.__getitem__, reverse=True)[: col.PLANS - 1]
    return [(name, groups[name]) for name in sorted(chosen)]

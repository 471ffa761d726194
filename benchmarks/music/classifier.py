"""Can a random forest tell a stretch of the model's solo from a stretch of a human's?"""

import math
import random
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray
from sklearn.ensemble import RandomForestClassifier
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import GroupKFold, cross_val_predict

from benchmarks.music import views
from benchmarks.music.bench import Bench, Result, Results, at_most, shown
from benchmarks.music.traits import mean
from benchmarks.music.views import VIEWS, View
from chime_osc.music.tune import Tune
from chime_osc.training.style import windows_of

_TREES, _FOLDS = 200, 5

Table = NDArray[np.float64]


def classifier(bench: Bench) -> Results:
    other_humans = _other_humans(bench)
    for name, view in VIEWS.items():
        human = [table_of(tune, view) for tune in bench.charted]
        played = [[table_of(solo, view) for solo in solos] for solos in bench.solo_sets]
        scores = [auc(human, solos, seed) for seed, solos in enumerate(played)]
        yield at_most(f"AUC, {name}", mean(scores), view.target)
        yield Result("  for each seed", shown(*scores))
        others = [[table_of(tune, view) for tune in tunes] for tunes in other_humans]
        floor = mean(auc(human, tables, seed) for seed, tables in enumerate(others))
        yield Result("  with other humans in the model's place", shown(floor))
        ours, theirs = np.vstack([t for solos in played for t in solos]), np.vstack(human)
        distance = np.abs(ours.mean(0) - theirs.mean(0)) / (theirs.std(0) + 1e-9)
        names = list(view.features(windows_of(bench.charted[0])[0]))
        for column in np.argsort(-distance)[:3]:
            figure = f"{shown(ours[:, column].mean())} (humans {shown(theirs[:, column].mean())})"
            yield Result(f"  differs most: {names[column]}", figure)


def _other_humans(bench: Bench) -> list[list[Tune]]:
    """For each seed, a training solo near each measured one in tempo."""
    pool, chance = replace(bench, tunes=bench.train).charted, random.Random(bench.seed)
    nearest = [
        sorted(pool, key=lambda other: abs(math.log(other.tempo / tune.tempo)))[:20]
        for tune in bench.charted
    ]
    return [list(map(chance.choice, nearest)) for _ in bench.solo_sets]


def auc(first: Sequence[Table], second: Sequence[Table], seed: int) -> float:
    """Cross-validated by solo. The two solos at one index, over one chart, share a fold."""
    solos = [
        (table, label, index)
        for label, side in enumerate((first, second))
        for index, table in enumerate(side)
        if len(table)
    ]
    sizes = [len(table) for table, _, _ in solos]
    labels = np.repeat([label for _, label, _ in solos], sizes)
    odds = cross_val_predict(
        RandomForestClassifier(_TREES, random_state=seed),
        np.vstack([table for table, _, _ in solos]),
        labels,
        groups=np.repeat([index for _, _, index in solos], sizes),
        cv=GroupKFold(_FOLDS),
        method="predict_proba",
    )
    return float(roc_auc_score(labels, odds[:, 1]))


def histograms(tune: Tune) -> Table:
    return table_of(tune, VIEWS["line"]._replace(features=views.histograms))


def table_of(tune: Tune, view: View) -> Table:
    """A row for each window, and a column for each feature."""
    return np.array([list(view.features(w).values()) for w in windows_of(tune, view.bars)])

"""Training the extended network from nothing, or adapting one to a player."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import Any

import numpy as np

from chime_osc.music.errors import ChimeError
from chime_osc.music.tune import Tune
from chime_osc.networks.extended.features import idiom
from chime_osc.networks.extended.features import note_table as col
from chime_osc.networks.extended.learning.taste import Taste
from chime_osc.networks.extended.learning.vocabulary import Vocabulary
from chime_osc.networks.extended.model.heads import ACCENT, GAP, HEADS, LENGTH, PITCH, Head
from chime_osc.networks.extended.model.migrations import habits_name
from chime_osc.networks.extended.model.network import Style, model_settings, network_of
from chime_osc.networks.extended.model.recurrent import BLEND, SHAPES, recurrent_in
from chime_osc.networks.kernel import Ints
from chime_osc.networks.model import Model
from chime_osc.training.base import Progress, Recipe, Report, Trained
from chime_osc.training.extended import rehearsal, reinforcement
from chime_osc.training.extended.adapting import trust_in, with_licks
from chime_osc.training.extended.descent import Schedule, fit, fresh_weights
from chime_osc.training.extended.hindsight import label_plans, learn_licks, outlines_of
from chime_osc.training.extended.styles import emphasise, flavours, label_styles, measured
from chime_osc.training.extended.tables import joined, table_of
from chime_osc.training.extended.through_time import fit_recurrent, fresh_recurrent

_NEW = Schedule(epochs=12, rate=0.003, decay=0.4, dropout=0.1, batch=512, orthogonal=(1, 2))
FROM_NOTHING = {
    PITCH: replace(_NEW, decay=1.0, dropout=0.25, planned=0.3, layer_rates=(2, 1, 1, 2)),
    GAP: replace(_NEW, dropout=0.15),
    LENGTH: _NEW,
    ACCENT: _NEW,
}
_RECURRENT = Schedule(36, rate=0.012, decay=0.2, dropout=0.2, batch=1024, orthogonal=(1, 2, 3))
_BLEND = np.array([[0.72, 0.32], [0.9, 0.12]])  # fitted on a ninth of the corpus that was held out
# A few solos are easily learned by heart, so adapting is damped and stays loyal to the base.
ADAPTING = Schedule(
    epochs=8,
    rate=0.012,
    decay=0.0,
    dropout=0.1,
    batch=64,
    damping=3.0,
    layer_rates=(3, 0.5, 1, 0.5),
    base_share=0.8,
    planned=0.3,
)
_RECURRENT_ADAPTING = replace(ADAPTING, batch=128, layer_rates=(3, 0.5, 0.5, 0.5, 1))
_FEWEST_STEPS = 200  # from nothing, unless the epochs are stated
_FEWEST_NOTES = 8
LARGE_CORPUS = 50_000  # notes; fewer do not show how often a rare option is taken
_CURVES = {"1": "Pitch perplexity in training", "2": "Harmony reward"}


def train(tunes: Sequence[Tune], recipe: Recipe, report: Report) -> Trained:
    """Phase 1 alone, unless the recipe says otherwise or names a human for phase 2."""
    phase = recipe.phase or ("both" if recipe.human else "1")
    if phase == "2" and not recipe.base:
        raise ChimeError("phase 2 goes on from a trained model; name one, or use both phases")
    learner = _Learner(recipe)
    curves: dict[str, list[float]] = {}
    interrupted = False
    try:
        if phase != "2":
            for epochs, perplexity in learner.study(tunes):
                (curve := curves.setdefault("1", [])).append(perplexity)
                report(Progress("Phase 1", len(curve), epochs, f"perplexity {perplexity:.2f}"))
            for done, miss in enumerate(learner.rehearse(), 1):
                report(Progress("Rehearsal", done, rehearsal.ROUNDS, f"habits off by {miss:.3f}"))
        if phase != "1":
            rounds = (phase == "2" and recipe.epochs) or reinforcement.ROUNDS
            for done, reward in enumerate(learner.practise(tunes, rounds)):
                curves.setdefault("2", []).append(reward)
                report(Progress("Phase 2", done, rounds, f"reward {reward:.3f}"))
    except KeyboardInterrupt:
        interrupted = True
    summary: dict[str, Any] = {"tunes": len(tunes), "notes": sum(len(t.notes) for t in tunes)}
    for number, curve in curves.items():
        figure = "perplexity" if number == "1" else "reward"
        summary[f"phase{number}"] = {f"first_{figure}": curve[0], f"last_{figure}": curve[-1]}
    titled = {_CURVES[number]: curve for number, curve in curves.items()}
    model = learner.model()
    if recipe.base and curves.get("1"):
        model, found = with_licks(model, tunes)
        summary |= found
    return Trained(model, summary, titled, interrupted)


class _Learner:
    """A network in training, which can be packed as a model at any moment."""

    def __init__(self, recipe: Recipe) -> None:
        self._recipe = recipe
        self._base = base = network_of(recipe.base).model if recipe.base else None
        self._random = np.random.default_rng(recipe.seed)
        self._styles: dict[str | None, Style] = (
            dict(network_of(base).styles) if base else {None: Style()}
        )
        unlearned = Vocabulary(PITCH).arrays() | Vocabulary(GAP).arrays() | Taste().arrays()
        self._arrays: dict[str, Any] = dict(base.arrays if base else unlearned)
        self._range = (base.low, base.high) if base else (48, 84)
        self._weights = {
            head: head.weights(base.arrays) if base else fresh_weights(head, self._random)
            for head in HEADS
        }
        self._recurrent = recurrent_in(base.arrays) if base and base.arrays[BLEND][0, 1] else None

    def study(self, tunes: Sequence[Tune]) -> Iterator[tuple[int, float]]:
        """Phase 1. After each epoch, yields how many there are and the pitches' perplexity."""
        tunes = [own for tune in tunes if (own := tune.in_turn()).notes]
        if (notes := sum(len(tune.notes) for tune in tunes)) < _FEWEST_NOTES:
            raise ChimeError(
                f"{notes} notes are too few to learn from; give {_FEWEST_NOTES} or more"
            )
        tables = [table_of(tune, tidy=True) for tune in tunes]
        if self._base:
            for table in tables:
                idiom.mark_licks(network_of(self._base).licks, table, 0, len(table))
        else:
            self._arrays[idiom.LICKS] = learn_licks(tunes, tables)
        for table in tables:
            label_plans(table)
        self._take_measure(tunes, tables)
        self._studied = tunes, tables
        table = joined(tables)
        # Pitches are learned in the rhythm as it was played, which is how they are heard.
        played = table.copy()
        played[:, : col.ERA] = joined(list(map(table_of, tunes)))[:, : col.ERA]
        # A score has no dynamics, and adapting to it should not flatten the model's.
        flat = self._base and not table[:, col.LOUDNESS].any()
        lessons = [
            fit(
                head,
                weights,
                played if head is PITCH else table,
                self._schedule(head, tunes),
                self._random,
            )
            for head, weights in self._weights.items()
            if not (flat and head is ACCENT)
        ]
        if recurrent := self._recurrent_lessons(tunes, played):
            lessons.append(recurrent)
        for pitch_loss, *_ in zip(*lessons, strict=True):
            yield self._schedule(PITCH, tunes).epochs, math.exp(pitch_loss)
        if not self._base:
            emphasise(PITCH, self._weights[PITCH])
            self._arrays[habits_name(PITCH)] = np.c_[
                np.zeros(PITCH.option.rows), flavours(table, list(self._styles.values())[1:])
            ].astype(np.float16)

    def rehearse(self) -> Iterator[float]:
        """Only a new model, and only on a corpus large enough to measure its habits on."""
        tunes, tables = self._studied
        if not self._base and sum(map(len, tables)) >= LARGE_CORPUS:
            self._arrays = dict(network_of(self.model()).model.arrays)
            yield from rehearsal.rehearse(self._arrays, self.model, tunes, tables, self._random)

    def practise(self, tunes: Sequence[Tune], rounds: int) -> Iterator[float]:
        """Phase 2."""
        return reinforcement.reinforce(
            self._weights[PITCH], self.model, tunes, self._recipe.human, rounds, self._random
        )

    def model(self) -> Model:
        arrays = dict(self._arrays)
        for head, weights in self._weights.items():
            arrays.update(zip(head.shapes, (w.astype(np.float16) for w in weights), strict=True))
        if self._recurrent:
            arrays.update(zip(SHAPES, (w.astype(np.float16) for w in self._recurrent), strict=True))
            arrays.setdefault(BLEND, _BLEND)
        names, settings = tuple(filter(None, self._styles)), model_settings(self._styles)
        return Model("extended", arrays, *self._range, names, settings, self._recipe.seed)

    def _take_measure(self, tunes: Sequence[Tune], tables: Sequence[Ints]) -> None:
        """The pace, register and range become those of the tunes."""
        usual = self._styles[None] = measured(tables, self._styles[None])
        if not self._base:
            self._styles.update(label_styles(tunes, tables, usual).items())
            self._arrays.update(outlines_of(tunes, tables))
        low, high = np.percentile(np.concatenate(tables)[:, col.PITCH], (1, 99.7))
        low, high = min(low, usual.centre - 12), max(high, usual.centre + 12)
        self._range = max(round(low), 0), min(round(high), 127)

    def _recurrent_lessons(self, tunes: Sequence[Tune], table: Ints) -> Iterator[float] | None:
        """As many as the heads have. On a small corpus it would only learn the solos by heart."""
        pitch = self._schedule(PITCH, tunes)
        if not self._base and len(table) >= LARGE_CORPUS:
            self._recurrent = fresh_recurrent(self._random)
        if not self._recurrent:
            return None
        schedule = replace(_RECURRENT_ADAPTING, rate=pitch.rate) if self._base else _RECURRENT
        passes = schedule.epochs // (ADAPTING if self._base else _NEW).epochs
        schedule = replace(schedule, epochs=passes * pitch.epochs)
        return islice(
            fit_recurrent(self._recurrent, table, schedule, self._random), passes - 1, None, passes
        )

    def _schedule(self, head: Head, tunes: Sequence[Tune]) -> Schedule:
        notes = sum(len(tune.notes) for tune in tunes)
        schedule = ADAPTING if self._base else FROM_NOTHING[head]
        if self._base and head is PITCH:
            schedule = replace(schedule, rate=schedule.rate * trust_in(tunes) ** 3)
        enough = 0 if self._base else _FEWEST_STEPS // math.ceil(notes / schedule.batch)
        return replace(schedule, epochs=self._recipe.epochs or max(schedule.epochs, enough))

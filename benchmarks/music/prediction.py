"""Pitch perplexity, with checks that the scores are probabilities and see nothing to come."""

import math
import random
from dataclasses import replace

from benchmarks.music.bench import Bench, Result, Results, at_most, shown
from chime_osc.music.tune import DEFAULT_VELOCITY, Note, Tune
from chime_osc.networks.model import Model
from chime_osc.training.evaluation import pitch_perplexity, scored_notes

_SAMPLES = 300
_TARGET = 5.83  # on `valid`: 3% under release 0.1.0


def perplexity(bench: Bench) -> Results:
    model, tunes = bench.model, [tune for tune in bench.tunes if len(tune.notes) > 1]
    yield at_most("Pitch perplexity", pitch_perplexity(model, tunes) or math.inf, _TARGET)

    chance = random.Random(bench.seed)
    totals = [
        sum(math.exp(_blind_score(model, tune, index, pitch)) for pitch in range(128))
        for tune in tunes[:3]
        for index in [chance.randrange(1, min(len(tune.notes), 30))]
    ]
    yield at_most("Sum of the probabilities of all pitches", max(totals), 1.001)

    scores = [scored_notes(model, tune) for tune in tunes]
    gains = []
    for _ in range(_SAMPLES):
        which = chance.randrange(len(tunes))
        tune = tunes[which]
        index = chance.randrange(1, min(len(tune.notes), 120))
        blind = _blind_score(model, tune, index, tune.notes[index].pitch)
        gains.append(scores[which][index - 1] - blind)
    changed = sum(abs(gain) > 1e-3 for gain in gains) / _SAMPLES
    yield Result("Share of scores that change when the future is cut off", shown(changed))
    ratio = math.exp(sum(gains) / _SAMPLES)
    yield at_most("Perplexity without the future, over that with it", ratio, 1.005)


def _blind_score(model: Model, tune: Tune, index: int, pitch: int) -> float:
    """The score of `pitch` as note `index`, with no later note and no duration or velocity."""
    note = Note(tune.notes[index].onset, 0.25, pitch, DEFAULT_VELOCITY)
    cut = replace(tune, notes=(*tune.notes[:index], note), stated_length=tune.length)
    return scored_notes(model, cut)[-1]

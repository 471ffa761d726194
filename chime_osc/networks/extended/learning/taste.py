"""What is learned from verdicts: an actor-critic over the traits of a phrase.

Twenty verdicts cannot teach thousands of weights, so the actor has one for each trait that a
listener might be judging. As in the paper, each moves by ρ·(y − μ): how much better than expected
the verdict was, times how far the phrase strayed from the usual.
"""

from collections import deque
from statistics import fmean

import numpy as np
from numpy.typing import NDArray

from chime_osc.chance import Chance
from chime_osc.networks.critic import Critic, Criticism
from chime_osc.networks.extended.features.note_table import MEMORY
from chime_osc.networks.extended.steering import constants as k
from chime_osc.networks.extended.steering.targets import Traits
from chime_osc.networks.kernel import Floats
from chime_osc.networks.model import Model, require_shapes

_FIRST_GUESS = Traits(-0.6, 1.0, 0.28, 0.12, 0.5, 0.21, 83.0, 0.8)  # measured means
_SPREADS = np.array(Traits(3.5, 0.3, 0.12, 0.09, 0.11, 0.1, 5.0, 0.07))  # between phrases
_SPACE = Traits._fields.index("space")  # a ratio, so compared by its logarithm
# Each of these takes the line off the chord, so together they may do no more than one.
_CHROMATIC = [Traits._fields.index(name) for name in ("semitones", "tension", "outside")]
_NAME = "taste"
_CRITICISM = Criticism(rate=1 - k.VERDICT_FADE, discount=0.0, trace_decay=0.0, scales=False)
_STATE = np.ones(1, np.float32)  # the critic learns how generous this listener is
_KEPT = round(2 / (1 - k.VERDICT_FADE))  # verdicts; older ones have all but faded


class Taste:
    def __init__(self, model: Model | None = None) -> None:
        self._saved = np.zeros(len(_SPREADS))
        if model:
            require_shapes(model, {_NAME: self._saved.shape})
            self._saved += model.arrays[_NAME]
        self._critic = Critic(len(_STATE), _CRITICISM)
        self._judged = np.zeros((0, len(_SPREADS)))  # the traits of phrases, newest first
        self._surprises = np.zeros(0)  # ρ for each
        self._passed = deque([_FIRST_GUESS] * k.TURN_NOTES, maxlen=MEMORY)  # with no verdict
        self._phrase: deque[tuple[int, Traits]] = deque()
        self._stale = False
        self._unjudged = k.TURN_NOTES  # notes since the last verdict
        self._weigh(self._saved)

    def leaning_at(self, chance: Chance, pending: int = 0) -> Traits:
        """While verdicts come it tries things out, as the paper's actor does with its σ.

        `pending` notes come first, and have not been told yet.
        """
        if self._unjudged + pending >= k.TURN_NOTES:
            return self.leaning
        boldness = 1 - min(float(self._surprises[:6].mean()), 0.0)  # more so when in disgrace
        return Traits._make(
            mean + boldness * chance.wave(name.encode(), k.TURN_TICKS)
            for name, mean in zip(Traits._fields, self.leaning, strict=True)
        )

    def note(self, time: int, traits: Traits) -> None:
        """What passes without a verdict is what is usual."""
        while self._phrase and (self._stale or not 0 < time - self._phrase[0][0] < k.TURN_TICKS):
            _, past = self._phrase.popleft()
            if len(self._phrase) < self._unjudged:
                self._passed.append(past)
        self._phrase.append((time, traits))
        self._stale, self._unjudged = False, self._unjudged + 1

    def new_turn(self) -> None:
        """Until its first note, a verdict is still about the turn before."""
        self._stale = True

    def reward(self, verdict: float) -> None:
        """Earlier verdicts are weighed afresh, since what is usual is better known by now."""
        if not self._phrase:
            return
        self._unjudged = 0
        phrase = np.mean([traits for _, traits in self._phrase], 0)
        phrase[_SPACE] = np.log(phrase[_SPACE])
        surprise = self._critic.judge(_STATE, verdict, _STATE)
        self._judged = np.vstack([phrase, self._judged[:_KEPT]])
        self._surprises = np.append(surprise, self._surprises[:_KEPT])
        self._saved = k.VERDICT_FADE * self._saved
        self._weigh(self._saved + self._evidence_of_verdicts())

    def _evidence_of_verdicts(self) -> NDArray[np.float64]:
        """Σ ρ·(y − μ) for each trait, in two parts.

        How the verdicts differ among the judged phrases is sure evidence. How all of those differ
        from the usual may be the chart's doing, so it counts only as far as the verdicts agree.
        """
        weights = k.VERDICT_FADE ** np.arange(len(self._judged))
        middle = np.average(self._judged, 0, weights)
        within = self._judged - middle
        spreads = np.sqrt(((within**2).sum(0) + 2 * _SPREADS**2) / (len(within) + 2))
        mean = np.average(self._surprises, weights=weights)
        contrast = ((self._surprises - mean) * weights)[:, None] * np.clip(within / spreads, -2, 2)
        agreement = mean**2 / (np.average(self._surprises**2, weights=weights) + 1e-9)
        usual = np.array(list(map(fmean, zip(*self._passed, strict=True))))
        usual[_SPACE] = np.log(usual[_SPACE])
        together = mean * weights.sum() * np.tanh((middle - usual) / _SPREADS)
        evidence: NDArray[np.float64] = contrast.sum(0) + k.AGREEMENT * agreement * together
        return evidence

    def _weigh(self, evidence: NDArray[np.float64]) -> None:
        """The trait that best explains the verdicts moves most; those that came along, barely."""
        self._evidence, strengths = evidence, np.abs(evidence)
        shares = (strengths / max(strengths.max(), 1e-9)) ** 3
        sizes = np.minimum(strengths / k.CONVINCED, 1) * shares / max(shares.sum() / 2, 1)
        sizes[_CHROMATIC] /= max(sizes[_CHROMATIC].sum(), 1)
        self.leaning = Traits._make(np.copysign(sizes, evidence).tolist())

    def arrays(self) -> dict[str, Floats]:
        return {_NAME: self._evidence.astype(np.float32)}

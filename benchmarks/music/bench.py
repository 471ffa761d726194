"""What every row measures on, and what it gives."""

import zlib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from chime_osc.files.jsonl.corpus import read_corpus
from chime_osc.music.tune import Tune
from chime_osc.networks.model import Model
from chime_osc.training.evaluation import solo_over
from chime_osc.training.style import FIGURES, PERCENTILES, median_figures

SEEDS = 5


class Result(NamedTuple):
    name: str
    figure: str
    target: str = ""
    passed: bool | None = None  # None for a figure that is only there to compare with


Results = Iterator[Result]


@dataclass
class Bench:
    model: Model
    train: list[Tune]
    tunes: list[Tune]  # the solos measured on
    seed: int = 0
    pictures: Path = Path()
    corpus: Path = Path()  # the file that `tunes` are from

    @classmethod
    def load(cls, model: Model, folder: Path, split: str, seed: int, pictures: Path) -> "Bench":
        train = read_corpus(folder / "train.jsonl.gz")
        if split == "valid":
            valid = folder / "valid.jsonl.gz"
            return cls(model, train, read_corpus(valid), seed, pictures, valid)
        rest = tunes = train
        if split == "slice":
            rest = [tune for tune in train if not in_slice(tune)]
            tunes = list(filter(in_slice, train))
        return cls(model, rest, tunes, seed, pictures, folder / "train.jsonl.gz")

    @cached_property
    def charted(self) -> list[Tune]:
        """The solos in 4/4 that have chords."""
        return [t for t in self.tunes if t.has_chords and {m.beats for _, m in t.meters} == {4}]

    @cached_property
    def solo_sets(self) -> list[list[Tune]]:
        """For each seed, the model's solo over each chart."""
        return [self.solos(self.model, run) for run in range(SEEDS)]

    def solos(self, model: Model, run: int = 0, **controls: object) -> list[Tune]:
        return [
            solo_over(model, t, seed=self.seed_for(i, run), **controls)
            for i, t in enumerate(self.charted)
        ]

    def seed_for(self, index: int, run: int = 0) -> int:
        return (self.seed * 100 + run) * 1000 + index


def in_slice(tune: Tune) -> bool:
    """A ninth of the training solos, by title, on which to choose settings."""
    return zlib.crc32(tune.title.encode()) % 9 == 0


def shown(*values: float | None) -> str:
    return " ".join("-" if value is None else f"{value:.4g}" for value in values)


def at_most(name: str, value: float, limit: float, why: str = "") -> Result:
    return Result(name, shown(value), f"at most {shown(limit)} {why}".strip(), bool(value <= limit))


def at_least(name: str, value: float, limit: float, why: str = "") -> Result:
    target = f"at least {shown(limit)} {why}".strip()
    return Result(name, shown(value), target, bool(value >= limit))


def steadily(name: str, values: Sequence[float], figures: Sequence[float], by: float) -> Result:
    """Whether the figure moves one way at every value, and `by` or further in all."""
    steady = all((b - a) * by > 0 for a, b in pairwise(figures))
    target = f"{'rises' if by > 0 else 'falls'} each time, {shown(abs(by))} in all"
    passed = steady and (figures[-1] - figures[0]) / by >= 1
    return Result(f"{name} at {shown(*values)}", shown(*figures), target, bool(passed))


def band(figure: str, outer: int) -> tuple[float, float]:
    """The human percentiles `outer` and 100 − `outer`."""
    human = dict(zip(PERCENTILES, FIGURES[figure].human, strict=True))
    return human[outer], human[100 - outer]


def in_band(figure: str, value: float | None, outer: int) -> bool:
    low, high = band(figure, outer)
    return value is not None and low <= value <= high


def still_human(name: str, solos: Iterable[Tune], exempt: Sequence[str] = ()) -> Result:
    """Whether every median, but for those exempt, is inside the human 10–90% band."""
    medians = {k: v for k, v in median_figures(solos).items() if k not in exempt}
    strays = [f"{k} {shown(v)}" for k, v in medians.items() if not in_band(k, v, 10)]
    figure = ", ".join(strays) or f"all {len(medians)} inside"
    return Result(name, figure, "medians in the human 10-90%", not strays)

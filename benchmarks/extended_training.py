"""Training the extended network from nothing, against PyTorch on the same network, data and cores.

    python -m benchmarks.extended_training CORPUS [--epochs N]

Both start from the same weights and see the same batches, with the same schedule and
AdamW throughout. PyTorch is timed
with embedding bags and with dense one-hot inputs, and the quicker counts. Set OPENBLAS_NUM_THREADS
to 1, or the two libraries' threads fight; OMP_NUM_THREADS sets PyTorch's.
"""

import time
from dataclasses import replace
from pathlib import Path

import click
import numpy as np
import torch
from torch.nn import functional

from benchmarks.results import show
from chime_osc.files.jsonl.corpus import read_corpus
from chime_osc.networks.extended.model.forward import DIRECT
from chime_osc.networks.extended.simd import WIDTH
from chime_osc.training.extended.descent import Descent, batches, fresh_weights
from chime_osc.training.extended.tables import joined, table_of
from chime_osc.training.extended.trainer import FROM_NOTHING


def bagged(table, tags, marks):
    sums = functional.embedding_bag(tags.flatten(0, -2), table, mode="sum")
    return sums.view(*tags.shape[:-1], -1) + marks @ table[len(table) - marks.shape[-1] :]


def dense(table, tags, marks):
    ones = torch.zeros(*tags.shape[:-1], len(table)).scatter_(-1, tags, 1.0)
    ones[..., len(table) - marks.shape[-1] :] = marks
    return ones @ table


class TorchDescent:
    """`Descent`, in PyTorch."""

    def __init__(self, weights, schedule, embed):
        self.weights = [torch.tensor(array, requires_grad=True) for array in weights]
        self.schedule, self.embed = schedule, embed
        self.optimiser = torch.optim.AdamW(
            self.weights,
            betas=(0.9, 0.995),
            eps=schedule.damping,
            weight_decay=schedule.decay,
            fused=True,
        )

    def step(self, inputs, targets, progress):
        tags, marks, option_tags, option_marks = map(torch.from_numpy, inputs)
        tags, option_tags = tags.long(), option_tags.long()
        first, *layers, options = self.weights
        outputs = self.embed(first, tags, marks)
        for layer in layers:
            outputs = functional.dropout(outputs.relu(), self.schedule.dropout)
            outputs = torch.addmm(layer[-1], outputs, layer[:-1])
        query, bias, direct = outputs.tensor_split((WIDTH, 2 * WIDTH), 1)
        units = (self.embed(options, option_tags, option_marks) + bias[:, None]).relu()
        scores = (units @ query[..., None])[..., 0]
        for slot in range(DIRECT):
            scores = scores + direct.gather(1, option_tags[..., slot])
        loss = functional.cross_entropy(scores, torch.from_numpy(targets), reduction="sum")
        self.optimiser.param_groups[0]["lr"] = self.schedule.rate_at(progress)
        self.optimiser.zero_grad()
        loss.backward()
        self.optimiser.step()
        return loss.item()


def race(head, table, schedule, kinds):
    """Seconds spent encoding, and each learner's seconds and last mean loss. They take turns."""
    random = np.random.default_rng(0)
    weights = fresh_weights(head, random)
    learners = [TorchDescent(weights, schedule, embed) for embed in kinds]
    learners.insert(0, Descent(weights, schedule, random))
    seconds, start = np.zeros(len(learners)), time.perf_counter()
    for epoch in range(schedule.epochs):
        losses, seen = np.zeros(len(learners)), 0
        for inputs, targets in batches(head, table, schedule.batch, random):
            progress = (epoch + (seen + len(targets) / 2) / len(table)) / schedule.epochs
            seen += len(targets)
            for i, learner in enumerate(learners):
                before = time.perf_counter()
                losses[i] += learner.step(inputs, targets, progress)
                seconds[i] += time.perf_counter() - before
    return time.perf_counter() - start - seconds.sum(), seconds, losses / seen


@click.command(help=__doc__)
@click.argument("corpus", type=click.Path(exists=True, path_type=Path))
@click.option("--epochs", default=1, show_default=True)
def main(corpus, epochs):
    table = joined([table_of(tune) for tune in read_corpus(corpus) if tune.notes])
    encoding, totals = 0.0, np.zeros(2)
    for head, schedule in FROM_NOTHING.items():
        schedule = replace(schedule, orthogonal=(), layer_rates=())
        for _ in range(2):  # the first time compiles and warms up
            _, trial, _ = race(head, table[:4096], replace(schedule, epochs=1), (bagged, dense))
        quicker = bagged if trial[1] < trial[2] else dense
        shared, seconds, losses = race(head, table, replace(schedule, epochs=epochs), [quicker])
        encoding, totals = encoding + shared, totals + seconds
        detail = "{:.1f} s and {:.1f} s ({}); loss {:.3f} and {:.3f}"
        show(
            f"{head.name}: PyTorch's steps over ours",
            seconds[1] / seconds[0],
            detail=detail.format(*seconds, quicker.__name__, *losses),
        )
    ours, theirs = totals
    detail = f"encoding {encoding:.1f} s; {torch.get_num_threads()} threads"
    whole = (theirs + encoding) / (ours + encoding)
    show("All four, each with the encoder", whole, least=2, detail=detail)
    show("All four, with PyTorch's inputs encoded for free", theirs / (ours + encoding), least=1)


if __name__ == "__main__":
    main()

"""The reply to a chord that nothing foretold: a live coder's chords, on a clock that jitters."""

import itertools
import random
import time
from collections.abc import Iterator
from contextlib import nullcontext

import numpy as np

from benchmarks.stage import servers
from benchmarks.stage.latency import ROUNDS, TICKS, show_ratio
from benchmarks.stage.servers import Running
from chime_osc.hosts.osc.packets import encode
from chime_osc.music.pitch import NAMES

GAPS = (0.010, 0.030)
CHORDS = [root + kind for root in NAMES for kind in ("7", "m7", "maj7", "m7b5", "7b9", "6")]


def _rounds(chime: Running, echo: Running, peer: Running | None) -> Iterator[dict[str, float]]:
    """A new chord comes just before each eighth. Only those ticks are timed, from the chord."""
    chance, steps = random.Random(0), itertools.count()
    for _ in range(ROUNDS):
        ours, floor, queries = [], [], []
        for step in itertools.islice(steps, TICKS):
            gap, tick = chance.uniform(*GAPS), encode("/chime/tick", step)
            chord = b"" if step % 2 else encode("/chime/chord", chance.choice(CHORDS))
            time.sleep(gap / 2)
            seconds, replies = chime.time(tick, first=chord)
            time.sleep(gap / 2)
            if chord:
                ours.append(seconds)
                floor.append(echo.time(encode("/chime/tick", step, len(replies)))[0])
        for _ in range(60 if peer else 0):
            time.sleep(chance.uniform(*GAPS))
            queries.append(peer.time(servers.QUERY, b"query")[0])
        yield {
            "median": np.median(ours),
            "echo median": np.median(floor),
            "p99": np.percentile(ours, 99),
            "echo p99": np.percentile(floor, 99),
            "peer": np.median(queries or [np.nan]),
        }


def run(peer: str) -> None:
    with (
        servers.chime("--tempo", "200", "--band", "--mode", "solo") as chime,
        servers.echo() as echo,
        servers.notochord(peer) if peer else nullcontext() as notochord,
    ):
        rounds = list(_rounds(chime, echo, notochord))
    show_ratio("unprepared: median / echo", rounds, "median", "echo median", most=1.3)
    show_ratio("unprepared: 99th percentile / echo", rounds, "p99", "echo p99", most=2)
    if peer:
        show_ratio("unprepared: Notochord / median", rounds, "peer", "median", least=7)

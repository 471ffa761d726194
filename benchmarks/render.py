"""100 choruses with the band, beside another checkout: python -m benchmarks.render FOLDER"""

import os
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path
from statistics import median

from benchmarks.results import show

TIMED = """
import timeit
from chime_osc.api import render
render(band=1)
print(timeit.timeit(lambda: render("out.mid", band=1, seed=1, choruses=100), "gc.enable()",
                    number=1, globals={"gc": __import__("gc")}))
"""


COMMAND = ["-m", "chime_osc", "render", "--band", "1", "--seed", "1", "--choruses", "100"]


def seconds(checkout: Path) -> tuple[float, float]:
    """Through the API, once it is loaded; and by the command, from its launch."""
    with tempfile.TemporaryDirectory() as folder:
        variables = {**os.environ, "PYTHONPATH": str(checkout.resolve()), "CHIME_OSC_HOME": folder}
        run = partial(subprocess.check_output, cwd=folder, env=variables)
        api, began = float(run([sys.executable, "-c", TIMED])), time.perf_counter()
        run([sys.executable, *COMMAND, "-o", "command.mid"])
        return api, time.perf_counter() - began


if __name__ == "__main__":
    runs = [(*seconds(Path(sys.argv[1])), *seconds(Path(__file__).parents[1])) for _ in range(7)]
    medians = [median(column) for column in zip(*runs, strict=True)]
    for way, theirs, ours in zip(("API", "command"), medians[:2], medians[2:], strict=True):
        detail = f"{ours:.2f} s against {theirs:.2f} s"
        show(f"render, {way}: speed over the other's", theirs / ours, least=2, detail=detail)

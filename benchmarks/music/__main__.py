"""Measures how a model plays: python -m benchmarks.music [ROW...]. Exits with 1 on a miss."""

import time
from importlib import import_module
from pathlib import Path

import click

from benchmarks.music.bench import Bench
from chime_osc.api import ChimeError, open_model

ROWS = {  # each is a function in the module named
    "perplexity": "prediction",
    "style": "solos",
    "habits": "solos",
    "arc": "solos",
    "classifier": "classifier",
    "copying": "solos",
    "faults": "solos",
    "listening": "trading",
    "conversation": "conversation",
    "responses": "responses",
    "turns": "trading",
    "following": "trading",
    "accompaniment": "trading",
    "answer": "modes",
    "duet": "modes",
    "chords": "situations",
    "meters": "situations",
    "tempos": "situations",
    "feel": "feel",
    "controls": "controls",
    "styles": "plans",
    "reward": "learning",
    "drift": "learning",
    "hours": "learning",
    "adapting": "adapting",
    "licks": "licks",
    "speed": "speed",
    "draw": "drawing",
    "draw_feel": "feel",
}
_DATA = Path(__file__).resolve().parents[3] / "shared" / "data" / "wjazzd"
_SPLITS = "valid", "slice", "train"
_VERDICTS = {True: "pass", False: "MISS", None: ""}


@click.command(epilog=f"Rows: {', '.join(ROWS)}. With none, all but those that draw.")
@click.argument("rows", nargs=-1, type=click.Choice(list(ROWS)), metavar="[ROW]...")
@click.option("--model", default="jazz", show_default=True, help="A name or a path.")
@click.option("--data", type=Path, default=_DATA, help="Holds train.jsonl.gz and valid.jsonl.gz.")
@click.option("--split", type=click.Choice(_SPLITS), default=_SPLITS[0], show_default=True)
@click.option("--seed", type=click.IntRange(0, 1000), default=0, help="Draws other solos.")
@click.option("--pictures", type=Path, default=Path(), help="The folder to which draw writes.")
def main(
    rows: tuple[str, ...], model: str, data: Path, split: str, seed: int, pictures: Path
) -> None:
    """Print each figure beside its target."""
    missed = []
    try:
        bench = Bench.load(open_model(model), data, split, seed, pictures)
        for row in rows or [row for row in ROWS if not row.startswith("draw")]:
            click.echo(row)
            began = time.perf_counter()
            for result in getattr(import_module(f"benchmarks.music.{ROWS[row]}"), row)(bench):
                target = f"  [{result.target}]" if result.target else ""
                click.echo(
                    f"  {_VERDICTS[result.passed]:4}  {result.name}: {result.figure}{target}"
                )
                missed += [row] * (result.passed is False)
            click.echo(f"        ({time.perf_counter() - began:.0f} s)")
    except ChimeError as error:
        raise click.ClickException(str(error)) from None
    if missed:
        raise SystemExit(f"{len(missed)} missed, in {', '.join(dict.fromkeys(missed))}")


if __name__ == "__main__":
    main()

"""Training a model and keeping it, and measuring one."""

from dataclasses import dataclass, replace
from importlib import import_module
from pathlib import Path
from typing import Any

from chime_osc.api.inputs import (
    ChartLike,
    File,
    ModelLike,
    Music,
    OnRead,
    as_callback,
    first_tune,
    listed,
    model_file,
    open_model,
    read,
)
from chime_osc.api.rendering import render
from chime_osc.arguments import as_file, as_int, as_path, as_switch, refusal
from chime_osc.files.collection import Collection
from chime_osc.files.replacing import check_replaceable, protect
from chime_osc.files.writing import check_output, write_report
from chime_osc.live.saved_models import DEFAULT_MODEL, place_for_model, save_keeping, save_new
from chime_osc.music.errors import ChimeError, explaining_file_errors
from chime_osc.music.forms import DEFAULT_FORM
from chime_osc.music.timeline import chart_of
from chime_osc.music.tune import Tune
from chime_osc.networks.model import ARCHITECTURES, Model
from chime_osc.training.base import Recipe, Report, Trained
from chime_osc.training.stopping import stoppable


@dataclass(frozen=True)
class Training(Trained):
    path: Path | None = None  # where the model was saved
    replaced: Path | None = None  # where the model that was there is now kept


@explaining_file_errors()
def train(
    files: Music,
    output: File | None = None,
    *,
    architecture: str | None = None,
    base: ModelLike | None = None,
    phase: str | int | None = None,
    epochs: int | None = None,
    seed: int = 0,
    human: Music | None = None,
    chart: ChartLike | None = None,
    tune: str | int | None = None,
    track: str | int | None = None,
    tempo: float | None = None,
    start: float | None = None,
    report: File | None = None,
    force: bool = False,
    on_read: OnRead | None = None,
    progress: Report | None = None,
) -> Training:
    """Adapt `base`, by default the bundled model, or with `architecture` train from nothing.

    `output` is a plain name or a path, and `report` an HTML page to write. Only `force` replaces
    a model, which is kept. Ctrl-C ends training early, and the model so far replaces none.
    """
    from threadpoolctl import threadpool_limits

    force = as_switch("force", force)
    on_read, progress = as_callback("on_read", on_read), as_callback("progress", progress)
    path = None if output is None else place_for_model(as_file("output", output), force)
    page = None if report is None else check_output(as_path("report", report), (".html",))
    if path and page and path.resolve() == page.resolve():
        raise ChimeError(f"{page} cannot be both the model and the report; give two names")
    origin = DEFAULT_MODEL if base is None else base
    adapted = None if architecture is not None and base is None else open_model(origin)
    architecture = _architecture(architecture, adapted)
    items = listed(files)
    collection = read(items, chart, track, tune, tempo=tempo, start=start)
    on_read(collection)
    partner, sources = (
        (None, []) if human is None else first_tune(human, None, on_read, tempo, start)
    )
    sources += [
        adapted and model_file(origin),
        chart,
        *items,
        *{each.path for each in collection.readings},
    ]
    for written in filter(None, (path, page)):
        protect(written, sources)
    if page:
        check_replaceable(page, force)
    tunes = _melodies(collection)
    recipe = Recipe(
        adapted,
        None if phase is None else _phase(phase),
        None if epochs is None else as_int("epochs", epochs, 1, 10**7),
        0 if seed is None else as_int("seed", seed, 0, 2**31 - 1),
        partner,
    )
    trainer = import_module(f"chime_osc.training.{architecture}.trainer")
    # The matrices are small: more threads finish no sooner, and spin between products.
    with threadpool_limits(1, "blas"), stoppable(progress) as watch:
        trained: Trained = trainer.train(tunes, recipe, watch)
        watch.finish()
        taught_by: list[Model | Tune | None] = [adapted, *tunes, partner]
        credits = (line for each in taught_by if each for line in each.credit.splitlines())
        model = replace(trained.model, credit="\n".join(dict.fromkeys(credits)))
        places = _save(model, path, force, trained.interrupted) if path else (None, None)
    training = Training(model, trained.summary, trained.curves, trained.interrupted, *places)
    if page:
        _write_report(page, training, adapted, tunes, force)
    return training


@explaining_file_errors()
def evaluate(
    files: Music, model: ModelLike = DEFAULT_MODEL, progress: Report | None = None
) -> dict[str, Any]:
    """Perplexity on the tunes, and the model's rule reward, style and habits beside theirs."""
    from chime_osc.training.evaluation import evaluate_model

    report = as_callback("progress", progress)
    return evaluate_model(
        open_model(model), _melodies(read(files)), report, open_model(DEFAULT_MODEL)
    )


def _architecture(asked: object, start: Model | None) -> str:
    if asked is None and start:
        return start.architecture
    if not isinstance(asked, str) or (name := asked.strip().lower()) not in ARCHITECTURES:
        raise refusal("architecture", " or ".join(ARCHITECTURES), asked)
    if start and name != start.architecture:
        raise ChimeError(f"the model to adapt is not a {name} model; leave out the architecture")
    return name


def _phase(phase: object) -> str:
    if (name := str(phase).lower().removesuffix(".0")) not in ("1", "2", "both"):
        raise refusal("phase", "1, 2 or both", phase)
    return name


def _melodies(collection: Collection) -> list[Tune]:
    """What was played in turn; the rest is accompaniment."""
    if tunes := [
        tune for r in collection.readings if (tune := r.tune.as_written().in_turn()).notes
    ]:
        return tunes
    first = collection.readings[0]
    why = "its player never had the floor, as in solo mode" if first.tune.notes else "no notes"
    raise ChimeError(f"{first.path}: {why}; give a melody, a solo or a take of a trade")


def _save(model: Model, path: Path, force: bool, unfinished: bool) -> tuple[Path, Path | None]:
    """Where the model went, and where the one that it replaced is kept."""
    if path.exists() and (unfinished or not force):  # unforced, it appeared during training
        return save_new(model, path.stem + "-unfinished" * unfinished, path.parent), None
    try:
        return path, save_keeping(model, path)
    except ChimeError as error:
        raise ChimeError(f"{error}; it is kept as {save_new(model, path.stem)}") from None


def _write_report(
    path: Path, training: Training, start: Model | None, tunes: list[Tune], force: bool
) -> None:
    chart = next((chart_of(tune) for tune in tunes if tune.has_chords), DEFAULT_FORM)

    def solo(model: Model) -> Tune:
        return render(model=model, chart=chart, choruses=1, seed=1, learn=0, band=1)

    facts = {
        "Architecture": training.model.architecture,
        "Tunes": str(len(tunes)),
        "Notes": str(sum(len(tune.notes) for tune in tunes)),
    }
    title = training.path.stem if training.path else "Training"
    before = solo(start) if start else None
    try:
        write_report(path, title, training.curves, before, solo(training.model), facts, force)
    except ChimeError as error:
        saved = f". The model is saved as {training.path}" if training.path else ""
        raise ChimeError(f"{error}{saved}") from None

"""Performances made offline, and written to files."""

from dataclasses import replace

from chime_osc.api.inputs import (
    ChartLike,
    File,
    ModelLike,
    Music,
    OnRead,
    as_callback,
    chart_as_read,
    first_tune,
    model_file,
    open_model,
    stated_chart,
)
from chime_osc.arguments import (
    as_control,
    as_controls,
    as_int,
    as_meter,
    as_path,
    as_switch,
    as_tempo,
)
from chime_osc.collector import collector_paused
from chime_osc.engine.partner import play_with
from chime_osc.engine.player import Player
from chime_osc.files.replacing import check_replaceable, protect
from chime_osc.files.writing import check_output, write_tune
from chime_osc.live.saved_models import DEFAULT_MODEL
from chime_osc.music.errors import explaining_file_errors
from chime_osc.music.forms import DEFAULT_FORM
from chime_osc.music.timeline import chart_of
from chime_osc.music.tune import MAX_BEATS, Meter, Tune


@explaining_file_errors()
def render(
    output: File | None = None,
    *,
    model: ModelLike = DEFAULT_MODEL,
    chart: ChartLike | None = None,
    tune: str | int | None = None,
    choruses: int | None = None,
    tempo: float | None = None,
    meter: Meter | str | None = None,
    human: Music | None = None,
    start: float | None = None,
    track: str | int | None = None,
    force: bool = False,
    on_read: OnRead | None = None,
    **controls: object,
) -> Tune:
    """Play offline, and write the performance to `output` in the format of its extension.

    With a `human` it trades, over that tune's chords, meter, tempo and length unless told
    otherwise. Alone, it plays a solo. Only `force` replaces a file that is not as it wrote it.
    """
    path = None if output is None else check_output(as_path("output", output))
    force, on_read = as_switch("force", force), as_callback("on_read", on_read)
    source = Tune() if human is None else human
    partner, sources = first_tune(source, track, on_read, tempo, start)
    if path:
        protect(path, [model_file(model), chart, *sources])
        check_replaceable(path, force)
    form = stated_chart(chart, tune) or (chart_of(partner) if partner.has_chords else DEFAULT_FORM)
    if form.remarks:
        on_read(chart_as_read(form))
    stated = as_controls(controls)
    if stated.get("mode", "default") == "default":
        stated["mode"] = "solo" if human is None else "trade"
    player = Player(open_model(model), form, **stated)
    if meter is not None or not form.bars[0].meter:
        player.set_meter(partner.meters[0][1] if meter is None else as_meter(meter))
    player.set_tempo((partner.tempo or player.tempo) if tempo is None else as_tempo(tempo))
    if choruses is not None:
        most = max(1, int(MAX_BEATS // player.transport.timeline.length))
        choruses = as_int("choruses", choruses, 1, most)
    with collector_paused():
        performance = play_with(player, partner, choruses)
        if path:
            write_tune(performance, path, force)
    return performance


@explaining_file_errors()
def convert(
    take: Music,
    output: File,
    track: str | int | None = None,
    on_read: OnRead | None = None,
    *,
    tempo: float | None = None,
    start: float | None = None,
    force: bool = False,
    instrument: str | None = None,
) -> Tune:
    """Write a take, or any other tune, in the format of `output`'s extension."""
    path = check_output(as_path("output", output))
    tune, sources = first_tune(take, track, as_callback("on_read", on_read), tempo, start)
    if (written := as_control("instrument", instrument)) != "default":
        tune = replace(tune, instrument=written)
    protect(path, sources)
    write_tune(tune, path, as_switch("force", force))
    return tune

from dataclasses import replace
from typing import TYPE_CHECKING, Any

import click

from chime_osc.cli import options as shared
from chime_osc.cli.printing import counted, say_what_was_skipped
from chime_osc.cli.terminal import show
from chime_osc.music.instruments import INSTRUMENTS

if TYPE_CHECKING:
    from chime_osc.files.reading import Reading

_BARS_SHOWN = 32


@click.command()
@shared.files_argument("FILE_FOLDER_OR_MODEL...", required=False)
@shared.chart_options
@shared.track_option
@shared.recording_options
@shared.control_option("instrument")
@shared.json_option
def inspect(files: list[str], as_json: bool, instrument: str | None, **options: Any) -> None:
    """Show what is read from a file, or what a model is. With only --chart, show that."""
    import json

    from chime_osc import api
    from chime_osc.api.inputs import chart_as_read
    from chime_osc.files.jsonl.corpus import line_from_tune
    from chime_osc.live.saved_models import is_model

    if not files and not options["chart"]:
        raise click.UsageError("name a file, a folder or a model, or give --chart")
    models = [name for name in files if is_model(name)]
    for name in models:
        model = api.open_model(name)
        facts = {**model.describe(), "weights": sum(a.size for a in model.arrays.values())}
        show(json.dumps(facts) if as_json else _model_text(name, facts))
    if music := [name for name in files if name not in models]:
        collection = api.read(music, **options)
    elif options["chart"]:
        collection = chart_as_read(api.load_chart(options["chart"], options["tune"]))
    else:
        return
    for reading in collection.readings:
        if as_json:
            source = {"file": str(reading.path), "taken": reading.part, "harmony": reading.chords}
            remarks = {"remarks": reading.remarks} if reading.remarks else {}
            show(json.dumps({**line_from_tune(reading.tune), **source, **remarks}))
        else:
            show(_tune_text(reading, instrument, chart=len(collection.readings) <= 20))
    say_what_was_skipped(collection)


def _model_text(name: str, facts: dict[str, Any]) -> str:
    facts = {**facts, "styles": ", ".join(facts["styles"]), "settings": ""}
    lines = (f"  {key}: {value}" for key, value in facts.items() if value != "")
    return "\n".join((f"{name}: a model", *lines))


def _tune_text(reading: "Reading", instrument: str | None, chart: bool) -> str:
    from chime_osc.files.labels import listed
    from chime_osc.music.chord import chord_name
    from chime_osc.music.pitch import pitch_name
    from chime_osc.music.timeline import Timeline, chart_of
    from chime_osc.music.transposition import in_written_pitch

    tune = reading.tune
    if instrument in INSTRUMENTS:
        tune = in_written_pitch(replace(tune, instrument=instrument))
    meters = Timeline.of_tune(tune).meters
    facts = [counted(len(meters), "bar") + f" of {listed(map(str, meters))}"]
    if tune.tempo:
        facts.append(f"{tune.tempo:.0f} BPM")
    if pitches := [note.pitch for note in tune.notes]:
        span = f"{pitch_name(min(pitches))} to {pitch_name(max(pitches))}"
        facts.append(f"{counted(len(pitches), 'note')} from {span}")
    lines = [
        f"{reading.path}: {tune.title or tune.id}".removesuffix(": "),
        ", ".join(facts),
        reading.account,
    ]
    if chart and tune.has_chords:
        bars = [" ".join(chord_name(c) for _, c in bar.changes) for bar in chart_of(tune).bars]
        if len(tune.choruses) > 1:
            lines.append(f"the first of {len(tune.choruses)} choruses:")
        for row in range(0, min(len(bars), _BARS_SHOWN), 4):
            lines.append("| " + " | ".join(f"{bar:13}" for bar in bars[row : row + 4]) + " |")
        if len(bars) > _BARS_SHOWN:
            lines.append(f"and {counted(len(bars) - _BARS_SHOWN, 'more bar')}")
    return "\n  ".join(lines)

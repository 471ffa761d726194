import gc
from typing import Any

import click

from chime_osc.cli import options as shared
from chime_osc.cli.printing import counted, say_what_was_read
from chime_osc.cli.terminal import say, show
from chime_osc.collector import collector_paused
from chime_osc.disk import user_path


@click.command()
@click.argument("take", required=False)
@click.option("-o", "--output", required=True, help="A .html, .mid, .musicxml or .jsonl file.")
@click.option("--open", "launch", is_flag=True, help="Open the file when it is written.")
@click.option("--force", is_flag=True, help="Replace a file that chime-osc did not render.")
@shared.model_option
@shared.chart_options
@click.option(
    "--choruses", type=int, help="Times through the form.  [default: 4, or the routine's]"
)
@shared.time_options
@click.option("--human", metavar="FILE", help="A solo to trade with.")
@shared.track_option
@shared.start_option
@shared.control_options(mode="solo, or trade with --human")
@shared.json_option
@collector_paused()
def render(
    take: str | None,
    output: str,
    track: str | None,
    launch: bool,
    force: bool,
    as_json: bool,
    **options: Any,
) -> None:
    """Play offline into a file, or write a recorded TAKE in another format."""
    import json
    import random

    from chime_osc import api
    from chime_osc.files.reading import is_recording
    from chime_osc.live.warmup import announce_compiling

    context, default = click.get_current_context(), click.core.ParameterSource.DEFAULT
    stated = {n: v for n, v in options.items() if context.get_parameter_source(n) != default}
    timing = ("tempo", "start") if take and is_recording(user_path(take)) else ()
    written = {name: stated.pop(name, None) for name in ("instrument", *timing) if take}
    if take and stated:
        raise click.UsageError(
            f"a take is written as it was played, so --{next(iter(stated)).replace('_', '-')} "
            "does not apply; to trade with it, give it as --human"
        )
    if take:
        on_read, seed = say_what_was_read, None
        tune = api.convert(take, output, track, on_read, force=force, **written)
    else:
        announce_compiling(say)
        if stated.get("seed", "default") == "default":
            stated["seed"] = random.randrange(2**24)
        seed = stated["seed"]
        tune = api.render(output, track=track, force=force, on_read=say_what_was_read, **stated)
    gc.freeze()  # or the collector would walk everything at exit
    if as_json:
        facts = {"output": output, "notes": len(tune.notes), "beats": tune.length, "seed": seed}
        show(json.dumps(facts))
    else:
        again = "" if seed is None else f", seed {seed}"
        show(f"Wrote {output}: {counted(len(tune.notes), 'note')}{again}")
    if launch:
        click.launch(str(user_path(output).resolve()))

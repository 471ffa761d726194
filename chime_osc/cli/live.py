"""What `serve` and `jam` share: their options, and the pool, MIDI and clock that those set up."""

import gc
import os
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import TYPE_CHECKING, Any

import click

from chime_osc.arguments import as_controls, key_number
from chime_osc.cli import options as shared
from chime_osc.live.clocks import LEADING_CLOCKS

if TYPE_CHECKING:
    from chime_osc.cli.screen import Screen
    from chime_osc.hosts.midi.host import MidiHost, Setup
    from chime_osc.live.pool import PlayerPool

_CHANNEL: dict[str, Any] = {"type": click.IntRange(1, 16), "metavar": "1-16"}
_NEED_INPUT = ("in_channel", "chord_channel", "split", "bend_range", "map", "thru")
_NEED_OUTPUT = ("out_channel", "send_clock", "programs", "thru")

live_options = shared.together(
    shared.model_option,
    shared.chart_options,
    shared.time_options,
    click.option(
        "--record/--no-record", default=True, help="Keep performances in which a human played."
    ),
)
system_option = click.option(
    "--midi-system",
    type=click.Choice(("alsa", "jack"), case_sensitive=False),
    help="On Linux.  [default: the first that works]",
)


def count_in_option(default: int) -> shared.Decorator:
    return click.option(
        "--count-in",
        type=click.IntRange(0, 16),
        default=default,
        metavar="BARS",
        help=f"Bars that the internal clock counts before bar 1.  [default: {default}]",
    )


def midi_options(jam: bool) -> shared.Decorator:
    def port(side: str, text: str) -> shared.Decorator:
        return click.option(
            f"--midi-{side}",
            multiple=True,
            default=("auto",) if jam else (),
            metavar="NAME",
            help=f"{text}: part of its name, 'virtual' or 'auto'. Repeat it for more."
            + "  [default: auto]" * jam,
        )

    return shared.together(
        port("in", "A MIDI input"),
        port("out", "A MIDI output"),
        system_option,
        click.option("--in-channel", **_CHANNEL, help="Hear only this channel; else all but 10."),
        click.option("--out-channel", **_CHANNEL, help="The soloist's channel.  [default: 1]"),
        click.option("--chord-channel", **_CHANNEL, help="Take chords from this channel."),
        click.option("--split", metavar="KEY", help="Take chords from the keys below, such as C4."),
        click.option(
            "--bend-range",
            type=click.IntRange(0, 96),
            metavar="N",
            help="Semitones of a full pitch bend.  [default: 2]",
        ),
        click.option(
            "--map",
            multiple=True,
            metavar="SOURCE=TARGET",
            help="Let a knob, pedal, key or program change work a control: cc1=density, "
            "A0=good, program=chart_loop:1-8/9-16/none.",
        ),
        click.option(
            "--thru/--no-thru",
            default=None,
            help="Pass your keys to the output, on channel 4."
            + "  [default: when the synth is another device]" * jam,
        ),
        click.option(
            "--programs/--no-programs",
            default=jam,
            show_default=True,
            help="Choose General MIDI instruments for the parts.",
        ),
        click.option("--send-clock", is_flag=True, help="Send the internal clock as MIDI clock."),
    )


def prepare_process() -> None:
    """Call before anything heavy is imported."""
    gc.disable()  # until it plays: importing Numba is quicker without it
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # playing needs no pool of threads


def midi_setup(options: dict[str, Any], clock: str, thru: bool | None = False) -> "Setup | None":
    """None if no MIDI is wanted. `thru` is the default."""
    inputs, outputs = options["midi_in"], options["midi_out"]
    if clock == "midi" and not inputs:
        inputs, outputs = ("virtual",), outputs or ("virtual",)
    for needs, met, names in (
        ("--clock internal", clock == "internal", ("send_clock",)),
        ("--clock internal or link", clock in LEADING_CLOCKS, ("count_in", "tempo_step")),
        ("--midi-in", inputs, _NEED_INPUT),
        ("--midi-out", outputs, _NEED_OUTPUT),
    ):
        for name in names:
            asked = options[name] is not None if name == "bend_range" else options[name]
            if asked and not met:
                raise click.UsageError(f"--{name.replace('_', '-')} needs {needs}")
    if not inputs and not outputs:
        return None

    from chime_osc.hosts.midi.host import Setup
    from chime_osc.hosts.midi.mapping import parse_map

    if options["in_channel"] and options["in_channel"] == options["chord_channel"]:
        raise click.UsageError("for melody and chords on one channel, use --split")
    named = ("in_channel", "out_channel", "chord_channel", "bend_range", "programs", "send_clock")
    return Setup(
        inputs,
        outputs,
        options["midi_system"],
        split=None if options["split"] is None else key_number(options["split"]),
        mapped=parse_map(options["map"], own_clock=clock in LEADING_CLOCKS),
        thru=thru if options["thru"] is None else options["thru"],
        **{name: options[name] for name in named if options[name] is not None},
    )


@contextmanager
def open_pool(options: dict[str, Any], clock: str) -> Iterator[tuple["PlayerPool", "Screen"]]:
    """A pool set up by the live and control options, and the screen on which it speaks."""
    from chime_osc.cli.screen import Screen
    from chime_osc.files.charts import stated_chart
    from chime_osc.files.folders import data_folder
    from chime_osc.live.clocks.base import ClockOptions
    from chime_osc.live.pool import PlayerConfig, PlayerPool
    from chime_osc.live.saved_models import find_model
    from chime_osc.live.warmup import announce_compiling
    from chime_osc.music.forms import DEFAULT_FORM
    from chime_osc.networks.model import load_model

    path = find_model(options["model"])
    config = PlayerConfig(
        load_model(path),
        path.stem,
        stated_chart(options["chart"], options["tune"]) or DEFAULT_FORM,
        as_controls(shared.stated_controls(options)),
        options["tempo"],
        options["meter"],
        data_folder("takes") if options["record"] else None,
        ClockOptions(clock, options["count_in"]),
    )
    with closing(Screen()) as screen:
        announce_compiling(screen.say)
        player = config.player()  # refuses a wrong style or tempo before anything is announced
        chart = config.chart
        screen.say(f"Model: {config.model_name} ({config.model.architecture})")
        size = f"Chart: {player.title or 'as given'}, {len(chart.bars)} bars"
        screen.say("; ".join((size, *chart.remarks)))
        if config.takes:
            screen.say(f"Takes are kept in {config.takes} (--no-record turns this off)")
        yield PlayerPool(config, screen.say), screen


@contextmanager
def open_midi(pool: "PlayerPool", setup: "Setup | None") -> Iterator["MidiHost | None"]:
    """Give the players their MIDI ports, if they are to have any."""
    if not setup:
        yield None
        return
    from chime_osc.hosts.midi.host import MidiHost, silence_before_suspending

    with closing(MidiHost(pool, setup)) as midi:
        silence_before_suspending(midi, pool)
        yield midi

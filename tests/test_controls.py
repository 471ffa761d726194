"""One row in the table of controls reaches every host."""

import click
import pytest
from click.testing import CliRunner

from chime_osc import api
from chime_osc.cli.options import control_options, stated_controls
from chime_osc.engine.controls import CONTROLS, Control, checked
from chime_osc.engine.settings import Settings
from chime_osc.hosts.midi.mapping import DEFAULT_MAP, parse_map, turn
from chime_osc.music.errors import ChimeError
from tests.midi.bench import Bench, model
from tests.unusual_controls import UNUSUAL
from tools import generate


def test_generated_files_are_current():
    stale = [
        path.name for path, content in generate.files().items() if path.read_bytes() != content
    ]
    assert stale == [], "run python -m tools.generate"


def test_controllers_keep_their_numbers_and_none_is_taken_twice():
    released = "density outside imitation temperature swing mode band learn good bad"
    assert [DEFAULT_MAP["cc", number].name for number in range(102, 112)] == released.split()
    numbers = [control.cc for control in CONTROLS.values() if control.cc]
    assert len(DEFAULT_MAP) == len(numbers) + 3


def counted(text: str) -> int:
    if "?" in text:
        raise ChimeError("no questions")
    return len(text.split())


@pytest.fixture
def new_rows(monkeypatch):
    heat = Control(float, "auto", "How hot.", word="auto", network=True)
    motto = Control(str, "none", "What it says.", word="none", parse=counted, example="go 2")
    monkeypatch.setitem(CONTROLS, "heat", heat)
    monkeypatch.setitem(CONTROLS, "motto", motto)


def test_a_new_row_is_written_into_every_host(new_rows):
    changed = {path.name: text for path, text in generate.files().items() if b"heat" in text}
    assert changed.keys() >= {
        *("base.py", "controls.md", "Chime.sc", "Chime-controls.schelp", "chime-controls.pd"),
        *("chime.maxpat", "chime.player.maxpat", "chime.player.maxhelp", "CHIME.amxd"),
    }
    assert b"    heat: float | None = None\n" in changed["base.py"]
    assert b'"parameter_longname": "Motto"' in changed["CHIME.amxd"]


@pytest.mark.parametrize(
    ("name", "given", "shown", "meant"),
    [
        ("heat", " Auto", "auto", None),
        ("heat", [0.25], 0.25, 0.25),
        ("heat", 0, 0, 0),
        ("motto", ["go", 2.0, "far"], "go 2 far", 3),
        ("motto", "", "none", None),
        ("motto", ["default"], "none", None),
    ],
)
def test_words_and_text(new_rows, name, given, shown, meant):
    settings = Settings(model())
    settings.set(name, 1)
    settings.set(name, given)
    assert (settings.values[name], settings[name]) == (shown, meant)


@pytest.mark.parametrize(
    ("name", "given", "why"),
    [
        ("heat", "high", "0 to 1, or auto"),
        ("heat", [0, 1], "from 0 to 1"),
        ("motto", "why?", "no questions"),
        ("motto", None, 'such as "go 2"'),
    ],
)
def test_a_wrong_value_says_what_would_do(new_rows, name, given, why):
    with pytest.raises(ChimeError, match=why):
        Settings(model()).set(name, given)


@pytest.mark.parametrize("given", ["Two-Feel", "two feel", "twoFeel", "two_feel", ["two", "feel"]])
def test_a_choice_is_taken_as_each_host_spells_it(given):
    assert checked("groove", given) == "two-feel"
    assert (checked("instrument", "B♭"), checked("grid", 4.0)) == ("bb", 4)


def test_a_new_row_is_an_option(new_rows):
    command = click.command()(control_options()(lambda **given: print(stated_controls(given))))
    result = CliRunner().invoke(command, ["--heat", "auto", "--motto", "1 2"])
    assert result.output == "{'heat': 'auto', 'motto': '1 2'}\n"


def test_every_control_can_be_mapped_to_midi():
    entries = [f"cc{n}={name}:{value}" for n, (name, value) in enumerate(UNUSUAL.items(), 12)]
    bench = Bench(mapped=parse_map(entries, own_clock=True))
    bench.live.player.use(api.open_model("jazz"))
    for number in range(12, 12 + len(entries)):
        bench.give("control_change", control=number, value=127)
    assert bench.live.player.settings.values.items() >= UNUSUAL.items()


def test_a_knob_has_the_word_at_its_bottom(new_rows):
    live = Bench().live
    assert [turn(live, "heat", n) for n in (0, 64, 127)] == ["heat auto", "heat 0.5", "heat 1.0"]

import os
import re
import shlex
import shutil
import subprocess
import sys
from types import SimpleNamespace

import click
import pytest

from chime_osc.cli.jam_screen import JamScreen, advice
from chime_osc.cli.status import player_lines
from chime_osc.files.charts import chart_from_text
from chime_osc.hosts.midi.driver_process import Wiring
from tests.midi.fixtures import bench, jack, private_midi  # noqa: F401
from tests.midi.jack import left_on, struck, wait_for

# ruff: noqa: F811


def stand_for(b, width=79, height=24):
    return JamScreen(b.pool, b.midi, SimpleNamespace(width=width, height=height))


def shown(stand):
    return click.unstyle("\n".join(stand.lines()))


def test_it_shows_the_count_the_bar_and_whose_turn_is_coming(bench):
    b = bench(clock="internal", count_in=2)
    stand = stand_for(b)
    b.wait(0.6)
    assert re.search(r"COUNT-IN +● ● · · +YOU in 2 bars", shown(stand))
    assert ">" not in shown(stand)
    b.wait(10)
    assert re.search(r"YOU +(\| Bb7 +){3}\|>Bb7", shown(stand))
    assert re.search(r"YOU +● ● · · +CHIME next bar", shown(stand))
    b.wait(18)
    assert "chorus 2" in shown(stand)
    assert re.search(r"CHIME +\|>Bb7.*\n YOU .*\n CHIME .*Bb7 G7#9", shown(stand))


@pytest.mark.parametrize(("first", "bars"), [("human", 3), ("machine", 2)])
def test_the_turn_that_it_foretells_is_the_one_that_comes(bench, first, bars):
    b = bench(clock="internal", count_in=1, tempo=240, controls={"first": first, "bars": bars})
    stand, foretold = stand_for(b), {}
    b.wait(0.5)
    for _ in range(14):
        reply = b.live.last_reply
        assert foretold.pop(reply.bar, reply.floor.turn) == reply.floor.turn
        who, wait = re.search(r"(YOU|CHIME) (?:next bar|in (\d))", shown(stand)).groups()
        foretold[reply.bar + int(wait or 1)] = "human" if who == "YOU" else "machine"
        b.wait(1)
    assert len(foretold) <= 2


@pytest.mark.parametrize(("width", "height"), [(79, 24), (39, 12), (200, 60)])
def test_a_long_chart_scrolls_within_the_window(bench, width, height):
    b = bench(clock="internal", tempo=2000, controls={"mode": "listen"})
    b.live.player.set_chart(chart_from_text("Ebm7b5 Ab7b9 Dbmaj7 F#7#11 |" * 98 + "A7 | E7"))
    b.wait(0.05 + 98.5 * 0.12)
    lines = shown(stand_for(b, width, height)).splitlines()
    assert len(lines) < height
    assert max(map(len, lines)) <= width
    assert any(">A7" in line for line in lines)


def test_a_ports_name_stays_text(bench):
    b = bench(clock="internal")
    b.give("start", "\x1b[8mkeys")
    lines = [*stand_for(b).lines(), *player_lines(b.pool, 79, b.midi)]
    assert sum("from ?[8mkeys" in line for line in lines) == 2


def test_it_says_what_to_do_about_a_missing_keyboard_or_synth():
    bare = Wiring(["CHIME in"], ["CHIME out"], virtual=["CHIME in", "CHIME out"])
    keyboard, synth = advice(bare, picks_output=True, has_heard=False)
    assert "Plug one in" in keyboard
    assert "No synth" in synth
    assert advice(Wiring(["Keystation"], ["FLUID Synth"]), True, False) == []
    assert "If it is silent" in advice(Wiring(["Keystation"], ["Keystation"]), True, False)[0]


@pytest.mark.skipif(not shutil.which("tmux"), reason="needs tmux")
def test_a_jam_in_a_terminal(jack, tmp_path, home):
    def tmux(*words):
        command = ["tmux", "-u", "-S", str(tmp_path / "tmux"), "-f", os.devnull, *words]
        return subprocess.run(command, capture_output=True, encoding="utf-8").stdout

    def sees(text):
        return wait_for(lambda: re.search(text, tmux("capture-pane", "-p")))

    jam = shlex.join([sys.executable, "-m", "chime_osc", "jam", "--model", "paper"])
    script = f"{jam} --tempo 300 --bars 1; echo status $?; stty -a; sleep 100"
    tmux("new-session", "-d", "-x", "80", "-y", "40", "sh", "-c", script)
    jack.callback(tmux, "kill-server")
    sees("(?s)No keyboard found.*No synth found")
    keys, synth = jack.device("keys", "keyboard"), jack.device("a synth", "synth")
    sees("(?s)MIDI in: keys.*MIDI out: a synth|MIDI out: a synth.*MIDI in: keys")
    keys.send("note_on", note=62, velocity=90)
    sees("heard: D4")
    wait_for(lambda: all(struck(synth.got, channel) for channel in (0, 1, 2, 3, 9)))
    tmux("send-keys", "+")
    sees("304 BPM")
    tmux("send-keys", "Space")
    sees("Stopped")
    assert "found" not in tmux("capture-pane", "-p")
    tmux("send-keys", "q")
    sees(r"(?s)status 0.* icanon .* echo ")
    wait_for(lambda: not left_on(synth.got))
    assert list((home / "takes").iterdir())


def test_it_shows_the_routine_in_the_key_and_pitch_of_the_instrument(bench):
    controls = {"routine": "intro, you, drum-fours", "key_step": 5, "instrument": "bb"}
    b = bench(clock="internal", count_in=1, tempo=240, controls=controls)
    stand = stand_for(b)
    b.wait(0.2)
    assert re.search(r"INTRO +\| Dm7 .*COUNT-IN .*INTRO next bar", shown(stand), re.S)
    b.wait(16)
    assert re.search(r"you +chorus 1 +in C +for bb.*YOU \(drum-fours\) next", shown(stand), re.S)
    b.wait(5)
    assert re.search(r"chorus 2 +in F .*YOU +\| F7 .*DRUMS +\|>Bb7", shown(stand), re.S)
    stand.obey("e")
    assert re.search(r"\n END +\| F7 +\| F7 +\|\n", shown(stand))
    b.wait(11)
    assert "Stopped" in shown(stand)


def test_a_scale_with_no_chart_is_shown_in_place_of_the_blues(bench):
    text = shown(stand_for(bench(clock="internal", controls={"scale": "D dorian"})))
    assert "D dorian" in text and "Dm7" in text and "Bb7" not in text

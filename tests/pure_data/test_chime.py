"""The abstraction and its help patch in a real Pd, against a real server."""

from collections import defaultdict
from itertools import pairwise

import pytest

from chime_osc.files.jsonl.corpus import read_corpus
from tests.pure_data.conftest import Patch
from tests.supercollider.host_process import free_port
from tests.unusual_controls import UNUSUAL, state_of

LICK = [65, 68, 70, 73, 74, 77, 74, 70]


def assert_nothing_hangs(notes):
    """On each key, starts and ends alternate, and the last is an end."""
    keys = defaultdict(list)
    for _, pitch, velocity, channel in notes:
        keys[pitch, channel].append(velocity > 0)
    assert keys
    for events in keys.values():
        assert events == [True, False] * (len(events) // 2)


def status(patch, word, start=0, end=None):
    return [row[1:] for row in patch.rows("status", start, end) if row[0] == word]


def test_the_help_patch_trades_fours(pd, server, home):
    patch = pd(server.port)
    patch.wait_for("connected 1")
    patch.send("tempo 300", "click play", "click lick")
    patch.wait_for("status: bar 13")
    patch.send("click play")
    patch.settle()
    turns = dict(zip(*([r[0] for r in status(patch, w)] for w in ("bar", "turn")), strict=True))
    assert [turns[str(bar)] for bar in range(1, 14)] == (
        ["human"] * 4 + ["machine"] * 4 + ["human"] * 4 + ["machine"]
    )
    notes = patch.notes()
    onsets = [(time, channel) for time, _, velocity, channel in notes if velocity]
    solo_bars = [(time - onsets[0][0] + 40) // 800 + 1 for time, channel in onsets if channel == 1]
    assert len(solo_bars) >= 4
    assert set(solo_bars) <= {5, 6, 7, 8, 13}
    assert {channel for _, channel in onsets} == {1, 2, 3, 10}
    assert_nothing_hangs(notes)

    levels = [float(row[0]) for row in patch.rows("level")]  # decibels, with 100 as full scale
    assert 65 < max(levels) < 92
    patch.wait_for("level: 0", len(patch.lines))
    server.stop()
    tunes = [tune for path in home.rglob("*.jsonl") for tune in read_corpus(path)]
    assert LICK in [[note.pitch for note in tune.notes] for tune in tunes]


def test_notes_sound_when_the_server_said(pd, server):
    witness = server.client("alto")
    witness.ask("reply", witness.port)
    patch = pd(server.port, f"chime {server.port} alto")
    patch.send("mode solo", "density 1", "tempo 240", "lookahead 4", "start")
    patch.wait_for("status: step 48")
    patch.send("stop")
    patch.settle()
    sent = [reply for reply in witness.until("hush") if reply[0] == "play" and reply[6] < 44]
    played = [note for note in patch.notes() if note[2]][: len(sent)]
    assert len(sent) > 5
    assert [note[1:] for note in played] == [(play[1], play[2], 1) for play in sent]
    errors = sorted(
        note[0] - (play[6] / 4 + play[7]) * 250 for note, play in zip(played, sent, strict=True)
    )
    # The middle half: a busy machine may hold up a few replies.
    assert errors[len(errors) * 3 // 4] - errors[len(errors) // 4] < 2


def test_carries_on_when_the_server_starts_late_and_restarts(pd, serve):
    port = free_port()
    patch = pd(port, f"chime {port}")
    patch.send("chart C7", "chart E7 | A7", "mode duet", "mode solo", "band 1", "tempo 300", "1")
    patch.wait_for(f"run: chime-osc serve --port {port}")
    for _ in range(2):
        since = len(patch.lines)
        server = serve(port=port)
        patch.wait_for("connected 1", since)
        patch.wait_for("note: ", patch.wait_for("chord A7", patch.wait_for("chord E7", since)))
        assert ("state", "mode", "solo") in server.client().ask("get")
        server.process.kill()
        server.stop()
        patch.wait_for("connected 0", len(patch.lines))
        assert_nothing_hangs(patch.notes())


def test_loops_locates_and_outside_ticks(pd, server):
    patch = pd(server.port, f"chime {server.port}")
    patch.send("tempo 400", "loop 16 32", "bars 1", "start")
    patch.wait_for("step 20", patch.wait_for("step 31", patch.wait_for("step 31") + 1))
    patch.wait_for("step 170", patch.send("loop", "locate 160"))
    patch.send("stop")
    patch.settle()
    steps = [int(row[0]) for row in status(patch, "step")]
    jumps = [(a, b) for a, b in pairwise(steps) if b != a + 1]
    assert set(jumps[:-1]) == {(31, 16)}
    assert jumps[-1][1] == 160
    patch.wait_for(f"step {steps[-1] + 1}", patch.send("continue", "stop"))
    patch.wait_for("step 501", patch.send("tick 500", "tick"))


@pytest.mark.parametrize("who", ["the patch", "the server"])
def test_a_hush_ends_notes_and_drops_those_to_come(pd, server, who):
    patch = pd(server.port, f"chime {server.port}")
    patch.wait_for("note: ", patch.send("tempo 30", "band 1", "lookahead 32", "tick 0"))
    if who == "the patch":
        server.process.kill()
        patch.send("panic")
    else:
        patch.send("lookahead 0", "mode listen", "band 0", "tick 1000")  # a jump
    quiet = patch.settle()
    assert_nothing_hangs(patch.notes())
    for _ in range(4):
        patch.settle()
    assert not patch.notes(quiet)


def test_messages_reach_the_server_and_mistakes_are_explained(pd, server):
    elsewhere = free_port()
    patch = pd(server.port, f"chime {elsewhere}")
    words = ["chord 50 53 57 60", "meter 3 4", "reward 1", "save mine", "forget", "get", "tick 12"]
    patch.send(f"connect 127.0.0.1 {server.port}", "you 60 90 1", *words)
    for text in ("state mode trade", "done save mine", "bar 2", "chord Dm7"):
        patch.wait_for(text)
    patch.wait_for("done load mine", patch.send("load mine"))
    assert not status(patch, "error")
    patch.wait_for("no\\ control\\ is\\ called", patch.send("densty 1"))


def test_the_panel_of_controls_sends_what_the_server_takes(tmp_path, pd, server):
    """A copy in which every message box is banged, on a [chime] in the help patch."""
    path = tmp_path / "externals" / "chime" / "chime-controls.pd"
    panel = Patch(path.read_text())
    go = panel.add("delay 300", panel.add("loadbang"))
    lines = [line for line in path.read_text().splitlines()[1:] if "#X connect" not in line]
    for index, line in enumerate(lines):
        if (line.startswith("#X msg") and "$" not in line) or " hsl " in line:
            panel.connect(go, 0, index)
    path.write_text(panel.text)
    patch = pd(server.port)
    patch.wait_for("connected 1")
    patch.settle()
    patch.settle()
    state = {name: value for _, name, value in server.client().ask("get")}
    assert (state["density"], state["swing"]) == (0, 0)
    assert status(patch, "error") == []


def test_end_finishes_the_tune_and_stops_the_clock(pd, server):
    patch = pd(server.port, f"chime {server.port}")
    patch.send("chart Dm7 | Cmaj7", "routine you chime", "instrument bb", "band 1", "tempo 400")
    patch.send("start")
    patch.wait_for("status: section chime")
    patch.send("end")
    patch.wait_for("status: section over")
    patch.settle()
    ticked = len(status(patch, "step"))
    patch.settle()
    assert len(status(patch, "step")) == ticked
    sections = [row[0] for row in status(patch, "section")]
    assert list(dict.fromkeys(sections)) == ["you", "chime", "end", "over"]
    assert (status(patch, "chord")[0], status(patch, "written")[0]) == (["Dm7"], ["Em7"])
    assert_nothing_hangs(patch.notes())
    before = len(patch.lines)
    patch.send("start")
    patch.wait_for("status: section chime", before)


def test_tempo_step_moves_its_own_clock_at_each_chorus_and_stop_takes_it_back(pd, server):
    patch = pd(server.port, f"chime {server.port}")
    settings = "chart C7", "routine you 3 end", "band 1", "swing 0", "groove swing"
    patch.send(*settings, "tempo 200", "tempo_step 50", "start")
    patch.wait_for("status: tempo 200")
    assert status(patch, "tempo") == [["250"], ["300"], ["200"]]
    ends = [time for time, _, velocity, channel in patch.notes() if velocity and channel == 2]
    assert ends[-1] - ends[0] == pytest.approx(sum(240_000 / t for t in (200, 250, 300)), abs=60)
    before = patch.send("tick 0", "tick 16", "tick 32")
    patch.wait_for("status: chorus 3", before)
    assert len(status(patch, "tempo")) == 3, "another's clock is left alone"


def test_every_control_arrives(pd, server):
    patch = pd(server.port, f"chime {server.port}")
    patch.send(*(f"{name} {value}" for name, value in UNUSUAL.items()))
    patch.wait_for("state seed", patch.send("get"))
    assert state_of(server) == UNUSUAL

"""Messages followed through chime.player, its help file and chime.maxpat."""

import pytest

from chime_osc.engine.controls import CONTROLS
from chime_osc.hosts.osc.protocol import DEFAULT_PORT, OUTGOING
from tests.max.saved import parameter
from tools.max.build import FOLDER

PLAYER = "chime.player.maxpat"


def reply(world, word, **values):
    """A reply with its arguments in the order of the protocol's table."""
    fields = OUTGOING[word].arguments
    world.reply(f"/chime/{word}", *(values.get(field.name, field.kind()) for field in fields))


def play(world, pitch=60, channel=1, delay=0.0, duration=500.0):
    note = {"pitch": pitch, "velocity": 90, "channel": channel}
    reply(world, "play", **note, delay_ms=delay, duration_ms=duration)


def notes(player):
    return [tuple(note) for outlet, *note in player.output if outlet == 0]


@pytest.fixture
def player(world):
    patch = world.open(PLAYER)
    world.run(200)
    return patch


def test_it_looks_for_the_server_at_the_default_port_until_told_otherwise(player):
    (udp,) = player.find("udpsend")
    assert udp.held == {1: "127.0.0.1", 2: DEFAULT_PORT}
    player.tell("host", "studio")
    player.tell("port", 9500)
    assert udp.held == {1: "studio", 2: 9500}


def test_start_meter_and_tempo_come_before_the_tick(world, player):
    world.tempo, world.meter, world.step = 180, [6, 8], 32
    player.sent.clear()
    world.play()
    world.run(0)
    expected = [["start"], ["meter", 6, 8], ["tempo", 180.0], ["tick", 32]]
    assert player.sent == [[f"/chime/{word}", *values] for word, *values in expected]


def test_ticks_follow_a_count_in_and_a_jump(world, player):
    world.step = -2
    world.play()
    world.run(400)
    world.step = 64
    world.run(250)
    assert player.said("tick") == [[-2], [-1], [0], [1], [64], [65]]


def test_a_held_tick_does_not_follow_stop(world, player):
    player.tell("wait", 50)
    world.play()
    world.run(130)
    world.stop()
    world.run(200)
    assert player.said("tick") == [[0]]
    assert player.sent[-1] == ["/chime/stop"]


def test_a_note_waits_for_its_delay_and_lasts_its_duration(world, player):
    play(world, delay=80.5, duration=200.0)
    world.run(80)
    assert notes(player) == []
    world.run(200)
    assert notes(player) == [(60, 90, 1)]
    world.run(1)
    assert notes(player) == [(60, 90, 1), (60, 0, 1)]


def test_one_pitch_on_two_channels_is_two_notes(world, player):
    play(world, channel=1)
    play(world, channel=3)
    world.run(10)
    assert notes(player) == [(60, 90, 1), (60, 90, 3)]


@pytest.mark.parametrize("cause", ["hush", "panic", "stop", "close"])
def test_silence_ends_sounding_notes_and_drops_waiting_ones(world, player, cause):
    world.play()
    play(world, 36, channel=10)
    play(world, 62, delay=100.0)
    world.run(10)
    {
        "hush": lambda: reply(world, "hush"),
        "panic": lambda: player.tell("panic"),
        "stop": world.stop,
        "close": player.close,
    }[cause]()
    world.run(200)
    assert notes(player) == [(36, 90, 10), (36, 0, 10)]


def test_a_name_sets_the_addresses_both_ways(world, player):
    player.tell("name", "sax")
    player.tell(60, 100, inlet=1)
    assert player.sent[-1] == ["/chime/sax/note", 60, 100]
    play(world, 50)
    world.reply("/chime/sax/play", 70, 90, 500.0, 0.0, 1, 0, 0.0, 1.0, "a later addition")
    world.run(10)
    assert notes(player) == [(70, 90, 1)]


def test_a_new_run_brings_the_last_settings_and_then_the_meter(world, player):
    for message in ["mode", "duet"], ["mode", "solo"], ["chart", "C7", "|", "F7"], ["chord", "Eb7"]:
        player.tell(*message)
    player.tell("reward", 1)
    reply(world, "tock", run=5)
    world.run(100)
    player.sent.clear()
    reply(world, "tock", run=5)
    world.run(100)
    assert player.sent == []
    reply(world, "tock", run=6)
    world.run(100)
    assert sorted(player.sent[:3]) == [
        ["/chime/chart", "C7", "|", "F7"],
        ["/chime/chord", "Eb7"],
        ["/chime/set/mode", "solo"],
    ]
    assert player.sent[3:] == [["/chime/meter", 4, 4], ["/chime/tempo", 120.0]]


@pytest.mark.parametrize("name", ["chime.maxpat", "CHIME.amxd"])
def test_every_control_sends_something_at_both_ends_of_its_range(world, name):
    patch = world.open(name)
    world.run(200)
    first = {name: sent[-1][0] for name in CONTROLS if (sent := patch.said(f"set/{name}"))}
    assert {name for name, value in first.items() if value != CONTROLS[name].default} == {"band"}
    for widget in patch.all:
        value = parameter(widget.box)
        if "mmax" in value and value["longname"] not in ("Thru", "Split", "Role", "Group", "Play"):
            for end in value["mmax"], value.get("mmin", 0):
                patch.sent.clear()
                widget.restore(end)
                world.run(20)
                assert patch.sent, value["longname"]


def test_the_help_file_plays_and_its_examples_are_accepted(online):
    patch = online.open("chime.player.maxhelp")
    online.run(200)
    patch.find("toggle")[0].restore(1)
    online.bars(2)
    assert {1, 2, 10} <= {channel for *_, channel in patch.struck}
    # Saving and loading take real time, which this clock does not wait for.
    for example in patch.objects.values():
        if example.name == "message" and example.cords and "mine" not in example.box["text"]:
            example.left(["bang"])
            online.run(130)
    assert (online.count("error"), online.count("state")) == (0, len(CONTROLS))


def test_the_patch_trades_fours_and_plays_what_the_server_sent(online):
    app = online.open("chime.maxpat")
    online.run(200)
    assert app.shown[-1].startswith("Connected. Model: ")
    start = online.now
    app.set("Play", 1)
    for pitch in 70, 72, 73, 75:
        app.keys(100, pitch)
        online.run(500)
        app.keys(0, pitch)
    assert app.shown[:2] == ["Your turn", "Bar 2 beat 1"]
    online.bars(7)
    assert app.shown[:2] == ["CHIME plays", "Bar 8 beat 4"]
    app.set("Play", 0)
    online.run(1100)

    sent = [
        (now + delay, pitch, velocity, channel)
        for address, now, *values in online.replies
        if address == "/chime/play"
        for pitch, velocity, _, delay, channel, *_ in [values]
    ]
    due = [note for note in sorted(sent) if note[0] <= start + 15_999]
    assert due == sorted(n for n in app.struck if n[3] != 4 and n[0] <= start + 15_999)
    assert min(time for time, *_, channel in due if channel == 1) >= start + 8000
    assert [pitch for _, pitch, _, channel in app.struck if channel == 4] == [70, 72, 73, 75]
    assert len(app.said("note")) == 8
    assert (app.hanging, app.shown[0], online.count("error")) == ([], "Stopped", 0)


def test_the_waltz_puts_the_transport_in_three(online):
    app = online.open("chime.maxpat")
    (charts,) = [menu for menu in app.find("umenu") if "waltz" in menu.box["items"]]
    charts.left(["waltz"])
    online.run(200)
    app.set("Play", 1)
    online.run(1500)
    assert app.said("chart")[-1] == ["waltz"]
    assert "Bar 2 beat 1" in app.shown


def test_a_bad_chart_shows_the_servers_words_for_a_while(online):
    app = online.open("chime.maxpat")
    online.run(200)
    app.set("Chart", "C7 | Q9")
    online.run(3000)
    assert "Q9" in app.shown[-1]
    online.run(6000)
    assert app.shown[-1].startswith("Connected")


def test_it_carries_on_when_the_server_is_late_or_restarts(world, serve):
    app = world.open("chime.maxpat", Mode="solo", Chart="F#m7", Play=1)
    world.run(3000)
    assert "chime-osc serve" in app.shown[-1]
    for _ in range(2):
        world.server = serve("--model", "paper")
        app.notes.clear()
        world.run(1500)
        assert app.struck
        assert app.shown[0] == "CHIME plays" and app.shown[2] in ("F#m7", "Gbm7")
        assert app.shown[-1].startswith("Connected")
        world.server.stop()
        world.server = None
        world.run(100)
    world.run(5000)
    assert "chime-osc serve" in app.shown[-1]
    assert app.hanging == []


def test_it_moves_on_from_a_reply_port_that_is_taken(online):
    online.taken_ports = 1
    app = online.open("chime.maxpat")
    online.run(2000)
    assert "No server" in app.shown[-1]
    online.run(1000)
    assert app.shown[-1].startswith("Connected")


@pytest.mark.parametrize(("typed", "leads"), [({}, True), ({"lead": [0]}, False)])
def test_a_player_with_arguments_leads_unless_told_not_to(world, typed, leads):
    patch = world.open("chime.player.maxhelp")
    patch.find("chime.player")[0].attributes = {"name": ["sax"], **typed}
    world.run(200)
    world.play()
    world.run(200)
    assert (["/chime/sax/tick", 0] in patch.sent) == leads
    assert (["/chime/sax/start"] in patch.sent) == leads


def test_the_patch_shows_the_section_and_stops_after_the_ending(online):
    app = online.open("chime.maxpat")
    online.run(200)
    app.set("Chart", "G7 | Cmaj7")
    app.set("Routine", "you, chime")
    app.set("Instrument", CONTROLS["instrument"].choices.index("bb"))
    online.run(200)
    app.set("Play", 1)
    online.run(4600)
    assert app.shown[:3] == ["CHIME plays", "chime 3 : 2", "A7"]
    app.set("End", 1)
    online.run(9000)
    assert (app.hanging, app.shown[0], online.count("error")) == ([], "Stopped", 0)


def test_tempo_step_moves_the_transport_at_each_chorus_and_stopping_takes_it_back(online):
    app = online.open("chime.maxpat", Chart="C7", Tempo=240, Tempo_step=30)
    (box,) = [widget for widget in app.all if widget.box.get("varname") == "Tempo"]
    for _ in range(2):
        online.run(200)
        app.sent.clear()
        app.set("Play", 1)
        online.run(5000)
        assert [tempo for (tempo,) in app.said("tempo") if tempo != 240] == [270, 300, 320]
        assert box.value == 320
        app.set("Play", 0)
        assert online.tempo == box.value == 240
    assert b"Tempo step" not in (FOLDER / "CHIME.amxd").read_bytes()

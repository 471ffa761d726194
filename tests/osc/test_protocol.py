import struct

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from chime_osc import __version__
from chime_osc.engine.controls import CONTROLS
from chime_osc.hosts.osc.commands import Commands
from chime_osc.hosts.osc.dispatcher import ERROR_BURST
from chime_osc.hosts.osc.protocol import INCOMING, OUTGOING
from chime_osc.hosts.osc.replies import MAX_REPLY_PORTS
from chime_osc.live.pool import MAX_PLAYERS
from tests.osc_client import packet

BUNDLE = b"#bundle\0" + b"\xff" * 8  # dated far in the future


def bundle(*elements):
    return BUNDLE + b"".join(struct.pack(">i", len(e)) + e for e in elements)


def words(replies):
    return [reply[0] for reply in replies]


def state(rig, player=""):
    return {control: value for _, control, value in rig.send(player + "get")}


def test_every_word_of_the_table_has_a_command(rig):
    commands = Commands(rig.pool.get(), rig.pool.clocks[""], None, None)
    for word in INCOMING.keys() - {"close"}:
        assert callable(getattr(commands, word.removesuffix("/<control>").replace("/", "_")))


def test_replies_are_what_the_table_says(rig):
    rig.send("set/mode", "solo")
    rig.send("set/band", 1)
    replies = [*rig.send("tick"), *rig.send("get"), *rig.send("ping"), *rig.send("save", "a")]
    replies += [*rig.send("panic"), *rig.send("nonsense"), *rig.send("chart", "Em7 | a7")]
    assert set(words(replies)) == set(OUTGOING)
    for word, *values in replies:
        for argument, value in zip(OUTGOING[word].arguments, values, strict=True):
            assert isinstance(value, argument.kind) and type(value) in (int, float, str)


def test_a_tick_brings_notes_and_then_a_tock(rig):
    for message in (("set/mode", "solo"), ("set/lookahead", 8.0), ("tempo", 120)):
        assert rig.send(*message) == []
    *plays, tock = rig.send("tick", 68.0)
    assert tock[:6] == ("tock", 68, 5, 2, "machine", "Eb7") and 0 < tock[6] < 2**24
    assert plays
    for _, _, _, duration_ms, delay_ms, channel, step, offset, duration in plays:
        assert channel == 1 and duration_ms == pytest.approx(duration * 500)
        assert delay_ms == pytest.approx(((step - 68) / 4 + offset) * 500)


def test_a_jump_is_hushed_before_its_notes(rig):
    rig.send("tick", 0)
    replies = words(rig.send("tick", 64))
    assert (replies[0], replies[-1]) == ("hush", "tock")
    assert words(rig.send("stop") + rig.send("panic")) == ["hush", "hush"]


def test_charts_and_chords(rig):
    rig.send("chart", "3/4", "C-7", "|", "F7")
    assert rig.send("tick", 12)[-1][2:6] == (2, 1, "human", "F7")
    rig.send("chord", 50, 53.0, 57, 60)
    assert rig.send("tick")[-1][5] == "Dm7"
    rig.send("chord/at", 15, "B♭Δ7")
    assert [rig.send("tick")[-1][5] for _ in range(2)] == ["Dm7", "Bbmaj7"]
    rig.send("chord")
    assert rig.send("tick")[-1][5] == "F7"


def test_the_same_chord_at_other_steps(rig):
    rig.send("tick", 0)
    for step, symbol in ((1, "E7"), (2, "A7"), (3, "E7"), (4.5, "A7"), (6.0, "E7")):
        rig.send("chord/at", step, symbol)
    assert [rig.send("tick")[-1][5] for _ in range(6)] == ["E7", "A7", "E7", "E7", "A7", "E7"]
    for step, symbol in ((float("nan"), "A7"), (1e30, "A7"), (7, "X7"), (8, "X7")):
        assert rig.send("chord/at", step, symbol)[0][0] == "error"


def test_get_and_ping(rig):
    rig.send("set/temperature", 0.5)
    assert state(rig).keys() == CONTROLS.keys() and state(rig)["temperature"] == 0.5
    assert rig.send("ping") == [("pong", __version__, "paper", 1)]


@pytest.mark.parametrize(
    ("message", "cause"),
    [
        (("tick", "now"), "step takes a whole number"),
        (("tick", 1.5), "whole number"),
        (("tick", float("nan")), "nan"),
        (("tick", 2**40), "step"),
        (("tick", 1, 2), "[step]"),
        (("note", 60), "pitch velocity [beats]"),
        (("note", 128, 80), "pitch"),
        (("note", 60, 80, -1), "beats"),
        (("note", 60, None), "type"),
        (("chord", "H7"), "H7"),
        (("chord", 60, "x"), "pitch"),
        (("chart", "C7 | Q7"), "bar 2"),
        (("chart", "/etc/passwd"), "chart"),
        (("tempo", 0), "bpm"),
        (("tempo", float("inf")), "bpm"),
        (("meter", 4, 3), "meter"),
        (("loop", 16, 0), "loop"),
        (("loop", 16), "loop"),
        (("set/mode", "loud"), "trade, solo"),
        (("set/volume", 1), "no control"),
        (("reward", 2), "-1 to 1"),
        (("reply", 0), "port"),
        (("load", "../x"), "plain name"),
        (("load", "absent"), "paper"),
        (("save", "../x"), "plain name"),
        (("save", "C:x"), "plain name"),
        (("save", "NUL"), "plain name"),
        (("save", "paper"), "bundled"),
        (("tick/tick",), "unknown address"),
        (("*" * 16 + "/tick",), "player's name"),
    ],
)
def test_a_wrong_message_gets_an_error_and_changes_nothing(rig, home, message, cause):
    before = state(rig)
    ((word, text),) = rig.send(*message)
    assert word == "error" and cause in text
    assert state(rig) == before and rig.send("tick")[-1][1:6] == (0, 1, 1, "human", "Bb7")
    assert list(rig.pool.players) == [""] and not list(home.parent.glob("**/x.*"))


def nested(depth):
    data = packet("/chime/ping")
    for _ in range(depth):
        data = bundle(data)
    return data


@pytest.mark.parametrize(
    "data",
    [
        b"",
        b"junk",
        BUNDLE + struct.pack(">i", -4),
        BUNDLE + struct.pack(">i", 400) + b"/a\0\0",
        nested(1500),
        b"/chime/\xff\xfe\0\0\0,\0\0\0",
        packet("/chime/tempo", 120.0)[:-2],
        b"/chime/tick\0,ci\0\0\0\0a\0\0\0\1",
        packet("/other"),
    ],
    ids=range(9),
)
def test_a_damaged_packet_gets_an_error(rig, data):
    assert words(rig.send_bytes(data)) == ["error"]


def test_bundles_are_obeyed_at_once_and_in_order(rig):
    data = bundle(packet("/chime/chord", "F7"), bundle(packet("/chime/tick")), b"/chime/ping\0")
    tock, pong = rig.send_bytes(data)
    assert (tock[5], pong[0]) == ("F7", "pong")


VALUES = st.integers(-200, 200) | st.floats(width=32) | st.text("CFb7m|% /:-1", max_size=9)
WORDS = [*INCOMING.keys() - {"reply", "save"}, *(f"set/{control}" for control in CONTROLS)]


@settings(max_examples=400, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.sampled_from(sorted(WORDS)), st.lists(VALUES, max_size=4), st.binary(max_size=2), st.data()
)
def test_no_packet_raises(rig, word, values, damage, data):
    whole = packet("/chime/" + word, *values)
    at = data.draw(st.integers(0, len(whole)))
    rig.send_bytes(whole[:at] + damage + whole[at + len(damage) :], after=0.1)
    assert words(rig.send("tick"))[-1] == "tock"


def test_errors_are_rate_limited_and_never_answered(rig):
    assert rig.send("error", "an echo") == []
    assert sum(len(rig.send("nonsense")) for _ in range(200)) == ERROR_BURST
    assert words(rig.send("nonsense", after=1)) == ["error"]


def test_announced_ports_get_each_reply_once_and_the_oldest_gives_way(rig):
    others = [rig.client() for _ in range(MAX_REPLY_PORTS)]
    for client in (*others, others[0], rig.main):
        rig.send("reply", client.port)
    assert words(rig.send("ping")) == ["pong"]
    assert [len(rig.received(client)) for client in others[:3]] == [1, 0, 1]
    assert words(rig.send("reply", rig.server.port)) == ["error"]


def test_players_are_independent_and_answer_under_their_own_names(rig):
    rig.send("left/set/bars", 2)
    assert (state(rig, "left/")["bars"], state(rig)["bars"]) == (2, 4)
    first = rig.send("left/tick", 0)[-1]
    assert first[0] == "left/tock" and words(rig.send("left/note")) == ["left/error"]
    rig.send("left/close")
    assert rig.send("left/tick", 0)[-1][6] != first[6] and state(rig, "left/")["bars"] == 4


def test_the_longest_idle_player_gives_way(rig):
    for name in ["", *(f"p{n}/" for n in range(MAX_PLAYERS - 1)), "p0/", "late/"]:
        rig.send(name + "ping", after=1)
    assert words(rig.send("wrong/set/bars", 0)) == ["wrong/error"]
    assert len(rig.pool.players) == MAX_PLAYERS
    assert {"", "p0", "p2", "late"} <= rig.pool.players.keys() and "p1" not in rig.pool.players


def test_save_load_and_forget_in_mid_performance(rig, home):
    rig.send("set/mode", "solo")
    for step in range(32):
        rig.send("tick", step)
    assert rig.send("save", "gig") == rig.send("save", "gig") == [("done", "save", "gig")]
    assert len(list((home / "models").rglob("gig*.chime"))) == 2
    for name in ("jazz", "gig"):
        assert rig.send("load", name) == [("done", "load", name)]
        assert rig.send("ping")[0][2] == name and rig.send("forget") == []
        replies = words([reply for _ in range(32) for reply in rig.send("tick")])
        assert "play" in replies and "hush" not in replies


def test_a_routine_is_told_in_the_tock_and_ends_on_request(rig):
    rig.send("set/routine", "you", 2.0, "chime")
    rig.send("set/chart_loop", "9-10")
    rig.send("set/instrument", "eb")
    tocks = [rig.send("tick", step)[-1] for step in range(80)]
    assert rig.send("end") == []
    tocks += [rig.send("tick", step)[-1] for step in range(80, 130)]
    assert [(*tock[4:6], *tock[7:]) for tock in tocks[::32]] == [
        ("human", "Cm7", "you", 1, "Am7"),
        ("human", "Cm7", "you", 2, "Am7"),
        ("machine", "Cm7", "chime", 3, "Am7"),
        ("machine", "Cm7", "end", 3, "Am7"),
        ("human", "Cm7", "over", 3, "Am7"),
    ]
    assert "no bar 16" in rig.send("set/chart_loop", "9-16")[0][1]
    assert rig.send("end/ping")[0][0] == "end/pong"

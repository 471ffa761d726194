"""Link against real peers. It uses multicast, so `test_link` runs this in a network of its own."""

import signal
import socket
import statistics
import sys
import time

import pytest
from link import Link

from tests.midi.fixtures import jack, private_midi  # noqa: F401
from tests.midi.jack import left_on, struck
from tests.supercollider.conftest import sclang  # noqa: F401


@pytest.fixture(autouse=True)
def only_loopback():
    assert sys.platform == "linux" and [name for _, name in socket.if_nameindex()] == ["lo"]


class Peer:
    def __init__(self, tempo):
        self.link = Link(tempo)
        self.link.startStopSyncEnabled = self.link.enabled = True

    @property
    def state(self):
        return self.link.captureAppSessionState()

    def change(self, method, *values):
        state = self.state
        getattr(state, method)(*values, self.link.clock().micros())
        self.link.commitAppSessionState(state)

    def errors(self, client, ticks=32):
        """Beats by which each tock comes after its place in the peers' bar."""
        errors = []
        for _ in range(ticks):
            step = client.until("tock")[-1][1]
            phase = self.state.phaseAtTime(self.link.clock().micros(), 4)
            errors.append((phase - step / 4 + 2) % 4 - 2)
        return errors


def eventually(condition):
    limit = time.monotonic() + 20
    while not condition():
        assert time.monotonic() < limit
        time.sleep(0.01)


def let_the_session_age():
    """Link keeps the older session, but either one if they begin close together."""
    time.sleep(1)


@pytest.fixture
def peer():
    peer = Peer(200.0)
    let_the_session_age()
    yield peer
    peer.link.enabled = False


def test_tempo_phase_and_transport_go_both_ways(peer, serve):
    server = serve("--clock", "link", "--tempo", 90, "--model", "paper", "--mode", "solo")
    client = server.client()
    client.send("reply", client.port)
    client.until("tock")
    assert abs(statistics.median(peer.errors(client))) < 0.05
    assert peer.state.tempo() == pytest.approx(200) and not peer.state.isPlaying()

    peer.change("setTempo", 300.0)
    assert abs(statistics.median(peer.errors(client))) < 0.05
    play = client.until("play")[-1]
    assert play[3] == pytest.approx(play[8] * 200, rel=0.001)
    client.send("tempo", 240)
    eventually(lambda: peer.state.tempo() == pytest.approx(240))

    peer.change("setIsPlaying", True)
    client.until("hush")
    assert client.until("tock")[-1][1] == 0
    assert abs(statistics.median(peer.errors(client, 16))) < 0.05
    peer.change("setIsPlaying", False)
    client.until("hush")
    assert client.ask("get")[0][0] == "state"

    client.send("start")
    eventually(lambda: peer.state.isPlaying())
    assert client.until("tock")[-1][1] == 0
    client.send("stop")
    eventually(lambda: not peer.state.isPlaying())
    client.send("start")
    eventually(lambda: peer.state.isPlaying())
    server.stop()
    eventually(lambda: not peer.link.numPeers())
    assert peer.state.isPlaying()


def test_tempo_step_moves_the_peers_and_an_ending_stops_them_only_if_it_started_them(peer, serve):
    def choruses():
        """The peers' tempo in the middle of each bar, and its place in their bar."""
        tempos = []
        while (tock := client.until("tock")[-1])[7] != "over":
            if tock[1] % 16 == 8:
                tempos.append(round(peer.state.tempo()))
                assert abs(statistics.median(peer.errors(client, 5))) < 0.1
        return tempos

    peer.change("setIsPlaying", True)
    tune = ("--chart", "C7", "--routine", "you 3, end", "--tempo-step", 37)
    client = serve("--clock", "link", "--model", "paper", *tune).client()
    client.send("reply", client.port)
    assert choruses() == [200, 237, 274, 274, 274]
    time.sleep(0.5)
    assert peer.state.isPlaying() and round(peer.state.tempo()) == 274

    peer.change("setIsPlaying", False)
    peer.change("setTempo", 200.0)
    time.sleep(0.5)
    client.send("start")
    assert choruses() == [200, 237, 274, 274, 274]
    eventually(lambda: not peer.state.isPlaying() and round(peer.state.tempo()) == 200)


def test_jam_counts_in_to_the_peers_bar_and_stops_with_them(peer, jack):  # noqa: F811
    synth = jack.device("a synth", "synth")
    peer.change("setIsPlaying", True)
    options = "--clock link --model paper --count-in 1 --groove swing --swing 0"
    jam = jack.run(sys.executable, "-m", "chime_osc", "jam", *options.split())

    def heard_at(channel):
        """The place in the peers' bar of the first note."""
        eventually(lambda: struck(synth.got, channel))
        return (peer.state.phaseAtTime(peer.link.clock().micros(), 4) + 2) % 4 - 2

    assert abs(heard_at(9)) < 0.4 and not struck(synth.got, 1)
    assert abs(heard_at(1)) < 0.4
    peer.change("setIsPlaying", False)
    time.sleep(1)
    count = len(synth.got)
    time.sleep(1)
    assert len(synth.got) == count and not left_on(synth.got)
    peer.change("setIsPlaying", True)
    eventually(lambda: struck(synth.got[count:], 1))
    jam.send_signal(signal.SIGINT)
    assert jam.wait(20) == 0 and peer.state.isPlaying()
    eventually(lambda: not left_on(synth.got))


def test_a_stop_while_it_looks_for_peers_is_obeyed(peer, serve):
    client = serve("--clock", "link", "--model", "paper").client()
    client.ask("stop")
    time.sleep(3)
    assert client.ask("get")[0][0] == "state"


def test_it_shares_supercolliders_bar_and_tempo(serve, sclang):  # noqa: F811
    server = serve("--clock", "link", "--tempo", 220, "--model", "paper")
    let_the_session_age()
    body = r"""
        var link = LinkClock(1).latency_(0), heard = 0;
        while { link.numPeers == 0 } { 1.wait };
        4.wait;
        log.(\tempo, link.tempo * 60);
        link.tempo = 5;
        4.wait;
        OSCFunc({ |msg| heard = heard + 1; log.(\tock, msg[1], link.beats) }, '/chime/tock');
        Chime.defaultAddr.sendMsg('/chime/reply', NetAddr.langPort);
        while { heard < 32 } { 1.wait };
    """
    run = sclang(body, server.port).finish()
    assert run.rows("tempo") == [[pytest.approx(220, abs=0.01)]]
    errors = [(beats - step / 4 + 2) % 4 - 2 for step, beats in run.rows("tock")]
    assert abs(statistics.median(errors)) < 0.05

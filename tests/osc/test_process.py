"""The server as a process of its own."""

import os
import signal
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest

from chime_osc import api
from chime_osc.music.tune import CHANNELS, Note

ROOT = Path(__file__).parents[2]
CALL = [Note(beat * 0.75, 0.5, 60 + beat * 5 % 13, 90) for beat in range(18)]
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals and limits")


def trade(client, steps=128):
    plays = []
    for step in range(steps):
        plays += [reply for reply in client.tick(step) if reply[0] == "play"]
        for onset, duration, pitch, velocity in CALL:
            if onset * 4 == step:
                client.send("note/at", step, pitch, velocity, duration)
    return plays


def test_it_says_where_it_listens_and_what_it_loaded(server, home):
    printed = "\n".join(server.lines)
    assert all(part in printed for part in (f"127.0.0.1:{server.port}", "jazz", "blues", str(home)))


def test_a_busy_port_is_named_with_the_cure(server):
    command = [sys.executable, "-m", "chime_osc", "serve", "--port", str(server.port)]
    second = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert (
        second.returncode and f"port {server.port}" in second.stderr and "--port" in second.stderr
    )


def test_osc_and_render_play_the_same_notes(serve):
    plays = trade(serve("--seed", 5, "--tempo", 150, "--band").client(), 192)
    tune = api.render(human=api.Tune(tuple(CALL)), tempo=150, seed=5, band=1, choruses=1)
    for part in ("machine", "bass"):
        sent = [(p[1], p[2], round(p[6] / 4 + p[7], 3)) for p in plays if p[5] == CHANNELS[part]]
        assert sent == [(n.pitch, n.velocity, round(n.onset, 3)) for n in tune.parts[part]] != []


def test_the_example_client_trades(server):
    command = [sys.executable, ROOT / "examples/trade_fours.py", str(server.port), "3000"]
    assert "CHIME plays" in subprocess.check_output(command, text=True, timeout=60)


@posix_only
@pytest.mark.parametrize("ending", ["SIGINT", "SIGTERM", "SIGQUIT"])
def test_an_ending_hushes_and_keeps_the_take_and_the_learning(server, home, ending):
    client = server.client()
    trade(client)
    server.process.send_signal(getattr(signal, ending))
    assert client.receive() == ("hush",)
    assert server.process.wait(60) == 0
    (take,), (model,) = (home / "takes").iterdir(), (home / "models").iterdir()
    assert f"--model {model.stem}" in server.stop()
    assert len(api.read(take).readings[0].tune.notes) == len(CALL)
    assert api.render(model=model.stem, seed=1).notes != api.render(seed=1).notes


def test_no_record_keeps_no_take(serve, home):
    server = serve("--no-record")
    trade(server.client())
    server.stop()
    assert not (home / "takes").exists()


@posix_only
def test_a_full_disk_spoils_neither_the_earlier_model_nor_the_performance(serve, home):
    import resource

    earlier = serve("--model", "paper").client()
    earlier.send("save", "gig")
    earlier.until("done")
    before = (home / "models/gig.chime").read_bytes()
    limit = len(before) + 1000
    client = serve(
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (limit,) * 2)
    ).client()
    client.send("save", "gig")
    assert "was not saved: File too large" in client.until("error")[-1][1]
    assert (home / "models/gig.chime").read_bytes() == before and trade(client)
    assert not list((home / "models").glob("*.part"))


def test_a_second_process_shares_the_first_compile(tmp_path):
    script = """
        from chime_osc import api
        from chime_osc.engine.band.walking import walk
        from chime_osc.live.warmup import warm_up
        from chime_osc.networks.extended.steering.draw import draw_note
        from chime_osc.networks.paper.performance import perform
        warm_up(api.open_model("jazz"), "jazz")
        print(*(len(kernel.stats.cache_hits) for kernel in (draw_note, perform, walk)))
    """
    command, empty = [sys.executable, "-c", textwrap.dedent(script)], str(tmp_path)
    hits = subprocess.check_output(command, env={**os.environ, "NUMBA_CACHE_DIR": empty})
    assert hits.split() == [b"0", b"1", b"1"]


def test_nothing_compiles_or_loads_after_it_is_ready():
    script = """
        import sys
        from numba.core import event
        from chime_osc import api
        from chime_osc.engine.controls import CONTROLS, MODES
        from chime_osc.engine.offline import perform
        from chime_osc.live.warmup import warm_up
        warm_up(api.open_model("paper"), "paper")
        human = [api.Note(n * 0.4, 0.3, 50 + n * 7 % 30) for n in range(300) if n % 20 < 12]
        with event.install_recorder("numba:compiler_lock") as compiled:
            for model in map(api.open_model, ("jazz", "paper", "paper-phase1")):
                for mode in MODES:
                    player = api.Player(model, mode=mode, outside=1, temperature=0, grid=3, low=0)
                    player.set("style", (*model.styles, "none")[0])
                    perform(player, 140, human)
                    player.reward(-1)
                    player.use(player.snapshot())
                    perform(player, 8)
            for number, groove in enumerate(CONTROLS["groove"].choices):
                extras = {"energy": number % 2, "scale": "D dorian", "key_step": 5, "feel": 2}
                for controls in ({}, extras, {"routine": "intro, drum-fours, chime, end"}):
                    perform(api.Player(band=1, groove=groove, bars=2, **controls), 120, human)
        sys.exit(len(compiled.buffer))
    """
    assert subprocess.run([sys.executable, "-c", textwrap.dedent(script)]).returncode == 0


def test_a_kill_among_saves_leaves_the_model_and_the_take_whole(server, home):
    client = server.client()
    trade(client)
    client.send("save", "gig")
    client.until("done")
    for _ in range(6):
        client.send("save", "gig")
    client.until("done")
    server.process.kill()
    server.process.wait()
    assert api.render(model="gig", seed=1).notes
    assert len(api.read(home / "takes").readings[0].tune.notes) == len(CALL)


@posix_only
def test_under_nohup_it_outlasts_a_hangup(serve):
    server = serve(preexec_fn=lambda: signal.signal(signal.SIGHUP, signal.SIG_IGN))
    server.process.send_signal(signal.SIGHUP)
    assert trade(server.client()) and server.process.poll() is None


@posix_only
def test_a_full_disk_at_the_end_gives_a_failing_status(serve):
    import resource

    server = serve(preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (50_000,) * 2))
    trade(server.client())
    assert "could not be saved anywhere" in server.stop() and server.process.returncode == 1

import json
import os
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from chime_osc import api
from chime_osc.files.writing import OUTPUT_SUFFIXES
from chime_osc.live import saved_models
from tests.cli.commands import HEADS, in_a_scratch_folder, invoke, refusal, run  # noqa: F401

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals and links")
RENDER = ("render", "--model", "paper", "--choruses", 1)
QUICK = ("--architecture", "paper", "--phase", 1, "--epochs", 2)
MELODY = "X:1\nL:1/4\nK:C\nCDEF|GABc|cBAG|FEDC|\n"


def contents():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


@pytest.mark.parametrize("suffix", OUTPUT_SUFFIXES)
def test_render_replaces_only_what_is_as_it_wrote_it(suffix):
    path = Path("solo" + suffix)
    run(*RENDER, "-o", path, "--seed", 1)
    first = path.read_bytes()
    run(*RENDER, "-o", path, "--seed", 1, "--chart", "waltz")
    assert path.read_bytes() != first
    Path("keeper" + suffix).write_bytes(first)
    path.write_bytes(first + b"\n")
    before = contents()
    for name in (path, "keeper" + suffix, f"new/../{path}"):
        assert "--force" in refusal(*RENDER, "-o", name)
        assert "--force" in refusal("render", HEADS, "-o", name)
    assert contents() == before
    run(*RENDER, "-o", path, "--seed", 1, "--force")
    assert path.read_bytes() == first


def test_a_report_replaces_only_a_page_that_it_wrote(home):
    Path("mine.html").write_text("mine")
    assert "--force" in refusal("train", HEADS, "-o", "a", *QUICK, "--report", "mine.html")
    assert Path("mine.html").read_text() == "mine" and not (home / "models").exists()
    Path("tune.abc").write_text(MELODY)
    for name in "ab":  # the first report is where a chart would be, but it is no chart
        run("train", "tune.abc", "-o", name, *QUICK, "--report", "tune.html")


@posix
@pytest.mark.parametrize(
    "command",
    [
        "render --human in/a.jsonl -o ./in/a.jsonl",
        "render --chart in/a.jsonl -o new/../in/a.jsonl",
        "render in/a.jsonl -o link.jsonl",
        "render link.jsonl -o hard.jsonl",
        "render --human in/a.jsonl -o ~/in/a.jsonl",
        "render --human in/tune.abc -o in/tune.html",
        "render in/tune.abc -o in/tune.html",
        "render --model model.mid -o model.mid",
        "train in/tune.abc -o x --report in/tune.html",
        "train in -o x --report in/tune.html",
        "train in -o in/tune.html",
        "train in -o in/broken.mid",
        "train in/a.jsonl in/broken.mid -o in/broken.mid",
        "train in/a.jsonl --human in/tune.abc -o x --report in/tune.html",
        "train in/a.jsonl --from model.mid -o ./model.mid",
    ],
)
def test_not_even_force_replaces_an_input(command, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    Path("in").mkdir()
    Path("in/a.jsonl").write_bytes(HEADS.read_bytes())
    Path("in/tune.abc").write_text(MELODY)
    Path("in/tune.html").write_text('<a href="irealbook://Tune=Me=Swing=C=n=[T44C7 |F7 Z">')
    Path("in/broken.mid").write_text("half a download")
    Path("model.mid").write_bytes(saved_models.named_model("paper").read_bytes())
    Path("link.jsonl").symlink_to("in/a.jsonl")
    os.link("in/a.jsonl", "hard.jsonl")
    before = contents()
    assert "also an input" in refusal(*command.split(), "--force")
    assert contents() == before


def test_the_default_model_is_no_input_when_training_from_nothing(monkeypatch):
    Path("default.chime").write_bytes(saved_models.named_model("paper").read_bytes())
    monkeypatch.setattr("chime_osc.api.training.DEFAULT_MODEL", "default.chime")
    before = Path("default.chime").read_bytes()
    run("train", HEADS, "-o", "default.chime", "--force", *QUICK)
    assert Path("default.chime").read_bytes() != before


@pytest.mark.parametrize("output", ["me", "out/me.model"])
def test_a_model_is_replaced_only_by_force_and_is_kept(output):
    run("train", HEADS, "-o", output, *QUICK, "--seed", 1)
    assert "--force" in refusal("train", HEADS, "-o", output, *QUICK)
    said = invoke("train", HEADS, "-o", output, *QUICK, "--seed", 2, "--force").stderr
    assert api.open_model(said.split("--model ")[1].strip()).seed == 1
    assert api.open_model(output).seed == 2


def start_training(*options, **streams):
    command = [sys.executable, "-m", "chime_osc", "train", HEADS, "-o", "me", *options]
    return subprocess.Popen(list(map(str, command)), text=True, **streams)


@posix
@pytest.mark.parametrize(
    ("architecture", "ending"),
    [("paper", "SIGINT"), ("extended", "SIGINT"), ("paper", "SIGTERM"), ("paper", "SIGHUP")],
)
def test_training_that_is_stopped_is_saved_beside_the_old_model(architecture, ending, home):
    saved_models.save_named(api.open_model("paper"), "me")
    old = (home / "models/me.chime").read_bytes()
    options = ("--architecture", architecture, "--epochs", 9999999, "--force", "--json")
    with start_training(*options, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as training:
        next(line for line in training.stderr if "/9999999" in line)
        training.send_signal(getattr(signal, ending))
        result = json.loads(training.communicate(timeout=120)[0])
    assert result["interrupted"] and Path(result["model"]).stem == "me-unfinished"
    assert (home / "models/me.chime").read_bytes() == old
    assert api.render(model="me-unfinished", seed=0).length == 192


@posix
def test_training_outlives_a_closed_pipe():
    reader, writer = os.pipe()
    os.close(reader)
    start_training(*QUICK, "--seed", 7, stdout=writer, stderr=writer).wait(timeout=120)
    os.close(writer)
    assert api.open_model("me").seed == 7


def test_ctrl_c_while_saving_loses_nothing(monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda _: signal.raise_signal(signal.SIGINT))
    api.train(HEADS, "me", architecture="paper", phase=1, epochs=2, seed=7)
    assert api.open_model("me").seed == 7
    assert signal.getsignal(signal.SIGINT) is signal.default_int_handler


def test_an_error_in_progress_is_raised_once_the_work_is_saved():
    with pytest.raises(ZeroDivisionError):
        api.train(HEADS, "me", architecture="paper", seed=7, progress=lambda _: 1 / 0)
    assert api.open_model("me").seed == 7


def test_a_model_that_cannot_go_where_it_was_meant_to_goes_elsewhere(tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    with pytest.raises(api.ChimeError, match=r"not saved.*kept as .*me.chime"):
        options = {"architecture": "paper", "phase": 1, "epochs": 2, "seed": 7}
        api.train(HEADS, "out/me.chime", **options, progress=lambda _: Path("out").touch())
    assert api.open_model("me").seed == 7


def test_threads_render_into_one_folder():
    def render(seed):
        return api.render(f"{seed}.jsonl", model="paper", chart="C7|F7", choruses=2, seed=seed)

    with ThreadPoolExecutor(4) as pool:
        solos = list(pool.map(render, range(100)))
    assert len(contents()) == 100
    for seed, solo in enumerate(solos):
        written = json.loads(Path(f"{seed}.jsonl").read_text())["notes"]
        assert [note[2] for note in written] == [note.pitch for note in solo.notes]

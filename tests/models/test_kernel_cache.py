import os
import subprocess
import sys

import pytest

FILES = {
    "numbers": "import numpy as np\nSCALE = 2\nTABLE = np.array([10, 20])",
    "callee": """
import chime_osc_numbers as numbers
from chime_osc.networks.kernel import jitable
@jitable
def callee(x): return x * numbers.SCALE + numbers.TABLE[0]
""",
    "caller": """
from chime_osc_callee import callee
from chime_osc.networks.kernel import kernel
@kernel
def caller(x): return callee(x)
""",
    "main": """
from chime_osc_caller import caller
print(caller(1), "cached" if caller.stats.cache_hits else "compiled")
""",
}


def run(folder, old="", new="", **env):
    for name, text in FILES.items():
        path = folder / f"chime_osc_{name}.py"
        if not path.exists() or path.read_text() != text.replace(old, new):
            path.write_text(text.replace(old, new))
    command = [sys.executable, "-B", folder / "chime_osc_main.py"]
    env = {**os.environ, "NUMBA_CACHE_DIR": "", **env}
    return subprocess.check_output(command, text=True, env=env).strip()


def test_a_change_in_another_file_compiles_again_and_nothing_else_does(tmp_path):
    assert run(tmp_path) == "12 compiled"
    assert run(tmp_path, "SCALE = 2", "SCALE = 2\nUNUSED = 1") == "12 cached"
    assert run(tmp_path, "SCALE = 2", "SCALE = 3") == "13 compiled"
    assert run(tmp_path, "[10, 20]", "[30, 20]") == "32 compiled"
    assert run(tmp_path, "SCALE + ", "SCALE - ") == "-8 compiled"


def test_a_cached_kernel_is_loaded_without_the_compiler(tmp_path):
    run(tmp_path)
    asked = '"numba.np.linalg" in __import__("sys").modules'
    assert run(tmp_path, "print(caller(1)", f"print(caller(1), {asked}") == "12 False cached"


@pytest.mark.parametrize("suffix", ["nbi", "nbc"])
@pytest.mark.parametrize("kept", [0, 0.5])
def test_a_cache_that_was_cut_short_is_made_again(tmp_path, suffix, kept):
    run(tmp_path)
    (path,) = tmp_path.glob(f"__pycache__/*.{suffix}")
    os.truncate(path, int(path.stat().st_size * kept))
    assert run(tmp_path) == "12 compiled"
    assert run(tmp_path) == "12 cached"


def test_another_kernel_compiles_after_one_was_loaded(tmp_path):
    run(tmp_path)
    more = """import numpy as np
from chime_osc.networks.kernel import kernel
@kernel
def other(x): return np.sort(np.arange(caller(x)) % 5)[-2:].sum()
print(caller(1), other(1)"""
    assert run(tmp_path, "print(caller(1)", more) == "12 8 cached"


def test_with_nowhere_to_keep_a_cache_a_kernel_still_runs(tmp_path):
    (blocked := tmp_path / "__pycache__").touch()  # a file in the way stops even root
    assert run(tmp_path, HOME=str(blocked), XDG_CACHE_HOME=str(blocked)) == "12 compiled"

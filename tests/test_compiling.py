import os
import subprocess
import sys

CALLEE = """
from viuda.compiling import kernel

@kernel(inline=True)
def chips(count):
    return count + {added}
"""
CALLER = """
from callee import chips
from viuda.compiling import kernel

@kernel
def twice(count):
    return chips(count) + chips(0)

print(twice(1), "loaded" if twice.stats.cache_hits else "compiled", len(chips.signatures))
"""


def run(folder, added, **environment):
    (folder / "callee.py").write_text(CALLEE.format(added=added))
    if not (folder / "caller.py").exists():
        (folder / "caller.py").write_text(CALLER)
    usual = {name: value for name, value in os.environ.items() if "CACHE" not in name}
    command = [sys.executable, "-B", folder / "caller.py"]
    return subprocess.check_output(command, env=usual | environment, text=True).split()


def test_a_kernel_is_kept_on_disk_until_one_that_it_calls_is_edited(tmp_path):
    cache = str(tmp_path / "cache")
    assert run(tmp_path, 1, NUMBA_CACHE_DIR=cache) == ["3", "compiled", "1"]
    assert run(tmp_path, 1, NUMBA_CACHE_DIR=cache) == ["3", "loaded", "0"]
    assert run(tmp_path, 2, NUMBA_CACHE_DIR=cache) == ["5", "compiled", "1"]


def test_progress_is_told_while_kernels_are_compiled_and_not_while_they_are_loaded(tmp_path):
    timed = "with telling_progress(print):\n    twice(1)\n"
    source = CALLER[: CALLER.index("print(")] + "from viuda.compiling import telling_progress\n"
    (tmp_path / "caller.py").write_text(source + timed)
    cache = str(tmp_path / "cache")
    assert run(tmp_path, 1, NUMBA_CACHE_DIR=cache) == ["0.5", "1.0"]
    assert run(tmp_path, 1, NUMBA_CACHE_DIR=cache) == []


def test_a_kernel_runs_where_nothing_can_be_written_and_leaves_the_install_alone(tmp_path):
    # Nobody can make a folder inside a file, whatever their rights.
    (tmp_path / "home").touch()
    assert run(tmp_path, 1, HOME=str(tmp_path / "home")) == ["3", "compiled", "1"]
    assert {path.name for path in tmp_path.iterdir()} == {"home", "callee.py", "caller.py"}


HOOKS = """
import numpy as np
from viuda.compiling import kernel

@kernel
def doubled(count):
    return 2 * count

@kernel
def calling(narrow):
    return doubled(3) + doubled(narrow[0]) + doubled(len(narrow))

def fresh():
    return np.zeros(3)

def same_as_fresh():
    return np.zeros(3)

assert calling(np.ones(2, np.uint8)) == 12
assert len(doubled.signatures) == 1, "a constant or a narrow number got its own compilation"
assert "cfunc" not in doubled.inspect_llvm(doubled.signatures[0]), "no_cfunc_wrapper is ignored"
assert len(kernel(allocates=True)(fresh)()) == 3
try:
    kernel(same_as_fresh)()
except Exception as refusal:
    assert "returning of array" in str(refusal), refusal
else:
    raise AssertionError("_nrt is ignored")
"""


def test_the_internals_of_numba_that_we_use_have_not_moved(tmp_path):
    (tmp_path / "hooks.py").write_text(HOOKS)
    variables = os.environ | {"NUMBA_CACHE_DIR": str(tmp_path / "cache")}
    subprocess.run([sys.executable, tmp_path / "hooks.py"], env=variables, check=True)

import os
import subprocess
import sys

import numpy as np
import pytest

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
    return chips(count) + chips(count - 1)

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


@pytest.mark.parametrize("suffix", ["nbi", "nbc"])
def test_a_cache_file_that_is_empty_or_cut_short_is_compiled_again(tmp_path, suffix):
    cache = tmp_path / "cache"
    run(tmp_path, 1, NUMBA_CACHE_DIR=str(cache))
    for share, file in zip((0, 0.9), sorted(cache.rglob(f"*.{suffix}")), strict=True):
        os.truncate(file, int(share * file.stat().st_size))
    assert run(tmp_path, 1, NUMBA_CACHE_DIR=str(cache)) == ["3", "compiled", "1"]
    assert run(tmp_path, 1, NUMBA_CACHE_DIR=str(cache)) == ["3", "loaded", "0"]


def test_kernels_count_no_references_so_cannot_make_an_array():
    from viuda.compiling import kernel

    with pytest.raises(Exception, match="returning of array"):
        kernel(_fresh)()


def _fresh():
    return np.zeros(3)

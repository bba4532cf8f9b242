import subprocess
import sys
from pathlib import Path

import pytest

CASES = Path(__file__).parent.parent / "cases"


@pytest.mark.parametrize(
    "arguments",
    [
        ["-m", "viuda", "--help"],
        ["-m", "viuda", "simulate", "--help"],
        ["-m", "viuda", "rank", "As Kd 7h 7c 2s", "--wild", "2"],
        ["-m", "viuda", "replay", CASES / "widow.phhs"],
        ["-c", "import viuda.analysis, viuda.kernels; viuda.bots.make_bot('expert', 'la-viuda')"],
    ],
)
def test_light_work_loads_neither_numba_nor_numpy(arguments):
    command = [sys.executable, "-X", "importtime", *arguments]
    done = subprocess.run(command, capture_output=True, check=True)
    loaded = {line.rpartition(b"|")[2].strip() for line in done.stderr.splitlines()}
    assert b"viuda.cards" in loaded
    assert not loaded & {b"numba", b"numpy"}

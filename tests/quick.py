"""The plugin of `make quick`. It skips a test as soon as it starts a program or imports Numba.

So nobody has to mark the tests that need a browser, a server, PostgreSQL or compiling.
"""

import sys
from pathlib import Path

import pytest

# Folders in which every test would be skipped, and the longest runs of random play.
LEFT_OUT = (
    "browser",
    "kernels",
    "platforms",
    "reliability",
    "bots/test_simple_bots.py",
    "cli/test_share.py",  # It starts its program on a thread, where a skip cannot reach the test.
    "games/stud/test_against_pokerkit.py",
    "room/codec/test_codec.py",
    "test_fuzzing.py",
)
# Dask starts its workers in a way that Python does not report.
SLOW = ("numba", "distributed")


def pytest_ignore_collect(collection_path):
    return any(collection_path == Path(__file__).parent / name for name in LEFT_OUT) or None


@pytest.hookimpl(tryfirst=True)
def pytest_collection():
    sys.addaudithook(_skip_what_is_slow)


def _skip_what_is_slow(event, arguments):
    if event in ("subprocess.Popen", "os.fork") or (event == "import" and arguments[0] in SLOW):
        pytest.skip("left to `make test`", allow_module_level=True)

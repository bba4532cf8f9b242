"""The plugin of `make quick`. It skips a test as soon as it starts a program or imports Numba.

So nobody has to mark the tests that need a browser, a server, PostgreSQL or compiling.
"""

import sys

import pytest

NEVER_QUICK = ("browser", "kernels", "platforms", "reliability")
# Dask starts its workers in a way that Python does not report.
SLOW = ("numba", "distributed")


def pytest_ignore_collect(collection_path):
    return (collection_path.parent.name == "tests" and collection_path.name in NEVER_QUICK) or None


@pytest.hookimpl(tryfirst=True)
def pytest_collection():
    sys.addaudithook(_skip_what_is_slow)


def _skip_what_is_slow(event, arguments):
    if event in ("subprocess.Popen", "os.fork") or (event == "import" and arguments[0] in SLOW):
        pytest.skip("left to `make test`", allow_module_level=True)

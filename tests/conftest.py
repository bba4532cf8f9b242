import os
import signal

import pytest

from tests.cloudflared import install  # noqa: F401 - a fixture
from tests.postgres import postgres  # noqa: F401 - a fixture
from tests.server import Server

# Containers often set it. Each server and command would then compile all that it imports afresh,
# which more than doubles the time that it takes to start.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)

# Under nohup, or in a shell's background, these are ignored, and the servers that the tests stop
# with them would inherit that.
for name in {"SIGHUP", "SIGQUIT"} & {*dir(signal)}:
    signal.signal(getattr(signal, name), signal.SIG_DFL)


@pytest.fixture(scope="session", autouse=True)
def no_real_tunnel(tmp_path_factory):
    """A lobby has a button that runs cloudflared, so one that does nothing hides any real one."""
    program = tmp_path_factory.mktemp("programs") / "cloudflared"
    program.write_text("#!/bin/sh\n")
    program.chmod(0o755)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PATH", str(program.parent), prepend=os.pathsep)
        yield


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One real server, for the tests that need no server of their own."""
    with Server(tmp_path_factory.mktemp("server") / "viuda.sqlite") as running:
        yield running


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _skip_fails_under_ci((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _skip_fails_under_ci((yield))


def _skip_fails_under_ci(report):
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"Under CI a skipped test is a failure: {report.longrepr}"
    return report

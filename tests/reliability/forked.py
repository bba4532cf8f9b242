"""`viuda` in a process of its own, forked from one that has only done the imports.

Imports are nearly all that a start costs, and these tests start a great many servers.
"""

import multiprocessing
import os
import sys
import tempfile
from pathlib import Path

from tests.server import PATIENCE, Server

_IMPORTS = [
    "viuda.cli",
    "viuda.store.backup",
    "viuda.store.postgres",
    "viuda.web.server.serving",
    __name__,
]


def run_viuda(arguments, environment, output):
    from viuda.cli import main

    os.environ.update(environment)
    with output.open("ab") as log:
        os.dup2(log.fileno(), 1)
        os.dup2(log.fileno(), 2)
    sys.argv = ["viuda", *arguments]
    main()


class Forked:
    """As much of `subprocess.Popen` as the tests use."""

    def __init__(self, arguments, environment, output, main=run_viuda):
        context = multiprocessing.get_context("spawn" if os.name == "nt" else "forkserver")
        context.set_forkserver_preload(_IMPORTS)
        self._process = context.Process(target=main, args=(arguments, environment, output))
        self._process.start()
        self.pid, self.kill = self._process.pid, self._process.kill

    def poll(self):
        return self._process.exitcode

    def wait(self):
        self._process.join(PATIENCE)
        return self.poll()


class ForkedServer(Server):
    def _spawn(self, command):
        return Forked(command[command.index("serve") :], self._popen["env"], self._log)


def viuda(*arguments):
    """Run a command to its end, and give its exit status and all that it printed."""
    with tempfile.TemporaryDirectory() as folder:
        output = Path(folder, "output")
        process = Forked(arguments, {"LANGUAGE": "en"}, output)
        status = process.wait()
        process.kill()
        return status, output.read_text(encoding="utf-8").strip()

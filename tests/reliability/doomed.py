"""A server that is killed at a chosen step: just before or just after one of its next commits."""

import asyncio
import contextlib
import os
import signal
from pathlib import Path

import httpx

from tests.reliability.forked import Forked, ForkedServer, run_viuda
from tests.server import eventually


def _run_doomed(arguments, environment, output):
    from viuda.store.log import SqlLog

    fuse, append, one_at_a_time = Path(environment["FUSE"]), SqlLog.append, asyncio.Lock()

    def step():
        if fuse.exists():
            if not (left := int(fuse.read_text())):
                fuse.unlink()
                os.kill(os.getpid(), signal.SIGKILL)
            fuse.write_text(str(left - 1))

    async def append_or_die(log, table, entry):
        async with one_at_a_time:
            step()
            await append(log, table, entry)
            step()

    SqlLog.append = append_or_die
    run_viuda(arguments, environment, output)


class DoomedServer(ForkedServer):
    def __init__(self, db, folder, **more):
        self._fuse = Path(folder, f"fuse-{id(self)}")
        super().__init__(db, env={"FUSE": str(self._fuse), **more.pop("env", {})}, **more)

    def _spawn(self, command):
        arguments = command[command.index("serve") :]
        return Forked(arguments, self._popen["env"], self._log, _run_doomed)

    def doom(self, step):
        """At step 0 it dies before its next commit, at 1 after it, at 2 before the second..."""
        self._fuse.write_text(str(step))

    def dies_before(self, done):
        """Wait until it is dead, or else until something is `done`, and then spare it."""

        def over():
            # It may die under any of the requests that `done` makes.
            with contextlib.suppress(httpx.TransportError):
                return self.process.poll() is not None or done()

        eventually(over)
        self._fuse.unlink(missing_ok=True)
        return self.process.poll() is not None

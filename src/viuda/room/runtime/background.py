"""Work that nobody waits for, as tasks of the event loop."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any

from viuda.errors import ViudaError

logger = logging.getLogger("viuda")


class Background:
    def __init__(self) -> None:
        # The keys of the work that has yet to end, and whether each is to be done once more.
        self.pending: dict[str, bool] = {}
        self._tasks: set[asyncio.Task[None]] = set()

    def start(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(logged(work))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    def soon(self, key: str, work: Callable[[], Awaitable[None]]) -> None:
        """Do some work, and again if it is asked for meanwhile. What fails is still due."""

        async def until_done() -> None:
            try:
                while self.pending[key]:
                    self.pending[key] = False
                    await work()
                    await asyncio.sleep(0)
            finally:
                del self.pending[key]

        if key not in self.pending:
            self.start(until_done())
        self.pending[key] = True

    def cancel(self) -> None:
        for task in self._tasks:
            task.cancel()


async def logged(work: Awaitable[object]) -> None:
    """A fault at one table must not stop the work for the others."""
    try:
        await work
    except ViudaError as error:
        logger.debug("Left for the next round: %s", error)
    except Exception:
        logger.exception("A task of the room failed.")

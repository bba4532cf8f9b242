"""On a server, bots and the coach think on threads, so that no request waits for them."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from viuda import kernels
from viuda.bots import needs_compiling
from viuda.errors import NO_NUMBA
from viuda.languages import _
from viuda.room.model.table import Table
from viuda.room.runtime.log import UnavailableError
from viuda.room.runtime.workers import LANES, Answer, Workers


class ThreadedWorkers(Workers):
    def __init__(self) -> None:
        super().__init__()
        # Apart, so that a long review or a drill holds up neither a bot nor a hint.
        sizes = {"bots": 2, "books": 2, **dict.fromkeys(LANES, 1)}
        self._threads = {lane: ThreadPoolExecutor(size, lane) for lane, size in sizes.items()}

    async def run(self, lane: str, job: Callable[[], Answer]) -> Answer:
        return await asyncio.wrap_future(self._threads[lane].submit(job))

    def unready(self, game: str) -> UnavailableError | None:
        if not needs_compiling(game) or kernels.ready():
            return None
        if kernels.failed():
            return UnavailableError("no_numba", NO_NUMBA)
        share = kernels.progress()
        text = kernels.first_use(share) if share else _("The coach is warming up. One moment…")
        return UnavailableError("coach_not_ready", text)

    def prepare_for(self, table: Table) -> None:
        """Start compiling as soon as a table may come to need it."""
        wanted = any(person.bot == "expert" or person.helped for person in table.people.values())
        if needs_compiling(table.game.name) and (wanted or table.options["learning"]):
            kernels.ready()

    def close(self) -> None:
        for threads in self._threads.values():
            threads.shutdown(wait=False, cancel_futures=True)

"""The room's log, with its SQL kept off the event loop."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from viuda.room.log import Entry, Listener, OvertakenError, Present
from viuda.store import queries
from viuda.store.database import Database

Answer = TypeVar("Answer")


class SqlLog:
    shared = False

    def __init__(self, database: Database) -> None:
        self.where = database.where
        self._database = database
        self._thread = ThreadPoolExecutor(1, "viuda-store")

    async def start(self, listener: Listener) -> None:
        self._listener = listener

    async def close(self) -> None:
        await asyncio.get_running_loop().run_in_executor(self._thread, self._database.close)

    async def check(self) -> None:
        await self.find_code("", 0)

    async def append(self, table: str, entry: Entry) -> None:
        if await self._run(queries.append, [(table, entry)]) != [True]:
            raise OvertakenError(table)

    async def read(self, table: str, since: int = 0) -> list[Entry]:
        return await self._run(queries.read, table, since)

    async def hands(self, table: str, first: int, last: int) -> list[str]:
        return await self._run(queries.hands, table, first, last)

    async def due_tables(self, before: float) -> list[str]:
        return await self._run(queries.due_tables, before)

    async def count_tables(self) -> int:
        return await self._run(queries.count_tables)

    async def delete(self, table: str) -> None:
        await self._run(queries.delete_table, table)

    async def claim_code(self, code: str, table: str, now: float, until: float) -> bool:
        return await self._run(queries.claim_code, code, table, now, until)

    async def find_code(self, code: str, now: float) -> str | None:
        return await self._run(queries.find_code, code, now)

    async def tell_present(self, present: Present) -> None:
        """A SQLite file has no other server to tell."""

    async def _run(self, query: Callable[..., Answer], *values: object) -> Answer:
        def work() -> Answer:
            with self._database.writing() as connection:
                return query(connection, *values)

        return await asyncio.get_running_loop().run_in_executor(self._thread, work)

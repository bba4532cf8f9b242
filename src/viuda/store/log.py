"""The room's log, with its SQL kept off the event loop."""

import asyncio
import logging
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, contextmanager, suppress
from typing import TypeVar

from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError

from viuda.room.codec.documents import LogEntry
from viuda.room.runtime.log import (
    DamagedTableError,
    Listener,
    OvertakenError,
    Present,
    UnavailableError,
    damaged_table,
)
from viuda.store import faults, queries
from viuda.store.database import Database, Notice
from viuda.store.schema import card_tables
from viuda.store.sqlite.database import SqliteFile
from viuda.store.sqlite.upkeep import Upkeep

logger = logging.getLogger("viuda.store")

Answer = TypeVar("Answer")
Waiting = tuple[queries.Append, asyncio.Future[None]]

ANSWER_WITHIN = 6.0
RETRY_EVERY = 0.5
LOOK_EVERY = 1.0
# Eight values an entry, and an old SQLite takes 999 in a statement.
_MOST_IN_A_COMMIT = 120
_LARGEST_NUMBER = 2**63 - 1


class SqlLog:
    """One thread writes. Appends that arrive during a commit share the next one."""

    def __init__(self, database: Database) -> None:
        self.where = database.where
        self.shared = database.notices is not None
        self._database = database
        self._writer = ThreadPoolExecutor(1, "viuda-writer")
        self._readers = ThreadPoolExecutor(3, "viuda-reader") if self.shared else self._writer
        self._listener: Listener | None = None
        self._waiting: list[Waiting] = []
        self._committing: asyncio.Task[None] | None = None
        self._recovering: asyncio.Task[None] | None = None
        self._watching: asyncio.Task[None] | None = None
        self._closed = False

    @contextmanager
    def kept(self) -> Iterator[Upkeep | None]:
        """A file's upkeep. The file is left whole even if the event loop never closed it."""
        if not isinstance(self._database, SqliteFile):
            yield None
            return
        upkeep = Upkeep(self._database)
        try:
            yield upkeep
        finally:
            upkeep.stop()
            self._writer.shutdown()
            self._database.close()

    async def start(self, listener: Listener) -> None:
        self._listener = listener
        loop = asyncio.get_running_loop()

        def heard(notice: Notice) -> None:
            loop.call_soon_threadsafe(self._pass_on, notice, listener)

        if self._database.notices is not None:
            await asyncio.to_thread(self._database.notices.listen, heard)
        else:
            seen = await self._read(queries.data_version)
            self._watching = asyncio.create_task(self._watch(listener, seen))

    async def close(self) -> None:
        if self._closed:
            return
        self._closed = True
        for task in (self._recovering, self._watching):
            if task is not None:
                task.cancel()
        if self._committing is not None:
            await self._committing
        if self._database.notices is not None:
            await asyncio.to_thread(self._database.notices.stop)
        with suppress(UnavailableError):
            await self._in_time(self._writer, self._database.close)
        self._writer.shutdown(wait=False)
        self._readers.shutdown(wait=False)

    async def check(self) -> None:
        if self._recovering is None:
            await self._read(queries.find_code, "", 0)
        else:
            await self._write(queries.try_writing)

    async def append(self, stream: str, entry: LogEntry) -> None:
        if self._closed:
            raise faults.out_of_reach()
        committed = asyncio.get_running_loop().create_future()
        self._waiting.append(((stream, entry), committed))
        if self._committing is None:
            self._committing = asyncio.create_task(self._commit_all())
        await committed

    async def read(self, stream: str, since: int = 0) -> list[LogEntry]:
        return await self._read_stream(queries.read, stream, since) if stream.isprintable() else []

    async def attachments(self, stream: str, first: int, last: int) -> list[str]:
        first, last = max(first, 0), min(last, _LARGEST_NUMBER)
        if first > last:
            return []
        return await self._read_stream(queries.attachments, stream, first, last)

    async def last_attachments(self, stream: str, first: int, last: int, most: int) -> list[str]:
        first, last = max(first, 0), min(last, _LARGEST_NUMBER)
        if first > last:
            return []
        return await self._read_stream(queries.last_attachments, stream, first, last, most)

    async def sheets(self, stream: str, names: Sequence[str]) -> dict[str, str]:
        return await self._read_stream(queries.read_sheets, stream, names)

    async def sheet_names(self, stream: str, first: str, before: str, most: int) -> list[str]:
        return await self._read_stream(queries.sheet_names, stream, first, before, most)

    async def due_streams(self, before: float) -> list[str]:
        return await self._read(queries.due_streams, before)

    async def count_tables(self) -> int:
        return await self._read(queries.count, ~queries.IS_CLUB)

    async def count_clubs(self) -> int:
        return await self._read(queries.count, queries.IS_CLUB)

    async def delete(self, stream: str, sequence: int | None = None) -> None:
        await self._write(self._delete, stream, sequence)
        # What an outage leaves behind goes with the next stream that is deleted or pruned.
        with suppress(UnavailableError):
            while await self._write(queries.clear_away):
                pass

    async def claim_code(self, code: str, table: str, now: float, until: float) -> bool:
        return await self._write(queries.claim_code, code, table, now, until)

    async def find_code(self, code: str, now: float) -> str | None:
        return await self._read(queries.find_code, code, now) if code.isprintable() else None

    async def tell_present(self, present: Present) -> None:
        if self._database.notices is not None and present:
            await self._write(self._database.notices.tell_present, present)

    def _append(self, connection: Connection, batch: Sequence[queries.Append]) -> None:
        queries.append(connection, batch)
        if self._database.notices is not None:
            self._database.notices.tell_changed(connection, [stream for stream, _entry in batch])

    def _delete(self, connection: Connection, stream: str, sequence: int | None) -> None:
        if sequence is None:
            queries.mark_gone(connection, stream)
        elif not queries.mark_gone(connection, stream, card_tables.c.sequence == sequence):
            raise OvertakenError
        if self._database.notices is not None:
            self._database.notices.tell_changed(connection, [stream])

    def _pass_on(self, notice: Notice, listener: Listener) -> None:
        for stream in notice.get("changed", ()):
            listener.stream_changed(stream)
        if "present" in notice:
            listener.people_present(dict(notice["present"]))
        if "missed" in notice:
            listener.log_recovered()

    async def _commit_all(self) -> None:
        try:
            while self._waiting:
                batch = self._waiting[:_MOST_IN_A_COMMIT]
                del self._waiting[:_MOST_IN_A_COMMIT]
                try:
                    await self._commit(batch)
                except UnavailableError as outage:
                    # Those who came later have waited long enough too.
                    _refuse([*batch, *self._waiting], outage)
                    self._waiting.clear()
        finally:
            self._committing = None

    async def _commit(self, batch: Sequence[Waiting]) -> None:
        appends = [append for append, _committed in batch]
        try:
            await self._run(self._writer, self._database.writing, self._append, appends)
        except UnavailableError:
            raise
        except Exception as error:
            if len(batch) == 1:
                _refuse(batch, error)
            else:  # Halving finds the entries at fault, and commits all the others.
                await self._commit(batch[: len(batch) // 2])
                await self._commit(batch[len(batch) // 2 :])
        else:
            for _append, committed in batch:
                if not committed.done():
                    committed.set_result(None)

    async def _read(self, query: Callable[..., Answer], *values: object) -> Answer:
        if self._closed:
            raise faults.out_of_reach()
        return await self._run(self._readers, self._database.reading, query, *values)

    async def _read_stream(
        self, query: Callable[..., Answer], stream: str, *more: object
    ) -> Answer:
        try:
            return await self._read(query, stream, *more)
        except (DBAPIError, DamagedTableError) as error:
            # Only the kind of fault is logged, since the driver's words may quote cards.
            logger.error("Table %s cannot be read from the log: %s", stream, type(error).__name__)
            raise damaged_table() from None

    async def _write(self, query: Callable[..., Answer], *values: object) -> Answer:
        if self._closed:
            raise faults.out_of_reach()
        return await self._run(self._writer, self._database.writing, query, *values)

    async def _run(
        self,
        threads: ThreadPoolExecutor,
        transaction: Callable[[], AbstractContextManager[Connection]],
        query: Callable[..., Answer],
        *values: object,
    ) -> Answer:
        def work() -> Answer:
            with transaction() as connection:
                return query(connection, *values)

        try:
            return await self._in_time(threads, work)
        except UnavailableError as outage:
            if self._recovering is None and not self._closed:
                cause = getattr(outage.__cause__, "orig", outage.__cause__)
                logger.warning("%s (%s)", outage, cause or self.where)
                self._recovering = asyncio.create_task(self._recover())
            raise

    async def _in_time(self, threads: ThreadPoolExecutor, work: Callable[[], Answer]) -> Answer:
        try:
            async with asyncio.timeout(ANSWER_WITHIN):
                return await asyncio.get_running_loop().run_in_executor(threads, work)
        except TimeoutError:
            raise faults.out_of_reach() from None

    async def _watch(self, listener: Listener, seen: int) -> None:
        """A file sends no notices, so look whether it has vanished or `viuda prune` has run."""
        while True:
            await asyncio.sleep(LOOK_EVERY)
            with suppress(UnavailableError):
                before, seen = seen, await self._read(queries.data_version)
                if seen != before:
                    listener.log_recovered()

    async def _recover(self) -> None:
        """The trial queues behind any commit that was given up on, so that one is settled too."""
        while True:
            await asyncio.sleep(RETRY_EVERY)
            with suppress(Exception):
                await self._write(queries.try_writing)
                break
        self._recovering = None
        logger.warning("The database is back.")
        if self._listener is not None:
            self._listener.log_recovered()


def _refuse(batch: Sequence[Waiting], error: Exception) -> None:
    for _append, committed in batch:
        if not committed.done():
            committed.set_exception(error)

"""The card room: it opens tables, finds them, wakes those that are due and forgets idle ones."""

import asyncio
import contextlib
import logging
import math
import sys
import time
from collections.abc import Coroutine
from dataclasses import replace
from typing import Any

from viuda.errors import ViudaError
from viuda.languages import _
from viuda.room.model.limits import Limits
from viuda.room.model.people import Person
from viuda.room.model.refusals import NotFoundError, TooManyError, no_such_table
from viuda.room.model.secrets import is_table_id, new_code, new_table_id, read_code
from viuda.room.model.table import Code, Table
from viuda.room.people import joining
from viuda.room.runtime.live_table import LiveTable, Resources
from viuda.room.runtime.log import Log, Present

# Another process gets this long to take a step that is due at a table which only it has open.
OVERDUE_SECONDS = 2
# A table that left memory with a long timer running is read again this long before it runs out.
ALARM_SECONDS = 3

logger = logging.getLogger("viuda")


class Room:
    def __init__(self, log: Log, limits: Limits) -> None:
        self.resources = Resources(log, limits)
        self.log, self.limits, self.workers = log, limits, self.resources.workers
        self._tables: dict[str, LiveTable] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._alarms: dict[str, float] = {}
        self._opening = 0
        self._wake_all = True

    async def start(self) -> None:
        self.resources.uptime.restart()
        await self.log.start(self)
        self._in_background(self.resources.uptime.keep_beating())
        self._in_background(self._do_rounds())

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        for live in self._tables.values():
            live.close()
        self.resources.workers.close()
        await self.log.close()

    async def open_table(
        self, game: str, options: object, name: object, token: str, watch: bool
    ) -> LiveTable:
        table = joining.new_table(new_table_id(), game, options)
        return await self.open(joining.join(table, name, token, watch=watch))

    async def check_room(self, ahead: int = 0) -> None:
        if ahead + await self.log.count_tables() >= self.limits.most_tables:
            raise TooManyError(
                "too_many_tables", _("This card room is full. Its host can prune old tables.")
            )

    async def open(self, table: Table, *, past_the_limit: bool = False) -> LiveTable:
        live, ahead = LiveTable(table.id, self.resources), self._opening
        self._opening += 1
        try:
            if not past_the_limit:
                await self.check_room(ahead)
            code = await self._claim_code(table.id)
            await live.open(replace(table, code=code, version=1, at=time.time()))
        finally:
            self._opening -= 1
        # A table whose id was known beforehand may have been found while it was being opened.
        if (known := self._tables.setdefault(table.id, live)) is live:
            return live
        live.close()
        await known.refresh(changed=True)
        return await self.find(table.id)

    async def find(self, table_id: str) -> LiveTable:
        if not is_table_id(table_id):
            raise no_such_table()
        live = self._tables.get(table_id)
        if live is None:
            live = self._tables[table_id] = LiveTable(table_id, self.resources)
        live.used = time.monotonic()
        try:
            await live.refresh()
            live.table  # noqa: B018 - raises if there is no such table
        except NotFoundError:
            if self._tables.get(table_id) is live:
                del self._tables[table_id]
            raise
        # It was missing for another request a moment ago, and memory must hold only one of it.
        if self._tables.setdefault(table_id, live) is not live:
            live.close()
            return await self.find(table_id)
        return live

    async def find_code(self, typed: str) -> str:
        table_id = await self.log.find_code(read_code(typed), time.time())
        if table_id is None:
            raise NotFoundError(
                "no_such_code", _("No table has that code. Check it on the host's screen.")
            )
        return (await self.find(table_id)).id

    async def welcome(self, live: LiveTable, person: Person) -> None:
        """Someone of the table has connected: they are back, and its code must work."""
        with contextlib.suppress(ViudaError):
            await live.hear(person)
            if live.table.code.until < time.time():
                code = await self._claim_code(live.id)
                await live.change(lambda table: replace(table, code=code))

    def table_changed(self, table: str) -> None:
        if table in self._tables:
            self._in_background(self._tables[table].refresh(changed=True))

    def people_present(self, present: Present) -> None:
        for table, people in present.items():
            self.resources.last_heard.note(table, people, elsewhere=True)

    def log_recovered(self) -> None:
        self.resources.uptime.restart()
        self._wake_all = True
        for table in self._tables:
            self.table_changed(table)

    async def _claim_code(self, table_id: str) -> Code:
        while True:
            code, now = new_code(), time.time()
            until = now + self.limits.code_seconds
            if await self.log.claim_code(code, table_id, now, until):
                return Code(code, until)

    async def _do_rounds(self) -> None:
        while True:
            for work in (self._wake_due, self._sound_alarms, self._call_roll, self._forget_idle):
                await _logged(work())
            await asyncio.sleep(min(self.limits.absent_seconds / 4, 2))

    async def _wake_due(self) -> None:
        if not self._wake_all and not self.log.shared:
            return
        before = sys.float_info.max if self._wake_all else time.time() - OVERDUE_SECONDS
        due = await self.log.due_tables(before)
        self._wake_all = False
        for key in due:
            await _logged(self._wake(key))

    async def _wake(self, key: str) -> None:
        await self.find(key)

    async def _sound_alarms(self) -> None:
        now = time.monotonic()
        for table_id in [table_id for table_id, at in self._alarms.items() if at < now]:
            del self._alarms[table_id]
            # If the log is out of reach, every due table is woken when it is back.
            await _logged(self.find(table_id))

    async def _call_roll(self) -> None:
        resources, now = self.resources, time.monotonic()
        lately = now - resources.limits.absent_seconds
        visited = [live for live in self._tables.values() if live.visited_since(lately)]
        for live in visited:
            live.hear_watchers()
        longest = max(resources.limits.host_seconds, resources.limits.stranded_seconds)
        resources.last_heard.forget_before(min(lately, now - longest))
        if (news := resources.last_heard.news()) and resources.log.shared:
            await resources.log.tell_present(news)
        for live in visited:
            # When a table has just been opened again, its people get time to arrive.
            if live.loaded < lately:
                await _logged(live.call_roll())

    async def _forget_idle(self) -> None:
        idle = self.limits.idle_seconds
        since, soon = time.monotonic() - idle, time.monotonic() + idle + ALARM_SECONDS
        for live in list(self._tables.values()):
            if live.used < since and not live.busy and (due := live.due) > soon:
                self._tables.pop(live.id).close()
                if due < math.inf:
                    self._alarms[live.id] = due - ALARM_SECONDS

    def _in_background(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(_logged(work))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)


async def _logged(work: Coroutine[Any, Any, object]) -> None:
    """Work that nobody waits for. A fault at one table must not stop the rounds."""
    try:
        await work
    except ViudaError as error:
        logger.debug("Left for the next round: %s", error)
    except Exception:
        logger.exception("A task of the room failed.")

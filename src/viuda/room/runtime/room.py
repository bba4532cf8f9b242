"""The card room: it opens tables, finds them, wakes those that are due and forgets idle ones."""

import asyncio
import contextlib
import math
import sys
import time
from dataclasses import replace
from typing import Protocol

from viuda.errors import ViudaError
from viuda.languages import _
from viuda.room.model.limits import Limits
from viuda.room.model.people import Person
from viuda.room.model.refusals import NotFoundError, TooManyError
from viuda.room.model.secrets import is_table_id, new_code, read_code
from viuda.room.model.table import Code, Table
from viuda.room.runtime.background import Background, logged
from viuda.room.runtime.live_table import LiveTable, Resources
from viuda.room.runtime.log import Log, Present
from viuda.room.runtime.registry import Registry
from viuda.room.runtime.workers import Workers

# Another process gets this long to take a step that is due at a table which only it has open.
OVERDUE_SECONDS = 2
# A table that left memory with a long timer running is read again this long before it runs out.
ALARM_SECONDS = 3


class RoomListener(Protocol):
    """Whatever keeps streams of its own beside the tables, as clubs do."""

    def table_changed(self, old: Table | None, new: Table | None) -> None: ...

    def stream_changed(self, stream: str | None) -> None:
        """By another process. With None, any may have."""

    async def table_found(self, live: LiveTable) -> None:
        """Before whoever looked for it has it."""

    async def stream_due(self, stream: str) -> None: ...

    async def round(self) -> None:
        """Every second or two."""


class Room:
    def __init__(self, log: Log, limits: Limits, workers: Workers) -> None:
        self.log, self.limits, self.workers = log, limits, workers
        self.listeners: list[RoomListener] = []
        self.background = Background()
        self._resources = Resources(log, limits, workers)
        self.tables = Registry(lambda key: LiveTable(key, self._resources, self._table_changed))
        self._alarms: dict[str, float] = {}
        self._opening = 0
        self._wake_all = True

    async def start(self) -> None:
        self._resources.uptime.restart()
        await self.log.start(self)
        self.background.start(self._resources.uptime.keep_beating())
        self.background.start(self._do_rounds())

    async def close(self) -> None:
        self.background.cancel()
        for live in self.tables.held.values():
            live.close()
        self.workers.close()
        await self.log.close()

    async def check_room(self, ahead: int = 0) -> None:
        if ahead + await self.log.count_tables() >= self.limits.most_tables:
            raise TooManyError(
                "too_many_tables", _("This card room is full. Its host can prune old tables.")
            )

    async def open(self, table: Table, *, past_the_limit: bool = False) -> LiveTable:
        ahead = self._opening
        self._opening += 1
        try:
            if not past_the_limit:
                await self.check_room(ahead)
            code = await self._claim_code(table.id)
            table = replace(table, code=code, version=1, at=time.time())
            return await self.tables.open(table.id, table)
        finally:
            self._opening -= 1

    async def find(self, table_id: str) -> LiveTable:
        live = await self.tables.find(table_id)
        for listener in self.listeners:
            await listener.table_found(live)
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

    def stream_changed(self, stream: str) -> None:
        if live := self.tables.held.get(stream):
            self.background.start(live.refresh(changed=True))
        for listener in self.listeners:
            listener.stream_changed(stream)

    def people_present(self, present: Present) -> None:
        for table, people in present.items():
            self._resources.last_heard.note(table, people, elsewhere=True)

    def log_recovered(self) -> None:
        self._resources.uptime.restart()
        self._wake_all = True
        for live in self.tables.held.values():
            self.background.start(live.refresh(changed=True))
        for listener in self.listeners:
            listener.stream_changed(None)

    def _table_changed(self, old: Table | None, new: Table | None) -> None:
        for listener in self.listeners:
            listener.table_changed(old, new)

    async def _claim_code(self, table_id: str) -> Code:
        while True:
            code, now = new_code(), time.time()
            until = now + self.limits.code_seconds
            if await self.log.claim_code(code, table_id, now, until):
                return Code(code, until)

    async def _do_rounds(self) -> None:
        while True:
            for work in (self._wake_due, self._sound_alarms, self._call_roll, self._forget_idle):
                await logged(work())
            for listener in self.listeners:
                await logged(listener.round())
            await asyncio.sleep(min(self.limits.absent_seconds / 4, 2))

    async def _wake_due(self) -> None:
        if not self._wake_all and not self.log.shared:
            return
        before = sys.float_info.max if self._wake_all else time.time() - OVERDUE_SECONDS
        due = await self.log.due_streams(before)
        self._wake_all = False
        for stream in due:
            if is_table_id(stream):
                await logged(self.find(stream))
            for listener in self.listeners:
                await logged(listener.stream_due(stream))

    async def _sound_alarms(self) -> None:
        now = time.monotonic()
        for table_id in [table_id for table_id, at in self._alarms.items() if at < now]:
            del self._alarms[table_id]
            # If the log is out of reach, every due table is woken when it is back.
            await logged(self.find(table_id))

    async def _call_roll(self) -> None:
        resources, now = self._resources, time.monotonic()
        lately = now - resources.limits.absent_seconds
        visited = [live for live in self.tables.held.values() if live.visited_since(lately)]
        for live in visited:
            live.hear_watchers()
        longest = max(resources.limits.host_seconds, resources.limits.stranded_seconds)
        resources.last_heard.forget_before(min(lately, now - longest))
        if (news := resources.last_heard.news()) and resources.log.shared:
            await resources.log.tell_present(news)
        for live in visited:
            # When a table has just been opened again, its people get time to arrive.
            if live.loaded < lately:
                await logged(live.call_roll())

    async def _forget_idle(self) -> None:
        idle = self.limits.idle_seconds
        soon = time.monotonic() + idle + ALARM_SECONDS
        for live in self.tables.idle(idle):
            if (due := live.due) > soon:
                self.tables.forget(live)
                if due < math.inf:
                    self._alarms[live.id] = due - ALARM_SECONDS

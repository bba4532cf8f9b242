"""A table in memory. It changes only after the log has committed the change."""

import asyncio
import contextlib
import logging
import math
import time
from collections.abc import AsyncIterator, Callable, Iterator
from dataclasses import dataclass, field

from viuda.games.wire import Json
from viuda.room import clock, play, presence
from viuda.room.document import document_after, entry_for, table_from
from viuda.room.limits import Limits
from viuda.room.log import Entry, Log, OvertakenError, UnavailableError, damaged_table
from viuda.room.past_hand import PastHand
from viuda.room.refusals import no_such_table
from viuda.room.table import Person, Table
from viuda.room.thinking import Thinking
from viuda.room.views import Views

Change = Callable[[Table], Table]

RETRY_SECONDS = 1
FAULT_SECONDS = 30
HANDS_AT_A_TIME = 50

logger = logging.getLogger("viuda")


@dataclass
class House:
    """What all the tables of one process share."""

    log: Log
    limits: Limits
    thinking: Thinking = field(default_factory=Thinking)
    awake_since: float = field(default_factory=time.time)


class LiveTable:
    def __init__(self, table_id: str, house: House) -> None:
        self.id = table_id
        self.views = Views()
        self._house = house
        self._table: Table | None = None
        self._document: Json = {}
        # Whether the log may hold more than memory does.
        self._behind = True
        self._lock = asyncio.Lock()
        self._changed = asyncio.Event()
        self._runner: asyncio.Task[None] | None = None
        self._watchers: dict[asyncio.Event, int | None] = {}
        self._seen: dict[int, float] = {}
        self.used = self._loaded = time.monotonic()

    @property
    def table(self) -> Table:
        if self._table is None:
            raise no_such_table()
        return self._table

    @property
    def busy(self) -> bool:
        return bool(self._watchers or self._lock.locked())

    @property
    def due(self) -> float:
        """When the table next acts by itself; infinity if it waits for people."""
        step = self._next_step()
        return step.at if step else math.inf

    @property
    def watched(self) -> bool:
        return bool(self._watchers) and self._table is not None

    async def refresh(self, *, changed: bool = False) -> None:
        """Catch up with the log. While it is out of reach, what is in memory stands."""
        self._behind |= changed
        if self._behind or self._house.log.shared:
            async with self._lock:
                try:
                    await self._catch_up()
                except UnavailableError:
                    if self._table is None:
                        raise

    async def open(self, table: Table) -> None:
        async with self._lock:
            await self._commit(table)

    async def change(self, change: Change) -> Table:
        """Commit a change, which is tried again if another process got there first."""
        async with self._lock:
            table = await self._change(change)
            # With no pace the next hand follows before the answer. If it cannot, the clock retries.
            if _deals_at_once(table):
                with contextlib.suppress(UnavailableError):
                    table = await self._change(_dealt_if_due)
            return table

    async def change_by(self, token: str | None, change: Callable[[Table, Person], Table]) -> Table:
        def by_caller(table: Table) -> Table:
            person = table.caller(token)
            self.note_seen(person.id)
            return change(table, person).but(unattended=0)

        return await self.change(by_caller)

    async def delete(self) -> None:
        async with self._lock:
            self._behind = True
            await self._house.log.delete(self.id)
            self._adopt(None, {})

    async def past_hands(self, first: int, last: int) -> AsyncIterator[PastHand]:
        for start in range(max(first, 1), last + 1, HANDS_AT_A_TIME):
            end = min(start + HANDS_AT_A_TIME - 1, last)
            for text in await self._house.log.hands(self.id, start, end):
                yield PastHand.from_text(text)
                await asyncio.sleep(0)

    @contextlib.contextmanager
    def watching(self, person: Person | None) -> Iterator[asyncio.Event]:
        """An event that is set now, and again at every change."""
        changed = asyncio.Event()
        changed.set()
        self._watchers[changed] = person.id if person else None
        try:
            yield changed
        finally:
            self.present()
            del self._watchers[changed]
            self.used = time.monotonic()

    def note_seen(self, who: int) -> None:
        self._seen[who] = time.monotonic()

    def present(self) -> list[int]:
        """The people connected to this process, who are noted as seen."""
        connected = list({who for who in self._watchers.values() if who is not None})
        for who in connected:
            self.note_seen(who)
        return connected

    async def call_roll(self) -> None:
        def silence(who: int) -> float:
            # Someone marked absent stays so until seen, however lately the table was loaded.
            unseen = -math.inf if self.table.people[who].absent else self._loaded
            return time.monotonic() - self._seen.get(who, unseen)

        def called(table: Table) -> Table:
            return presence.roll_call(table, silence, self._house.limits)

        self.present()
        if called(self.table) is not self.table:
            await self.change(called)

    def close(self) -> None:
        if self._runner:
            self._runner.cancel()

    async def _change(self, change: Change) -> Table:
        while True:
            if self._behind or self._house.log.shared:
                await self._catch_up()
            old = self.table
            new = change(old)
            if new is old:
                return old
            with contextlib.suppress(OvertakenError):
                return await self._commit(clock.restarted(old, play.settled(new), time.time()))

    async def _commit(self, table: Table) -> Table:
        table, house = table.but(version=table.version + 1), self._house
        step = clock.next_step(table, house.awake_since)
        entry, document = entry_for(
            self._document, self._table, table, time.time(), step and step.at
        )
        # If the append fails, only the log can say whether it was committed.
        self._behind = True
        try:
            await house.log.append(self.id, entry)
        except UnavailableError:
            house.awake_since = time.time()
            raise
        self._adopt(table, document)
        return table

    async def _catch_up(self) -> None:
        log, known = self._house.log, self._table.version if self._table else 0
        entries = await log.read(self.id, known)
        if entries and entries[-1].sequence == known:
            self._behind = False
        elif entries:
            await self._rebuild([entry for entry in entries if entry.sequence > known])
        elif known and (entries := await log.read(self.id)):
            # The database was put back to an earlier copy, and the log is what counts.
            await self._rebuild(entries)
        else:
            self._adopt(None, {})

    async def _rebuild(self, entries: list[Entry]) -> None:
        last = self._table.last if self._table else None
        try:
            document = document_after(self._document, entries)
            if "last" not in document:
                last = None
            elif last is None or document["last"] != self._document.get("last"):
                number = document["last"]["number"]
                [last] = [hand async for hand in self.past_hands(number, number)]
            table = table_from(document, entries[-1].sequence, last)
        except (ValueError, LookupError, TypeError, AttributeError) as fault:
            logger.error("Table %s cannot be read from the log: %r", self.id, fault)
            raise damaged_table() from None
        self._adopt(table, document)

    def _adopt(self, table: Table | None, document: Json) -> None:
        self._table, self._document, self._behind = table, document, False
        for event in (self._changed, *self._watchers):
            event.set()
        if table is not None:
            self._house.thinking.prepare_for(table)
            if self._runner is None and self._next_step():
                self._runner = asyncio.create_task(self._run())

    def _next_step(self) -> clock.Step | None:
        return clock.next_step(self._table, self._house.awake_since) if self._table else None

    async def _run(self) -> None:
        try:
            while step := self._next_step():
                self._changed.clear()
                try:
                    await self._take(step)
                except UnavailableError:
                    await asyncio.sleep(RETRY_SECONDS)
                except Exception:
                    if self._table is not None:
                        logger.exception("Table %s could not take its next step.", self.id)
                        await asyncio.sleep(FAULT_SECONDS)
        finally:
            self._runner = None

    async def _take(self, step: clock.Step) -> None:
        if (wait := step.at - time.time()) > 0:
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(self._changed.wait(), wait)
            return
        before, move = self.table, None
        if step.bot and before.match:
            move = await self._house.thinking.bot_move(step.bot, before.match.state)

        def if_still_due(table: Table) -> Table:
            same = (table.turn, table.hands) == (before.turn, before.hands)
            due = clock.next_step(table, self._house.awake_since)
            return clock.stepped(table, step, move) if same and due == step else table

        await self.change(if_still_due)


def _deals_at_once(table: Table) -> bool:
    return not table.options["pace"] and play.can_deal(table)


def _dealt_if_due(table: Table) -> Table:
    return play.deal(table) if _deals_at_once(table) else table

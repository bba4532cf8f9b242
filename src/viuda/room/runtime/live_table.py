"""A table in memory: its views, who is heard at it, and the steps that it takes by itself."""

import asyncio
import contextlib
import logging
import math
import time
from collections.abc import AsyncIterator, Callable, Iterator
from dataclasses import dataclass, field

from viuda.errors import ViudaError
from viuda.games.wire import Json
from viuda.room import codec
from viuda.room.codec.documents import LogEntry
from viuda.room.model.limits import Limits
from viuda.room.model.past_hand import PastHand
from viuda.room.model.people import Person
from viuda.room.model.phases import Lobby
from viuda.room.model.refusals import no_such_table
from viuda.room.model.table import Table
from viuda.room.people import presence
from viuda.room.people.chat import announce_once
from viuda.room.play import clock, moves
from viuda.room.play.clock import Change, Step
from viuda.room.play.turns import can_deal, turn_of
from viuda.room.runtime.last_heard import LastHeard
from viuda.room.runtime.live import Live
from viuda.room.runtime.log import Log, OvertakenError, UnavailableError, decoding
from viuda.room.runtime.server_uptime import ServerUptime, monotonic_at
from viuda.room.runtime.workers import Workers
from viuda.room.views.own_fields import Visitor
from viuda.room.views.table_view import Views
from viuda.view_types.table import TableView

RETRY_SECONDS = 1
FAULT_SECONDS = 30
HANDS_AT_A_TIME = 50

logger = logging.getLogger("viuda")


@dataclass
class Resources:
    """What all the tables of one process share."""

    log: Log
    limits: Limits
    workers: Workers = field(default_factory=Workers)
    uptime: ServerUptime = field(default_factory=ServerUptime)
    last_heard: LastHeard = field(default_factory=LastHeard)


class LiveTable(Live[Table]):
    def __init__(
        self,
        table_id: str,
        resources: Resources,
        changed: Callable[[Table | None, Table | None], None] = lambda old, new: None,
    ) -> None:
        super().__init__(table_id, resources.log, changed)
        self._resources = resources
        self._views = Views()
        self._step: Step | None = None
        self._waiting_since = self._listening_since = 0.0
        self._changed = asyncio.Event()
        self._runner: asyncio.Task[None] | None = None

    @property
    def table(self) -> Table:
        return self.value

    @property
    def busy(self) -> bool:
        return super().busy or (self.exists and self.table.has_messages)

    @property
    def due(self) -> float:
        """When the table next acts by itself; infinity if it waits for people."""
        if self._step is None:
            return math.inf
        return max(self._waiting_since, self._resources.uptime.since) + self._step.seconds

    def visited_since(self, then: float) -> bool:
        return self._value is not None and (bool(self._watchers) or self.used > then)

    def view(self, table: Table, visitor: Visitor, language: str, url: str) -> TableView:
        timed = self._step is not None and self._step.kind in ("timeout", "deal")
        left = round(max(self.due - time.monotonic(), 0), 1) if timed else None
        return {**self._views.of(table, visitor, language), "url": url, "seconds_left": left}

    async def change(self, change: Change) -> Table:
        async with self._lock:
            table = await self._change(change)
            # With no pace the next hand follows before the answer. If it cannot, the clock retries.
            if _deals_at_once(table):
                with contextlib.suppress(UnavailableError):
                    table = await self._change(lambda t: moves.deal(t) if _deals_at_once(t) else t)
            return table

    async def change_by(
        self, token: str | None, change: Callable[[Table, Person], Table], who: int | None = None
    ) -> Table:
        return await self.change(lambda t: clock.attended(change(t, t.caller(token, who))))

    async def pick_up(self, person: Person) -> None:
        if clock.picked_up(self.table, person.id) is not self.table:
            with contextlib.suppress(UnavailableError):
                await self.change(lambda table: clock.picked_up(table, person.id))

    async def past_hands(self, first: int, last: int) -> AsyncIterator[PastHand]:
        for start in range(max(first, 1), last + 1, HANDS_AT_A_TIME):
            end = min(start + HANDS_AT_A_TIME - 1, last)
            for text in await self._resources.log.attachments(self.id, start, end):
                yield codec.read_hand(text)
                await asyncio.sleep(0)

    @contextlib.contextmanager
    def watching(self, digest: str | None) -> Iterator[asyncio.Event]:
        with super().watching(digest) as changed:
            try:
                yield changed
            finally:
                self.hear_watchers()

    async def hear(self, person: Person) -> None:
        """A person's device has been heard from. If they were away, they are back."""
        people = self.table.on_device(person)
        self._resources.last_heard.note(self.id, [each.id for each in people])
        if any(each.away for each in people):
            with contextlib.suppress(UnavailableError):
                await self.call_roll()

    def hear_watchers(self) -> None:
        for digest in self._watchers.values() if self._value else ():
            self._resources.last_heard.note(self.id, self.table.access.people_of(digest or ""))

    async def call_roll(self) -> None:
        resources = self._resources

        def silence(who: int) -> tuple[float, bool]:
            heard = resources.last_heard.of(self.id, who)
            since = max(heard or -math.inf, resources.uptime.since, self._listening_since)
            now = time.monotonic()
            return now - since, heard is not None and now - heard <= resources.limits.absent_seconds

        def called(table: Table) -> Table:
            return presence.roll_call(table, silence, resources.limits)

        self.hear_watchers()
        if called(self.table) is not self.table:
            await self.change(called)

    def close(self) -> None:
        if self._runner:
            self._runner.cancel()

    def missing(self) -> ViudaError:
        return no_such_table()

    def _advanced(self, old: Table, change: Change) -> Table:
        return clock.advanced(old, change, time.time())

    async def _entry(self, document: Json, old: Table | None, new: Table) -> tuple[LogEntry, Json]:
        step = clock.next_step(new)
        due = step and min(new.wait.since, new.at) + step.seconds
        return codec.entry_for(document, old, new, new.at if new.has_messages else due)

    async def _commit(self, document: Json, old: Table | None, new: Table) -> Table:
        try:
            return await super()._commit(document, old, new)
        except UnavailableError:
            self._resources.uptime.restart()
            raise

    async def _rebuild(self, entries: list[LogEntry]) -> None:
        with decoding(self._stream):
            document = codec.document_after(self._document, entries)
            last = await self._last_hand(document)
            table, refused = codec.read_table(document, entries[-1].sequence, entries[-1].at, last)
        if refused is None:
            return self._adopt(table, document)
        try:
            # The log does not hold the fresh deal, so the entry must be a whole one.
            await self._commit(
                {}, table, clock.advanced(table, lambda t: moves.call_off(t, refused), time.time())
            )
        except OvertakenError:
            await self._catch_up()

    async def _last_hand(self, document: Json) -> PastHand | None:
        if (wanted := codec.last_hand_of(document)) is None:
            return None
        phase = self._value.phase if self._value else Lobby()
        if wanted == codec.last_hand_of(self._document) and not isinstance(phase, Lobby):
            return phase.last
        [hand] = [hand async for hand in self.past_hands(wanted[0], wanted[0])]
        return hand

    def _adopt(self, table: Table | None, document: Json) -> None:
        old = self._value
        super()._adopt(table, document)
        self._step = clock.next_step(table) if table else None
        self._changed.set()
        if table is None:
            return
        if old is None or old.wait.since != table.wait.since:
            self._waiting_since = monotonic_at(table.wait.since)
        if old is None:
            # Whoever was not marked away by the last change may have been heard just before it.
            self._listening_since = monotonic_at(table.at)
        elif old.people is not table.people:
            here = {
                who for who, person in old.people.items() if not (person.away or person.removed)
            }
            come = [p.id for p in table.people.values() if p.id not in here and not p.away]
            self._resources.last_heard.note(self.id, come, elsewhere=True)
        self._resources.workers.prepare_for(table)
        if self._runner is None and self._step:
            self._runner = asyncio.create_task(self._run())

    async def _run(self) -> None:
        try:
            while step := self._step:
                self._changed.clear()
                try:
                    await self._take(step)
                except UnavailableError:
                    await asyncio.sleep(RETRY_SECONDS)
                except Exception:
                    if self._value is not None:
                        logger.exception("Table %s could not take its next step.", self.id)
                        await asyncio.sleep(FAULT_SECONDS)
        finally:
            self._runner = None

    async def _take(self, step: Step) -> None:
        if (wait := self.due - time.monotonic()) > 0:
            # Before Python 3.12, `wait_for` loses a cancellation that comes with a change.
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(wait):
                    await self._changed.wait()
            return
        before, move, notice = self.table, None, None
        if step.bot:
            if step.bot == "expert" and (why := self._resources.workers.unready(before.game_name)):
                notice = "no_numba" if why.code == "no_numba" else "expert_warming"
            move = await self._resources.workers.bot_move(step.bot, before)

        def if_still_due(table: Table) -> Table:
            same = (table.counts.turns, table.counts.hands) == (
                before.counts.turns,
                before.counts.hands,
            ) and table.wait.since == before.wait.since
            if not same or self._step != step:
                return table
            if notice and (turn := turn_of(table)):
                table = announce_once(table, notice, turn.person)
            return clock.stepped(table, step, move)

        await self.change(if_still_due)


def _deals_at_once(table: Table) -> bool:
    return not table.options["pace"] and can_deal(table)

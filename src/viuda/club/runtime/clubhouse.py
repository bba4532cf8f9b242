"""A card room with clubs. It finds them, keeps their tables in step, and carries their messages."""

import asyncio
import contextlib
import time
from collections.abc import Awaitable, Callable
from dataclasses import replace

from viuda.club.model.club import Club
from viuda.club.model.limits import MOST_LISTED
from viuda.club.model.refusals import no_such_club, not_a_member
from viuda.club.people import joining
from viuda.club.runtime import outbox
from viuda.club.runtime.live_club import Change, LiveClub
from viuda.club.tables import closing, members_at_table
from viuda.club.tournaments import at_club
from viuda.errors import ViudaError
from viuda.languages import _
from viuda.room.model.club_link import Message
from viuda.room.model.limits import Limits
from viuda.room.model.people import Device, Person
from viuda.room.model.phases import Playing
from viuda.room.model.refusals import NotFoundError, TooManyError, not_now
from viuda.room.model.secrets import is_table_id, new_table_id
from viuda.room.model.table import Table
from viuda.room.money import club_reports
from viuda.room.runtime.live_table import LiveTable
from viuda.room.runtime.log import CLUB, DamagedTableError, Log, OvertakenError, UnavailableError
from viuda.room.runtime.room import Room


class Clubhouse(Room):
    """A club's lock may be held while a table's is taken, but never the other way round."""

    def __init__(self, log: Log, limits: Limits) -> None:
        super().__init__(log, limits)
        self.resources.tell_club = self._table_has_changed
        self._clubs: dict[str, LiveClub] = {}
        # For each club, its tables that are in memory, and what its page last showed of each.
        self._tied: dict[str, dict[str, object]] = {}
        self._chores: dict[str, bool] = {}

    async def open_club(self, title: object, name: object, token: str, zone: object) -> LiveClub:
        club = joining.new_club(new_table_id(), title, name, token, zone, time.time())
        if await self.log.count_clubs() >= self.limits.most_clubs:
            raise TooManyError("too_many_clubs", _("This card room takes no more clubs."))
        live = LiveClub(club.id, self.log, self._club_has_changed)
        await live.open(club)
        self._clubs[club.id] = live
        return live

    async def find_club(self, club_id: str) -> LiveClub:
        if not is_table_id(club_id):
            raise no_such_club()
        live = self._clubs.get(club_id)
        if live is None:
            live = self._clubs[club_id] = LiveClub(club_id, self.log, self._club_has_changed)
        live.used = time.monotonic()
        try:
            await live.refresh()
            live.club  # noqa: B018 - raises if there is no such club
        except NotFoundError:
            self._clubs.pop(club_id, None)
            raise
        return live

    async def change_club(self, club: LiveClub, change: Change) -> Club:
        """A change whose messages have arrived when this returns, unless the log fails."""
        after = await club.change(change)
        with contextlib.suppress(UnavailableError):
            await self._send(club)
        return after

    async def find(self, table_id: str, digest: str | None = None) -> LiveTable:
        """A table, in step with its club. A member whose token has this hash is known there."""
        live = await super().find(table_id)
        club = await self.club_of(live) if live.table.club_link else None
        if club is None:
            return live
        await self._keep_in_step(live, club)
        if digest and not isinstance(live.table.devices.get(digest), Device):
            if why := club.club.cut_off(digest):
                raise not_a_member(why)
            if digest in club.club.devices and digest not in live.table.devices:
                await live.change(lambda table: _welcomed(table, club.club, digest))
        return live

    async def club_of(self, live: LiveTable) -> LiveClub | None:
        """The tables of a club that has been deleted go on by themselves."""
        if live.table.club_link is None:
            return None
        club_id = live.table.club_link.club
        try:
            return await self.find_club(club_id)
        except NotFoundError:
            await live.change(
                lambda t: _untied(t) if t.club_link and t.club_link.club == club_id else t
            )
            return None

    async def club_for(self, live: LiveTable, digest: str, *, as_guest: bool) -> LiveClub | None:
        """The table's club, if this is a member's token. A dead one may only come `as_guest`."""
        club = await self.club_of(live)
        if club and not as_guest and digest not in club.club.devices:
            raise not_a_member(club.club.cut_off(digest))
        return club if club and digest in club.club.devices else None

    def organises(self, table: Table, digest: str) -> bool:
        """Whether this is the club token of an organiser of a table that has just been found."""
        live = self._clubs.get(table.club_link.club) if table.club_link else None
        if live is None or not live.exists or digest not in live.club.devices:
            return False
        return live.club.people[live.club.devices[digest]].organises

    async def report(self, live: LiveTable) -> None:
        """Whatever this table has for its club is there when this returns."""
        if club := await self.club_of(live):
            await club.hear(live)

    async def delete_table(self, live: LiveTable, host: Person) -> None:
        """A club first gets the game that is in play."""
        await live.change(lambda table: club_reports.deleted(table, host))
        await self.report(live)
        await live.delete(outbox.check_booked if live.table.club_link else None)

    async def delete_club(self, club: LiveClub, token: str | None) -> None:
        def check(now: Club) -> None:
            now.organiser(token)
            if any(each.stations for each in now.tournaments.values()):
                raise not_now(_("A tournament is being played. Finish it or call it off first."))

        await self._send(club)
        await club.delete(check)

    async def tables_of(self, club: LiveClub) -> list[Table]:
        """The club's tables in use. One that is in memory hears from other processes by itself."""
        found = []
        for table_id in club.club.tables:
            with contextlib.suppress(NotFoundError, DamagedTableError, UnavailableError):
                live = self._tables.get(table_id)
                live = live if live and live.exists else await self.find(table_id)
                await self._keep_in_step(live, club)
                found.append(live.table)
        return found

    async def gather(self, club: LiveClub) -> None:
        """Every game that has ended at a table in use is in the ledger when this returns."""
        tied = self._tied.get(club.id, {})
        for table_id in {*club.club.tables, *(key for key in self._chores if key in tied)}:
            with contextlib.suppress(NotFoundError, DamagedTableError, UnavailableError):
                await self._close_up(live := await Room.find(self, table_id), club)
                if live.table.has_messages:
                    await club.hear(live)
        with contextlib.suppress(UnavailableError):
            await self._send(club)

    def table_changed(self, table: str) -> None:
        if club := self._clubs.get(table.removeprefix(CLUB)) if table.startswith(CLUB) else None:
            self._in_background(club.refresh(changed=True))
        super().table_changed(table)

    def log_recovered(self) -> None:
        super().log_recovered()
        for club_id in self._clubs:
            self.table_changed(CLUB + club_id)

    async def _wake(self, key: str) -> None:
        if key.startswith(CLUB):
            await self._send(await self.find_club(key.removeprefix(CLUB)))
        else:
            await self.report(await self.find(key))

    async def _sound_alarms(self) -> None:
        await super()._sound_alarms()
        for club_id, tied in list(self._tied.items()):
            for live in filter(None, map(self._tables.get, list(tied))):
                if club := self._clubs.get(club_id):
                    with contextlib.suppress(ViudaError):
                        await self._close_up(live, club)
        for club in list(self._clubs.values()):
            if club.exists and club.club.clock_due is not None:
                club.used = time.monotonic()
                with contextlib.suppress(ViudaError):
                    await self.change_club(club, at_club.clocks_read)

    async def _forget_idle(self) -> None:
        await super()._forget_idle()
        since = time.monotonic() - self.limits.idle_seconds
        for club_id, tied in list(self._tied.items()):
            for table_id in tied.keys() - self._tables.keys():
                del tied[table_id]
                self._wake_page(club_id)
            if not tied:
                del self._tied[club_id]
        for club in list(self._clubs.values()):
            if club.used < since and not club.busy and club.id not in self._tied:
                del self._clubs[club.id]

    async def _keep_in_step(self, live: LiveTable, club: LiveClub) -> None:
        if members_at_table.in_step(live.table, club.club) is not live.table:
            await live.change(lambda table: members_at_table.in_step(table, club.club))
        await self._close_up(live, club)

    async def _close_up(self, live: LiveTable, club: LiveClub) -> None:
        if closing.closed(live.table, club.club, time.time()) is not live.table:
            await live.change(lambda table: closing.closed(table, club.club, table.at))

    def _table_has_changed(self, club_id: str, table_id: str) -> None:
        self._tied.setdefault(club_id, {}).setdefault(table_id)
        self._chore(table_id, lambda: self._tend_table(club_id, table_id))

    def _club_has_changed(self, old: Club | None, club: Club | None) -> None:
        if (known := club or old) is None:
            return
        if old is None or club is None or _concerns_tables(old, club):
            for table_id in self._tied.get(known.id, ()):
                self._table_has_changed(known.id, table_id)
        if club and (club.outbox.messages or _stale_tables(club)):
            self._chore(CLUB + club.id, lambda: self._tend_club(club.id))

    def _chore(self, key: str, work: Callable[[], Awaitable[None]]) -> None:
        """Do some work soon, and again if it is asked for meanwhile. What fails is still due."""

        async def until_done() -> None:
            try:
                while self._chores[key]:
                    self._chores[key] = False
                    await work()
                    await asyncio.sleep(0)
            finally:
                del self._chores[key]

        if key not in self._chores:
            self._in_background(until_done())
        self._chores[key] = True

    async def _tend_table(self, club_id: str, table_id: str) -> None:
        try:
            live = self._tables.get(table_id) or await Room.find(self, table_id)
            club = self._clubs.get(club_id)
            if club is None or not club.exists:
                club = await self.club_of(live)
            if club and live.table.club_link:
                await self._keep_in_step(live, club)
                await club.hear(live)
            shown: object = _outline(live.table)
        except NotFoundError:
            shown = None
        tied = self._tied.setdefault(club_id, {})
        if shown != tied.get(table_id):
            tied[table_id] = shown
            self._wake_page(club_id)

    def _wake_page(self, club_id: str) -> None:
        if club := self._clubs.get(club_id):
            club.wake_watchers()

    async def _tend_club(self, club_id: str) -> None:
        club = await self.find_club(club_id)
        await self._send(club)
        for table_id in _stale_tables(club.club):
            await self._unlist(club, table_id)

    async def _unlist(self, club: LiveClub, table_id: str) -> None:
        listing = club.club.tables.get(table_id)
        try:
            table = (await Room.find(self, table_id)).table
        except (NotFoundError, DamagedTableError):
            table = None
        await club.change(
            lambda c: (
                outbox.unlisted(c, table_id, table) if c.tables.get(table_id) == listing else c
            )
        )

    async def _send(self, club: LiveClub) -> None:
        while club.club.outbox.messages:
            await self._deliver(club, club.club.outbox.messages[0])

    async def _deliver(self, club: LiveClub, message: Message) -> None:
        returned = False
        try:
            live = await self.find(message.table)
            await live.change(lambda table: outbox.read_at_table(table, club.club, message))
        except (NotFoundError, DamagedTableError) as fault:
            returned = message.kind not in outbox.OPENING or isinstance(fault, DamagedTableError)
            if not returned:
                with contextlib.suppress(OvertakenError):
                    await self.open(outbox.opened(club.club, message), past_the_limit=True)
        await club.change(lambda now: outbox.delivered(now, message, returned=returned))


def _welcomed(table: Table, club: Club, digest: str) -> Table:
    if table.club_link is None or digest in table.devices or digest not in club.devices:
        return table
    return members_at_table.arrived(table, club, digest, watch=True, wait=False)


def _untied(table: Table) -> Table:
    """A tournament cannot go on without its club."""
    if table.orders and isinstance(table.phase, Playing):
        orders, phase = replace(table.orders, hold="closed"), replace(table.phase, paused=False)
        table = replace(table, orders=orders, phase=phase)
    return replace(table, club_link=None)


def _concerns_tables(old: Club, new: Club) -> bool:
    if new.booking and new.booking.by:  # It may have made a table's last game final.
        return True
    return old.title != new.title or (old.members is not new.members and old.members != new.members)


def _stale_tables(club: Club) -> list[str]:
    """Those that have been still for a day, or longest, if there are too many."""
    order = sorted(club.tables, key=lambda key: club.tables[key].at, reverse=True)
    old = club.at - outbox.LISTED_SECONDS
    return [key for at, key in enumerate(order) if at >= MOST_LISTED or club.tables[key].at < old]


def _outline(table: Table) -> object:
    """The club's page need not hear of every move."""
    phase = table.phase
    company = table.people, table.devices, table.hosts, table.line
    return company, phase.seats, type(phase), table.counts.hands, table.options

"""A room's clubs: finding them, keeping their tables in step, and carrying their messages."""

import contextlib
import time
from dataclasses import replace

from viuda.club.model.club import Club
from viuda.club.model.limits import MOST_LISTED
from viuda.club.model.refusals import not_a_member
from viuda.club.people import joining
from viuda.club.runtime import outbox
from viuda.club.runtime.live_club import Change, LiveClub
from viuda.club.tables import end_of_night, members_at_table
from viuda.club.tournaments import at_club
from viuda.languages import _
from viuda.room.model.messages import Message, ToTable
from viuda.room.model.mode import mode_of
from viuda.room.model.people import Person
from viuda.room.model.phases import Playing
from viuda.room.model.refusals import NotFoundError, TooManyError, not_now
from viuda.room.model.secrets import new_table_id
from viuda.room.model.table import Table
from viuda.room.money import club_reports
from viuda.room.runtime.background import logged
from viuda.room.runtime.live_table import LiveTable
from viuda.room.runtime.log import CLUB, DamagedTableError, OvertakenError, UnavailableError
from viuda.room.runtime.registry import Registry
from viuda.room.runtime.room import Room


class Clubs:
    """A `RoomListener`. A club's lock may be held while a table's is taken, never the reverse."""

    def __init__(self, room: Room) -> None:
        self.room = room
        self._clubs = Registry(
            lambda key: LiveClub(key, room.log, room.workers, self._club_changed)
        )
        # For each club, its tables that are in memory, and what its page last showed of each.
        self._shown: dict[str, dict[str, object]] = {}
        room.listeners.append(self)

    async def open_club(
        self, title: str, name: str, token: str, zone: str | None, *, family: bool = False
    ) -> LiveClub:
        club = joining.new_club(new_table_id(), title, name, token, zone, time.time())
        club = replace(club, family=family)
        if await self.room.log.count_clubs() >= self.room.limits.most_clubs:
            raise TooManyError("too_many_clubs", _("This card room takes no more clubs."))
        return await self._clubs.open(club.id, club)

    async def find_club(self, club_id: str) -> LiveClub:
        return await self._clubs.find(club_id)

    async def change_club(self, club: LiveClub, change: Change) -> Club:
        """A change whose messages have arrived when this returns, unless the log fails."""
        after = await club.change(change)
        with contextlib.suppress(UnavailableError):
            await self._send(club)
        return after

    async def recognise(self, live: LiveTable, digest: str | None) -> None:
        """A member whose token has this hash is known at their club's table."""
        if not digest or live.table.access.people_of(digest):
            return
        if club := await self.club_of(live):
            if why := club.club.cut_off(digest):
                raise not_a_member(why)
            if digest in club.club.devices and digest not in live.table.access.devices:
                await live.change(lambda table: _welcomed(table, club.club, digest))

    async def club_of(self, live: LiveTable) -> LiveClub | None:
        """The tables of a club that has been deleted go on by themselves."""
        if live.table.club_link is None:
            return None
        club_id = live.table.club_link.club
        try:
            return await self.find_club(club_id)
        except NotFoundError:
            await live.change(
                lambda t: _unlinked(t) if t.club_link and t.club_link.club == club_id else t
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
        live = self._clubs.held.get(table.club_link.club) if table.club_link else None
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
                live = self.room.tables.held.get(table_id)
                live = live if live and live.exists else await self.room.find(table_id)
                await self._keep_in_step(live, club)
                found.append(live.table)
        return found

    async def gather(self, club: LiveClub) -> None:
        """Every game that has ended at a table in use is in the ledger when this returns."""
        shown = self._shown.get(club.id, {})
        for table_id in {*club.club.tables, *(shown.keys() & self.room.background.pending)}:
            with contextlib.suppress(NotFoundError, DamagedTableError, UnavailableError):
                await self._close_up(live := await self.room.tables.find(table_id), club)
                if live.table.has_messages:
                    await club.hear(live)
        with contextlib.suppress(UnavailableError):
            await self._send(club)

    def table_changed(self, old: Table | None, new: Table | None) -> None:
        if (table := new or old) and (link := table.club_link or (old and old.club_link)):
            self._tend_soon(link.club, table.id)

    def stream_changed(self, stream: str | None) -> None:
        held = self._clubs.held
        for club_id in held if stream is None else [stream.removeprefix(CLUB)]:
            if club := held.get(club_id):
                self.room.background.start(club.refresh(changed=True))

    async def table_found(self, live: LiveTable) -> None:
        if club := await self.club_of(live):
            await self._keep_in_step(live, club)

    async def stream_due(self, stream: str) -> None:
        if stream.startswith(CLUB):
            await self._send(await self.find_club(stream.removeprefix(CLUB)))
        else:
            await self.report(await self.room.tables.find(stream))

    async def round(self) -> None:
        tables, clubs = self.room.tables.held, self._clubs.held
        for club_id, shown in list(self._shown.items()):
            for live in filter(None, map(tables.get, list(shown))):
                if club := clubs.get(club_id):
                    await logged(self._close_up(live, club))
            for table_id in shown.keys() - tables.keys():
                del shown[table_id]
                self._wake_page(club_id)
            if not shown:
                del self._shown[club_id]
        for club in list(clubs.values()):
            if club.exists and club.club.clock_due is not None:
                club.used = time.monotonic()
                await logged(self.change_club(club, at_club.clocks_read))
        for club in self._clubs.idle(self.room.limits.idle_seconds):
            if club.id not in self._shown:
                self._clubs.forget(club)

    async def _keep_in_step(self, live: LiveTable, club: LiveClub) -> None:
        if members_at_table.in_step(live.table, club.club) is not live.table:
            await live.change(lambda table: members_at_table.in_step(table, club.club))
        await self._close_up(live, club)

    async def _close_up(self, live: LiveTable, club: LiveClub) -> None:
        if end_of_night.closed(live.table, club.club, time.time()) is not live.table:
            await live.change(lambda table: end_of_night.closed(table, club.club, table.at))

    def _tend_soon(self, club_id: str, table_id: str) -> None:
        self._shown.setdefault(club_id, {}).setdefault(table_id)
        self.room.background.soon(table_id, lambda: self._tend_table(club_id, table_id))

    def _club_changed(self, old: Club | None, club: Club | None) -> None:
        if (known := club or old) is None:
            return
        if old is None or club is None or _concerns_tables(old, club):
            for table_id in self._shown.get(known.id, ()):
                self._tend_soon(known.id, table_id)
        if club and (club.outbox.messages or _stale_tables(club)):
            self.room.background.soon(CLUB + club.id, lambda: self._tend_club(club.id))

    async def _tend_table(self, club_id: str, table_id: str) -> None:
        try:
            live = self.room.tables.held.get(table_id) or await self.room.tables.find(table_id)
            club = self._clubs.held.get(club_id)
            if club is None or not club.exists:
                club = await self.club_of(live)
            if club and live.table.club_link:
                await self._keep_in_step(live, club)
                await club.hear(live)
            outline: object = _outline(live.table)
        except NotFoundError:
            outline = None
        shown = self._shown.setdefault(club_id, {})
        if outline != shown.get(table_id):
            shown[table_id] = outline
            self._wake_page(club_id)

    def _wake_page(self, club_id: str) -> None:
        if club := self._clubs.held.get(club_id):
            club.wake_watchers()

    async def _tend_club(self, club_id: str) -> None:
        club = await self.find_club(club_id)
        await self._send(club)
        for table_id in _stale_tables(club.club):
            await self._unlist(club, table_id)

    async def _unlist(self, club: LiveClub, table_id: str) -> None:
        listing = club.club.tables.get(table_id)
        try:
            table = (await self.room.tables.find(table_id)).table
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

    async def _deliver(self, club: LiveClub, message: Message[ToTable]) -> None:
        returned = False
        try:
            live = await self.room.find(message.table)
            await live.change(lambda table: outbox.read_at_table(table, club.club, message))
        except (NotFoundError, DamagedTableError) as fault:
            table = outbox.opened(club.club, message) if isinstance(fault, NotFoundError) else None
            returned = table is None
            if table:
                with contextlib.suppress(OvertakenError):
                    await self.room.open(table, past_the_limit=True)
        await club.change(lambda now: outbox.delivered(now, message, returned=returned))


def _welcomed(table: Table, club: Club, digest: str) -> Table:
    if table.club_link is None or digest in table.access.devices or digest not in club.devices:
        return table
    return members_at_table.arrived(table, club, digest, watch=True, wait=False)


def _unlinked(table: Table) -> Table:
    table = mode_of(table).without_its_club(table)
    # People may have paid for any finished game at the club, so the table never asks for it.
    first = table.counts.games + (not isinstance(table.phase, Playing))
    return replace(table, club_link=None, first_own_game=first)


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
    company = table.people, table.access.devices, table.hosts, table.line
    return company, phase.seats, type(phase), table.counts.hands, table.options

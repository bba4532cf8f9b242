"""A club in memory, and its ledger in the log."""

import contextlib
import time
from collections.abc import Callable, Collection
from dataclasses import replace
from datetime import date

from viuda.club import codec
from viuda.club.codec.ledger import ACCOUNTS, read_period, sheet_name
from viuda.club.codec.upgrading import upgraded_books
from viuda.club.ledger.books import Books, once_each, periods_of, recounted
from viuda.club.ledger.periods import numbers_in
from viuda.club.ledger.sheets import Sheet
from viuda.club.model.bookings import (
    ALL_NUMBERS,
    AllTime,
    Booking,
    Period,
    numbers_around,
    numbers_of,
)
from viuda.club.model.club import Club
from viuda.club.model.refusals import no_such_club
from viuda.club.runtime import outbox
from viuda.errors import ViudaError
from viuda.games.wire import Json
from viuda.room.codec import document_after
from viuda.room.codec.documents import LogEntry
from viuda.room.runtime.live import Live
from viuda.room.runtime.live_table import LiveTable
from viuda.room.runtime.log import CLUB, Log, OvertakenError, decoding
from viuda.room.runtime.workers import Workers

Change = Callable[[Club], Club]


def advanced(club: Club, change: Change, now: float) -> Club:
    """The club's next version. Without a change, the same."""
    draft = replace(club, version=club.version + 1, at=now, booking=None)
    return club if (changed := change(draft)) is draft else outbox.after_booking(changed)


class LiveClub(Live[Club]):
    prefix = CLUB

    def __init__(
        self,
        club_id: str,
        log: Log,
        workers: Workers,
        changed: Callable[[Club | None, Club | None], None] = lambda old, new: None,
    ) -> None:
        super().__init__(club_id, log, changed)
        self._workers = workers

    @property
    def club(self) -> Club:
        return self.value

    async def change_with(self, period: Period, change: Callable[[Club, Books], Club]) -> Club:
        """A change that depends on the accounts, and on the sheets of a period and of all time."""
        async with self._lock:
            while True:
                await self._catch_up()
                await self._upgrade()
                old, books = self.club, await self._books({period, AllTime()})
                new = self._advanced(old, lambda club: change(club, books))  # noqa: B023
                with contextlib.suppress(OvertakenError):
                    return old if new is old else await self._commit(self._document, old, new)

    async def hear(self, live: LiveTable) -> None:
        """Read a table's messages, one a commit, and have it strike them out."""

        def heard(club: Club) -> Club:
            return outbox.heard(club, live.table, time.time())

        while self._advanced(self.club, heard) is not self.club:
            async with self._lock:
                await self._change(heard, reading=live)
        if live.table.has_messages:
            await live.change(lambda table: outbox.struck_out(table, self.club))

    async def books(self, periods: Collection[Period] = ()) -> tuple[Club, Books]:
        """The club, with its accounts and some of its sheets at that very version."""
        async with self._lock:
            while True:
                await self._upgrade()
                club, books = self.club, await self._books(periods)
                if self._behind or self._log.shared:
                    await self._catch_up()
                if self.club is club:
                    return club, books

    async def entries(
        self, period: Period, before: int | None, most: int
    ) -> tuple[Club, Books, list[Booking]]:
        """A period's last few, last first, with the sheets of their nights."""
        numbers, found = numbers_in(self.club, period), list[Booking]()
        last = numbers.stop if before is None else min(numbers.stop, before)
        while True:
            more = await self.bookings(range(numbers.start, last), most)
            club, books = await self.books({each.night for each in (*found, *more)})
            found += [b for b in more if period in periods_of(club, b, books.sheets[b.night])]
            if len(found) >= most or len(more) < most:
                return club, books, found[:most]
            last = more[-1].number

    async def nights(self, before: date, most: int) -> list[date]:
        names = await self._log.sheet_names(
            self._stream, sheet_name(date.min), sheet_name(before), most
        )
        return [night for name in names if isinstance(night := read_period(name), date)]

    async def bookings(self, numbers: range, most: int = len(ALL_NUMBERS)) -> list[Booking]:
        """The last few with these numbers, last first."""
        texts = await self._log.last_attachments(
            self._stream, numbers.start, numbers.stop - 1, most
        )
        with decoding(self._stream):
            return list(map(codec.read_booking, texts))

    def missing(self) -> ViudaError:
        return no_such_club()

    def _advanced(self, old: Club, change: Change) -> Club:
        new = advanced(old, change, time.time())
        return replace(new, old_books=False) if new is not old and new.old_books else new

    async def _upgrade(self) -> None:
        if self.club.old_books:
            await self._change(lambda c: replace(c, old_books=False) if c.old_books else c)

    async def _books(self, periods: Collection[Period]) -> Books:
        texts = await self._log.sheets(self._stream, [ACCOUNTS, *map(sheet_name, periods)])
        with decoding(self._stream):
            return codec.read_books(texts, periods)

    async def _entry(self, document: Json, old: Club | None, new: Club) -> tuple[LogEntry, Json]:
        # If another process has changed the books since `old`, this entry will be overtaken.
        entry, document = codec.entry_for(document, old, new)
        books = await self._worked_out_again(old, new) if old else None
        if booking := await self._as_booked(new):
            books = await self._entered(new, booking, books)
            entry = entry._replace(
                attachment_number=booking.number, attachment=codec.write_booking(booking)
            )
        return entry._replace(sheets=codec.write_books(books) if books else ()), document

    async def _worked_out_again(self, old: Club, new: Club) -> Books | None:
        """All the books, if they are an earlier release's or some games now count otherwise."""
        if old.old_books:
            name = sheet_name(AllTime())
            all_time = (await self._log.sheets(self._stream, [name])).get(name)
            bookings = await self.bookings(ALL_NUMBERS)
            return await self._workers.run("books", lambda: upgraded_books(new, bookings, all_time))
        if not await self._counts_anew(old, new):
            return None
        bookings = await self.bookings(ALL_NUMBERS)
        sheets = await self._workers.run("books", lambda: recounted(new, bookings))
        return replace(await self._books(()), sheets=sheets)

    async def _counts_anew(self, old: Club, new: Club) -> bool:
        """Whether a new season takes in some entries, or a merge concerns two people of a game."""
        if len(new.seasons) > len(old.seasons):
            late = await self.bookings(numbers_in(new, len(new.seasons)))
            return any(each.at >= new.seasons[-1].since for each in late)
        merged = await self.bookings(ALL_NUMBERS) if new.last_merge != old.last_merge else ()
        return any(once_each(old, each) != once_each(new, each) for each in merged)

    async def _as_booked(self, club: Club) -> Booking | None:
        """A game is taken back once, and as it was entered, though its table tells it afresh."""
        booking = club.booking
        if booking is None or booking.kind != "game" or not booking.reversal:
            return booking
        near = await self.bookings(numbers_around(booking.night))
        same = [each for each in near if each.key == booking.key]
        if len(same) != 1:
            return None
        reversal = same[0].reversed(booking.by, booking.note)
        return replace(reversal, number=numbers_of(reversal.night)[club.version], entered=club.at)

    async def _entered(self, club: Club, booking: Booking, whole: Books | None) -> Books:
        """The books after a booking: its own sheets, unless the `whole` is to be stored anyway."""

        async def read(*periods: Period) -> Books:
            if whole is None:
                return await self._books(periods)
            return replace(whole, sheets={at: whole.sheets.get(at, Sheet()) for at in periods})

        night = (await read(booking.night)).sheets[booking.night]
        after = (await read(*periods_of(club, booking, night))).entered(club, booking)
        return replace(after, sheets={**whole.sheets, **after.sheets}) if whole else after

    async def _rebuild(self, entries: list[LogEntry]) -> None:
        with decoding(self._stream):
            document = document_after(self._document, entries)
            club = codec.read_club(document, entries[-1].sequence, entries[-1].at)
        self._adopt(club, document)

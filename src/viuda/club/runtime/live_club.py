"""A club in memory, and its ledger in the log."""

import contextlib
import time
from bisect import bisect_left
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from datetime import date
from functools import partial
from itertools import islice
from operator import attrgetter

from viuda.club import codec
from viuda.club.codec.ledger import ACCOUNTS, read_batch, read_period, sheet_name, write_batch
from viuda.club.codec.upgrading import upgraded_books
from viuda.club.imports.importing import Past
from viuda.club.ledger.books import Books, periods_of, recounted
from viuda.club.ledger.periods import numbers_in
from viuda.club.ledger.sheets import Sheet
from viuda.club.model.bookings import (
    ALL_NUMBERS,
    AllTime,
    Batch,
    Booking,
    Period,
    numbers_around,
    numbers_of,
)
from viuda.club.model.club import Club, Import
from viuda.club.model.refusals import no_such_club
from viuda.club.runtime import outbox
from viuda.errors import ViudaError
from viuda.games.wire import Json
from viuda.room.codec import document_after
from viuda.room.codec.documents import LogEntry
from viuda.room.runtime.live import Live
from viuda.room.runtime.live_table import LiveTable
from viuda.room.runtime.log import CLUB, Log, OvertakenError, decoding
from viuda.room.runtime.workers import Answer, Workers

Change = Callable[[Club], Club]

# An old SQLite takes 999 values in a statement.
SHEETS_AT_ONCE = 900
SMALL_JOB = 100
_EVERY = ALL_NUMBERS.stop
_NUMBER = attrgetter("number")


def advanced(club: Club, change: Change, now: float) -> Club:
    """The club's next version. Without a change, the same."""
    draft = replace(club, version=club.version + 1, at=now, booking=None, batch=None)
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
        self._batches: dict[Import, Batch] = {}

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

    async def change_knowing(self, change: Callable[[Club, Past], Club]) -> Club:
        """A change that depends on everything that was ever entered."""
        async with self._lock:
            while True:
                await self._catch_up()
                await self._upgrade()
                old, past = self.club, await self._past()
                job = partial(self._advanced, old, lambda club: change(club, past))  # noqa: B023
                new = await self._workers.run("books", job)
                with contextlib.suppress(OvertakenError):
                    return old if new is old else await self._commit(self._document, old, new)

    async def _past(self) -> Past:
        batches = await self._batches_of(self.club)
        return Past(await self.bookings(ALL_NUMBERS), batches, await self._books(()))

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

    async def nights(self, before: date, most: int) -> tuple[Club, dict[date, Sheet]]:
        """The last few, last first. An import that was taken back leaves blank ones."""
        found: dict[date, Sheet] = {}
        while True:
            span = sheet_name(date.min), sheet_name(before)
            names = await self._log.sheet_names(self._stream, *span, most)
            nights = [night for name in names if isinstance(night := read_period(name), date)]
            club, books = await self.books(nights)
            found |= {night: books.sheets[night] for night in nights if books.sheets[night].totals}
            if len(found) >= most or len(nights) < most:
                return club, dict(islice(found.items(), most))
            before = nights[-1]

    async def bookings(self, numbers: range, most: int = _EVERY) -> list[Booking]:
        """The last few with these numbers, last first."""
        found, batches = list[Booking](), await self._batches_of(self.club)
        first, stop = max(numbers.start, ALL_NUMBERS.start), numbers.stop
        while len(found) < most:
            texts = await self._log.last_attachments(self._stream, first, stop - 1, most)
            with decoding(self._stream):
                more = list(map(codec.read_booking, texts))
            # An import that is taken back takes along the reversals of its own games.
            found += [each for each in more if not each.imported or each.imported in batches]
            if len(more) < most:
                break
            stop = more[-1].number
        for batch in batches.values():
            ends = [bisect_left(batch.bookings, n, key=_NUMBER) for n in (first, numbers.stop)]
            found += batch.bookings[max(ends[0], ends[1] - most) : ends[1]]
        return sorted(found, key=_NUMBER, reverse=True)[:most]

    async def _batches_of(self, club: Club) -> dict[int, Batch]:
        """By version. A batch never changes, so each is read once."""
        batches = {}
        for each in club.imports:
            if (batch := self._batches.get(each)) is None:
                texts = await self._log.last_attachments(
                    self._stream, each.version, each.version, 1
                )
                with decoding(self._stream):
                    [text] = texts
                    batch = await self._workers.run("books", partial(read_batch, text))
            batches[each] = batch
        self._batches = batches
        return {each.version: batch for each, batch in batches.items()}

    def missing(self) -> ViudaError:
        return no_such_club()

    def _advanced(self, old: Club, change: Change) -> Club:
        new = advanced(old, change, time.time())
        return replace(new, old_books=False) if new is not old and new.old_books else new

    async def _upgrade(self) -> None:
        if self.club.old_books:
            await self._change(lambda c: replace(c, old_books=False) if c.old_books else c)

    async def _books(self, periods: Collection[Period]) -> Books:
        names, texts = [ACCOUNTS, *map(sheet_name, periods)], dict[str, str]()
        for first in range(0, len(names), SHEETS_AT_ONCE):
            texts |= await self._log.sheets(self._stream, names[first : first + SHEETS_AT_ONCE])
        with decoding(self._stream):
            return await self._working(len(periods), lambda: codec.read_books(texts, periods))

    async def _working(self, size: int, job: Callable[[], Answer]) -> Answer:
        """A large job must not hold up the tables."""
        return await self._workers.run("books", job) if size > SMALL_JOB else job()

    async def _entry(self, document: Json, old: Club | None, new: Club) -> tuple[LogEntry, Json]:
        # If another process has changed the books since `old`, this entry will be overtaken.
        entry, document = codec.entry_for(document, old, new)
        books = await self._worked_out_again(old, new) if old else None
        if booking := await self._as_booked(new):
            books = await self._entered(new, [booking], books)
            text = codec.write_booking(booking)
            entry = entry._replace(attachment_number=booking.number, attachment=text)
        elif new.batch and books is None:
            books = await self._entered(new, new.batch.bookings, None)
            text = await self._workers.run("books", partial(write_batch, new.batch))
            entry = entry._replace(attachment_number=new.version, attachment=text)
        if books is None:
            return entry, document
        sheets = await self._working(len(books.sheets), partial(codec.write_books, books))
        return entry._replace(sheets=sheets), document

    async def _worked_out_again(self, old: Club, new: Club) -> Books | None:
        """All the books, if they are an earlier release's or some games now count otherwise."""
        if old.old_books:
            name = sheet_name(AllTime())
            all_time = (await self._log.sheets(self._stream, [name])).get(name)
            bookings = await self.bookings(ALL_NUMBERS)
            return await self._workers.run("books", lambda: upgraded_books(new, bookings, all_time))
        if len(new.imports) >= len(old.imports) and not await self._counts_anew(old, new):
            return None
        gone = {each.version for each in old.imports} - {each.version for each in new.imports}
        bookings, books = await self.bookings(ALL_NUMBERS), await self._books(())

        def work() -> Books:
            blank: dict[Period, Sheet] = dict.fromkeys((each.night for each in bookings), Sheet())
            sheets = blank | recounted(new, (b for b in bookings if b.imported not in gone))
            accounts = books.accounts_after(new, new.batch.bookings if new.batch else ())
            return Books(sheets, {name: accounts[name] for name in sheets[AllTime()].totals})

        return await self._workers.run("books", work)

    async def _counts_anew(self, old: Club, new: Club) -> bool:
        """Whether a new season takes in some entries, or a merge concerns two people of a game."""
        if len(new.seasons) > len(old.seasons):
            if new.seasons[-1] == old.seasons[-1]:
                return True
            late = await self.bookings(numbers_in(new, len(new.seasons)))
            return any(each.at >= new.seasons[-1].since for each in late)
        if new.last_merge == old.last_merge:
            return False
        return any(
            len(set(map(old.known_as, each.rows))) != len(set(map(new.known_as, each.rows)))
            for each in await self.bookings(ALL_NUMBERS)
        )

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

    async def _entered(self, club: Club, new: Sequence[Booking], whole: Books | None) -> Books:
        """The books after some bookings: their own sheets, unless the `whole` is stored anyway."""
        if whole is None:
            nights = (await self._books({each.night for each in new})).sheets
            longer = {at for each in new for at in periods_of(club, each, nights[each.night])[1:]}
            books = await self._books(longer)
            whole = replace(books, sheets={**nights, **books.sheets})
        return await self._working(len(new), partial(whole.entered, club, new))

    async def _rebuild(self, entries: list[LogEntry]) -> None:
        with decoding(self._stream):
            document = document_after(self._document, entries)
            club = codec.read_club(document, entries[-1].sequence, entries[-1].at)
        self._adopt(club, document)

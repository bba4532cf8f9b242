"""A club in memory, and its ledger in the log."""

import time
from collections.abc import Callable, Iterable
from dataclasses import replace
from datetime import date

from viuda.club import codec, letters
from viuda.club.bookings import Booking, Period
from viuda.club.club import Club
from viuda.club.codec.ledger import read_period, sheet_name
from viuda.club.refusals import no_such_club
from viuda.club.sheets import Sheet, entered
from viuda.errors import ViudaError
from viuda.games.wire import Json
from viuda.room.codec import document_after
from viuda.room.live import Live
from viuda.room.live_table import LiveTable
from viuda.room.log import CLUB, Entry, Log, OvertakenError, decoding

Change = Callable[[Club], Club]


def advanced(club: Club, change: Change, now: float) -> Club:
    """The club's next version. Without a change, the same."""
    draft = replace(club, version=club.version + 1, at=now, booking=None)
    return club if (changed := change(draft)) is draft else letters.after_booking(changed)


class LiveClub(Live[Club]):
    """`changed` is called with the old club and the new one, whichever process made the change."""

    def __init__(
        self, club_id: str, log: Log, changed: Callable[[Club | None, Club | None], None]
    ) -> None:
        super().__init__(CLUB + club_id, log)
        self.id, self._changed = club_id, changed

    @property
    def club(self) -> Club:
        return self.value

    async def change_with(self, period: Period, change: Callable[[Club, Sheet], Club]) -> Club:
        """A change that depends on a period's totals."""
        async with self._lock:
            while True:
                await self._catch_up()
                old, sheet = self.club, (await self.sheets([period]))[period]
                new = self._advanced(old, lambda club: change(club, sheet))  # noqa: B023
                try:
                    return old if new is old else await self._commit(self._document, old, new)
                except OvertakenError:
                    continue

    async def hear(self, live: LiveTable) -> None:
        """Read a table's letters, one a commit, and have it strike them out."""

        def heard(club: Club) -> Club:
            return letters.heard(club, live.table, time.time())

        while self._advanced(self.club, heard) is not self.club:
            async with self._lock:
                await self._change(heard, reading=live)
        if live.table.has_letters:
            await live.change(lambda table: letters.struck_out(table, self.club))

    async def sheets(self, periods: Iterable[Period]) -> dict[Period, Sheet]:
        names = {period: sheet_name(period) for period in periods}
        found = await self._log.sheets(self._key, list(names.values())) if names else {}
        with decoding(self._key):
            return {
                period: codec.read_sheet(found[name]) if name in found else Sheet()
                for period, name in names.items()
            }

    async def with_sheets(self, periods: Iterable[Period]) -> tuple[Club, dict[Period, Sheet]]:
        """Some sheets, and a club that is new enough to know everybody in them."""
        sheets = await self.sheets(periods)
        await self.catch_up()
        return self.club, sheets

    async def nights(self, before: date, most: int) -> list[date]:
        names = await self._log.sheet_names(
            self._key, sheet_name(date.min), sheet_name(before), most
        )
        return [night for name in names if isinstance(night := read_period(name), date)]

    async def bookings(self, numbers: range, most: int) -> list[Booking]:
        """The last few with these numbers, last first."""
        texts = await self._log.last_hands(self._key, numbers.start, numbers.stop - 1, most)
        with decoding(self._key):
            return list(map(codec.read_booking, texts))

    def _missing(self) -> ViudaError:
        return no_such_club()

    def _advanced(self, old: Club, change: Change) -> Club:
        return advanced(old, change, time.time())

    async def _entry(self, document: Json, old: Club | None, new: Club) -> tuple[Entry, Json]:
        entry, document = codec.entry_for(document, old, new)
        if (booking := new.booking) is None:
            return entry, document
        # If another process has changed these sheets since `old`, this entry will be overtaken.
        sheets = entered(await self.sheets(booking.periods), booking, new.known_as)
        if not sheets:
            return entry, document
        written = tuple((sheet_name(at), codec.write_sheet(each)) for at, each in sheets.items())
        told = codec.write_booking(booking)
        return entry._replace(hand_number=booking.number, hand=told, sheets=written), document

    async def _rebuild(self, entries: list[Entry]) -> None:
        with decoding(self._key):
            document = document_after(self._document, entries)
            club = codec.read_club(document, entries[-1].sequence, entries[-1].at)
        self._adopt(club, document)

    def _adopt(self, club: Club | None, document: Json) -> None:
        old = self._value
        super()._adopt(club, document)
        self._changed(old, club)

"""What follows from a club's entries: results by period, and one account in each currency."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

from viuda.club.ledger.account import Account
from viuda.club.ledger.sheets import Sheet
from viuda.club.model.bookings import AllTime, Booking, Period, Row, last_played_last
from viuda.club.model.club import Club


@dataclass(frozen=True)
class Books:
    """`sheets` are those that were asked for. `accounts` go by currency, the last played last."""

    sheets: Mapping[Period, Sheet] = field(default_factory=dict)
    accounts: Mapping[str, Account] = field(default_factory=dict)

    def account(self, currency: str) -> Account:
        return self.accounts.get(currency, Account())

    def entered(self, club: Club, booking: Booking) -> "Books":
        """The sheets must be those of the booking's periods."""
        counted = once_each(club, booking)
        sheets = {period: each.entered(counted, period) for period, each in self.sheets.items()}
        account = self.account(booking.currency).entered(club, booking)
        return Books(sheets, last_played_last(self.accounts, booking, account))


def once_each(club: Club, booking: Booking) -> Booking:
    """Whoever was in a game under two names has played it once."""
    names: dict[int, list[int]] = {}
    for who in sorted(booking.rows):
        names.setdefault(club.known_as(who), []).append(who)
    if len(names) == len(booking.rows) or booking.kind != "game" or booking.carried:
        return booking
    rows = {}
    for own in names.values():
        row = Row(*map(sum, zip(*(booking.rows[who] for who in own), strict=True)))
        once = -1 if booking.reversal else 1
        rows[own[0]] = row._replace(games=once, wins=once if row.wins else 0)
    return replace(booking, rows=rows)


def periods_of(club: Club, booking: Booking, night: Sheet) -> tuple[Period, ...]:
    """Its night, whose sheet is given, its season and all time."""
    return booking.night, club.season_of(night.moment_of(booking)), AllTime()


def recounted(club: Club, bookings: Iterable[Booking]) -> dict[Period, Sheet]:
    """Every sheet, from all of a club's entries."""
    sheets: dict[Period, Sheet] = dict.fromkeys(range(1, len(club.seasons) + 1), Sheet())
    for booking in sorted(bookings, key=lambda each: each.version):
        counted = once_each(club, booking)
        for period in periods_of(club, booking, sheets.get(booking.night, Sheet())):
            sheets[period] = sheets.get(period, Sheet()).entered(counted, period)
    return sheets

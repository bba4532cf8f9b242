"""What follows from a club's entries: results by period, and one account in each currency."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from viuda.club.ledger.account import Account
from viuda.club.ledger.sheets import Sheet
from viuda.club.model.bookings import AllTime, Booking, Period
from viuda.club.model.club import Club


@dataclass(frozen=True)
class Books:
    """`sheets` are those that were asked for. `accounts` go by currency, the last used last."""

    sheets: Mapping[Period, Sheet] = field(default_factory=dict)
    accounts: Mapping[str, Account] = field(default_factory=dict)

    def account(self, currency: str) -> Account:
        return self.accounts.get(currency, Account())

    def entered(self, club: Club, booking: Booking) -> "Books":
        """The sheets must be those of the booking's periods."""
        sheets = {period: each.entered(booking, period) for period, each in self.sheets.items()}
        others = {name: each for name, each in self.accounts.items() if name != booking.currency}
        account = self.account(booking.currency).entered(club, booking)
        return Books(sheets, others | {booking.currency: account})


def periods_of(club: Club, booking: Booking, night: Sheet) -> tuple[Period, ...]:
    """Its night, whose sheet is given, its season and all time."""
    return booking.night, club.season_of(night.moment_of(booking)), AllTime()


def recounted(club: Club, bookings: Iterable[Booking]) -> dict[Period, Sheet]:
    """Every sheet, from all of a club's entries."""
    sheets: dict[Period, Sheet] = dict.fromkeys(range(1, len(club.seasons) + 1), Sheet())
    for booking in sorted(bookings, key=lambda each: each.version):
        for period in periods_of(club, booking, sheets.get(booking.night, Sheet())):
            sheets[period] = sheets.get(period, Sheet()).entered(booking, period)
    return sheets

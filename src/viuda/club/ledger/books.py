"""What follows from a club's entries: results by period, and one account in each currency."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from math import inf

from viuda.club.ledger.account import Account
from viuda.club.ledger.sheets import Sheet
from viuda.club.model.bookings import AllTime, Booking, Period, Row, last_played_last
from viuda.club.model.club import Club
from viuda.club.model.members import Role


@dataclass(frozen=True)
class Books:
    """`sheets` are those that were asked for. `accounts` go by currency, the last played last."""

    sheets: Mapping[Period, Sheet] = field(default_factory=dict)
    accounts: Mapping[str, Account] = field(default_factory=dict)

    def account(self, currency: str) -> Account:
        return self.accounts.get(currency, Account())

    def entered(self, club: Club, bookings: Sequence[Booking]) -> "Books":
        """It must have the sheets of the bookings' periods, if there are any yet."""
        return Books(_counted(self.sheets, club, bookings), self.accounts_after(club, bookings))

    def accounts_after(self, club: Club, bookings: Iterable[Booking]) -> Mapping[str, Account]:
        accounts = self.accounts
        for booking in bookings:
            account = accounts.get(booking.currency, Account()).entered(club, booking)
            accounts = last_played_last(accounts, booking, account)
        return accounts


def as_counted(club: Club, booking: Booking) -> Booking:
    """Whoever was in a game under two names has played it once, and all but bots have a place."""
    if booking.kind != "game" or booking.carried:
        return booking
    sign, first = -1 if booking.reversal else 1, dict[int, int]()
    rows, given = dict[int, Row](), dict[int, float]()
    for name in sorted(booking.rows):
        who, row = first.setdefault(club.known_as(name), name), booking.rows[name]
        if who in rows:
            row = row.plus(rows[who])
            row = row._replace(games=sign, wins=sign if row.wins else 0)
        rows[who], given[who] = row, min(booking.places.get(name, inf), given.get(who, inf))
    order = {
        who: (given[who], -sign * row.balance if given[who] == inf else 0)
        for who, row in rows.items()
        if club.members[who].role is not Role.BOT
    }
    ranked = sorted(order.values())
    places = {who: ranked.index(each) + 1 for who, each in order.items()}
    return replace(booking, rows=rows, places=places)


def periods_of(club: Club, booking: Booking, night: Sheet) -> tuple[Period, ...]:
    """Its night, whose sheet is given, its season and all time."""
    return booking.night, club.season_of(night.moment_of(booking)), AllTime()


def _counted(
    before: Mapping[Period, Sheet], club: Club, bookings: Iterable[Booking]
) -> dict[Period, Sheet]:
    sheets, own, blank = dict(before), dict[Period, list[Booking]](), Sheet()
    for booking in bookings:
        night, counted = sheets.get(booking.night, blank), as_counted(club, booking)
        for period in periods_of(club, booking, night):
            own.setdefault(period, []).append(counted)
        sheets[booking.night] = night.noting(booking)
    return sheets | {at: sheets.get(at, blank).entered(each) for at, each in own.items()}


def recounted(club: Club, bookings: Iterable[Booking]) -> dict[Period, Sheet]:
    """Every sheet, from all of a club's entries."""
    periods: list[Period] = [*range(1, len(club.seasons) + 1), AllTime()]
    in_order = sorted(bookings, key=lambda each: (each.version, each.number))
    return _counted(dict.fromkeys(periods, Sheet()), club, in_order)


def standing(bookings: Sequence[Booking]) -> list[Booking]:
    """The games and corrections that have not been taken back, the earliest first."""
    gone = {each.key for each in bookings if each.reversal}
    left = (each for each in bookings if not each.lines and each.key not in gone)
    return sorted(left, key=lambda each: (each.night, each.at, each.number))

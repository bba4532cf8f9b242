"""The entries of a club's ledger, and the periods that they count in. Amounts are in hundredths."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from operator import add
from typing import Literal, NamedTuple, Self, TypeVar

from viuda.room.money.payments import Payment

# A booking's number is its night and then the club's version, so that the log sorts them by date.
_A_NIGHT = 10**9
# An import enters many in one version, so those are counted apart, from here on.
FIRST_IMPORTED = _A_NIGHT // 2

Kept = TypeVar("Kept")


class Row(NamedTuple):
    """One person's part in a booking, or in many. `settled` is payments made, less those got."""

    games: int = 0
    wins: int = 0
    stakes: int = 0
    rebuys: int = 0
    paid: int = 0
    taken: int = 0
    corrected: int = 0
    settled: int = 0

    @property
    def balance(self) -> int:
        return self.taken - self.paid + self.corrected

    def plus(self, other: "Row") -> "Row":
        return Row._make(map(add, self, other))


@dataclass(frozen=True)
class AllTime:
    pass


# A night by its date, or a season by its number.
Period = date | int | AllTime


@dataclass(frozen=True, kw_only=True)
class Booking:
    """`at` is when it happened, and it is listed under `night`. `lines` are the payments in it.

    A reversal has the same `key`, `at` and `lines`, and every number of its rows negated.
    A game is `carried` if it is the totals of several, which is all that release 0.1.0 kept.
    One that is `paid` was settled on its night, and changes nobody's due. `places` may leave people
    out, who then go by net result. `imported` is the version of the import that it came in.
    `shared` is what a game's counts were short by, if that was shared among its players.
    `by` is the member who entered it, unless a table did. The club sets `number` and `entered`.
    """

    kind: Literal["game", "payment", "all_paid", "correction"]
    key: str
    at: float
    night: date
    rows: Mapping[int, Row]
    lines: tuple[Payment, ...] = ()
    currency: str = ""
    table: str | None = None
    game: str | None = None
    carried: bool = False
    paid: bool = False
    places: Mapping[int, int] = field(default_factory=dict)
    imported: int = 0
    shared: int = 0
    by: int | None = None
    note: str = ""
    reversal: bool = False
    number: int = 0
    entered: float = 0

    def __post_init__(self) -> None:
        assert not sum(row.balance for row in self.rows.values()), "no money is made or lost"
        assert not sum(row.settled for row in self.rows.values()), "a payment has two ends"

    @property
    def version(self) -> int:
        """The club's, as it was entered."""
        return self.imported if self.imported and not self.reversal else self.number % _A_NIGHT

    def reversed(self, by: int | None = None, note: str = "") -> Self:
        rows = {who: Row(*(-each for each in row)) for who, row in self.rows.items()}
        return replace(self, rows=rows, reversal=True, by=by, note=note)


@dataclass(frozen=True)
class Batch:
    """The bookings of one import, and each of their people's `names` as the file had it."""

    bookings: tuple[Booking, ...]
    names: tuple[tuple[int, str], ...] = ()


def last_played_last(kept: Mapping[str, Kept], booking: Booking, new: Kept) -> dict[str, Kept]:
    """What is kept by currency, after a booking. Only a game moves its currency to the end."""
    if booking.kind == "game" and not booking.reversal:
        others = {name: each for name, each in kept.items() if name != booking.currency}
        return others | {booking.currency: new}
    first = {} if booking.currency in kept else {booking.currency: new}
    return {**first, **kept, booking.currency: new}


def numbers_of(night: date) -> range:
    return range(night.toordinal() * _A_NIGHT, (night.toordinal() + 1) * _A_NIGHT)


def numbers_around(night: date) -> range:
    """Where a moment of this night may be listed, whatever the club's zone has been."""
    apart = timedelta(days=2)
    return range(numbers_of(night - apart).start, numbers_of(night + apart).stop)


# Below these lie the batches, each under its version.
ALL_NUMBERS = range(numbers_of(date.min).start, numbers_of(date.max).stop)

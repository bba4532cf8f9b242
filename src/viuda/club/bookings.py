"""The entries of a club's ledger, and the periods that they count in. Amounts are in hundredths."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import date
from typing import Literal, NamedTuple, Self

# A booking's number is its night and then the club's version, so that the log sorts them by date.
_A_NIGHT = 10**9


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

    @property
    def due(self) -> int:
        """What they are still owed."""
        return self.balance + self.settled

    def plus(self, other: "Row") -> "Row":
        return Row(*map(int.__add__, self, other))


@dataclass(frozen=True)
class AllTime:
    pass


# A night by its date, or a season by its number.
Period = date | int | AllTime


@dataclass(frozen=True, kw_only=True)
class Booking:
    """`at` is when it happened, and `periods` those that it counts in, the shortest first.

    It is listed under `night`. A reversal has the same `key` and `at`, and every number negated.
    A game is `carried` if it is the totals of several, which is all that release 0.1.0 kept.
    `by` is the member who entered it, unless a table did. The club sets `number` and `entered`.
    """

    kind: Literal["game", "payment", "correction"]
    key: str
    at: float
    night: date
    periods: tuple[Period, ...]
    rows: Mapping[int, Row]
    currency: str = ""
    table: str | None = None
    game: str | None = None
    carried: bool = False
    by: int | None = None
    note: str = ""
    reversal: bool = False
    number: int = 0
    entered: float = 0

    def __post_init__(self) -> None:
        assert not sum(row.balance for row in self.rows.values()), "no money is made or lost"
        assert not sum(row.settled for row in self.rows.values()), "a payment has two ends"

    def reversed(self, by: int | None = None, note: str = "") -> Self:
        rows = {who: Row(*(-each for each in row)) for who, row in self.rows.items()}
        return replace(self, rows=rows, reversal=True, by=by, note=note)


def numbers_of(night: date) -> range:
    return range(night.toordinal() * _A_NIGHT, (night.toordinal() + 1) * _A_NIGHT)

"""Running totals for a period. A sheet is as large after ten thousand games as after a hundred."""

from bisect import bisect_left
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from viuda.club.bookings import Booking, Period, Row
from viuda.room.payments import Payment, payments

MOST_POINTS = 48
MOST_MADE = 200


class Point(NamedTuple):
    """What the bookings from `since` to `at`, `weight` of them, did to each balance."""

    since: float
    at: float
    weight: int
    changes: Mapping[int, int]


class Made(NamedTuple):
    """A payment that is marked as made, by the number of its booking."""

    number: int
    key: str
    payment: Payment


@dataclass(frozen=True, kw_only=True)
class Totals:
    """In one currency. Rows go by the ids of the time, so a merge or its undoing changes none.

    `plan` is what was left to pay after the last payment.
    """

    games: int = 0
    rows: Mapping[int, Row] = field(default_factory=dict)
    points: tuple[Point, ...] = ()
    made: tuple[Made, ...] = ()
    plan: tuple[Payment, ...] = ()

    def by_person(self, known_as: Callable[[int], int]) -> dict[int, Row]:
        rows: dict[int, Row] = {}
        for who, row in self.rows.items():
            now = known_as(who)
            rows[now] = rows[now].plus(row) if now in rows else row
        return rows

    def to_pay(self, known_as: Callable[[int], int]) -> list[Payment]:
        """People pay all at once, so one payment that is made must not reshuffle the others."""
        dues = {who: row.due for who, row in self.by_person(known_as).items() if row.due}
        left = dict(dues)
        for payer, payee, amount in self.plan:
            left[payer] = left.get(payer, 0) + amount
            left[payee] = left.get(payee, 0) - amount
        return payments(dues) if any(left.values()) else list(self.plan)


@dataclass(frozen=True, kw_only=True)
class Sheet:
    """`totals` go by currency, the last used last.

    `reversed` holds the keys of the bookings taken back, of those whose shortest period this is.
    `corrected` is the club's version at the last correction.
    """

    totals: Mapping[str, Totals] = field(default_factory=dict)
    reversed: frozenset[str] = frozenset()
    corrected: int = 0


def entered(
    sheets: Mapping[Period, Sheet], booking: Booking, known_as: Callable[[int], int]
) -> dict[Period, Sheet]:
    """The sheets of a booking's periods after it, or none if it takes back what is gone."""
    shortest = booking.periods[0]
    # An organiser and the table may both take a game back.
    if booking.reversal and booking.key in sheets[shortest].reversed:
        return {}
    after = {period: _on_sheet(sheet, booking, known_as) for period, sheet in sheets.items()}
    if booking.reversal:
        taken_back = after[shortest].reversed | {booking.key}
        after[shortest] = replace(after[shortest], reversed=taken_back)
    return after


def _on_sheet(sheet: Sheet, booking: Booking, known_as: Callable[[int], int]) -> Sheet:
    old = sheet.totals.get(booking.currency, Totals())
    rows = {**old.rows}
    for who, row in booking.rows.items():
        rows[who] = rows.get(who, Row()).plus(row)
    new = replace(old, rows={who: row for who, row in rows.items() if any(row)})
    if booking.kind == "payment":
        new = _paid(old, new, booking, known_as)
    else:
        games = old.games + (_games_in(booking) if booking.kind == "game" else 0)
        new = replace(new, games=games, points=_plotted(old.points, booking))
    if booking.kind == "correction" and not booking.reversal:
        sheet = replace(sheet, corrected=int(booking.key))
    others = {name: each for name, each in sheet.totals.items() if name != booking.currency}
    return replace(sheet, totals={**others, booking.currency: new})


def _games_in(booking: Booking) -> int:
    sign = -1 if booking.reversal else 1
    return sign * (max(abs(row.games) for row in booking.rows.values()) if booking.carried else 1)


def payment_in(booking: Booking) -> Payment:
    payee, payer = sorted(booking.rows, key=lambda who: booking.rows[who].settled)
    return Payment(payer, payee, booking.rows[payer].settled)


def _paid(old: Totals, new: Totals, booking: Booking, known_as: Callable[[int], int]) -> Totals:
    payer, payee, amount = payment = payment_in(booking)
    plan = old.to_pay(known_as)
    if booking.reversal:
        made = tuple(each for each in old.made if each.key != booking.key)
        restored = Payment(payee, payer, amount)
        # A payment that was never suggested is not suggested for having been taken back.
        plan = [*plan, restored] if tuple(plan) == old.plan else []
    else:
        made = (*old.made[1 - MOST_MADE :], Made(booking.number, booking.key, payment))
        plan = [each for each in plan if each != payment]
    return replace(new, made=made, plan=tuple(plan))


def _plotted(points: tuple[Point, ...], booking: Booking) -> tuple[Point, ...]:
    """A point for each booking, until there are too many. Then the lightest neighbours join."""
    changes = {who: row.balance for who, row in booking.rows.items()}
    point, plot = Point(booking.at, booking.at, 1, changes), list(points)
    place = bisect_left(plot, booking.at, key=lambda each: each.at)
    if place < len(plot) and plot[place].since <= booking.at:
        plot[place] = _joined(plot[place], point)
    else:
        plot.insert(place, point)
    if len(plot) > MOST_POINTS:
        place = min(range(MOST_POINTS), key=lambda at: plot[at].weight + plot[at + 1].weight)
        plot[place : place + 2] = [_joined(plot[place], plot[place + 1])]
    return tuple(plot)


def _joined(one: Point, other: Point) -> Point:
    changes = {**one.changes}
    for who, change in other.changes.items():
        changes[who] = changes.get(who, 0) + change
    return Point(one.since, max(one.at, other.at), one.weight + other.weight, changes)

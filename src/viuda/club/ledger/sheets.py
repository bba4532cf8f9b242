"""A period's results, and no debts. A sheet is as large after ten thousand games as a hundred."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from operator import add
from typing import NamedTuple, Self

from viuda.club.model.bookings import Booking, Row, last_played_last
from viuda.room.money.payments import Payment

MOST_POINTS = 48
MOST_MADE = 200
# So many of a night's last games can be taken back before it forgets when the one before was.
MOST_LAST_GAMES = 20


class Point(NamedTuple):
    """What the bookings from `since` to `at`, `weight` of them, did to each balance."""

    since: float
    at: float
    weight: int
    changes: Mapping[int, int]


class Made(NamedTuple):
    """A payment that is marked as made, alone or with the `whole` list, by its booking."""

    number: int
    key: str
    at: float
    whole: bool
    payment: Payment


class Finish(NamedTuple):
    """Somebody's place in a game `of` so many people. So many have it, if they `tied`."""

    who: int
    place: int
    tied: int
    of: int


@dataclass(frozen=True, kw_only=True)
class Totals:
    """In one currency. Rows go by the ids of the time, unless a game has two of one person.

    `finishes` says how often each happened, from which any way of giving points follows.
    """

    games: int = 0
    rows: Mapping[int, Row] = field(default_factory=dict)
    finishes: Mapping[Finish, int] = field(default_factory=dict)
    points: tuple[Point, ...] = ()
    made: tuple[Made, ...] = ()

    def by_person(self, known_as: Callable[[int], int]) -> dict[int, Row]:
        rows: dict[int, Row] = {}
        for who, row in self.rows.items():
            now = known_as(who)
            rows[now] = rows[now].plus(row) if now in rows else row
        return rows

    def entered(self, bookings: Iterable[Booking]) -> "Totals":
        games, rows, finishes = self.games, dict(self.rows), dict(self.finishes)
        plot, made = list(self.points), self.made
        for booking in bookings:
            for who, row in booking.rows.items():
                rows[who] = rows[who].plus(row) if who in rows else row
            if booking.lines:
                made = _marked(made, booking)
                continue
            _plot(plot, booking)
            games += _games_in(booking) if booking.kind == "game" else 0
            places = list(booking.places.values())
            for who, place in booking.places.items():
                finish = Finish(who, place, places.count(place), len(places))
                finishes[finish] = finishes.get(finish, 0) + (-1 if booking.reversal else 1)
        rows = {who: row for who, row in rows.items() if any(row)}
        finishes = {finish: count for finish, count in finishes.items() if count > 0}
        return Totals(games=games, rows=rows, finishes=finishes, points=tuple(plot), made=made)


_NOTHING = Totals()


@dataclass(frozen=True, kw_only=True)
class Sheet:
    """`totals` go by currency, the last played last. Only a night's sheet has the rest.

    `reversed` holds the keys of the bookings taken back, and `corrected` is the club's version at
    the last correction or typed result. `last_games` has the times of its last few games, and
    `moments` the time that dates each of its other entries, by key.
    """

    totals: Mapping[str, Totals] = field(default_factory=dict)
    reversed: frozenset[str] = frozenset()
    corrected: int = 0
    last_games: tuple[float, ...] = ()
    moments: Mapping[str, float] = field(default_factory=dict)

    def moment_of(self, booking: Booking) -> float:
        """What puts an entry of this night in a season. It goes with the last game before it."""
        if booking.kind == "game":
            return booking.at
        return self.moments.get(booking.key, max(self.last_games, default=booking.at))

    def entered(self, bookings: Sequence[Booking]) -> Self:
        """They are as `books.as_counted` gives them."""
        totals = dict(self.totals)
        for booking in bookings:
            totals = last_played_last(totals, booking, totals.get(booking.currency, _NOTHING))
        for currency in {each.currency for each in bookings}:
            totals[currency] = totals[currency].entered(
                each for each in bookings if each.currency == currency
            )
        return replace(self, totals=totals)

    def noting(self, booking: Booking) -> Self:
        """For a night's sheet."""
        times = list(self.last_games)
        if booking.reversal:
            if booking.kind == "game" and booking.at in times:
                times.remove(booking.at)
            return replace(self, reversed=self.reversed | {booking.key}, last_games=tuple(times))
        if booking.kind == "game":
            last = tuple(sorted([*times, booking.at])[-MOST_LAST_GAMES:])
            typed = booking.version if booking.by and not booking.table else self.corrected
            return replace(self, last_games=last, corrected=typed)
        return replace(
            self,
            corrected=booking.version if booking.kind == "correction" else self.corrected,
            moments={**self.moments, booking.key: self.moment_of(booking)},
        )


def _games_in(booking: Booking) -> int:
    sign = -1 if booking.reversal else 1
    return sign * (max(abs(row.games) for row in booking.rows.values()) if booking.carried else 1)


def _marked(made: tuple[Made, ...], booking: Booking) -> tuple[Made, ...]:
    if booking.reversal:
        return tuple(each for each in made if each.key != booking.key)
    whole = booking.kind == "all_paid"
    more = (
        Made(booking.number, booking.key, booking.entered, whole, each) for each in booking.lines
    )
    return (*made, *more)[-MOST_MADE:]


def _plot(plot: list[Point], booking: Booking) -> None:
    """A point for each booking, until there are too many. Then the lightest neighbours join."""
    changes = {who: row.balance for who, row in booking.rows.items()}
    point = Point(booking.at, booking.at, 1, changes)
    place = bisect_left(plot, booking.at, key=lambda each: each.at)
    if place < len(plot) and plot[place].since <= booking.at:
        plot[place] = _joined(plot[place], point)
    else:
        plot.insert(place, point)
    if len(plot) > MOST_POINTS:
        weights = [each.weight for each in plot]
        pairs = list(map(add, weights, weights[1:]))
        place = pairs.index(min(pairs))
        plot[place : place + 2] = [_joined(plot[place], plot[place + 1])]


def _joined(one: Point, other: Point) -> Point:
    changes = {**one.changes}
    for who, change in other.changes.items():
        changes[who] = changes.get(who, 0) + change
    return Point(one.since, max(one.at, other.at), one.weight + other.weight, changes)

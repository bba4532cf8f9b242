"""Ranking people by money, wins or points, and a season's champions."""

from collections import Counter
from datetime import date
from fractions import Fraction

from viuda.club.ledger.sheets import Finish, Sheet, Totals
from viuda.club.model.bookings import Period
from viuda.club.model.club import Club, Ranking
from viuda.club.model.members import Role
from viuda.view_types.ledger import Champions


def ranking_of(club: Club, period: Period) -> Ranking:
    """A night goes by its season's, and all time by the present one's. Both count every game."""
    if isinstance(period, int):
        return club.seasons[period - 1].ranking
    season = club.season_of(club.end_of(period)) if isinstance(period, date) else len(club.seasons)
    return club.seasons[season - 1].ranking._replace(best=0)


def most_used(sheet: Sheet) -> str | None:
    """The currency of the most games, and of two the later."""
    played = [name for name, each in sheet.totals.items() if each.games]
    return max(reversed(played), key=lambda name: sheet.totals[name].games, default=None)


def _worth(finish: Finish, ranking: Ranking) -> Fraction:
    """Those who tie share the points of their places."""
    first, last = finish.place, finish.place + finish.tied - 1
    if ranking.points:
        hundredths = sum(round(100 * each) for each in ranking.points[first - 1 : last])
        return Fraction(hundredths, 100 * finish.tied)
    return finish.of + 1 - Fraction(first + last, 2)


def _points(club: Club, sheet: Sheet, ranking: Ranking) -> dict[int, Fraction]:
    earned: dict[int, Counter[Fraction]] = {}
    for totals in sheet.totals.values():
        for finish, count in totals.finishes.items():
            own = earned.setdefault(club.known_as(finish.who), Counter())
            own[_worth(finish, ranking)] += count
    points = dict.fromkeys(earned, Fraction(0))
    for who, own in earned.items():
        left = ranking.best or own.total()
        for worth in sorted(own, reverse=True):
            points[who] += worth * min(own[worth], left)
            left -= min(own[worth], left)
    return points


def scores(club: Club, sheet: Sheet, ranking: Ranking, currency: str) -> dict[int, Fraction]:
    """What each person is ranked by. Wins and points are those of every currency, and no bot's."""
    if ranking.by == "points":
        return _points(club, sheet, ranking)
    if ranking.by == "money":
        rows = sheet.totals.get(currency, Totals()).by_person(club.known_as).items()
        return {who: Fraction(row.balance, 100) for who, row in rows if row.games or row.balance}
    wins: dict[int, Fraction] = {}
    for totals in sheet.totals.values():
        for who, row in totals.by_person(club.known_as).items():
            if row.games and club.people[who].role is not Role.BOT:
                wins[who] = wins.get(who, Fraction(0)) + row.wins
    return wins


def figure(score: Fraction) -> int | float:
    return int(score) if score.denominator == 1 else round(float(score), 2)


def champions_json(club: Club, season: int, sheet: Sheet) -> Champions | None:
    """None if nobody played in it."""
    ranking, currency = ranking_of(club, season), most_used(sheet)
    everybody = {} if currency is None else scores(club, sheet, ranking, currency)
    people = {who: each for who, each in everybody.items() if club.people[who].role > Role.BOT}
    if not people:
        return None
    best = max(people.values())
    first = (who for who in sorted(people) if people[who] == best)
    return {
        "period": f"season-{season}",
        "name": club.seasons[season - 1].name,
        "ranks_by": ranking.by,
        "currency": currency or None,
        "score": figure(best),
        "champions": [{"member": who, "name": club.people[who].name} for who in first],
    }

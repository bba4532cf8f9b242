"""A night, a season or all time, as a request names it."""

import contextlib
import re
from datetime import date

from viuda.club.bookings import AllTime, Period
from viuda.club.club import Club
from viuda.errors import MalformedError, quoted
from viuda.languages import _


def read_period(club: Club, given: object, now: float) -> Period:
    """`night` is the last with a game, and `season` the present one."""
    text, tonight = str(given).strip().lower(), club.night_of(now)
    named: dict[str, Period] = {
        "all": AllTime(),
        "tonight": tonight,
        "night": club.last_night or tonight,
        "season": len(club.seasons),
    }
    if text in named:
        return named[text]
    season = re.fullmatch(r"season-([0-9]{1,4})", text)
    if season and 1 <= int(season[1]) <= len(club.seasons):
        return int(season[1])
    latest = max(tonight, club.last_night or tonight)
    with contextlib.suppress(ValueError):
        if date(2000, 1, 1) <= (night := date.fromisoformat(text)) <= latest:
            return night
    raise MalformedError(
        "no_such_period",
        _(
            "There is no night or season {name}. Give a date such as {date}, or all.",
            name=quoted(given),
            date=tonight.isoformat(),
        ),
    )


def longer_than(club: Club, period: Period) -> tuple[Period, ...]:
    if isinstance(period, date):
        return club.periods_of(club.end_of(period))[1:]
    return (AllTime(),) if isinstance(period, int) else ()


def period_name(period: Period) -> str:
    match period:
        case AllTime():
            return "all"
        case date():
            return period.isoformat()
        case int():
            return f"season-{period}"

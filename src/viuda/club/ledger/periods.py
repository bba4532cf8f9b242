"""A night, a season or all time, as a request names it."""

import contextlib
import re
from datetime import date

from viuda.club.model.bookings import ALL_NUMBERS, AllTime, Period, numbers_around, numbers_of
from viuda.club.model.club import Club
from viuda.errors import MalformedError, quoted
from viuda.languages import _

FIRST_NIGHT = date(1971, 1, 1)


def read_night(club: Club, given: object, now: float) -> date:
    """A date that has come, `tonight`, or `night` for the last with a game."""
    text, tonight = str(given).strip().lower(), club.night_of(now)
    last = club.last_night or tonight
    if text in ("tonight", "night"):
        return tonight if text == "tonight" else last
    with contextlib.suppress(ValueError):
        if FIRST_NIGHT <= (night := date.fromisoformat(text)) <= max(tonight, last):
            return night
    said = {"name": quoted(given), "date": tonight.isoformat()}
    refusal = _("There is no night {name}. Give a date such as {date}, or an earlier one.", **said)
    raise MalformedError("no_such_period", refusal)


def read_period(club: Club, given: object, now: float) -> Period:
    """A night, `all`, `season-2`, or `season` for the present one."""
    text, tonight = str(given).strip().lower(), club.night_of(now)
    named: dict[str, Period] = {"all": AllTime(), "season": len(club.seasons)}
    if text in named:
        return named[text]
    season = re.fullmatch(r"season-([0-9]{1,4})", text)
    if season and 1 <= int(season[1]) <= len(club.seasons):
        return int(season[1])
    with contextlib.suppress(MalformedError):
        return read_night(club, given, now)
    raise MalformedError(
        "no_such_period",
        _(
            "There is no night or season {name}. Give a date such as {date}, or all.",
            name=quoted(given),
            date=tonight.isoformat(),
        ),
    )


def numbers_in(club: Club, period: Period) -> range:
    """The numbers of a period's entries. Those of a season take in some of its neighbours'."""
    if isinstance(period, date):
        return numbers_of(period)
    if isinstance(period, AllTime):
        return ALL_NUMBERS
    turns = [numbers_around(club.night_of(each.since)) for each in club.seasons[1:]]
    first, last = [ALL_NUMBERS, *turns, ALL_NUMBERS][period - 1 : period + 1]
    return range(first.start, last.stop)


def period_name(period: Period) -> str:
    match period:
        case AllTime():
            return "all"
        case date():
            return period.isoformat()
        case int():
            return f"season-{period}"

"""A club's ledger: its standings, nights and entries. Only members see it."""

import time
from datetime import date, timedelta
from typing import Literal

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, ConfigDict

from viuda.club import closing, entering, standings
from viuda.club.bookings import Period, numbers_of
from viuda.club.club import Club
from viuda.club.live_club import LiveClub
from viuda.club.periods import longer_than, period_name, read_period
from viuda.club.sheets import Sheet
from viuda.errors import quoted
from viuda.languages import _
from viuda.room.refusals import NotFoundError
from viuda.web.api.caller import answer, token_of
from viuda.web.api.clubs import call
from viuda.web.api.history import HISTORY_COST, charge, csv_answer
from viuda.web.site import site_of
from viuda.web.spreadsheet import CLUB_COLUMNS
from viuda.web.templating import request_language

router = APIRouter(prefix="/api/clubs/{club}")

A_PAGE = 50


class Entering(BaseModel):
    model_config = ConfigDict(extra="allow")

    kind: Literal["payment", "correction", "reversal"]
    period: str = "night"


async def _up_to_date(request: Request, club: str) -> LiveClub:
    live, _member = await call(request, club)
    charge(request, HISTORY_COST)
    await site_of(request).room.gather(live)
    return live


async def _sheet(request: Request, club: str, named: str) -> tuple[Club, Period, Sheet, str]:
    live = await _up_to_date(request, club)
    period = read_period(live.club, named, time.time())
    now, sheets = await live.with_sheets([period])
    return now, period, sheets[period], entering.read_currency(sheets[period], request.query_params)


@router.get("/ledger")
async def show_ledger(
    request: Request, club: str, period: str = "all", plot: bool = False
) -> Response:
    now, wanted, sheet, currency = await _sheet(request, club, period)
    plotted = {"plot": standings.plot_json(now, sheet, currency)} if plot else {}
    ledger = standings.ledger_json(now, wanted, sheet, currency) | plotted
    # Whoever has settled a season at once must not take one of its nights for a further debt.
    live = await site_of(request).room.find_club(club)
    now, longer = await live.with_sheets(longer_than(now, wanted))
    in_use = await site_of(request).room.tables_of(live)
    ledger["open"] = closing.open_json(in_use, request_language(request))
    return answer(ledger | {"settled_up": standings.settled_up(now, longer.values(), currency)})


@router.get("/ledger.csv")
async def download_ledger(
    request: Request,
    club: str,
    period: str = "all",
    separator: Literal["comma", "semicolon"] | None = None,
) -> Response:
    now, wanted, sheet, currency = await _sheet(request, club, period)
    name = "-".join(filter(None, ("ledger", period_name(wanted), currency))) + ".csv"
    ledger = standings.ledger_json(now, wanted, sheet, currency)
    return csv_answer(request, ledger, separator, name, CLUB_COLUMNS)


@router.get("/nights")
async def list_nights(request: Request, club: str, before: date | None = None) -> Response:
    live = await _up_to_date(request, club)
    nights = await live.nights(before or date.max - timedelta(days=1), A_PAGE)
    sheets = await live.sheets(nights)
    return answer({"nights": [standings.night_json(night, sheets[night]) for night in nights]})


@router.get("/entries")
async def list_entries(
    request: Request, club: str, period: str = "all", before: int | None = None
) -> Response:
    live = await _up_to_date(request, club)
    numbers = _numbers(live.club, read_period(live.club, period, time.time()))
    last = numbers.stop if before is None else min(numbers.stop, before)
    found = await live.bookings(range(numbers.start, last), A_PAGE)
    now, sheets = await live.with_sheets({each.periods[0] for each in found})
    return answer(
        {"entries": [standings.booking_json(now, b, sheets[b.periods[0]]) for b in found]}
    )


def _numbers(club: Club, period: Period) -> range:
    """Entries are kept by night, so a season has all of the nights on which it began and ended."""
    first, last = (period, period) if isinstance(period, date) else (date.min, date.max)
    if isinstance(period, int):
        starts = [club.night_of(each.since) for each in club.seasons[1:]]
        first, last = [date.min, *starts, date.max][period - 1 : period + 1]
    return range(numbers_of(first).start, numbers_of(last).stop)


@router.post("/entries")
async def make_entry(request: Request, club: str, body: Entering) -> Response:
    live, token, fields = (
        await _up_to_date(request, club),
        token_of(request),
        body.model_extra or {},
    )
    if body.kind == "reversal":
        number = fields.get("entry")
        found = await live.bookings(range(number, number + 1), 1) if type(number) is int else []
        if not found:
            text = _("The ledger has no entry {number}.", number=quoted(number))
            raise NotFoundError("no_such_entry", text)
        after = await live.change_with(
            found[0].periods[0],
            lambda c, sheet: entering.reverse(
                c, c.caller(token), found[0], sheet, fields.get("note")
            ),
        )
    else:
        period = read_period(live.club, body.period, time.time())
        enter = entering.pay if body.kind == "payment" else entering.correct
        after = await live.change_with(
            period, lambda c, sheet: enter(c, c.caller(token), period, sheet, fields)
        )
    assert after.booking
    return answer(standings.booking_json(after, after.booking, Sheet()), 201)

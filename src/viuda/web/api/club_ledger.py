"""A club's ledger: its standings, nights and entries. Only members see it."""

import time
from datetime import date, timedelta
from typing import Literal

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, ConfigDict

from viuda.club.ledger import ledger_actions, standings
from viuda.club.ledger.books import Books
from viuda.club.ledger.periods import period_name, read_period
from viuda.club.ledger.sheets import Sheet
from viuda.club.model.bookings import AllTime, Period
from viuda.club.model.club import Club
from viuda.club.runtime.live_club import LiveClub
from viuda.club.tables import closing
from viuda.errors import quoted
from viuda.languages import _
from viuda.room.model.refusals import NotFoundError
from viuda.web.api.caller import answer, token_of
from viuda.web.api.clubs import call
from viuda.web.api.history import HISTORY_COST, charge, csv_answer
from viuda.web.pages.templating import request_language
from viuda.web.site import site_of
from viuda.web.spreadsheet import CLUB_COLUMNS

router = APIRouter(prefix="/api/clubs/{club}")

A_PAGE = 50
_ENTERING = {
    "payment": ledger_actions.pay,
    "all_paid": ledger_actions.pay_all,
    "correction": ledger_actions.correct,
}


class Entering(BaseModel):
    model_config = ConfigDict(extra="allow")

    kind: Literal["payment", "all_paid", "correction", "reversal"]
    period: str = "night"


async def _up_to_date(request: Request, club: str) -> LiveClub:
    live, _member = await call(request, club)
    charge(request, HISTORY_COST)
    await site_of(request).clubs.gather(live)
    return live


async def _books(request: Request, club: str, named: str) -> tuple[Club, Period, Books, str]:
    live = await _up_to_date(request, club)
    period = read_period(live.club, named, time.time())
    now, books = await live.books({period, AllTime()})
    return now, period, books, ledger_actions.read_currency(books, period, request.query_params)


@router.get("/ledger")
async def show_ledger(
    request: Request, club: str, period: str = "all", plot: bool = False
) -> Response:
    now, wanted, books, currency = await _books(request, club, period)
    plotted = {"plot": standings.plot_json(now, books.sheets[wanted], currency)} if plot else {}
    in_use = await site_of(request).clubs.tables_of(await site_of(request).clubs.find_club(club))
    unbooked = {"open": closing.open_json(in_use, request_language(request))}
    return answer(standings.ledger_json(now, wanted, books, currency) | plotted | unbooked)


@router.get("/ledger.csv")
async def download_ledger(
    request: Request,
    club: str,
    period: str = "all",
    separator: Literal["comma", "semicolon"] | None = None,
) -> Response:
    now, wanted, books, currency = await _books(request, club, period)
    name = "-".join(filter(None, ("ledger", period_name(wanted), currency))) + ".csv"
    ledger = standings.ledger_json(now, wanted, books, currency)
    return csv_answer(request, ledger, separator, name, CLUB_COLUMNS)


@router.get("/nights")
async def list_nights(request: Request, club: str, before: date | None = None) -> Response:
    live = await _up_to_date(request, club)
    nights = await live.nights(before or date.max - timedelta(days=1), A_PAGE)
    sheets = (await live.books(nights))[1].sheets
    return answer({"nights": [standings.night_json(night, sheets[night]) for night in nights]})


@router.get("/entries")
async def list_entries(
    request: Request, club: str, period: str = "all", before: int | None = None
) -> Response:
    live = await _up_to_date(request, club)
    wanted = read_period(live.club, period, time.time())
    now, books, found = await live.entries(wanted, before, A_PAGE)
    told = [standings.booking_json(now, each, books.sheets[each.night]) for each in found]
    return answer({"entries": told})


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
            found[0].night,
            lambda c, books: ledger_actions.reverse(
                c, c.caller(token), found[0], books, fields.get("note")
            ),
        )
    else:
        period = read_period(live.club, body.period, time.time())
        enter = _ENTERING[body.kind]
        after = await live.change_with(
            period, lambda c, books: enter(c, c.caller(token), period, books, fields)
        )
    assert after.booking
    return answer(standings.booking_json(after, after.booking, Sheet()), 201)

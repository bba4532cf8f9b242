"""A table's ledger. At a club's table, who pays whom is the club's to say."""

import time
from typing import Literal

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, ConfigDict

from viuda.club.ledger import own_lines
from viuda.club.ledger.standings import payment_json
from viuda.club.runtime.live_club import LiveClub
from viuda.games.wire import Json
from viuda.languages import _
from viuda.room.model.refusals import not_now
from viuda.room.model.secrets import hashed
from viuda.room.money.standings import games_json, ledger_json
from viuda.room.runtime.live_table import LiveTable
from viuda.web.api.caller import answer, call, look_back, token_of
from viuda.web.api.history import HISTORY_COST, charge, csv_answer
from viuda.web.site import site_of
from viuda.web.spreadsheet import COLUMNS

router = APIRouter(prefix="/api/tables/{table}")


class Paying(BaseModel):
    model_config = ConfigDict(extra="allow")


async def _club_of(request: Request, live: LiveTable) -> LiveClub | None:
    """With every game in its ledger that has ended."""
    if club := await site_of(request).clubs.club_of(live):
        charge(request, HISTORY_COST)
        await club.hear(live)
        await site_of(request).clubs.gather(club)
    return club


async def _ledger(request: Request, live: LiveTable) -> Json:
    if (club := await _club_of(request, live)) is None:
        return ledger_json(live.table)
    now, books = await club.books()
    digest = hashed(token_of(request) or "")
    return ledger_json(live.table) | own_lines.lines_json(now, books, live.table, digest)


@router.get("/ledger")
async def show_ledger(request: Request, table: str) -> Response:
    live, _person = await look_back(request, table)
    return answer(await _ledger(request, live) | {"games": games_json(live.table)})


@router.get("/ledger.csv")
async def download_ledger(
    request: Request, table: str, separator: Literal["comma", "semicolon"] | None = None
) -> Response:
    live, _person = await look_back(request, table)
    return csv_answer(request, await _ledger(request, live), separator, "ledger.csv", COLUMNS)


@router.post("/payments")
async def mark_payment(request: Request, table: str, body: Paying) -> Response:
    live, _person = await call(request, table)
    if (club := await _club_of(request, live)) is None:
        raise not_now(_("Only a club keeps track of payments."))
    digest, fields = hashed(token_of(request) or ""), body.model_extra or {}
    night = club.club.last_night or club.club.night_of(time.time())
    after = await club.change_with(
        night, lambda now, books: own_lines.pay(now, books, live.table, digest, night, fields)
    )
    assert after.booking
    return answer(payment_json(after, after.booking.lines[0]), 201)

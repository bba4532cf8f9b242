"""Looking back: past hands, records, the ledger, and the coach."""

from collections import deque
from collections.abc import AsyncIterator, Callable, Iterable
from functools import partial

from fastapi import APIRouter, Request, Response
from fastapi.responses import StreamingResponse

from viuda.games.wire import Json
from viuda.languages import Text, _
from viuda.records.files import numbered
from viuda.room.model.past_hand import PastHand
from viuda.room.model.phases import Playing
from viuda.room.model.refusals import NotFoundError
from viuda.room.model.table import Table
from viuda.room.play import coaching
from viuda.room.runtime.live_table import LiveTable
from viuda.room.views.history import hand_json, reader_of, replay_json
from viuda.web.api.caller import answer, confide, look_back
from viuda.web.pages.templating import request_language
from viuda.web.rate_limits import address_of
from viuda.web.site import site_of
from viuda.web.spreadsheet import ledger_csv, writes_decimal_commas

router = APIRouter(prefix="/api/tables/{table}")

Job = Callable[[], list[Json]]

HANDS_A_PAGE = 20
# What these count for against the rate of requests.
HISTORY_COST = 5
WHOLE_GAME_COST = 20
COST_A_HAND = 0.1


def _download(name: str) -> dict[str, str]:
    return {"Content-Disposition": f'attachment; filename="{name}"'}


def charge(request: Request, cost: float) -> None:
    site_of(request).allowances.request(address_of(request.scope), cost)


def _finished_hands(table: Table) -> int:
    in_play = isinstance(table.phase, Playing) and not table.phase.match.state.finished
    return table.counts.hands - in_play


@router.get("/record")
async def download_record(request: Request, table: str) -> Response:
    live, person = await look_back(request, table)
    last = _finished_hands(live.table)
    charge(request, WHOLE_GAME_COST + COST_A_HAND * last)
    # Once the download has begun it is too late to refuse it.
    await site_of(request).room.log.check()

    async def hands() -> AsyncIterator[str]:
        async for hand in live.past_hands(1, last):
            yield numbered(hand.record_seen_by(reader_of(hand, person)), hand.number) + "\n"

    name = f"{live.table.game_name}.phhs"
    return StreamingResponse(hands(), media_type="text/plain", headers=_download(name))


@router.get("/hands")
async def list_hands(request: Request, table: str, before: int | None = None) -> Response:
    live, person = await look_back(request, table)
    charge(request, HISTORY_COST)
    last, language = _finished_hands(live.table), request_language(request)
    last = last if before is None else min(last, before - 1)
    found: list[PastHand] = []
    # The deals of a game with real cards have numbers too, and are not kept.
    while last > 0 and len(found) < HANDS_A_PAGE:
        found += [hand async for hand in live.past_hands(last - HANDS_A_PAGE + 1, last)][::-1]
        last -= HANDS_A_PAGE
    return answer({"hands": [hand_json(hand, person, language) for hand in found[:HANDS_A_PAGE]]})


@router.get("/hands/{hand}")
async def replay_hand(request: Request, table: str, hand: int) -> Response:
    live, person = await look_back(request, table)
    charge(request, HISTORY_COST)
    return answer(replay_json(await finished_hand(live, hand), person, request_language(request)))


async def finished_hand(live: LiveTable, hand: int) -> PastHand:
    found = [past async for past in live.past_hands(hand, min(hand, _finished_hands(live.table)))]
    if not found:
        raise NotFoundError("no_such_hand", _("This table has no finished hand of that number."))
    return found[0]


def csv_answer(
    request: Request, ledger: Json, separator: str | None, name: str, columns: dict[str, Text]
) -> Response:
    region = request.headers.get("accept-language", "")
    semicolons = separator == "semicolon" if separator else writes_decimal_commas(region)
    text = ledger_csv(ledger, request_language(request), columns, semicolons=semicolons)
    return Response(text, media_type="text/csv", headers=_download(name))


@router.get("/hint")
async def give_hint(request: Request, table: str) -> Response:
    live, person = await confide(request, table)
    turn, view = live.table.counts.turns, coaching.view_to_hint(live.table, person)
    charge(request, HISTORY_COST)
    job = partial(coaching.advice_json, live.table, view, request_language(request))
    return answer(
        {"turn": turn, "advice": await _coached(request, "hints", live.table.game.name, [job])}
    )


@router.get("/review")
async def give_review(request: Request, table: str) -> Response:
    live, person = await confide(request, table)
    hands, language = coaching.hands_to_review(person), request_language(request)
    charge(request, WHOLE_GAME_COST + COST_A_HAND * len(hands))
    jobs, played = deque[Job](maxlen=coaching.MOST_REVIEWED), 0
    async for hand in live.past_hands(hands[0], hands[-1]):
        if (seat := reader_of(hand, person)) is not None:
            jobs.append(partial(coaching.decisions_json, live.table, hand, seat, language))
            played += 1
    return answer(
        coaching.review_json(await _coached(request, "reviews", live.table.game.name, jobs), played)
    )


async def _coached(request: Request, lane: str, game: str, jobs: Iterable[Job]) -> list[Json]:
    parts = await site_of(request).room.workers.coach(lane, game, jobs, request.is_disconnected)
    return [each for part in parts for each in part]

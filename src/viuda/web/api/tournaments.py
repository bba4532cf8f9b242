"""Setting up a club's tournament, running it and following it."""

import time
from typing import Any

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, StrictInt

from viuda.club.model.prizes import usual_payouts
from viuda.club.model.refusals import no_such_tournament
from viuda.club.runtime.live_club import LiveClub
from viuda.club.tournaments import actions, schedule, setup
from viuda.club.tournaments.views import tournament_json
from viuda.games.wire import Json
from viuda.room.model.secrets import new_table_id
from viuda.web.api.caller import answer, token_of
from viuda.web.api.clubs import call
from viuda.web.api.tables import Acting
from viuda.web.rate_limits import address_of
from viuda.web.site import site_of

router = APIRouter(prefix="/api")


class Planning(BaseModel):
    members: list[StrictInt] = []
    bots: list[str] = []
    options: dict[str, Any] | None = None


@router.post("/clubs/{club}/tournaments")
async def set_up(request: Request, club: str, body: Planning) -> Response:
    site, token, key = site_of(request), token_of(request), new_table_id()
    live, _member = await call(request, club)
    await site.clubs.change_club(
        live,
        lambda now: setup.set_up(
            now, key, now.organiser(token), body.members, body.bots, body.options or {}
        ),
    )
    return answer(_view(request, live, key), 201)


@router.get("/clubs/{club}/schedule")
async def suggest(
    request: Request,
    club: str,
    players: int,
    minutes: int = schedule.USUAL_MINUTES,
    stack: int = 100,
    small_blind: int = 1,
    big_blind: int = 2,
) -> Response:
    await call(request, club)
    setup.check_entrants(players)
    small, big = schedule.BLINDS.read([small_blind, big_blind])
    chips = players * schedule.STACK.read(stack)
    levels = schedule.suggested(chips, (small, big), schedule.read_minutes(minutes))
    told = [schedule.level_json(level) for level in levels]
    return answer({"levels": told, "payouts": usual_payouts(players)})


@router.get("/clubs/{club}/tournaments/{tournament}")
async def view_tournament(request: Request, club: str, tournament: str) -> Response:
    live, _member = await call(request, club)
    await site_of(request).clubs.gather(live)
    return answer(_view(request, live, tournament))


@router.get("/tables/{table}/tournament")
async def view_from_a_table(request: Request, table: str) -> Response:
    """Whoever can watch one of its tables, such as a TV, can follow the whole."""
    room = site_of(request).room
    live = await room.find(table)
    orders, club = live.table.orders, await site_of(request).clubs.club_of(live)
    if orders is None or club is None:
        raise no_such_tournament()
    tournament = actions.find(club.club, orders.tournament)
    return answer(tournament_json(club.club, tournament, None, time.time()))


@router.post("/clubs/{club}/tournaments/{tournament}/start")
async def start(request: Request, club: str, tournament: str) -> Response:
    return await _act(request, club, tournament, "start", {})


@router.post("/clubs/{club}/tournaments/{tournament}/actions")
async def take_action(request: Request, club: str, tournament: str, body: Acting) -> Response:
    return await _act(request, club, tournament, body.action, body.model_extra or {})


async def _act(request: Request, club: str, key: str, action: str, fields: Json) -> Response:
    site, token = site_of(request), token_of(request)
    live, member = await call(request, club)
    if action == "start" and member.organises:
        site.allowances.table(address_of(request.scope))
        await site.room.check_room()
    after = await site.clubs.change_club(
        live, lambda now: actions.act(now, token, key, action, fields)
    )
    # One that is called off before its start leaves nothing behind.
    return (
        answer(_view(request, live, key)) if key in after.tournaments else Response(status_code=204)
    )


def _view(request: Request, live: LiveClub, key: str) -> Json:
    club = live.club
    return tournament_json(
        club, actions.find(club, key), club.caller(token_of(request)), time.time()
    )

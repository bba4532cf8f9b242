"""Opening a table, and playing at it."""

import base64
import time
from typing import Any

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, ConfigDict, StrictInt

from viuda.bots import bot_names
from viuda.games import GAMES
from viuda.games.wire import Json
from viuda.languages import _
from viuda.room.model.options import TABLE_OPTIONS
from viuda.room.model.people import Person
from viuda.room.model.refusals import ForbiddenError, not_now
from viuda.room.model.secrets import new_token
from viuda.room.modes import score_keeping
from viuda.room.people import stranded
from viuda.room.people.chat import REACTIONS
from viuda.room.play import actions, moves
from viuda.room.play.actions import Asked
from viuda.web.api.caller import (
    answer,
    body_of,
    call,
    check_host_key,
    named_in,
    token_of,
    view_after,
    visit,
)
from viuda.web.api.seats import answer_for_host
from viuda.web.pages.judge import wild_words
from viuda.web.pages.table import QR_COST, qr_svg
from viuda.web.pages.templating import request_language
from viuda.web.rate_limits import address_of
from viuda.web.site import site_of

router = APIRouter()


class Opening(BaseModel):
    game: str
    name: str
    options: dict[str, Any] | None = None
    watch: bool = False
    host_key: str = ""


class Moving(BaseModel):
    turn: StrictInt
    move: str


class Acting(BaseModel):
    model_config = ConfigDict(extra="allow")

    action: str


async def make_move(request: Request) -> Response:
    token, body = token_of(request), await body_of(request, Moving)
    live, _person = await call(request, request.path_params["table"])
    after = await live.change_by(
        token, lambda t, p: moves.move(t, p, body.turn, body.move), named_in(request)
    )
    return answer(view_after(request, live, after))


# A plain route: FastAPI's reading of parameters would be a tenth of what a move costs.
router.add_route("/api/tables/{table}/moves", make_move, ["POST"])


@router.get("/api/tables/{table}")
async def view_table(request: Request, table: str) -> Response:
    live, visitor = await visit(request, table)
    if isinstance(visitor, Person) and live.table.wait.passing:
        await live.pick_up(visitor)
        live, visitor = await visit(request, table)
    return answer(site_of(request).viewer(request, live)(live.table, visitor))


@router.post("/api/tables")
async def open_table(request: Request, body: Opening) -> Response:
    site, token, address = site_of(request), new_token(), address_of(request.scope)
    check_host_key(request, body.host_key)
    site.allowances.table(address)
    live = await site.room.open_table(body.game, body.options or {}, body.name, token, body.watch)
    seat, url = live.table.seat_of(live.table.caller(token)), site.invitation(request, live.id)
    return answer({"table": live.id, "seat": seat, "token": token, "url": url}, 201)


@router.delete("/api/tables/{table}")
async def delete_table(request: Request, table: str) -> Response:
    live, person = await call(request, table)
    actions.check_host(live.table, person)
    if live.table.orders and live.table.orders.hold != "closed":
        raise not_now(_("A tournament is run from its club's page."))
    if not actions.may_delete(live.table, person):
        raise ForbiddenError("not_host", _("Only the table's own host can delete it."))
    await site_of(request).clubs.delete_table(live, person)
    return Response(status_code=204)


@router.post("/api/tables/{table}/start")
async def start_game(request: Request, table: str) -> Response:
    return answer(await _act(request, table, "start", {}))


@router.post("/api/tables/{table}/actions")
async def take_action(request: Request, table: str, body: Acting) -> Response:
    action, fields = body.action, body.model_extra or {}
    if action in stranded.ANSWERS and (
        view := await answer_for_host(request, table, action, fields)
    ):
        return answer(view)
    return answer(await _act(request, table, action, fields))


async def _act(request: Request, table: str, action: str, fields: Json) -> Json:
    site, token = site_of(request), token_of(request)
    live, person = await call(request, table)
    if action in ("chat", "react"):
        site.allowances.chat(live.id, person.id)
    if action in actions.GRANTS:
        site.allowances.request(address_of(request.scope), QR_COST)
    asked = Asked(fields, new_token(), time.time() + site.room.limits.key_seconds)
    if action in actions.STARTS:
        await live.call_roll()
    who = named_in(request)
    after = await live.change_by(
        token, lambda t, _p: actions.act_on_device(t, token, who, action, asked)
    )
    view = view_after(request, live, after)
    if action in actions.GRANTS:
        view["grant"] = grant_json(site.invitation(request, live.id), asked.key)
    return view


def grant_json(address: str, key: str) -> Json:
    # Browsers keep what follows the # to themselves, so the key reaches no log.
    url = f"{address}#key={key}"
    return {"key": key, "url": url, "qr": qr_data(url)}


def qr_data(url: str) -> str:
    return "data:image/svg+xml;base64," + base64.b64encode(qr_svg(url)).decode()


@router.get("/api/tables/{table}/wild")
async def ask_what_is_wild(request: Request, table: str) -> Response:
    """It is bad manners to say, so no view of a game with real cards does."""
    live, _visitor = await visit(request, table)
    ranker, turn = score_keeping.ranker(live.table), live.table.counts.turns
    text = wild_words(ranker.wild, ranker.jokers).say(request_language(request))
    return answer({"turn": turn, "wild": ranker.wild, "jokers": ranker.jokers, "text": text})


@router.get("/api/codes/{code}")
async def find_code(request: Request, code: str) -> Response:
    site = site_of(request)
    with site.allowances.guess(address_of(request.scope)):
        table = await site.room.find_code(code)
    return answer({"table": table, "url": site.invitation(request, table)})


@router.get("/api/games")
async def list_games(request: Request) -> Response:
    language = request_language(request)
    games = [
        {
            "name": game.name,
            "title": game.title.say(language),
            "least_players": game.players[0],
            "most_players": game.players[-1],
            "bots": bot_names(game.name),
            "options": [option.describe(language) for option in game.options],
        }
        for game in GAMES.values()
    ]
    options = [option.describe(language) for option in TABLE_OPTIONS]
    return answer({"games": games, "table_options": options, "reactions": REACTIONS})


@router.get("/healthz")
async def health(request: Request) -> Response:
    await site_of(request).room.log.check()
    return answer({"ready": True})

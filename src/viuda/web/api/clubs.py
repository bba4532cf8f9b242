"""Founding a club, joining it, running it, and opening its tables."""

import asyncio
import time
from typing import Any

from fastapi import APIRouter, Request, Response, WebSocket
from fastapi.requests import HTTPConnection
from pydantic import BaseModel, Field, StrictInt

from viuda.club.model.club import Club
from viuda.club.model.members import Member
from viuda.club.people import actions, joining
from viuda.club.runtime.live_club import LiveClub
from viuda.club.tables import members_at_table, named_members
from viuda.club.views import club_json, outside_json
from viuda.games.wire import Json
from viuda.languages import _
from viuda.room.model.limits import MOST_PEOPLE
from viuda.room.model.refusals import ForbiddenError
from viuda.room.model.secrets import hashed, new_table_id, new_token
from viuda.room.model.table import Table
from viuda.room.play import actions as table_actions
from viuda.room.play.actions import Asked
from viuda.web import cookies
from viuda.web.api import sockets
from viuda.web.api.caller import answer, check_host_key, recalled, token_of
from viuda.web.api.seats import Key
from viuda.web.api.tables import Acting, grant_json, qr_data
from viuda.web.pages.table import QR_COST
from viuda.web.pages.templating import request_language
from viuda.web.rate_limits import address_of
from viuda.web.site import site_of

router = APIRouter(prefix="/api/clubs")

# A page hears of a club at most this often, however busy its tables are.
PUSH_SECONDS = 0.2


class Founding(BaseModel):
    title: str
    name: str
    zone: str | None = None
    host_key: str = ""


class Joining(BaseModel):
    name: str | None = None
    invitation: str = ""
    member: StrictInt | None = None
    key: str | None = None


class Opening(BaseModel):
    game: str | None = None
    options: dict[str, Any] | None = None
    watch: bool = False
    members: list[StrictInt] = Field([], max_length=MOST_PEOPLE)


class Bringing(BaseModel):
    table_token: str | None = None
    people: dict[int, StrictInt] = {}
    currency: str | None = None


async def call(request: Request, club: str) -> tuple[LiveClub, Member]:
    """The club and the caller, who must be one of its members."""
    live = await site_of(request).clubs.find_club(club)
    return live, live.club.caller(token_of(request))


def _address(connection: HTTPConnection, club: Club) -> str:
    return f"{site_of(connection).addresses.for_guests(connection)}/c/{club.id}"


def _invitation(connection: HTTPConnection, club: Club) -> str:
    return _address(connection, club) + (club.invitation and f"#invitation={club.invitation}")


async def _view(connection: HTTPConnection, live: LiveClub, digest: str | None) -> Json:
    inside = digest in live.club.devices
    in_use = await site_of(connection).clubs.tables_of(live) if inside else []
    club = live.club
    if not isinstance(visitor := club.visitor(digest) if digest else None, Member):
        return outside_json(club, visitor)
    view = club_json(club, visitor, in_use, request_language(connection), time.time())
    return view | {"url": _invitation(connection, club) if visitor.organises else None}


@router.post("")
async def found_club(request: Request, body: Founding) -> Response:
    site, token = site_of(request), new_token()
    check_host_key(request, body.host_key)
    site.allowances.table(address_of(request.scope))
    club = (await site.clubs.open_club(body.title, body.name, token, body.zone)).club
    founded = {"club": club.id, "member": club.caller(token).id, "token": token}
    return answer(founded | {"url": _invitation(request, club)}, 201)


@router.get("/{club}")
async def view_club(request: Request, club: str) -> Response:
    token = token_of(request)
    live, digest = (
        await site_of(request).clubs.find_club(club),
        None if token is None else hashed(token),
    )
    if digest in live.club.devices:
        await site_of(request).clubs.gather(live)
    return answer(await _view(request, live, digest))


@router.delete("/{club}")
async def delete_club(request: Request, club: str) -> Response:
    live, _member = await call(request, club)
    await site_of(request).clubs.delete_club(live, token_of(request))
    return Response(status_code=204)


@router.get("/{club}/invitation")
async def show_invitation(request: Request, club: str) -> Response:
    live, _member = await call(request, club)
    live.club.organiser(token_of(request))
    site_of(request).allowances.request(address_of(request.scope), QR_COST)
    url = _invitation(request, live.club)
    return answer({"url": url, "qr": qr_data(url)})


@router.websocket("/{club}/live")
async def live_views(socket: WebSocket, club: str) -> None:
    async def push(digest: str | None) -> None:
        live, told = await site_of(socket).clubs.find_club(club), None
        with live.watching(digest) as changed:
            while await changed.wait():
                changed.clear()
                if (view := await _view(socket, live, digest)) != told:
                    await sockets.send(socket, told := view)
                await asyncio.sleep(PUSH_SECONDS)

    await sockets.serve(socket, lambda digest: sockets.keep_pushing(socket, push(digest)))


@router.post("/{club}/members")
async def join_club(request: Request, club: str, body: Joining) -> Response:
    site, token = site_of(request), new_token()
    live = await site.clubs.find_club(club)

    def come_in(club: Club) -> Club:
        if body.key is not None:
            return joining.claim(club, body.key, token)
        joining.check_invitation(club, body.invitation.strip())
        if body.member is not None and body.name is None:
            return joining.apply(club, joining.find_member(club, body.member), token)
        return joining.join(club, body.name, token)

    # The command line may have made the key a moment ago.
    await live.refresh(changed=body.key is not None)
    visitor = (await live.change(come_in)).visitor(hashed(token))
    return answer(
        {"member": visitor.id if isinstance(visitor, Member) else None, "token": token}, 201
    )


@router.post("/{club}/namesakes")
async def find_namesakes(request: Request, club: str, body: Joining) -> Response:
    """The invitation goes in a body, which no log keeps. Without a name, only it is checked."""
    now = (await site_of(request).clubs.find_club(club)).club
    joining.check_invitation(now, body.invitation.strip())
    found = [] if body.name is None else joining.namesakes(now, body.name)
    return answer({"members": [{"member": each.id, "name": each.name} for each in found]})


@router.post("/{club}/key")
async def read_key(request: Request, club: str, body: Key) -> Response:
    """Whose a key is, without spending it."""
    live = await site_of(request).clubs.find_club(club)
    await live.refresh(changed=True)
    member = live.club.people[live.club.access.owner_of_key(body.key, time.time())]
    return answer({"member": member.id, "name": member.name})


@router.delete("/{club}/request")
async def withdraw_request(request: Request, club: str) -> Response:
    live = await site_of(request).clubs.find_club(club)
    await live.change(lambda now: now.with_access(now.access.withdrawing(token_of(request) or "")))
    return Response(status_code=204)


@router.post("/{club}/device")
async def remember_device(request: Request, club: str) -> Response:
    await call(request, club)
    return cookies.keep_token(request, token_of(request) or "")


@router.get("/{club}/device")
async def recall_device(request: Request, club: str) -> Response:
    now = (await site_of(request).clubs.find_club(club)).club
    return recalled(request, lambda token: hashed(token) in now.devices)


@router.post("/{club}/actions")
async def take_action(request: Request, club: str, body: Acting) -> Response:
    site, token = site_of(request), token_of(request)
    live, _member = await call(request, club)
    if body.action in actions.GRANTS:
        site.allowances.request(address_of(request.scope), QR_COST)
    until = time.time() + site.room.limits.key_seconds
    asked = Asked(body.model_extra or {}, new_token(), until)
    await site.clubs.change_club(live, lambda now: actions.act(now, token, body.action, asked))
    # Whoever has left, or has merged another into themselves, is now outside.
    digest = hashed(token or "")
    view = await _view(request, live, digest if digest in live.club.devices else None)
    if body.action in actions.GRANTS:
        view["grant"] = grant_json(_address(request, live.club), asked.key)
    return answer(view)


@router.post("/{club}/tables")
async def open_table(request: Request, club: str, body: Opening) -> Response:
    site, token = site_of(request), token_of(request) or ""
    live, _member = await call(request, club)
    site.allowances.table(address_of(request.scope))
    now = live.club
    host = now.devices[hashed(token)]
    table = members_at_table.new_table(now, new_table_id(), host, body.game, body.options or {})
    if not body.watch and now.known_as(host) not in body.members:
        table = members_at_table.seated(table, now, host)
    opened = await site.room.open(named_members.all_seated(table, now, body.members, hashed(token)))
    await site.clubs.report(opened)
    seat, url = opened.table.seat_of(opened.table.people[1]), site.invitation(request, opened.id)
    return answer({"table": opened.id, "seat": seat, "token": token, "url": url}, 201)


@router.put("/{club}/tables/{table}")
async def bring_table(request: Request, club: str, table: str, body: Bringing) -> Response:
    """Bring a table in with all its games, or say that more of its guests are members."""
    site = site_of(request)
    live, _member = await call(request, club)
    live.club.organiser(token_of(request))
    brought = await site.room.find(table)

    def bring(table: Table) -> Table:
        now = live.club
        if table.club_link is None and not table_actions.may_delete(
            table, table.caller(body.table_token)
        ):
            raise ForbiddenError(
                "not_host", _("Only the table's own host can bring it into a club.")
            )
        table = members_at_table.brought_in(table, now, body.model_dump(exclude_unset=True))
        for person, member in body.people.items():
            table = members_at_table.matched(table, now, person, member)
        return table

    await brought.change(bring)
    await site.clubs.report(brought)
    return answer({"table": brought.id, "url": site.invitation(request, brought.id)})

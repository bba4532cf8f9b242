"""Coming to a table: as a newcomer, as somebody whom it knows, or on another device."""

from typing import Any

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, StrictInt

from viuda.club.people import roster
from viuda.club.runtime.live_club import LiveClub
from viuda.club.tables import members_at_table as club_tables
from viuda.club.tables import named_members
from viuda.games.wire import Json
from viuda.room.model.names import read_name
from viuda.room.model.people import CutOff, Newcomer, Person
from viuda.room.model.secrets import hashed, new_token
from viuda.room.model.table import Table
from viuda.room.money import buy_ins
from viuda.room.people import devices, joining, merging, sharing, stranded
from viuda.room.play import actions
from viuda.room.play.actions import Asked
from viuda.room.runtime.live_table import LiveTable
from viuda.web import cookies
from viuda.web.api.caller import answer, call, named_in, recalled, token_of, view_after
from viuda.web.site import site_of

router = APIRouter(prefix="/api/tables/{table}")


class Joining(BaseModel):
    name: str | None = None
    watch: bool = False
    wait: bool = False
    bot: str | None = None
    key: str | None = None
    merge: bool = False
    person: StrictInt | None = None
    share: bool = False
    language: str | None = None
    text_size: StrictInt | None = None
    amount: Any = None
    guest: StrictInt | None = None


class Key(BaseModel):
    key: str


@router.post("/seats")
async def take_seat(request: Request, table: str, body: Joining) -> Response:
    if body.bot is not None:
        live, _host = await call(request, table)
        asked = Asked({"bot": body.bot})
        after = await live.change_by(
            token_of(request), lambda t, p: actions.act(t, p, "add_bot", asked), named_in(request)
        )
        return answer({"seat": after.seat_of(after.people[after.counts.people])}, 201)
    room, token = site_of(request).room, new_token()
    live, club = await room.find(table), None
    if (own := token_of(request)) and _wants_its_place_back(live.table, hashed(own), body):
        return await _take_back(live, own)
    if body.share:
        return await _share(request, table, body)
    if body.key is None and body.person is None and own:
        club = await site_of(request).clubs.club_for(
            live, hashed(own), as_guest=body.name is not None
        )
        token = own if club else token

    guest_of = None if body.guest is None else await site_of(request).clubs.club_of(live)

    def come_in(table: Table) -> Table:
        if club:
            return club_tables.arrived(table, club.club, hashed(token), body.watch, body.wait)
        if body.key is not None and body.merge:
            return merging.claim_as_oneself(table, body.key, token, token_of(request))
        if body.key is not None:
            return devices.claim(table, body.key, token)
        if body.person is not None and body.name is None:
            person = joining.find_person(table, body.person, even_removed=True)
            return devices.apply(table, person, token)
        return _newcomer(table, body, token, guest_of)

    def come_in_and_choose(table: Table) -> Table:
        table = come_in(table)
        person = None if body.amount is None else table.acts_for(token)
        return buy_ins.choose(table, person, body.amount) if person else table

    def come_in_or_ask(table: Table) -> Table:
        joined = come_in_and_choose(table)
        if club or joined.counts.people == table.counts.people or not joining.is_guarded(table):
            return joined
        # What would have been refused is refused now, and not when the host answers.
        buy_in = joined.buy_ins.get(joined.counts.people)
        newcomer = Newcomer(read_name(body.name), body.watch, buy_in, body.guest)
        return joining.ask_to_join(table, token, newcomer)

    after = await live.change(come_in_or_ask)
    if person := after.acts_for(token):
        await live.hear(person)
    return answer({"seat": person and after.seat_of(person), "token": token}, 201)


def _wants_its_place_back(table: Table, digest: str, body: Joining) -> bool:
    if body.watch or body.name is not None or body.key is not None:
        return False
    if body.person is None:
        return table.access.devices.get(digest) is CutOff.DISPLACED
    return any(person.id == body.person for person, _mark in stranded.places_of(table, digest))


async def _take_back(live: LiveTable, token: str) -> Response:
    after = await live.change(lambda table: stranded.take_back(table, hashed(token)))
    person = (after.sharers(after.caller(token)) or [after.caller(token)])[-1]
    await live.hear(person)
    return answer({"seat": after.seat_of(person), "token": token, "person": person.id}, 201)


async def answer_for_host(request: Request, table: str, action: str, fields: Json) -> Json | None:
    """Answer a request to be let in at a stranded table. None if it is not the caller's to do."""
    site, token = site_of(request), token_of(request)
    live = await site.room.find(table)
    caller = live.table.acts_for(token)
    if (caller and caller.id == live.table.host) or not stranded.is_stranded(live.table):
        return None
    if not site.answers_for_host(request, live.table, hashed(token or "")):
        return None
    after = await live.change(lambda now: stranded.answer(now, action, fields.get("request")))
    return view_after(request, live, after)


def _newcomer(table: Table, body: Joining, token: str, club: LiveClub | None) -> Table:
    table = joining.join(table, body.name, token, watch=body.watch, wait=body.wait)
    if club and body.guest is not None:
        table = club_tables.as_known_guest(table, club.club, body.name, body.guest)
    return sharing.with_settings(table, table.people[table.counts.people], body.model_dump())


async def _share(request: Request, table: str, body: Joining) -> Response:
    """The same three ways in, onto the caller's own device."""
    live, _caller = await call(request, table)
    token = token_of(request) or ""
    if body.person is not None and body.name is None and body.key is None:
        ticket = new_token()

        def ask(table: Table, _caller: Person) -> Table:
            person = joining.find_person(table, body.person, even_removed=True)
            return devices.apply(table, person, ticket, onto=token)

        await live.change_by(token, ask)
        return answer({"seat": None, "token": ticket, "person": body.person}, 201)

    club = await site_of(request).clubs.club_for(live, hashed(token), as_guest=True)
    guest_of = None if body.guest is None else await site_of(request).clubs.club_of(live)
    member = (
        named_members.meant(live.table, club.club, body.name) if club and not body.key else None
    )

    def come_in(table: Table) -> Table:
        if body.key is not None:
            return devices.claim(table, body.key, token)
        if club and member:
            table, person = named_members.named(table, club.club, member.id, hashed(token))
            return table if body.watch else club_tables.sit(table, person, wait=body.wait)
        return _newcomer(table, body, token, guest_of)

    def latest(table: Table) -> Person:
        if club and member:
            return club_tables.enrolled(table, club.club, member.id)[1]
        caller = table.caller(token)
        return (table.sharers(caller) or [caller])[-1]

    def come_in_and_choose(table: Table, _caller: Person) -> Table:
        table = come_in(table)
        return table if body.amount is None else buy_ins.choose(table, latest(table), body.amount)

    after = await live.change_by(token, come_in_and_choose)
    person = latest(after)
    await live.hear(person)
    return answer({"seat": after.seat_of(person), "token": token, "person": person.id}, 201)


@router.post("/key")
async def read_key(request: Request, table: str, body: Key) -> Response:
    """Whose a key is, without spending it. It goes in a body, which no log keeps."""
    now = (await site_of(request).room.find(table)).table
    person = now.people[now.access.owner_of_key(body.key, now.at)]
    caller = now.acts_for(token_of(request))
    merges = caller is not None and merging.key_merges(now, caller, person)
    return answer({"person": person.id, "name": person.name, "merges": merges})


@router.delete("/request")
async def withdraw_request(request: Request, table: str) -> Response:
    live, token = await site_of(request).room.find(table), token_of(request) or ""
    await live.change(lambda now: now.with_access(now.access.withdrawing(token)))
    return Response(status_code=204)


@router.get("/people")
async def find_namesakes(request: Request, table: str, name: str) -> Response:
    live = await site_of(request).room.find(table)
    found = joining.namesakes(live.table, name)
    named = {"people": [{"person": each.id, "name": each.name} for each in found]}
    if club := await site_of(request).clubs.club_of(live):
        guests = roster.guests_called(club.club, name, besides=live.id)
        named["guests"] = [{"guest": each.id, "name": each.name} for each in guests]
    return answer(named)


@router.post("/device")
async def remember_device(request: Request, table: str) -> Response:
    await call(request, table)
    return cookies.keep_token(request, token_of(request) or "")


@router.get("/device")
async def recall_device(request: Request, table: str) -> Response:
    now = (await site_of(request).room.find(table)).table
    return recalled(
        request, lambda token: now.acts_for(token) or stranded.places_of(now, hashed(token))
    )

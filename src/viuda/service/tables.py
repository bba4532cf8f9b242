"""Tables: opening, viewing, following, moving, acting and deleting."""

from collections.abc import AsyncGenerator
from dataclasses import dataclass

from viuda.games.wire import Json
from viuda.json_fields import read_fields
from viuda.room.model import access
from viuda.room.model.people import Device, Person
from viuda.room.model.secrets import hashed, new_table_id, new_token
from viuda.room.model.table import Table
from viuda.room.modes import score_keeping
from viuda.room.people import hostless_entry, joining
from viuda.room.play import actions, moves
from viuda.room.runtime.live_table import LiveTable
from viuda.room.views.own_fields import Visitor, requests_json
from viuda.service.caller import Caller
from viuda.service.invitations import grant_json, table_url, with_fresh_key
from viuda.service.judge import wild_words
from viuda.service.rate_limits import QR_COST
from viuda.view_types import Answer
from viuda.view_types.table import Receipt, TableView


@dataclass(frozen=True)
class Opening:
    game: str
    name: str
    options: Json | None = None
    watch: bool = False
    host_key: str = ""


@dataclass(frozen=True)
class Moving:
    turn: int
    move: str


@dataclass(frozen=True)
class Acting:
    action: str


async def open_table(caller: Caller, wish: Opening) -> Json:
    caller.check_may_open(wish.host_key)
    token, table = new_token(), joining.new_table(new_table_id(), wish.game, wish.options or {})
    live = await caller.room.open(joining.join(table, wish.name, token, watch=wish.watch))
    return opened_json(caller, live.table, token)


def opened_json(caller: Caller, table: Table, token: str) -> Json:
    seat = table.seat_of(table.people[1])
    return {"table": table.id, "seat": seat, "token": token, "url": table_url(caller, table.id)}


async def find_code(caller: Caller, code: str) -> Json:
    with caller.rate_limits.guess(caller.address):
        table = await caller.room.find_code(code)
    return {"table": table, "url": table_url(caller, table)}


async def view_table(caller: Caller, table: str) -> TableView:
    live, visitor = await caller.visit(table)
    if isinstance(visitor, Person) and live.table.wait.passing:
        await live.pick_up(visitor)
        live, visitor = await caller.visit(table)
    return _view(caller, live, live.table, visitor)


async def follow_table(caller: Caller, table: str) -> AsyncGenerator[TableView, None]:
    """The caller's view, now and after every change."""
    live, digest = await caller.room.find(table), caller.digest
    await caller.clubs.recognise(live, digest)
    person = _speaker(live.table, live.table.visitor(digest) if digest else None)
    with live.watching(digest) as changed:
        if person:
            await caller.room.welcome(live, person)
        # Changes set one event and queue nothing, so a slow reader costs no memory.
        while await changed.wait():
            changed.clear()
            now = live.table
            yield _view(caller, live, now, now.visitor(digest) if digest else None)


async def make_move(
    caller: Caller, table: str, moving: Moving, *, brief: bool = False
) -> TableView | Receipt:
    live, _person = await caller.as_person(table)
    after = await live.change_by(
        caller.token, lambda t, p: moves.move(t, p, moving.turn, moving.move), caller.who
    )
    return _answer(caller, live, after, brief)


async def start_game(caller: Caller, table: str) -> Answer:
    return await take_action(caller, table, {"action": "start"})


async def take_action(caller: Caller, table: str, fields: Json, *, brief: bool = False) -> Answer:
    action = read_fields(Acting, fields).action
    if action in hostless_entry.ANSWERS and await _acts_for_absent_host(caller, table):
        live, given = await caller.room.find(table), read_fields(access.Answer, fields)
        after = await live.change(lambda now: hostless_entry.answer(now, action, given))
        return _answer(caller, live, after, brief)
    live, person = await caller.as_person(table)
    if action in ("chat", "react"):
        caller.rate_limits.chat(live.id, person.id)
    if action in actions.GRANTS:
        caller.charge(QR_COST)
    if action in actions.STARTS:
        await live.call_roll()
    asked = with_fresh_key(caller, fields)
    after = await live.change_by(
        caller.token,
        lambda t, _p: actions.act_on_device(t, caller.token, caller.who, action, asked),
    )
    view = _answer(caller, live, after, brief)
    if action in actions.GRANTS:
        return {**view, "grant": grant_json(table_url(caller, live.id), asked.key)}
    return view


async def delete_table(caller: Caller, table: str) -> None:
    live, person = await caller.as_person(table)
    actions.check_may_delete(live.table, person)
    await caller.clubs.delete_table(live, person)


async def what_is_wild(caller: Caller, table: str) -> Json:
    """It is bad manners to say, so no view of a game with real cards does."""
    live, _visitor = await caller.visit(table)
    ranker, turn = score_keeping.ranker(live.table), live.table.counts.turns
    text = wild_words(ranker.wild, ranker.jokers).say(caller.language)
    return {"turn": turn, "wild": ranker.wild, "jokers": ranker.jokers, "text": text}


def _view(caller: Caller, live: LiveTable, table: Table, visitor: Visitor) -> TableView:
    view = live.view(table, visitor, caller.language, table_url(caller, live.id))
    if asking := hostless_entry.requests(table):
        person = _speaker(table, visitor)
        if _may_act_for_host(caller, table, table.access.device_of(person.id) if person else ""):
            view["requests"] = requests_json(table, asking)
    return view


def _answer(caller: Caller, live: LiveTable, table: Table, brief: bool) -> TableView | Receipt:
    """The answer to a change. Whoever made it, a shared device goes back to the public table."""
    if brief:
        return {"version": table.version}
    token = caller.token or ""
    # A host who has merged another into themselves has given their place to that device.
    return _view(
        caller, live, table, table.visitor(hashed(token)) if table.acts_for(token) else None
    )


def _speaker(table: Table, visitor: Visitor) -> Person | None:
    person = table.speaker(visitor) if isinstance(visitor, Device) else visitor
    return person if isinstance(person, Person) else None


async def _acts_for_absent_host(caller: Caller, table: str) -> bool:
    now = (await caller.room.find(table)).table
    person = now.acts_for(caller.token)
    if (person and person.id == now.host) or not hostless_entry.is_stranded(now):
        return False
    return _may_act_for_host(caller, now, caller.digest or "")


def _may_act_for_host(caller: Caller, table: Table, digest: str) -> bool:
    """Whether this caller may let a device in while the host is away and has no deputy."""
    return caller.at_own_computer() or caller.clubs.organises(table, digest)

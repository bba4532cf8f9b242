"""Clubs: founding, joining, following, running and deleting one, and opening its tables."""

import asyncio
import time
from collections.abc import AsyncGenerator
from dataclasses import dataclass, field

from viuda.club import actions
from viuda.club.model.club import Club
from viuda.club.model.members import Member
from viuda.club.people import joining
from viuda.club.runtime.live_club import LiveClub
from viuda.club.tables import bringing_in, members_at_table, named_members
from viuda.club.views import club_json, outside_json
from viuda.games.wire import Json
from viuda.json_fields import cannot_be, read_fields
from viuda.languages import _
from viuda.room.model.limits import MOST_PEOPLE
from viuda.room.model.refusals import ForbiddenError
from viuda.room.model.secrets import hashed, new_table_id, new_token
from viuda.room.model.table import Table
from viuda.room.play.actions import may_delete
from viuda.service.caller import Caller
from viuda.service.invitations import club_url, grant_json, qr_data, table_url, with_fresh_key
from viuda.service.rate_limits import QR_COST
from viuda.service.tables import Acting, opened_json
from viuda.view_types import Answer
from viuda.view_types.club import ClubOutside, ClubView

# A page hears of a club at most this often, however busy its tables are.
PUSH_SECONDS = 0.2


@dataclass(frozen=True)
class Founding:
    title: str
    name: str
    zone: str | None = None
    host_key: str = ""
    family: bool = False


@dataclass(frozen=True)
class Joining:
    name: str | None = None
    invitation: str = ""
    member: int | None = None
    key: str | None = None


@dataclass(frozen=True)
class Opening:
    game: str | None = None
    options: Json | None = None
    watch: bool = False
    members: tuple[int, ...] = ()

    def __post_init__(self) -> None:
        if len(self.members) > MOST_PEOPLE:
            raise cannot_be("members", list(self.members))


@dataclass(frozen=True)
class Bringing:
    """`people` has a member for each of some people of the table."""

    table_token: str | None = None
    people: dict[str, int] = field(default_factory=dict)
    currency: str | None = None

    def __post_init__(self) -> None:
        for person in self.people:
            if not (person.removeprefix("-").isdecimal() and len(person) < 20):
                raise cannot_be("people", person)


async def found_club(caller: Caller, wish: Founding) -> Json:
    caller.check_may_open(wish.host_key)
    token = new_token()
    live = await caller.clubs.open_club(wish.title, wish.name, token, wish.zone, family=wish.family)
    club = live.club
    founded = {"club": club.id, "member": club.caller(token).id, "token": token}
    return founded | {"url": _invitation(caller, club)}


async def view_club(caller: Caller, club: str) -> ClubView | ClubOutside:
    live = await caller.clubs.find_club(club)
    if caller.digest in live.club.devices:
        await caller.clubs.gather(live)
    return await _view(caller, live, caller.digest)


async def follow_club(caller: Caller, club: str) -> AsyncGenerator[ClubView | ClubOutside, None]:
    """The caller's view, now and whenever it has changed."""
    live, told = await caller.clubs.find_club(club), None
    with live.watching(caller.digest) as changed:
        while await changed.wait():
            changed.clear()
            if (view := await _view(caller, live, caller.digest)) != told:
                yield (told := view)
            await asyncio.sleep(PUSH_SECONDS)


async def delete_club(caller: Caller, club: str) -> None:
    live, _member = await caller.as_member(club)
    await caller.clubs.delete_club(live, caller.token)


async def show_invitation(caller: Caller, club: str) -> Json:
    live, _member = await caller.as_member(club)
    live.club.organiser(caller.token)
    caller.charge(QR_COST)
    url = _invitation(caller, live.club)
    return {"url": url, "qr": qr_data(url)}


async def join_club(caller: Caller, club: str, wish: Joining) -> Json:
    live, token = await caller.clubs.find_club(club), new_token()

    def come_in(club: Club) -> Club:
        if wish.key is not None:
            return joining.claim(club, wish.key, token)
        joining.check_invitation(club, wish.invitation.strip())
        if wish.member is not None and wish.name is None:
            return joining.apply(club, joining.find_member(club, wish.member), token)
        return joining.join(club, wish.name, token)

    # The command line may have made the key a moment ago.
    await live.refresh(changed=wish.key is not None)
    visitor = (await live.change(come_in)).visitor(hashed(token))
    return {"member": visitor.id if isinstance(visitor, Member) else None, "token": token}


async def find_namesakes(caller: Caller, club: str, wish: Joining) -> Json:
    """The invitation goes in a body, which no log keeps. Without a name, only it is checked."""
    now = (await caller.clubs.find_club(club)).club
    joining.check_invitation(now, wish.invitation.strip())
    found = [] if wish.name is None else joining.namesakes(now, wish.name)
    return {"members": [{"member": each.id, "name": each.name} for each in found]}


async def take_action(caller: Caller, club: str, fields: Json) -> Answer:
    action = read_fields(Acting, fields).action
    live, _member = await caller.as_member(club)
    if action in actions.GRANTS:
        caller.charge(QR_COST)
    asked = with_fresh_key(caller, fields)
    await caller.clubs.change_club(live, lambda now: actions.act(now, caller.token, action, asked))
    # Whoever has left, or has merged another into themselves, is now outside.
    view = await _view(caller, live, caller.digest if caller.digest in live.club.devices else None)
    if action in actions.GRANTS:
        return {**view, "grant": grant_json(club_url(caller, live.club.id), asked.key)}
    return view


async def open_table(caller: Caller, club: str, wish: Opening) -> Json:
    live, _member = await caller.as_member(club)
    caller.rate_limits.table(caller.address)
    now, token = live.club, caller.token or ""
    host = now.devices[hashed(token)]
    table = members_at_table.new_table(now, new_table_id(), host, wish.game, wish.options or {})
    if not wish.watch and now.known_as(host) not in wish.members:
        table = members_at_table.sit(*members_at_table.enrolled(table, now, host))
    table = named_members.all_seated(table, now, list(wish.members), hashed(token))
    opened = await caller.room.open(table)
    await caller.clubs.report(opened)
    return opened_json(caller, opened.table, token)


async def bring_table(caller: Caller, club: str, table: str, fields: Json) -> Json:
    """Bring a table in with all its games, or say that more of its guests are members."""
    wish = read_fields(Bringing, fields)
    live, _member = await caller.as_member(club)
    live.club.organiser(caller.token)
    brought = await caller.room.find(table)

    def bring(table: Table) -> Table:
        if table.club_link is None and not may_delete(table, table.caller(wish.table_token)):
            raise ForbiddenError("not_host", _("Only the table's own host can bring it in."))
        table = bringing_in.brought_in(table, live.club, fields)
        for person, member in wish.people.items():
            table = members_at_table.matched(table, live.club, int(person), member)
        return table

    await brought.change(bring)
    await caller.clubs.report(brought)
    return {"table": brought.id, "url": table_url(caller, brought.id)}


def _invitation(caller: Caller, club: Club) -> str:
    return club_url(caller, club.id) + (club.invitation and f"#invitation={club.invitation}")


async def _view(caller: Caller, live: LiveClub, digest: str | None) -> ClubView | ClubOutside:
    in_use = await caller.clubs.tables_of(live) if digest in live.club.devices else []
    club = live.club
    if not isinstance(visitor := club.visitor(digest) if digest else None, Member):
        return outside_json(club, visitor)
    return club_json(club, visitor, in_use, caller.language, time.time(), _invitation(caller, club))

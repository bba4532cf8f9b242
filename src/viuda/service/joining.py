"""Joining a table: as a newcomer, a club's member or a bot, by a key, or by asking to be let in."""

from dataclasses import dataclass

from viuda.club.people import roster
from viuda.club.runtime.live_club import LiveClub
from viuda.club.tables import members_at_table, named_members
from viuda.games.wire import Json
from viuda.room.model.action import Asked
from viuda.room.model.names import read_name
from viuda.room.model.people import CutOff, Newcomer, Person
from viuda.room.model.secrets import hashed, new_token
from viuda.room.model.table import Table
from viuda.room.money import buy_ins
from viuda.room.people import devices, hostless_entry, joining, merging, settings
from viuda.room.play import actions
from viuda.room.play.clock import Change
from viuda.room.runtime.live_table import LiveTable
from viuda.service.caller import Caller


@dataclass(frozen=True)
class Joining:
    name: str | None = None
    watch: bool = False
    wait: bool = False
    bot: str | None = None
    key: str | None = None
    merge: bool = False
    person: int | None = None
    share: bool = False
    language: str | None = None
    text_size: int | None = None
    amount: object = None
    guest: int | None = None

    @property
    def asks_to_be_known(self) -> bool:
        """As `person`, for which the host must let them in."""
        return self.person is not None and self.name is None and self.key is None


async def join_table(caller: Caller, table: str, wish: Joining) -> Json:
    if wish.bot is not None:
        return await _add_bot(caller, table, wish.bot)
    live = await caller.room.find(table)
    if caller.token and _wants_its_place_back(live.table, hashed(caller.token), wish):
        return await _take_place_back(live, caller.token)
    if wish.share:
        await caller.as_person(table)
        share = _ask_to_share if wish.asks_to_be_known else _share_device
        return await share(caller, live, wish, caller.token or "")
    token, come_in = await _way_in(caller, live, wish)
    after = await live.change(come_in)
    if person := after.acts_for(token):
        await live.hear(person)
    return {"seat": person and after.seat_of(person), "token": token}


async def find_namesakes(caller: Caller, table: str, *, name: str) -> Json:
    live = await caller.room.find(table)
    found = joining.namesakes(live.table, name)
    named = {"people": [{"person": each.id, "name": each.name} for each in found]}
    if club := await caller.clubs.club_of(live):
        guests = roster.guests_called(club.club, name, besides=live.id)
        named["guests"] = [{"guest": each.id, "name": each.name} for each in guests]
    return named


async def _way_in(caller: Caller, live: LiveTable, wish: Joining) -> tuple[str, Change]:
    """For somebody on a device of their own: the token that it gets, and the change."""
    token, own, key = new_token(), caller.token, wish.key

    def then_buy_in(token: str, come_in: Change) -> tuple[str, Change]:
        return token, lambda t: _with_buy_in(t := come_in(t), t.acts_for(token), wish)

    if key is not None and wish.merge:
        return then_buy_in(token, lambda t: merging.claim_as_oneself(t, key, token, own))
    if key is not None:
        return then_buy_in(token, lambda t: devices.claim(t, key, token))
    if wish.asks_to_be_known:
        return token, lambda t: devices.apply(t, _known_person(t, wish), token)
    if own and wish.person is None:
        digest = hashed(own)
        if club := await caller.clubs.club_for(live, digest, as_guest=wish.name is not None):
            return then_buy_in(
                own, lambda t: members_at_table.arrived(t, club.club, digest, wish.watch, wish.wait)
            )
    guest_of = await _club_of_guest(caller, live, wish)
    return token, lambda t: _join_or_ask(t, wish, token, guest_of)


def _join_or_ask(table: Table, wish: Joining, token: str, club: LiveClub | None) -> Table:
    joined = _newcomer(table, wish, token, club)
    joined = _with_buy_in(joined, joined.acts_for(token), wish)
    if not joining.is_guarded(table):
        return joined
    # What would have been refused is refused now, and not when the host answers.
    buy_in = joined.buy_ins.get(joined.counts.people)
    newcomer = Newcomer(read_name(wish.name), wish.watch, buy_in, wish.guest)
    return joining.ask_to_join(table, token, newcomer)


async def _add_bot(caller: Caller, table: str, level: str) -> Json:
    live, _host = await caller.as_person(table)
    after = await live.change_by(
        caller.token, lambda t, p: actions.act(t, p, "add_bot", Asked({"bot": level})), caller.who
    )
    return {"seat": after.seat_of(after.people[after.counts.people])}


def _wants_its_place_back(table: Table, digest: str, wish: Joining) -> bool:
    if wish.watch or wish.name is not None or wish.key is not None:
        return False
    if wish.person is None:
        return table.access.devices.get(digest) is CutOff.DISPLACED
    return any(
        person.id == wish.person for person, _mark in hostless_entry.places_of(table, digest)
    )


async def _take_place_back(live: LiveTable, token: str) -> Json:
    after = await live.change(lambda table: hostless_entry.take_back(table, hashed(token)))
    return await _arrived(live, after, _latest_on_device(after, token), token)


async def _ask_to_share(caller: Caller, live: LiveTable, wish: Joining, token: str) -> Json:
    ticket = new_token()

    def ask(table: Table, _asker: Person) -> Table:
        table = devices.apply(table, _known_person(table, wish), ticket, onto=token)
        if table.host not in table.access.people_of(hashed(token)):
            return table
        # The host's own device need not ask the host.
        answer = Asked({"request": table.version})
        return actions.act(table, table.people[table.host], "let_in", answer)

    after = await live.change_by(token, ask)
    if wish.person in after.access.people_of(hashed(token)):
        return await _arrived(live, after, _known_person(after, wish), token)
    return {"seat": None, "token": ticket, "person": wish.person}


async def _share_device(caller: Caller, live: LiveTable, wish: Joining, token: str) -> Json:
    """Somebody joins the caller's device: by their key, as a member, or as a newcomer."""
    club = await caller.clubs.club_for(live, hashed(token), as_guest=True)
    guest_of = await _club_of_guest(caller, live, wish)
    member = club and not wish.key and named_members.meant(live.table, club.club, wish.name)

    def come_in(table: Table) -> Table:
        if wish.key is not None:
            return devices.claim(table, wish.key, token)
        if club and member:
            table, person = named_members.named(table, club.club, member.id, hashed(token))
            return table if wish.watch else members_at_table.sit(table, person, wait=wish.wait)
        return _newcomer(table, wish, token, guest_of)

    def who_came(table: Table) -> Person:
        if club and member:
            return members_at_table.enrolled(table, club.club, member.id)[1]
        return _latest_on_device(table, token)

    after = await live.change_by(
        token, lambda t, _p: _with_buy_in(t := come_in(t), who_came(t), wish)
    )
    return await _arrived(live, after, who_came(after), token)


def _newcomer(table: Table, wish: Joining, token: str, club: LiveClub | None) -> Table:
    table = joining.join(table, wish.name, token, watch=wish.watch, wait=wish.wait)
    if club and wish.guest is not None:
        table = members_at_table.as_known_guest(table, club.club, wish.name, wish.guest)
    person = table.people[table.counts.people]
    return settings.with_settings(table, person, wish.language, wish.text_size)


async def _club_of_guest(caller: Caller, live: LiveTable, wish: Joining) -> LiveClub | None:
    return None if wish.guest is None else await caller.clubs.club_of(live)


def _known_person(table: Table, wish: Joining) -> Person:
    assert wish.person is not None
    return joining.find_person(table, wish.person, even_removed=True)


def _with_buy_in(table: Table, person: Person | None, wish: Joining) -> Table:
    if person is None or wish.amount is None:
        return table
    return buy_ins.choose(table, person, wish.amount)


def _latest_on_device(table: Table, token: str) -> Person:
    return table.on_device(table.caller(token))[-1]


async def _arrived(live: LiveTable, table: Table, person: Person, token: str) -> Json:
    await live.hear(person)
    return {"seat": table.seat_of(person), "token": token, "person": person.id}

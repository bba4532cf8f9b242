"""A club's members at its tables.

A table keeps its own people and devices, and is brought into step with the club whenever it is
used or the club changes. That needs no message: it follows from the two as they are.
"""

from dataclasses import replace

from viuda.club.model.club import Club
from viuda.club.model.members import Member
from viuda.club.model.refusals import not_a_member
from viuda.club.people.joining import find_member
from viuda.club.people.roster import guests_called
from viuda.club.tables import unmerging
from viuda.games import find_game
from viuda.games.wire import Json
from viuda.room.model.club_link import ClubLink, MemberLink
from viuda.room.model.names import distinct
from viuda.room.model.options import changed_options
from viuda.room.model.people import CutOff, Person, Presence
from viuda.room.model.refusals import somebody_else
from viuda.room.model.table import Table
from viuda.room.people import deputy_host, devices, joining, seating
from viuda.room.people.chat import announce


def new_table(club: Club, table_id: str, host: int, game: str | None, options: Json) -> Table:
    """Under the club's house rules, but for those given. Its host has no seat yet."""
    chosen = find_game(club.game if game is None else game)
    rules = changed_options(chosen, club.rules_for(chosen), options)
    table = Table(id=table_id, game_name=chosen.name, options=rules, club_link=new_club_link(club))
    return enrolled(table, club, host)[0]


def as_known_guest(table: Table, club: Club, name: str | None, who: int) -> Table:
    """The last to come says that they have been the club's guest before, under that name."""
    if table.club_link is None or who not in (
        e.id for e in guests_called(club, name, besides=table.id)
    ):
        raise somebody_else()
    return joining.as_guest(table, who)


def new_club_link(club: Club) -> ClubLink:
    return ClubLink(club=club.id, title=club.title, as_of=club.version)


def matched(table: Table, club: Club, who: int, whom: int) -> Table:
    """One of a table's guests is a member, whose device takes over."""
    person, member = joining.find_person(table, who, even_removed=True), find_member(club, whom)
    if (already := table.member_of(person.id)) and club.known_as(already) == member.id:
        return table
    if person.bot or already:
        raise somebody_else()
    table = _linked(table, person.id, MemberLink(member.id))
    return in_step(announce(table, "matched", person, member.name), club)


def enrolled(
    table: Table, club: Club, who: int, *, past_the_limit: bool = False
) -> tuple[Table, Person]:
    """The person that a member is at a table, who is new there or else has their device again.

    A tournament's player comes `past_the_limit`, since watchers must not keep them out.
    """
    assert table.club_link
    links, behind = table.club_link.members, club.version < table.club_link.as_of
    member, there = club.people[who], _by_member(table, club).get(club.known_as(who))
    if there:
        key, person = max(there, key=lambda each: _claim(table, member, each[1]))
        if person.removed:
            joining.check_open(table)
        # Another process has told the table something newer, and an old token must stay dead.
        member = replace(member, device=links[key].device) if behind else member
        if member.device and not _acts_for(table, member.device, person):
            table = announce(devices.take_over(table, member.device, person), "moved", person)
        elif person.removed:
            table = table.with_person(replace(person, presence=Presence.HERE))
        link = links[key]._replace(device=member.device)
    else:
        admit = joining.added if past_the_limit else joining.admitted
        table, person = admit(table, member.name, None)
        key, link = person.id, MemberLink(who, member.name, member.device, member.organises)
        if member.device:
            table = devices.with_device(table, member.device, person)
        else:
            table = table.with_person(replace(person, sees={}))
        table = table if person.id == table.host else announce(table, "joined", person)
    if table.people[table.hosts.owner].removed:
        table = deputy_host.give_away(table, table.people[person.id])
    return _as_of(_linked(table, key, link), club), table.people[person.id]


def sit(table: Table, person: Person, *, wait: bool = False) -> Table:
    """One tap. A second changes nothing."""
    return table if table.is_seated(person) else seating.sit(table, person, wait=wait)


def arrived(table: Table, club: Club, digest: str, watch: bool, wait: bool) -> Table:
    """The member whose token has this hash comes to the table."""
    if digest not in club.devices or table.club_link is None:
        raise not_a_member(club.cut_off(digest))
    table, person = enrolled(in_step(table, club), club, club.devices[digest])
    if not _acts_for(table, digest, person):
        raise not_a_member(None)
    return table if watch else sit(table, person, wait=wait)


def in_step(table: Table, club: Club) -> Table:
    """The table, with the names, devices and removals that the club has now."""
    if table.club_link is None or club.version < table.club_link.as_of:
        return table
    new = unmerging.unmerged(table, club)
    for who, there in _by_member(new, club).items():
        member = club.people[who]
        # After a merge at the club, a member may be two people here. The device acts for one.
        there.sort(key=lambda each: _claim(table, member, each[1]), reverse=True)
        for key, person in there[1:]:
            new = _set_aside(new, club, key, new.people[person.id], there[0][1])
        new = _followed(new, club, there[0][0], new.people[there[0][1].id], member)
        for _key, person in there if not member.belongs else ():
            new = _removed(new, new.people[person.id])
    same = table.club_link.title == club.title and club.last_removal <= table.club_link.as_of
    return table if new is table and same else _as_of(new, club)


def _by_member(table: Table, club: Club) -> dict[int, list[tuple[int, Person]]]:
    """The table's people who are members, each with the id under which they are linked."""
    people = table.by_any_id()
    found: dict[int, list[tuple[int, Person]]] = {}
    for key, link in table.club_link.members.items() if table.club_link else ():
        if key in people and link.member in club.people:
            found.setdefault(club.known_as(link.member), []).append((key, people[key]))
    return found


def _acts_for(table: Table, digest: str, person: Person) -> bool:
    return person.id in table.access.people_of(digest)


def _plays(table: Table, person: Person) -> bool:
    return table.has_paid(person) and table.is_seated(person)


def _claim(table: Table, member: Member, person: Person) -> tuple[bool, ...]:
    sits = table.is_seated(person)
    return _plays(table, person), sits, _acts_for(table, member.device, person), not person.removed


def _followed(table: Table, club: Club, key: int, person: Person, member: Member) -> Table:
    assert table.club_link
    link = table.club_link.members[key]
    latest = MemberLink(link.member, member.name, member.device, member.organises)
    if link == latest:
        return table
    if link.name != member.name:
        others = (each.name for each in table.people.values() if each.id != person.id)
        was, person = person.name, replace(person, name=distinct(member.name, others))
        table = table.with_person(person)
        if link.name and was != person.name:
            table = announce(table, "renamed", person, was)
    if link.device != member.device:
        table = _without_dead(table, club, link.device)
        if person.removed or not member.belongs:
            pass
        elif not member.device:
            table = devices.cut_off(table, table.people[person.id], CutOff.TAKEN_OVER)
            table = announce(table, "handed_back", person)
        elif not _acts_for(table, member.device, person):
            table = devices.take_over(table, member.device, table.people[person.id])
            table = announce(table, "moved", person)
    return _linked(table, key, latest)


def _set_aside(table: Table, club: Club, key: int, person: Person, other: Person) -> Table:
    """They pay for nothing more, and a stand-in plays out a game that they have paid for."""
    assert table.club_link
    link = table.club_link.members[key]
    if not link.device or person.id == other.id:
        return table
    table = devices.cut_off(_without_dead(table, club, link.device), person, CutOff.TAKEN_OVER)
    table = (seating.ask_for_nothing if _plays(table, person) else seating.leave)(table, person)
    if person.id in (table.host, table.hosts.owner):
        table = _handed_on(table, person, other)
    return _linked(table, key, link._replace(device=""))


def _without_dead(table: Table, club: Club, digest: str) -> Table:
    """A token that the club has cut off acts for nobody, not even for those who shared it."""
    for who in () if digest in club.devices else table.access.people_of(digest):
        table = devices.cut_off(table, table.people[who], club.cut_off(digest) or CutOff.TAKEN_OVER)
    return table


def _removed(table: Table, person: Person) -> Table:
    if person.removed:
        return table
    if person.id in (table.host, table.hosts.owner):
        heirs = [each for each in table.people.values() if each.sees and each.id != person.id]
        heir = max(heirs, key=lambda e: (bool(table.member_of(e.id)), not e.away), default=None)
        table = _handed_on(table, person, heir) if heir else table
    table = devices.cut_off(seating.leave(table, person), person, CutOff.REMOVED)
    table = announce(table, "left_club", person)
    return table.with_person(replace(table.people[person.id], presence=Presence.REMOVED))


def _handed_on(table: Table, person: Person, heir: Person) -> Table:
    if person.id == table.hosts.owner:
        return deputy_host.give_away(table, heir)
    return deputy_host.make_host(table, heir)


def _linked(table: Table, key: int, link: MemberLink) -> Table:
    assert table.club_link
    if table.club_link.members.get(key) == link:
        return table
    known = table.by_any_id()
    links = {who: each for who, each in table.club_link.members.items() if who in known}
    return replace(table, club_link=replace(table.club_link, members=links | {key: link}))


def _as_of(table: Table, club: Club) -> Table:
    assert table.club_link
    club_link = table.club_link.knowing(club.version, club.last_removal)
    return replace(table, club_link=replace(club_link, title=club.title))

"""A merge that was made at a table and undone at its club is undone at the table too."""

from dataclasses import replace

from viuda.club.model.club import Club
from viuda.club.model.members import Member, Role
from viuda.club.people.roster import find_guest
from viuda.room.model.names import distinct
from viuda.room.model.people import CutOff, Person
from viuda.room.model.phases import Playing
from viuda.room.model.table import Table
from viuda.room.people import deputy_host, devices, seating


def unmerged(table: Table, club: Club) -> Table:
    """Once the club has read of every merge. A game in play ends under the name that it has."""
    if not club.last_merge or table.has_messages:
        return table
    for person in [each for each in table.people.values() if each.formerly]:
        seated = isinstance(table.phase, Playing) and table.seat_of(person) is not None
        if not seated and len(names := _names(table, club, person)) > 1:
            table = _parted(table, club, table.people[person.id], names)
    return table


def _names(table: Table, club: Club, person: Person) -> dict[Member, list[int]]:
    """The person's ids, by who the club says that each is, if one of them stands alone there."""
    assert table.club_link
    names: dict[Member, list[int]] = {}
    unknown, freed = [], False
    for who in person.ids:
        link, guest = table.club_link.members.get(who), find_guest(club, table.id, who)
        member = club.people.get(link.member) if link else guest and club.people[guest.id]
        # The club declines a table's merge of a guest whom it knows as somebody else.
        freed |= bool(guest and not link and guest.into is None and guest.role is Role.GUEST)
        if member:
            names.setdefault(member, []).append(who)
        else:
            unknown.append(who)
    for own in list(names.values())[:1]:
        own[:] = sorted([*own, *unknown], key=lambda who: who != person.id)
    return names if freed else {}


def _parted(table: Table, club: Club, person: Person, names: dict[Member, list[int]]) -> Table:
    """The device keeps the seat. If nothing tells whose it is, each comes back by name."""
    assert table.club_link
    digests = [each for each in table.access.devices if person.id in table.access.people_of(each)]
    holders = [each for each in names if each.device in digests] or [
        each for each in names if each.role is Role.GUEST
    ]
    holder = names[holders[0]][0] if len(holders) == 1 and digests else None
    sat = table.is_seated(person)
    links = dict(table.club_link.members)
    if holder != person.id:
        table = seating.leave(devices.cut_off(table, person, CutOff.TAKEN_OVER), person)
    for member, (who, *formerly) in names.items():
        others = (each.name for each in table.people.values() if each.id != who)
        sees = {key: hand for key, hand in person.sees.items() if key in (who, *formerly)}
        table = table.with_person(
            replace(
                table.people[person.id],
                id=who,
                name=distinct(member.name, others),
                formerly=tuple(formerly),
                sees=(sees or {who: table.counts.hands + 1}) if who == holder else {},
            )
        )
        # A member's own device is then given its place again, as a new one would be.
        links |= {key: links[key]._replace(device="") for key in names[member] if key in links}
    assert table.club_link
    table = replace(table, club_link=replace(table.club_link, members=links))
    if holder in (None, person.id):
        return table
    for digest in digests:
        table = devices.with_device(table, digest, table.people[holder])
    if person.id == table.hosts.owner:
        table = deputy_host.give_away(table, table.people[holder])
    return seating.sit(table, table.people[holder], wait=True) if sat else table

"""Being let in at a table whose host is gone, and the old device taking its place back."""

from dataclasses import replace

from viuda.room.model.access import Answer
from viuda.room.model.people import Applicant, CutOff, Person, Provisional
from viuda.room.model.refusals import not_host, unknown_device
from viuda.room.model.table import Hosts, Table
from viuda.room.people import devices, joining
from viuda.room.people.chat import announce

ANSWERS = ("let_in", "turn_away")
_MOST_DISPLACED = 5


def is_stranded(table: Table) -> bool:
    host = table.people[table.host]
    return host.away or host.removed


def requests(table: Table) -> list[Applicant]:
    """Those that somebody may answer in the host's place."""
    return list(table.access.applicants.values()) if is_stranded(table) else []


def answer(table: Table, action: str, given: Answer) -> Table:
    if not is_stranded(table):
        raise not_host()
    if action == "turn_away":
        return devices.turn_away(table, given.request)
    for request in given.meant(devices.together(table)):
        table = let_in(table, request)
    return table


def let_in(table: Table, request: int | None) -> Table:
    _digest, applicant = table.access.application(request)
    if applicant.newcomer:
        return joining.let_in(table, request, vouched=False)
    old = table.access.device_of(applicant.person)
    table = joining.let_in(table, request, vouched=False)
    # A member's token is the club's to bring back or to cut off.
    if not old or (
        table.club_link and old in (link.device for link in table.club_link.members.values())
    ):
        return table
    person = table.people[applicant.person]
    assert person.provisional
    displaced = (*person.provisional.displaced[: _MOST_DISPLACED - 1], old)
    table = table.with_person(
        replace(person, provisional=replace(person.provisional, displaced=displaced))
    )
    if table.access.devices.get(old) is CutOff.TAKEN_OVER:
        return table.with_access(table.access.holding(old, CutOff.DISPLACED))
    return table


def places_of(table: Table, digest: str) -> list[tuple[Person, Provisional]]:
    """The people whom this device may act for again without asking."""
    return [
        (person, mark)
        for person in table.people.values()
        if (mark := person.provisional) and digest in mark.displaced
        if mark.owned or not person.removed
    ]


def take_back(table: Table, digest: str) -> Table:
    """Whatever the other device did meanwhile, an owner has the table again."""
    if not (places := places_of(table, digest)):
        raise unknown_device(CutOff.TAKEN_OVER)
    for person, mark in places:
        earlier = replace(mark, displaced=mark.displaced[: mark.displaced.index(digest)])
        table = table.with_person(replace(person, provisional=earlier))
        table = announce(devices.take_over(table, digest, person), "moved", person)
        if mark.owned and table.hosts.owner != person.id:
            table = announce(replace(table, hosts=Hosts(person.id)), "host", person)
        table = devices.tell_of_sharing(table, person)
    return table

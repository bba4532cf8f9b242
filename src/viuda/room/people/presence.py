"""Who has gone quiet, who is back, and who hosts meanwhile."""

from collections.abc import Callable
from dataclasses import replace

from viuda.room.model.limits import Limits
from viuda.room.model.mode import mode_of, offers
from viuda.room.model.people import Person, Presence, Provisional
from viuda.room.model.phases import SeatState
from viuda.room.model.table import Hosts, Table
from viuda.room.people import absent_host, devices
from viuda.room.people.chat import announce
from viuda.room.people.seating import take_to_be_back

# The seconds since a person's device was heard, and whether it has been heard at all. If it has
# not, they count from when it first could have been.
Silence = Callable[[int], tuple[float, bool]]


def roll_call(table: Table, silence: Silence, limits: Limits) -> Table:
    for person in table.people.values():
        if person.bot or person.removed:
            continue
        seconds, heard = silence(person.id)
        away = seconds > limits.absent_seconds or (person.away and not heard)
        if away and not person.away:
            table = table.with_person(replace(person, presence=Presence.AWAY))
        elif person.away and not away and person.sees:
            table = table.with_person(replace(person, presence=Presence.HERE))
            table = take_to_be_back(table, person)
    if not offers(table, "make_host"):
        return table
    return _with_a_scorekeeper(_hosted(table, silence, limits), silence, limits)


def _with_a_scorekeeper(table: Table, silence: Silence, limits: Limits) -> Table:
    """With real cards one phone may be all there is, and nobody is left to answer for it."""
    if mode_of(table).needs_devices or table.club_link:
        return table
    asking = [each for each in absent_host.requests(table) if each.person]
    asking = [each for each in asking if table.people[each.person].away]
    players = {table.host, *(person.id for _number, _seat, person in table.seated())}
    if not asking or any(silence(who)[0] < limits.stranded_seconds for who in players):
        return table
    return absent_host.let_in(table, min(each.request for each in asking))


def _hosted(table: Table, silence: Silence, limits: Limits) -> Table:
    owner, host = table.people[table.hosts.owner], table.people[table.host]
    if table.hosts.deputy and owner.sees and not owner.away:
        return announce(replace(table, hosts=Hosts(owner.id)), "host", owner)
    if not host.away or silence(host.id)[0] <= limits.host_seconds:
        return table
    # Only a player may be the deputy: anybody with the link can watch.
    for _number, seat, person in table.seated():
        if person.sees and not person.away and seat.state is not SeatState.LEAVING:
            return announce(replace(table, hosts=Hosts(owner.id, person.id)), "deputy", person)
    return table


def give_away(table: Table, person: Person) -> Table:
    """The table has a new owner, who bears the mark if the old one did."""
    if table.people[table.hosts.owner].provisional and not person.provisional:
        table = devices.marked(table, person, Provisional())
    return announce(replace(table, hosts=Hosts(person.id)), "host", person)


def make_host(table: Table, person: Person) -> Table:
    """The owner gives the table away. A deputy can only pass on being the deputy."""
    owner = table.hosts.owner
    if table.hosts.deputy is None or person.id == owner:
        return give_away(table, person)
    return announce(replace(table, hosts=Hosts(owner, person.id)), "deputy", person)

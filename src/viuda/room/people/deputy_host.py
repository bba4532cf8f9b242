"""Who hosts: a deputy while the host is away, and giving the table to another."""

from dataclasses import replace

from viuda.room.model.limits import Limits
from viuda.room.model.people import Person, Provisional
from viuda.room.model.phases import SeatState
from viuda.room.model.table import Hosts, Table
from viuda.room.people import devices
from viuda.room.people.chat import announce


def hosted(table: Table, silent_seconds: float, limits: Limits) -> Table:
    """`silent_seconds` are those since the host was heard."""
    owner, host = table.people[table.hosts.owner], table.people[table.host]
    if table.hosts.deputy and owner.sees and not owner.away:
        return announce(replace(table, hosts=Hosts(owner.id)), "host", owner)
    if not host.away or silent_seconds <= limits.host_seconds:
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

"""Who has gone quiet, who is back, and who hosts meanwhile."""

from collections.abc import Callable

from viuda.room.chat import announce
from viuda.room.limits import Limits
from viuda.room.play import come_back, sees_cards
from viuda.room.table import Table


def roll_call(table: Table, silence: Callable[[int], float], limits: Limits) -> Table:
    """`silence` gives the seconds since a person was last seen."""
    for person in table.people.values():
        absent = silence(person.id) > limits.absent_seconds
        if person.bot or person.removed or absent == person.absent:
            continue
        table = table.with_person(person.id, absent=absent)
        if not absent and person.stand_in and sees_cards(table, person):
            table = come_back(table, person)
    if table.lent_by is not None and not table.people[table.lent_by].absent:
        return make_host(table, table.lent_by)
    if not table.people[table.host].absent or silence(table.host) <= limits.host_seconds:
        return table
    # Only a player may stand in as host: anybody with the link can watch.
    for _seat, person in table.seated():
        if person.token and not person.absent and not person.leaving:
            return make_host(table, person.id).but(lent_by=table.lent_by or table.host)
    return table


def make_host(table: Table, who: int) -> Table:
    return announce(table.but(host=who, lent_by=None), "host", table.people[who])

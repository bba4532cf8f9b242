"""Who has gone quiet, and who is back."""

from collections.abc import Callable
from dataclasses import replace

from viuda.room.model.limits import Limits
from viuda.room.model.mode import mode_of, offers
from viuda.room.model.people import Presence
from viuda.room.model.table import Table
from viuda.room.people import deputy_host, hostless_entry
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
    table = deputy_host.hosted(table, silence(table.host)[0], limits)
    return _with_a_scorekeeper(table, silence, limits)


def _with_a_scorekeeper(table: Table, silence: Silence, limits: Limits) -> Table:
    """With real cards one phone may be all there is, and nobody is left to answer for it."""
    if mode_of(table).needs_devices or table.club_link:
        return table
    asking = [each for each in hostless_entry.requests(table) if each.person]
    asking = [each for each in asking if table.people[each.person].away]
    players = {table.host, *(person.id for _number, _seat, person in table.seated())}
    if not asking or any(silence(who)[0] < limits.stranded_seconds for who in players):
        return table
    return hostless_entry.let_in(table, min(each.request for each in asking))

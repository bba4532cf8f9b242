"""A member whom another member names at a table: with real cards, or for want of a phone."""

from viuda.club.model.club import Club
from viuda.club.model.members import Member
from viuda.club.people.joining import find_member, namesakes
from viuda.club.tables import members_at_table
from viuda.languages import _
from viuda.room.model.mode import mode_of
from viuda.room.model.names import may_mean, read_name
from viuda.room.model.people import Person
from viuda.room.model.refusals import not_now
from viuda.room.model.table import Table
from viuda.room.people import devices


def meant(table: Table, club: Club, typed: str | None) -> Member | None:
    """The member of that name, if there is no doubt. Dealt cards go only to their own device."""
    name = read_name(typed)
    found = [each for each in namesakes(club, name) if may_mean(each.name, name)]
    found = [each for each in found if each.name == name] or found
    return (
        found[0]
        if len(found) == 1 and not (mode_of(table).needs_devices and found[0].device)
        else None
    )


def named(table: Table, club: Club, who: int, digest: str) -> tuple[Table, Person]:
    """If they have no device at the table, they get the one with this hash, for all to see."""
    table, person = members_at_table.enrolled(table, club, find_member(club, who).id)
    if not person.sees:
        if person.id == table.hosts.owner:
            table = devices.on_the_word(table, person, vouched=False)
        table = devices.tell_of_sharing(devices.take_over(table, digest, person), person)
    return table, table.people[person.id]


def all_seated(table: Table, club: Club, members: list[int], digest: str) -> Table:
    """Being named is consent to a game only where all sit round one table."""
    if members and mode_of(table).needs_devices:
        raise not_now(_("With dealt cards, each person takes their own seat."))
    for who in members:
        table = members_at_table.sit(*named(table, club, who, digest))
    return table

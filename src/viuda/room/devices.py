"""Moving a seat to another device, by its owner or by the host."""

from viuda.languages import _
from viuda.room.chat import announce
from viuda.room.refusals import ForbiddenError
from viuda.room.secrets import hashed
from viuda.room.table import Person, Table


def grant_key(table: Table, person: Person, key: str, until: float) -> Table:
    return table.with_person(person.id, key=hashed(key), key_until=until)


def hand_back(table: Table, person: Person, key: str, until: float) -> Table:
    """The old token dies at once, for all to see, and a stand-in keeps the game going."""
    table = grant_key(table, person, key, until)
    table = table.with_person(person.id, token=None, stand_in=person.id in table.seats)
    if table.lent_by == person.id:
        table = table.but(lent_by=None)
    return announce(table, "handed_back", person)


def claim(table: Table, key: str, token: str, now: float) -> Table:
    digest = hashed(key)
    person = next((person for person in table.people.values() if person.key == digest), None)
    if person is None or person.key_until < now:
        raise ForbiddenError(
            "bad_key", _("This link has been used or has expired. Ask for a new one.")
        )
    if person.token is None:
        # The host has held this key, so it must show nothing that was dealt before it was used.
        in_play = table.phase == "playing"
        table = table.with_person(
            person.id, sees_from=table.hands + 1, stand_in=person.stand_in and in_play
        )
    table = table.with_person(person.id, token=hashed(token), key=None, key_until=0, absent=False)
    return announce(table, "moved", person)

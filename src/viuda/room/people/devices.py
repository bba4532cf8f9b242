"""Which device acts for whom. Nobody takes over a person in secret, or in order to peek."""

from dataclasses import replace

from viuda.room.model.people import (
    Applicant,
    CutOff,
    Device,
    Person,
    Presence,
    Provisional,
)
from viuda.room.model.phases import SeatState
from viuda.room.model.refusals import somebody_else
from viuda.room.model.secrets import hashed
from viuda.room.model.table import Table
from viuda.room.people.chat import announce
from viuda.room.people.seating import come_back


def vouches(table: Table, host: Person) -> bool:
    """Whether a device that is let in on this word is as good as the one that it replaces."""
    return host.id == table.hosts.owner and not host.provisional


def mark_of(table: Table, person: Person) -> Provisional:
    """The mark for a device that takes this person's place with nobody to vouch for it."""
    owns = person.id == table.hosts.owner
    return person.provisional or Provisional(table.access.device_of(person.id), owns)


def on_the_word(table: Table, person: Person, *, vouched: bool) -> Table:
    """Say, before a takeover, whether the device that comes will bear the mark."""
    return marked(table, person, None if vouched else mark_of(table, person))


def marked(table: Table, person: Person, mark: Provisional | None) -> Table:
    return table.with_person(replace(table.people[person.id], provisional=mark))


def with_device(table: Table, digest: str, person: Person) -> Table:
    """The token with this hash acts for the person, beside any others that it has."""
    people = (*table.access.people_of(digest), person.id)
    return table.with_access(table.access.holding(digest, Device(people)))


def tell_of_sharing(table: Table, person: Person) -> Table:
    """All may know who could look at whose cards."""
    others = [each for each in table.sharers(person) if each.id != person.id]
    return announce(table, "shares", person, others[0].name) if others else table


def cut_off(table: Table, person: Person, why: CutOff) -> Table:
    table = table.with_access(table.access.cutting_off([person.id], why))
    return table.with_person(replace(table.people[person.id], sees={}))


def take_over(table: Table, digest: str, person: Person) -> Table:
    """A device acts for a person on the host's word, so it sees nothing that is already dealt."""
    table = cut_off(table, person, CutOff.TAKEN_OVER)
    if (mark := table.people[person.id].provisional) and mark.rightful == digest:
        table = marked(table, person, None)
    sees = {person.id: table.counts.hands + 1}
    table = table.with_person(replace(table.people[person.id], sees=sees, presence=Presence.HERE))
    if table.state_of(person) is SeatState.STAND_IN:
        table = table.with_state(person, SeatState.PLAYING)
    return with_device(table, digest, person)


def grant_key(table: Table, person: Person, key: str, until: float) -> Table:
    return table.with_access(table.access.granting(person.id, key, until))


def hand_back(table: Table, host: Person, person: Person, key: str, until: float) -> Table:
    """The old token dies at once, for all to see, and a stand-in keeps the game going."""
    table = on_the_word(table, person, vouched=vouches(table, host))
    table = grant_key(cut_off(table, person, CutOff.TAKEN_OVER), person, key, until)
    return announce(table, "handed_back", person)


def claim(table: Table, key: str, token: str) -> Table:
    person = table.people[table.access.owner_of_key(key, table.at)]
    if person.sees:
        # They asked for the key themselves, so the new device sees all that the old one did.
        table = with_device(cut_off(table, person, CutOff.MOVED), hashed(token), person)
        table = table.with_person(replace(person, presence=Presence.HERE))
        table = come_back(table, person) if person.away else table
    else:
        table = take_over(table, hashed(token), person)
    return tell_of_sharing(announce(table, "moved", person), person)


def apply(table: Table, person: Person, token: str, onto: str | None = None) -> Table:
    """A device asks to be let in as somebody whom the table knows.

    With the token `onto`, it is that device which asks, and `token` only stands for the request.
    """
    if person.bot or (onto and person.id in table.access.people_of(hashed(onto))):
        raise somebody_else()
    applicant = Applicant(request=table.version, person=person.id, onto=onto and hashed(onto))
    return table.with_access(table.access.applying(token, applicant))


def together(table: Table) -> list[int]:
    """The requests that one tap may grant. None of them takes a place with powers."""
    links = table.club_link.members if table.club_link else {}
    singly = {table.known_as(who) for who, link in links.items() if link.organises}
    singly |= {table.hosts.owner, table.host}
    singly.update(table.access.people_of(table.access.device_of(table.host)))
    singly.update(each.id for each in table.people.values() if each.removed)
    return table.access.together(table.known_as, singly)


def let_back_in(table: Table, digest: str, applicant: Applicant, *, vouched: bool) -> Table:
    person = table.people[applicant.person]
    table = on_the_word(table, person, vouched=vouched)
    table = table.with_access(table.access.retiring({digest: CutOff.MOVED}))
    table = announce(take_over(table, applicant.onto or digest, person), "let_in", person)
    return tell_of_sharing(table, person)


def turn_away(table: Table, request: int | None) -> Table:
    return table.with_access(table.access.turning_away(request))

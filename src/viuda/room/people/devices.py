"""Which device acts for whom. Nobody takes over a person in secret, or in order to peek."""

from collections.abc import Callable
from dataclasses import replace

from viuda.languages import _
from viuda.room.model.limits import MOST_APPLICANTS, MOST_CUT_OFF
from viuda.room.model.people import (
    Applicant,
    CutOff,
    Device,
    Holder,
    Key,
    Person,
    Presence,
    Provisional,
)
from viuda.room.model.phases import SeatState
from viuda.room.model.refusals import ForbiddenError, not_now
from viuda.room.model.secrets import hashed
from viuda.room.model.table import Table
from viuda.room.people.chat import announce
from viuda.room.people.seating import come_back


def device_of(table: Table, person: Person) -> str:
    """The hash of the token that acts for them. Empty if none does."""
    for digest, holder in table.devices.items():
        if isinstance(holder, Device) and person.id in holder.people:
            return digest
    return ""


def vouches(table: Table, host: Person) -> bool:
    """Whether a device that is let in on this word is as good as the one that it replaces."""
    return host.id == table.hosts.owner and not host.provisional


def mark_of(table: Table, person: Person) -> Provisional:
    """The mark for a device that takes this person's place with nobody to vouch for it."""
    owns = person.id == table.hosts.owner
    return person.provisional or Provisional(device_of(table, person), owns)


def on_the_word(table: Table, person: Person, *, vouched: bool) -> Table:
    """Say, before a takeover, whether the device that comes will bear the mark."""
    return marked(table, person, None if vouched else mark_of(table, person))


def marked(table: Table, person: Person, mark: Provisional | None) -> Table:
    return table.with_person(replace(table.people[person.id], provisional=mark))


def with_device(table: Table, digest: str, person: Person) -> Table:
    """The token with this hash acts for the person, beside any others that it has."""
    holder = table.devices.get(digest)
    others = holder.people if isinstance(holder, Device) else ()
    return replace(table, devices={**table.devices, digest: Device((*others, person.id))})


def tell_of_sharing(table: Table, person: Person) -> Table:
    """All may know who could look at whose cards."""
    others = [each for each in table.sharers(person) if each.id != person.id]
    return announce(table, "shares", person, others[0].name) if others else table


def cut_off(table: Table, person: Person, why: CutOff) -> Table:
    """No device or key acts for this person any more, and none may ask to.

    A device that they shared goes on acting for the others.
    """
    own = Device((person.id,))

    def fate(holder: Holder) -> CutOff | None:
        if not isinstance(holder, Applicant):
            return why if holder == own else None
        pointless = holder.person == person.id or table.devices.get(holder.onto or "") == own
        return CutOff.TURNED_AWAY if pointless else None

    def without_them(holder: Holder) -> Holder:
        if not isinstance(holder, Device):
            return holder
        return Device(tuple(who for who in holder.people if who != person.id))

    table = _without_keys(_retired(table, fate), person)
    table = replace(table, devices={d: without_them(each) for d, each in table.devices.items()})
    return table.with_person(replace(table.people[person.id], sees={}))


def _retired(table: Table, fate: Callable[[Holder], CutOff | None]) -> Table:
    """The devices with a fate go to the end, and those that were cut off longest are forgotten."""
    retired = {digest: why for digest, holder in table.devices.items() if (why := fate(holder))}
    devices = {d: holder for d, holder in table.devices.items() if d not in retired} | retired
    forgotten = [d for d, holder in devices.items() if isinstance(holder, CutOff)][:-MOST_CUT_OFF]
    return replace(table, devices={d: each for d, each in devices.items() if d not in forgotten})


def _without_keys(table: Table, person: Person) -> Table:
    keys = {digest: key for digest, key in table.keys.items() if key.person != person.id}
    return replace(table, keys=keys)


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
    table = _without_keys(table, person)
    return replace(table, keys={**table.keys, hashed(key): Key(person.id, until)})


def hand_back(table: Table, host: Person, person: Person, key: str, until: float) -> Table:
    """The old token dies at once, for all to see, and a stand-in keeps the game going."""
    table = on_the_word(table, person, vouched=vouches(table, host))
    table = grant_key(cut_off(table, person, CutOff.TAKEN_OVER), person, key, until)
    return announce(table, "handed_back", person)


def owner_of_key(table: Table, key: str) -> Person:
    found = table.keys.get(hashed(key))
    if found is None or found.until < table.at:
        raise ForbiddenError(
            "bad_key", _("This link has been used or has expired. Ask for a new one.")
        )
    return table.people[found.person]


def claim(table: Table, key: str, token: str) -> Table:
    person = owner_of_key(table, key)
    if person.sees:
        # They asked for the key themselves, so the new device sees all that the old one did.
        table = with_device(cut_off(table, person, CutOff.MOVED), hashed(token), person)
        table = table.with_person(replace(person, presence=Presence.HERE))
        table = come_back(table, person) if person.away else table
    else:
        table = take_over(table, hashed(token), person)
    return tell_of_sharing(announce(table, "moved", person), person)


def applicants(table: Table) -> dict[str, Applicant]:
    return {digest: each for digest, each in table.devices.items() if isinstance(each, Applicant)}


def apply(table: Table, person: Person, token: str, onto: str | None = None) -> Table:
    """A device asks to be let in as somebody whom the table knows.

    With the token `onto`, it is that device which asks, and `token` only stands for the request.
    """
    device = table.devices.get(hashed(onto)) if onto else None
    if person.bot or (isinstance(device, Device) and person.id in device.people):
        raise not_now(_("Choose another person for that."))
    applicant = Applicant(request=table.version, person=person.id, onto=onto and hashed(onto))
    return with_applicant(table, token, applicant)


def with_applicant(table: Table, token: str, applicant: Applicant) -> Table:
    table = replace(table, devices={**table.devices, hashed(token): applicant})
    oldest = sorted(applicants(table).values(), key=lambda each: each.request)[:-MOST_APPLICANTS]
    return _retired(table, lambda holder: CutOff.TURNED_AWAY if holder in oldest else None)


def application(table: Table, request: object) -> tuple[str, Applicant]:
    for digest, applicant in applicants(table).items():
        if type(request) is int and applicant.request == request:
            return digest, applicant
    raise not_now(_("Nobody is asking that any more."))


def let_back_in(table: Table, digest: str, applicant: Applicant, *, vouched: bool) -> Table:
    person = table.people[applicant.person]
    table = on_the_word(table, person, vouched=vouched)
    table = _retired(table, lambda holder: CutOff.MOVED if holder == applicant else None)
    table = announce(take_over(table, applicant.onto or digest, person), "let_in", person)
    return tell_of_sharing(table, person)


def turn_away(table: Table, request: object) -> Table:
    _digest, applicant = application(table, request)
    return _retired(table, lambda holder: CutOff.TURNED_AWAY if holder == applicant else None)


def withdraw(table: Table, token: str) -> Table:
    """Or the host might yet hand a person to a device that has stopped waiting."""
    applicant = applicants(table).get(hashed(token))
    return turn_away(table, applicant and applicant.request)

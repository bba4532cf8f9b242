"""Two people turn out to be one: one name, one place and one row of the ledger."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from viuda.languages import _
from viuda.room.model.people import Applicant, CutOff, Device, Person, Provisional
from viuda.room.model.phases import (
    Comings,
    Dealing,
    Finished,
    Lobby,
    Pocket,
    Scoring,
    Seat,
    Seats,
    SeatState,
)
from viuda.room.model.refusals import not_now, somebody_else
from viuda.room.model.table import Hosts, Table
from viuda.room.people import devices, faces, seating
from viuda.room.people.chat import announce


def both_play(table: Table, person: Person, other: Person) -> bool:
    return table.has_paid(person) and table.has_paid(other)


def merge(table: Table, person: Person, into: Person, *, vouched: bool) -> Table:
    if person.id == into.id or person.bot or into.bot:
        raise somebody_else()
    if len({table.member_of(person.id), table.member_of(into.id)} - {None}) > 1:
        raise not_now(_("Both are in the shared ledger, so an organiser must merge them there."))
    if both_play(table, person, into):
        raise not_now(
            _(
                "{name} and {other} are both in this game. Merge them when it is over.",
                name=into.name,
                other=person.name,
            )
        )
    stays, goes = (person, into) if person.sees else (into, person)
    mark = stays.provisional
    if not vouched and stays.id != table.hosts.owner:
        mark = devices.mark_of(table, goes)
    asking = table.access.applicants
    table = devices.marked(_with_one_device(table, person, into), into, _kept(mark, person, into))
    table = _still_asking(table, asking, person, into)
    table = _with_one_place(table, person, table.people[into.id])
    return devices.tell_of_sharing(announce(table, "merged", into, person.name), into)


def _still_asking(
    table: Table, asking: Mapping[str, Applicant], person: Person, into: Person
) -> Table:
    """Nobody has refused a device that waits to be either of them, so it waits to be the one."""
    access = table.access
    for digest, each in asking.items():
        held = access.people_of(each.onto or "")
        if each.person in (person.id, into.id) and into.id not in held and (held or not each.onto):
            access = access.holding(digest, replace(each, person=into.id))
    return table.with_access(access)


def _kept(mark: Provisional | None, *people: Person) -> Provisional | None:
    """A marked device cannot shake off the one that it displaced by changing its name."""
    marks = (each.provisional for each in people if each.provisional)
    return mark and max((mark, *marks), key=lambda each: (bool(each.displaced), each.owned))


def key_merges(table: Table, before: Person, person: Person) -> bool:
    """Only the host may merge, and a key to a person without a device is the host's word."""
    if before.id == person.id or person.sees or table.sharers(before):
        return False
    return not both_play(table, before, person)


def claim_as_oneself(table: Table, key: str, token: str, old_token: str | None) -> Table:
    """Use a key on a device that has been here under another name, which is then given up."""
    before = table.caller(old_token)
    person = table.people[table.access.owner_of_key(key, table.at)]
    if table.sharers(before):
        raise not_now(_("Several people play on this device, so it cannot become one of them."))
    table = devices.claim(table, key, token)
    if before.id == person.id:
        return table
    # The owner's role stays with the device, and so does its standing.
    owned = before.id == table.hosts.owner
    mark = before.provisional if owned else person.provisional or before.provisional
    table = devices.marked(
        devices.cut_off(table, before, CutOff.MOVED), person, _kept(mark, before, person)
    )
    if not key_merges(table, before, person):
        return _given_up(table, before, person)
    return merge(table, table.people[before.id], table.caller(token), vouched=True)


def _given_up(table: Table, before: Person, person: Person) -> Table:
    """A name without a device pays nothing more, and the host's role stays with the device.

    A stand-in plays out a game that the name has paid for.
    """
    if table.has_paid(before):
        table = seating.ask_for_nothing(table, before)
    else:
        table = seating.leave(table, before)
    was_host = table.host == before.id
    table = replace(table, hosts=_hosts(table.hosts, before, person))
    if not was_host:
        return table
    return announce(table, "deputy" if table.hosts.deputy else "host", person)


def _hosts(hosts: Hosts, person: Person, into: Person) -> Hosts:
    owner = into.id if hosts.owner == person.id else hosts.owner
    deputy = into.id if hosts.deputy == person.id else hosts.deputy
    return Hosts(owner, None if deputy == owner else deputy)


def _with_one_device(table: Table, person: Person, into: Person) -> Table:
    """The device of `person`, if they have one, takes over. It keeps what it saw as them."""
    own = {
        digest: each
        for digest, each in table.access.devices.items()
        if isinstance(each, Device) and person.id in each.people
    }
    table = devices.cut_off(table, person, CutOff.TAKEN_OVER)
    for digest, device in own.items():
        # If it acts for both already, nobody is taken over.
        if into.id not in device.people:
            table = devices.take_over(table, digest, into)
        people = dict.fromkeys(into.id if who == person.id else who for who in device.people)
        table = table.with_access(table.access.holding(digest, Device(tuple(people))))
    into = table.people[into.id]
    latest = max(
        into, person, key=lambda one: (table.has_paid(one), one.last_game.stop, one.lasted or 0)
    )
    return table.with_person(
        replace(
            into,
            presence=person.presence if own or into.removed else into.presence,
            formerly=(*into.formerly, *person.ids),
            sees={**person.sees, **into.sees},
            last_game=max(into.last_game, person.last_game, key=lambda hands: hands.stop),
            language=into.language or person.language,
            text_size=into.text_size or person.text_size,
            face=faces.of_one(into, person),
            out_after=latest.out_after,
            lasted=latest.lasted,
            helped=into.helped or person.helped,
        )
    )


def _with_one_place(table: Table, person: Person, into: Person) -> Table:
    """Wherever the table names `person`, it now names `into`, who has one seat or place in line."""

    def renamed(people: Iterable[int]) -> list[int]:
        return [into.id if who == person.id else who for who in people]

    phase, seats = table.phase, _one_seat(table, person, into)
    match phase:
        case Lobby():
            phase = Lobby(seats=tuple(filter(None, seats)), asked=frozenset(renamed(phase.asked)))
        case Dealing():
            hand = replace(phase.hand, ready=frozenset(renamed(phase.hand.ready)))
            comings = _joined(phase.comings, person, into)
            phase = replace(phase, seats=seats, hand=hand, comings=comings)
        case Scoring():
            phase = replace(phase, seats=seats)
        case Finished():
            phase = replace(phase, seats=seats, asked=frozenset(renamed(phase.asked)))
    merged = replace(
        table,
        people={who: each for who, each in table.people.items() if who != person.id},
        hosts=_hosts(table.hosts, person, into),
        phase=phase,
        line=(),
    )
    line = [who for who in renamed(table.line) if not merged.is_seated(merged.people[who])]
    return seating.fill_lobby(replace(merged, line=tuple(dict.fromkeys(line))))


def _one_seat(table: Table, person: Person, into: Person) -> Seats:
    """Of two seats they keep one that is paid for, or else one that is not being left."""
    theirs = {at: each for each in (into, person) if (at := table.seat_of(each)) is not None}
    seats = [None if at in theirs else seat for at, seat in enumerate(table.phase.seats)]
    if theirs:
        kept = max(theirs, key=lambda at: (table.has_paid(theirs[at]), table.is_seated(theirs[at])))
        seats[kept] = Seat(into.id, table.state_of(theirs[kept]) or SeatState.PLAYING)
    return tuple(seats)


def _joined(comings: Comings, person: Person, into: Person) -> Comings:
    pockets = dict(comings.pockets)
    if pocket := pockets.pop(person.id, None):
        other = pockets.get(into.id, Pocket(pocket.seat, 0, 0))
        pockets[into.id] = Pocket(
            other.seat, pocket.chips + other.chips, pocket.stakes + other.stakes
        )

    # Either may have asked for chips without knowing that the other has some.
    buying = comings.buying - {person.id, into.id}
    owing = frozenset(into.id if who == person.id else who for who in comings.owing)
    return Comings(pockets=pockets, buying=buying, owing=owing)

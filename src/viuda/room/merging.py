"""Two people turn out to be one: one name, one place and one row of the ledger."""

from dataclasses import replace

from viuda.languages import _
from viuda.room import devices, seating
from viuda.room.chat import announce
from viuda.room.people import CutOff, Device, Person
from viuda.room.phases import Comings, Lobby, Phase, Playing, Pocket, Seat, SeatState
from viuda.room.refusals import not_now
from viuda.room.table import Hosts, Table


def _plays(table: Table, person: Person) -> bool:
    phase, seat = table.phase, table.seat_of(person)
    return isinstance(phase, Playing) and seat is not None and phase.has_paid(seat)


def both_play(table: Table, person: Person, other: Person) -> bool:
    return _plays(table, person) and _plays(table, other)


def merge(table: Table, person: Person, into: Person) -> Table:
    if person.id == into.id or person.bot or into.bot:
        raise not_now(_("Choose another person for that."))
    if both_play(table, person, into):
        raise not_now(
            _(
                "{name} and {other} are both in this game. Merge them when it is over.",
                name=into.name,
                other=person.name,
            )
        )
    table = _with_one_device(table, person, into)
    return announce(
        _with_one_place(table, person, table.people[into.id]), "merged", into, person.name
    )


def key_merges(table: Table, before: Person, person: Person) -> bool:
    """Only the host may merge, and a key to a person without a device is the host's word."""
    return before.id != person.id and not person.sees and not both_play(table, before, person)


def claim_as_oneself(table: Table, key: str, token: str, old_token: str | None) -> Table:
    """Use a key on a device that has been here under another name, which is then given up."""
    before, person = table.caller(old_token), devices.owner_of_key(table, key)
    table = devices.claim(table, key, token)
    if before.id == person.id:
        return table
    table = devices.cut_off(table, before, CutOff.MOVED)
    if not key_merges(table, before, person):
        return _given_up(table, before, person)
    return merge(table, table.people[before.id], table.caller(token))


def _given_up(table: Table, before: Person, person: Person) -> Table:
    """A name without a device pays nothing more, and the host's role stays with the device.

    A stand-in plays out a game that the name has paid for.
    """
    if _plays(table, before):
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
    own = [digest for digest, each in table.devices.items() if each == Device((person.id,))]
    table = devices.cut_off(table, person, CutOff.TAKEN_OVER)
    for digest in own:
        table = devices.take_over(table, digest, into)
    into = table.people[into.id]
    return table.with_person(
        replace(
            into,
            presence=person.presence if own or into.removed else into.presence,
            formerly=(*into.formerly, person.id, *person.formerly),
            sees={**person.sees, **into.sees},
            last_game=max(into.last_game, person.last_game, key=lambda hands: hands.stop),
        )
    )


def _with_one_place(table: Table, person: Person, into: Person) -> Table:
    def same(who: int) -> int:
        return into.id if who == person.id else who

    def worth_keeping(place: tuple[int, Seat]) -> tuple[bool, bool]:
        paid = isinstance(table.phase, Playing) and table.phase.has_paid(place[0])
        return paid, place[1].state is not SeatState.LEAVING

    both = (into.id, person.id)
    places = [(at, seat) for who in both for at, seat, _p in table.seated() if seat.person == who]
    kept, _seat = max(places, key=worth_keeping, default=(None, None))
    seats = tuple(
        seat
        if not seat or seat.person not in both
        else replace(seat, person=into.id)
        if at == kept
        else None
        for at, seat in enumerate(table.phase.seats)
    )
    phase: Phase = table.phase
    if isinstance(phase, Playing):
        hand = replace(phase.hand, ready=frozenset(map(same, phase.hand.ready)))
        phase = replace(phase, seats=seats, hand=hand, comings=_joined(phase.comings, person, into))
    elif isinstance(phase, Lobby):
        phase = Lobby(seats=tuple(filter(None, seats)), asked=frozenset(map(same, phase.asked)))
    else:
        phase = replace(phase, seats=seats, asked=frozenset(map(same, phase.asked)))
    line = tuple(dict.fromkeys(map(same, table.line)))
    staying = kept is not None and (seat := seats[kept]) and seat.state is not SeatState.LEAVING
    table = replace(
        table,
        people={who: each for who, each in table.people.items() if who != person.id},
        hosts=_hosts(table.hosts, person, into),
        line=tuple(who for who in line if who != into.id or not staying),
        phase=phase,
    )
    return seating.fill_lobby(table)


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

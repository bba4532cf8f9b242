"""Two people turn out to be one: one name, one place and one row of the ledger."""

from dataclasses import replace

from viuda.languages import _
from viuda.room import devices, seating
from viuda.room.chat import announce
from viuda.room.people import CutOff, Device, Person
from viuda.room.phases import Comings, Lobby, Phase, Playing, Pocket, Seat, SeatState
from viuda.room.refusals import not_now
from viuda.room.table import Hosts, Table


def both_play(table: Table, person: Person, other: Person) -> bool:
    phase, seats = table.phase, (table.seat_of(person), table.seat_of(other))
    return isinstance(phase, Playing) and all(at is not None and phase.has_paid(at) for at in seats)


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
        return table
    return merge(table, table.people[before.id], table.caller(token))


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
    owner, deputy = same(table.hosts.owner), table.hosts.deputy and same(table.hosts.deputy)
    line = tuple(dict.fromkeys(map(same, table.line)))
    staying = kept is not None and (seat := seats[kept]) and seat.state is not SeatState.LEAVING
    table = replace(
        table,
        people={who: each for who, each in table.people.items() if who != person.id},
        hosts=Hosts(owner, None if deputy == owner else deputy),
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

    def same(people: frozenset[int]) -> frozenset[int]:
        return frozenset(into.id if who == person.id else who for who in people)

    return Comings(pockets=pockets, buying=same(comings.buying), owing=same(comings.owing))

"""Between the hands of an open-ended game: players leave, buy chips and take seats."""

from dataclasses import replace

from viuda.games.hand.state import with_item
from viuda.room.model.people import Person
from viuda.room.model.phases import Dealing, Pocket, Seat, SeatState
from viuda.room.model.table import Table
from viuda.room.money import buy_ins, stakes
from viuda.room.people.chat import announce
from viuda.room.people.seating import has_room


def all_have_left(table: Table) -> bool:
    """Bots play on only at a table where nobody else has played."""
    phase = table.dealing
    return any(not table.people[who].bot for who in phase.comings.pockets) and not any(
        not person.bot and (phase.has_paid(number) or not person.away)
        for number, _seat, person in table.seated()
    )


def with_comings(table: Table) -> Table:
    for number, seat, person in table.seated():
        phase = table.dealing
        if seat.state is SeatState.LEAVING:
            table = _cashed_out(table, number, person)
            continue
        # After a merge, one person may have both a seat and the chips that they left with.
        if person.id in phase.comings.pockets and phase.has_paid(number):
            table = _joined(table, phase, number, person)
        if person.id in phase.comings.buying or (person.bot and not phase.match.stacks[number]):
            table = _bought(table, number, person)
    for person in [table.people[who] for who in table.line]:
        if has_room(table) and not person.away:
            table = _seated(table, person)
    return table


def _cashed_out(table: Table, number: int, person: Person) -> Table:
    """Their chips wait in their pocket, to come back with them or be paid out at the end."""
    phase = table.dealing
    match, pockets = phase.match, phase.comings.pockets
    if phase.has_paid(number):
        _seat, chips, paid = pockets.get(person.id, Pocket(number, 0, 0))
        pocket = Pocket(number, chips + match.stacks[number], paid + match.stakes[number])
        pockets = {**pockets, person.id: pocket}
    phase = replace(
        phase,
        seats=with_item(phase.seats, number, None),
        match=match.retire(number),
        comings=replace(phase.comings, pockets=pockets),
    )
    return replace(table, phase=phase)


def _bought(table: Table, number: int, person: Person) -> Table:
    phase = table.dealing
    comings = replace(phase.comings, buying=phase.comings.buying - {person.id})
    if not phase.has_paid(number):
        return _joined(table, replace(phase, comings=comings), number, person)
    chips = buy_ins.top_up(table, person, phase.match.stacks[number])
    match = phase.match.bring_in(number, chips, stakes=1)
    table = stakes.pay_for_chips(
        replace(table, phase=replace(phase, match=match, comings=comings)), person.id, chips
    )
    return announce(table, "bought_in" if buy_ins.may_choose(table) else "bought", person)


def _seated(table: Table, person: Person) -> Table:
    """Someone who has been here gets their old seat if it is free."""
    phase, pocket = table.dealing, table.dealing.comings.pockets.get(person.id)
    free = [number for number, seat in enumerate((*phase.seats, None)) if seat is None]
    number = pocket.seat if pocket and pocket.seat in free else free[0]
    line = tuple(who for who in table.line if who != person.id)
    return _joined(replace(table, line=line), phase, number, person)


def _joined(table: Table, phase: Dealing, number: int, person: Person) -> Table:
    """A newcomer pays a stake. One who left with chips brings them back, and pays nothing."""
    pockets = dict(phase.comings.pockets)
    if pocket := pockets.pop(person.id, None):
        match = phase.match.bring_in(number, pocket.chips, pocket.stakes)
    else:
        match = phase.match.bring_in(number, buy_ins.chips(table, person), stakes=1)
        table = stakes.pay_to_play(table, person.id)
    seat = Seat(person.id, table.state_of(person) or SeatState.PLAYING)
    seats = (*phase.seats[:number], seat, *phase.seats[number + 1 :])
    comings = replace(phase.comings, pockets=pockets)
    return replace(table, phase=replace(phase, seats=seats, match=match, comings=comings))

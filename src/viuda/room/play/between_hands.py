"""What follows by itself from a change: players come and go between hands, and a game ends."""

from dataclasses import replace

from viuda.games.hand.state import with_item
from viuda.room.model.people import Person
from viuda.room.model.phases import Finished, Playing, Pocket, Seat, SeatState
from viuda.room.model.table import Table
from viuda.room.modes import score_keeping, tournament_table
from viuda.room.money import buy_ins, stakes
from viuda.room.people.chat import announce
from viuda.room.people.seating import has_room
from viuda.room.play import moves
from viuda.room.play.ending import ended


def settled(table: Table) -> Table:
    if not isinstance(table.phase, Playing):
        return table
    if table.orders:
        return tournament_table.settled(table)
    if table.real_cards:
        table = score_keeping.with_comings(table)
        return (
            _closed(score_keeping.without_early_leavers(table))
            if table.playing.match.finished
            else table
        )
    while table.playing.match.offer_is_moot:
        table = moves.moved(table)
    match = table.playing.match
    if match.finished:
        return _closed(table)
    if not (match.open_ended and match.state.finished):
        return table
    table = _between_hands(table)
    return _closed(ended(table)) if _all_have_left(table) else table


def _all_have_left(table: Table) -> bool:
    """Bots play on only at a table where nobody else has played."""
    phase = table.playing
    return any(not table.people[who].bot for who in phase.comings.pockets) and not any(
        not person.bot and (phase.has_paid(number) or not person.away)
        for number, _seat, person in table.seated()
    )


def _between_hands(table: Table) -> Table:
    for number, seat, person in table.seated():
        phase = table.playing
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
    phase = table.playing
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
    phase = table.playing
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
    phase, pocket = table.playing, table.playing.comings.pockets.get(person.id)
    free = [number for number, seat in enumerate((*phase.seats, None)) if seat is None]
    number = pocket.seat if pocket and pocket.seat in free else free[0]
    line = tuple(who for who in table.line if who != person.id)
    return _joined(replace(table, line=line), phase, number, person)


def _joined(table: Table, phase: Playing, number: int, person: Person) -> Table:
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


def _closed(table: Table) -> Table:
    phase = table.playing
    match, hands = phase.match, range(phase.first_hand, table.counts.hands + 1)
    # Only hands that were dealt here can be reviewed.
    for who in () if phase.scoreboard else stakes.shares(table, phase):
        table = table.with_person(replace(table.people[who], last_game=hands))
    table = stakes.pay_out(table, phase)
    stayed = set(match.state.setup.order) - match.forfeited
    if match.forfeited and not match.winners:
        table = announce(table, "refunded")
    elif len(stayed) == 1 and (seat := phase.seats[match.winners[0]]):
        table = announce(table, "stayed", table.people[seat.person])
    ending = phase.scoreboard or phase.last
    assert ending is not None
    finished = Finished(
        seats=phase.seats, chips=match.stacks, ending=ending, last_deal=match.last_deal
    )
    return replace(table, phase=finished)

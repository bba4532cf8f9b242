"""A tournament's table. Players come and go by its orders, and no stake is paid here."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

from viuda.games import Match, blinds
from viuda.games.hand.state import with_item
from viuda.room.model.messages import HandReport, Played
from viuda.room.model.options import game_options
from viuda.room.model.people import Person
from viuda.room.model.phases import Finished, Playing, Seat, SeatState
from viuda.room.model.table import Table
from viuda.room.money.club_reports import post
from viuda.room.people import seating
from viuda.room.play import moves


class Arrival(NamedTuple):
    person: Person
    chips: int
    sitting_out: bool

    @property
    def seat(self) -> Seat:
        state = SeatState.SITTING_OUT if self.sitting_out else SeatState.PLAYING
        return Seat(self.person.id, state)


def begun(table: Table, arrivals: Sequence[Arrival], generator: Random) -> Table:
    """The first hand, with the players seated in this order."""
    count, size = len(arrivals), table.game.players[-1]
    match = Match.start(table.game, count, game_options(table.game, table.options), generator)
    stacks = tuple(each.chips for each in arrivals)
    match = replace(match, number=0).dealing(replace(match.state.setup, stacks=stacks))
    seats = (*(each.seat for each in arrivals), *[None] * (size - count))
    return settled(moves.begin(table, seats, match.seated(range(count), size)))


def with_blinds(table: Table, small: int, big: int) -> Table:
    """From the next hand."""
    if table.options["blinds"] == [small, big]:
        return table
    table, phase = replace(table, options={**table.options, "blinds": [small, big]}), table.playing
    match = replace(phase.match, options=game_options(table.game, table.options))
    return replace(table, phase=replace(phase, match=match))


def arrive(table: Table, arrival: Arrival) -> Table:
    """Into the free seat that the big blind reaches first, to be dealt into the next hand."""
    assert table.orders
    phase, out = table.playing, table.orders.places
    free = [number for number, seat in enumerate(phase.seats) if not seat or seat.person in out]
    return _placed(table, blinds.reached_first(phase.match, free), arrival.seat, arrival.chips)


def depart(table: Table, person: Person) -> Table:
    number = table.seat_of(person)
    return table if number is None else _placed(table, number, None, 0)


def _placed(table: Table, number: int, seat: Seat | None, chips: int) -> Table:
    phase = table.playing
    assert not phase.in_hand(number)
    match = replace(
        phase.match,
        stacks=with_item(phase.match.stacks, number, chips),
        stakes=with_item(phase.match.stakes, number, int(bool(seat))),
    )
    seats = with_item(phase.seats, number, seat)
    return replace(table, phase=replace(phase, seats=seats, match=match))


def settled(table: Table) -> Table:
    """Report a hand that has ended. A closed table checks or folds to the end of its hand."""
    orders, phase = table.orders, table.playing
    assert orders
    if not phase.match.state.finished:
        if orders.hold != "closed":
            return table
        for number in phase.match.state.setup.order:
            phase = seating.idling(phase, number)
        return replace(table, phase=phase)
    if orders.hold == "closed":
        return _closed(table, phase)
    if orders.reported == table.counts.hands:
        return table
    table = replace(table, orders=replace(orders, reported=table.counts.hands))
    return post(table, _report(table, phase))


def _report(table: Table, phase: Playing) -> HandReport:
    assert table.orders
    match, setup = phase.match, phase.match.state.setup
    seats = {number: seat for number, seat, _person in table.seated()}
    entrants = {number: table.orders.entrants[seat.person] for number, seat in seats.items()}
    out = {number for number, seat in seats.items() if seat.state is SeatState.SITTING_OUT}
    players = (Played(entrants[n], setup.stacks[n], match.stacks[n], n in out) for n in setup.order)
    due = tuple(entrants[number] for number in blinds.due(match))
    return HandReport(table.orders.tournament, table.counts.hands, tuple(players), due)


def _closed(table: Table, phase: Playing) -> Table:
    assert table.orders and phase.last
    hands = range(phase.first_hand, table.counts.hands + 1)
    for who in table.orders.entrants:
        table = table.with_person(replace(table.people[who], last_game=hands))
    ended = Finished(
        seats=phase.seats, chips=phase.match.stacks, ending=phase.last, last_deal=False
    )
    return replace(table, phase=ended)

"""A tournament's table. Players come and go by its orders, and no stake is paid here."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

from viuda.games import Match, blinds
from viuda.games.hand.state import with_item
from viuda.languages import Text, _
from viuda.room.model.action import Asked, Guard, anybody, the_host
from viuda.room.model.messages import HandReport, Played
from viuda.room.model.mode import Waiting
from viuda.room.model.options import game_options
from viuda.room.model.people import Person
from viuda.room.model.phases import Dealing, Finished, Seat, SeatState
from viuda.room.model.refusals import ForbiddenError
from viuda.room.model.table import Table
from viuda.room.modes.dealt import Dealt
from viuda.room.modes.dealt_rebuys import SITS_OUT, TAKES_PART
from viuda.room.money.club_reports import post
from viuda.room.people import seating
from viuda.room.play import ending, moves
from viuda.room.play.guards import PLAYING, SEATED
from viuda.room.play.people_actions import named
from viuda.view_types.table import ModeFields, OrdersView

_HOLDS = {
    "break": _("The tournament is taking a break."),
    "final_table": _("Waiting for the other tables, before the draw for the final table."),
    "players": _("Waiting for the other tables."),
    None: _("The next hand is about to be dealt."),
}


def _remove(table: Table, host: Person, asked: Asked) -> Table:
    assert table.orders
    if (who := named(table, asked).id) != host.id and who in table.orders.entrants:
        raise ForbiddenError("not_host", _("Nobody is removed from a tournament's table."))
    return Dealt.actions["remove"].do(table, host, asked)


_AS_USUAL = ("chat", "react", "continue", "show", "settings", "turn_away")
_SIT_OUT = anybody(Dealt.actions["sit_out"].do, PLAYING, SEATED, TAKES_PART)
_ACTIONS = {
    **{name: Dealt.actions[name] for name in _AS_USUAL},
    "leave": _SIT_OUT,
    "sit_out": _SIT_OUT,
    "sit_in": anybody(Dealt.actions["sit_in"].do, PLAYING, SEATED, SITS_OUT),
    "remove": the_host(_remove),
    "let_in": the_host(
        Dealt.actions["let_in"].do,
        Guard(lambda t, p: any(each.newcomer for each in t.access.applicants.values())),
    ),
}


class TournamentTable(Dealt):
    actions = _ACTIONS
    refusal = _("A tournament is run from its own page.")
    fixed_seats = True
    against_the_clock = True
    ends_with_the_night = False

    def fits(self, table: Table) -> bool:
        return table.orders is not None

    def settled(self, table: Table) -> Table:
        """Report a hand that has ended. A closed table checks or folds to the end of its hand."""
        orders, phase = table.orders, table.dealing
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

    def waiting(self, table: Table) -> Waiting | None:
        assert table.orders
        wait = super().waiting(table)
        held = wait and wait.reason == "players"
        return Waiting("tournament", [], _HOLDS[table.orders.hold]) if held else wait

    def ended(self, table: Table, by: int | None) -> Table:
        """Only its tournament ends it."""
        return table

    def keeps_open(self, table: Table) -> Text | None:
        return self.refusal

    def lets_deal(self, table: Table) -> bool:
        assert table.orders
        return table.orders.cleared == table.counts.hands and table.orders.hold is None

    def before_deal(self, table: Table) -> Table:
        """Whoever is out has kept their seat so far, so that their last hand showed."""
        assert table.orders
        phase, out = table.dealing, table.orders.places
        seats = tuple(None if seat and seat.person in out else seat for seat in phase.seats)
        return replace(table, phase=replace(phase, seats=seats))

    def without_its_club(self, table: Table) -> Table:
        if not (table.orders and isinstance(table.phase, Dealing)):
            return table
        orders, phase = replace(table.orders, hold="closed"), replace(table.phase, paused=False)
        return replace(table, orders=orders, phase=phase)

    def view_fields(self, table: Table, language: str) -> ModeFields:
        orders = table.orders
        assert orders
        told: OrdersView = {
            "tournament": orders.tournament,
            "number": orders.number,
            "level": orders.level,
            "hold": orders.hold,
            "moved": [{"person": who, "table": to} for who, to in orders.moved.items()],
            "places": [{"person": who, "place": place} for who, place in orders.places.items()],
        }
        return {"tournament": told}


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
    return TournamentTable().settled(moves.begin(table, seats, match.seated(range(count), size)))


def with_blinds(table: Table, small: int, big: int) -> Table:
    """From the next hand."""
    if table.options["blinds"] == [small, big]:
        return table
    table, phase = replace(table, options={**table.options, "blinds": [small, big]}), table.dealing
    match = replace(phase.match, options=game_options(table.game, table.options))
    return replace(table, phase=replace(phase, match=match))


def arrive(table: Table, arrival: Arrival) -> Table:
    """Into the free seat that the big blind reaches first, to be dealt into the next hand."""
    assert table.orders
    phase, out = table.dealing, table.orders.places
    free = [number for number, seat in enumerate(phase.seats) if not seat or seat.person in out]
    return _placed(table, blinds.reached_first(phase.match, free), arrival.seat, arrival.chips)


def depart(table: Table, person: Person) -> Table:
    number = table.seat_of(person)
    return table if number is None else _placed(table, number, None, 0)


def _placed(table: Table, number: int, seat: Seat | None, chips: int) -> Table:
    phase = table.dealing
    assert not phase.in_hand(number)
    match = replace(
        phase.match,
        stacks=with_item(phase.match.stacks, number, chips),
        stakes=with_item(phase.match.stakes, number, int(bool(seat))),
    )
    seats = with_item(phase.seats, number, seat)
    return replace(table, phase=replace(phase, seats=seats, match=match))


def _report(table: Table, phase: Dealing) -> HandReport:
    assert table.orders
    match, setup = phase.match, phase.match.state.setup
    seats = {number: seat for number, seat, _person in table.seated()}
    entrants = {number: table.orders.entrants[seat.person] for number, seat in seats.items()}
    out = {number for number, seat in seats.items() if seat.state is SeatState.SITTING_OUT}
    players = (Played(entrants[n], setup.stacks[n], match.stacks[n], n in out) for n in setup.order)
    due = tuple(entrants[number] for number in blinds.due(match))
    return HandReport(table.orders.tournament, table.counts.hands, tuple(players), due)


def _closed(table: Table, phase: Dealing) -> Table:
    assert table.orders and phase.last
    table = ending.with_last_game(table, table.orders.entrants)
    ended = Finished(
        seats=phase.seats, chips=phase.match.stacks, ending=phase.last, last_deal=False
    )
    return replace(table, phase=ended)

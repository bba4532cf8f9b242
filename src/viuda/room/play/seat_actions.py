"""Table actions about seats and the next game: sit, leave, house rules, start, rematch."""

from dataclasses import dataclass, field
from typing import Annotated

from viuda.games.wire import Json
from viuda.json_fields import UNSAID
from viuda.languages import _
from viuda.room.model.action import Asked, Guard, anybody, the_host
from viuda.room.model.people import Person
from viuda.room.model.phases import Dealing, Finished, Lobby, Playing
from viuda.room.model.table import Table
from viuda.room.money import buy_ins
from viuda.room.people import seating
from viuda.room.people.chat import announce
from viuda.room.play import moves
from viuda.room.play.guards import ASKED_ALREADY, FINISHED, LOBBY, SEATED


@dataclass(frozen=True)
class BuyIn:
    """A number, or text as people type it. The refusal of anything else names the limits."""

    amount: object = UNSAID


@dataclass(frozen=True)
class Sit:
    wait: bool | None = False


@dataclass(frozen=True)
class HouseRules:
    options: Annotated[Json, "bad_option"] = field(default_factory=dict)
    game: Annotated[str | None, "unknown_game"] = None


@dataclass(frozen=True)
class SeatOrder:
    people: Annotated[tuple[int, ...], "bad_order"]


def with_buy_in(table: Table, person: Person, asked: Asked) -> Table:
    """An action that leads to a buy-in may say what it is to be."""
    amount = asked.read(BuyIn).amount
    return table if amount is UNSAID else buy_ins.choose(table, person, amount)


def _lobby(table: Table) -> Lobby:
    assert isinstance(table.phase, Lobby)
    return table.phase


def _finished(table: Table) -> Finished:
    assert isinstance(table.phase, Finished)
    return table.phase


def _has_a_place(table: Table, person: Person) -> bool:
    return table.is_seated(person) or person.id in table.line


def _may_ask_for_rematch(table: Table, person: Person) -> bool:
    return person.id == table.host or person.id not in _finished(table).asked


def _sit(table: Table, person: Person, asked: Asked) -> Table:
    return seating.sit(with_buy_in(table, person, asked), person, wait=bool(asked.read(Sit).wait))


def _leave(table: Table, person: Person, asked: Asked) -> Table:
    phase, seat = table.phase, table.seat_of(person)
    if isinstance(phase, Playing) and seat is not None and table.is_seated(person):
        plays_on = table.open_ended and isinstance(phase, Dealing) and phase.in_hand(seat)
        table = announce(table, "leaving" if plays_on else "left", person)
    return seating.leave(table, person)


def _buy_in(table: Table, person: Person, asked: Asked) -> Table:
    amount = asked.read(BuyIn).amount
    return buy_ins.choose(table, person, None if amount is UNSAID else amount)


def _set_options(table: Table, host: Person, asked: Asked) -> Table:
    rules = asked.read(HouseRules)
    return seating.set_options(table, rules.options, rules.game)


def _order_seats(table: Table, host: Person, asked: Asked) -> Table:
    return seating.order_seats(table, _lobby(table), asked.read(SeatOrder).people)


def _start(table: Table, host: Person, asked: Asked) -> Table:
    """Starting a game is asking for it."""
    table = seating.take_to_be_back(table, host)
    return moves.start(table, _lobby(table))


SEAT_ACTIONS = {
    "rematch": anybody(
        lambda t, p, a: moves.ask_for_rematch(with_buy_in(t, p, a), _finished(t), p),
        FINISHED,
        Guard(lambda t, p: _has_a_place(t, p) or p.id == t.host, SEATED.otherwise),
        Guard(_may_ask_for_rematch, ASKED_ALREADY),
    ),
    "sit": anybody(_sit, Guard(lambda t, p: not _has_a_place(t, p))),
    "leave": anybody(_leave, Guard(_has_a_place, SEATED.otherwise)),
    "buy_in": anybody(
        _buy_in, Guard(lambda t, p: buy_ins.may_choose(t), _("Every buy-in here is the stake."))
    ),
    "start": the_host(_start, LOBBY),
    "set_options": the_host(_set_options, LOBBY),
    "order_seats": the_host(_order_seats, LOBBY),
    "lobby": the_host(lambda t, p, a: seating.back_to_lobby(t, _finished(t)), FINISHED),
}

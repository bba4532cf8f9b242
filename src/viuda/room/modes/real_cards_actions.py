"""The actions of a table with real cards: who paid, the dealer, counts, rebuys and undo."""

from dataclasses import dataclass
from random import SystemRandom
from typing import Annotated

from viuda.errors import IllegalError, MalformedError, quoted
from viuda.games.score import BoughtIn, Dealer, Drawn, LastDeal, Paid
from viuda.games.seat_draw import draw_seats
from viuda.json_fields import UNSAID, Unsaid
from viuda.languages import _
from viuda.room.model.action import Asked, Do, Guard, anybody, the_host
from viuda.room.model.people import Person
from viuda.room.model.phases import Finished, SeatState
from viuda.room.model.refusals import ConflictError, somebody_else, stale_turn
from viuda.room.model.table import Table
from viuda.room.modes import score_keeping
from viuda.room.modes.real_cards_counts import enter_counts
from viuda.room.modes.score_keeping import score_of
from viuda.room.money import buy_ins
from viuda.room.people import joining, seating
from viuda.room.people.chat import announce
from viuda.room.play.actions import check_host
from viuda.room.play.guards import FINISHED, PLAYING
from viuda.room.play.seat_actions import with_buy_in


@dataclass(frozen=True)
class Entering:
    turn: Annotated[int | Unsaid, "stale_turn", ConflictError] = UNSAID


@dataclass(frozen=True)
class Losers:
    """None if all tied. Each seat is checked by itself, so that its refusal names it."""

    seats: Annotated[tuple[object, ...] | None, "bad_seats"]


@dataclass(frozen=True)
class NewDealer:
    seat: Annotated[int, "no_such_seat"]


@dataclass(frozen=True)
class Rebuy:
    person: Annotated[int | Unsaid, "no_such_person"] = UNSAID


@dataclass(frozen=True)
class EndGame:
    now: bool | None = False


def _once(do: Do) -> Do:
    """With `turn`, what two phones enter at the same time, or one enters twice, counts once."""

    def done(table: Table, person: Person, asked: Asked) -> Table:
        if asked.read(Entering).turn not in (UNSAID, table.counts.turns):
            raise stale_turn()
        return score_keeping.signed(do(table, person, asked), person)

    return done


def _seat_in_deal(table: Table, seat: object) -> int:
    if type(seat) is not int or seat not in range(len(table.phase.seats)):
        raise MalformedError("no_such_seat", _("There is no seat {seat}.", seat=quoted(seat)))
    if seat not in score_of(table).state.setup.order:
        name = score_keeping.seat_names(table)[seat]
        raise IllegalError("not_in_deal", _("{name} is out.", name=name))
    return seat


def _paid(table: Table, person: Person, asked: Asked) -> Table:
    named = asked.read(Losers).seats
    seats = [_seat_in_deal(table, seat) for seat in named or ()]
    if len(set(seats)) < len(seats):
        raise MalformedError("bad_seats", _("A seat is named twice."))
    return score_keeping.enter(table, Paid(tuple(sorted(seats))))


def _dealer(table: Table, person: Person, asked: Asked) -> Table:
    return score_keeping.enter(table, Dealer(_seat_in_deal(table, asked.read(NewDealer).seat)))


def _draw_seats(table: Table, person: Person, asked: Asked) -> Table:
    counted = score_of(table).counted
    playing = [
        number
        for number, seat, _person in table.seated()
        if counted[number] is None and seat.state is not SeatState.LEAVING
    ]
    return score_keeping.enter(table, Drawn(draw_seats(table.game, playing, SystemRandom())))


def _rebuy(table: Table, person: Person, asked: Asked) -> Table:
    """All are in one room, so the host may enter what somebody else has said aloud."""
    offered, who = score_keeping.offered_to(table), asked.read(Rebuy).person
    buyer = joining.find_person(table, (offered or person).id if who is UNSAID else who)
    if not score_keeping.speaks_for(table, person, buyer):
        check_host(table, person)
    seat = table.seat_of(buyer)
    if seat is None or not table.is_seated(buyer) or (offered or buyer).id != buyer.id:
        raise somebody_else()
    if offered is None:
        # What they top up by is not what they will begin the next game with.
        chosen = with_buy_in(table, buyer, asked)
        table = score_keeping.enter(table, BoughtIn(seat, buy_ins.chips(chosen, buyer)))
        return announce(table, "bought_in" if buy_ins.may_choose(table) else "bought", buyer)
    state = score_of(table).state
    return score_keeping.answer(table, next(m for m in state.legal_moves if m != state.idle_move))


def _may_rebuy(table: Table, person: Person) -> bool:
    if offered := score_keeping.offered_to(table):
        return person.id == table.host or score_keeping.speaks_for(table, person, offered)
    return table.open_ended


def _last_deal(table: Table, host: Person, asked: Asked) -> Table:
    now = bool(asked.read(EndGame).now)
    if not now and score_of(table).last_deal:
        return table
    table = score_keeping.signed(score_keeping.enter(table, LastDeal(now)), host)
    return announce(table, "ended" if now else "last_deal", host)


def _lobby(table: Table, host: Person, asked: Asked) -> Table:
    if isinstance(table.phase, Finished):
        return seating.back_to_lobby(table, table.phase)
    return score_keeping.call_off(table, host)


def _may_go_to_lobby(table: Table, host: Person) -> bool:
    scoreboard = score_keeping.kept(table)
    return bool(scoreboard and (FINISHED.holds(table, host) or not scoreboard.score.last_entry))


def _keeps_score(table: Table, person: Person) -> bool:
    people = table.on_device(person)
    return person.id == table.host or any(table.is_seated(each) for each in people)


KEEPER = Guard(_keeps_score, _("Only a player or the host keeps the score."))
BY_DEALS = Guard(lambda t, p: t.game.losers_pay, _("This game ends when its chips are counted."))
BY_COUNTS = Guard(lambda t, p: not t.game.losers_pay, _("In this game, say who lost each deal."))
ANSWERED = Guard(lambda t, p: not score_keeping.offered_to(t), _("A rebuy must be answered first."))
NOT_FINAL = Guard(
    lambda t, p: not t.is_final,
    _("This game can no longer be undone here. An organiser can correct it in the shared ledger."),
)
UNDOABLE = Guard(lambda t, p: score_keeping.may_undo(t), _("There is nothing to undo."))

SCORE_ACTIONS = {
    "paid": anybody(_once(_paid), KEEPER, PLAYING, BY_DEALS, ANSWERED),
    "dealer": anybody(_once(_dealer), KEEPER, PLAYING, BY_DEALS, ANSWERED),
    "counts": anybody(_once(enter_counts), KEEPER, PLAYING, BY_COUNTS),
    "draw_seats": the_host(_once(_draw_seats), PLAYING, BY_COUNTS),
    "undo": anybody(_once(lambda t, p, a: score_keeping.undo(t, p)), KEEPER, NOT_FINAL, UNDOABLE),
    "rebuy": anybody(_once(_rebuy), PLAYING, KEEPER, Guard(_may_rebuy)),
    "decline_rebuy": the_host(
        _once(lambda t, p, a: score_keeping.answer(t)),
        PLAYING,
        Guard(lambda t, p: score_keeping.offered_to(t)),
    ),
    "last_deal": the_host(_last_deal, PLAYING, BY_DEALS, ANSWERED),
    "lobby": the_host(_lobby, Guard(_may_go_to_lobby, FINISHED.otherwise)),
}

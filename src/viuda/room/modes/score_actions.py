"""The actions of a table with real cards: who paid, the dealer, counts, rebuys and undo."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from random import SystemRandom
from typing import Annotated

from viuda.errors import IllegalError, MalformedError, quoted
from viuda.games.options import MOST_IN_A_HAND, whole_number
from viuda.games.score import BoughtIn, Counted, Dealer, Drawn, LastDeal, Paid
from viuda.games.seat_draw import draw_seats
from viuda.json_fields import UNSAID, Unsaid
from viuda.languages import _
from viuda.languages.money import Money, chips_written, step_of
from viuda.room.model.action import Asked, Do, Guard, anybody, the_host
from viuda.room.model.ledger import rounded
from viuda.room.model.people import Person
from viuda.room.model.phases import Finished, SeatState
from viuda.room.model.refusals import ConflictError, somebody_else, stale_turn
from viuda.room.model.table import Table
from viuda.room.modes import score_keeping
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
class Counts:
    """Each count is checked by itself, so that its refusal names the player."""

    chips: Annotated[tuple[object, ...], "bad_counts"] = ()
    leaving: Annotated[bool | None, "bad_counts"] = None
    share: Annotated[bool | None, "bad_counts"] = False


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


def _count(table: Table, name: str, given: object) -> int:
    count, step = whole_number(name, given, 0, MOST_IN_A_HAND), step_of(table.played_in)
    # A game that was bought into with fractions could not add up without them.
    if count % step and not any(paid % step for paid in score_of(table).paid_for):
        said = {"name": name, "currency": table.played_in, "value": Money(count)}
        text = _("The count for {name} must be a whole amount of {currency}, not {value}.", **said)
        raise MalformedError("bad_counts", text)
    return count


def _counts(table: Table, person: Person, asked: Asked) -> Table:
    given, names = asked.read(Counts), score_keeping.seat_names(table)
    if len(given.chips) != len(names):
        raise MalformedError(
            "bad_counts",
            _("chips must have a count for each of the {size} seats.", size=len(names)),
        )
    counts = [
        None if count is None else _count(table, name, count)
        for name, count in zip(names, given.chips, strict=True)
    ]
    shared = _shared(table, counts) if given.share else ()
    try:
        table = score_keeping.enter(table, Counted(tuple(counts), given.leaving, shared))
    except IllegalError as error:
        text = error.text.with_numbers(error.text.values, chips_written(table.played_in))
        raise IllegalError(error.code, text) from None
    return announce(table, "shared", person) if shared else table


def _shared(table: Table, counts: Sequence[int | None]) -> tuple[int, ...]:
    """What each count gains or loses so that they add up. Nothing, if that cannot be done."""
    score = score_of(table)
    gone, missing = score.gone_before(counts), score.in_play - sum(filter(None, counts))
    last = {seat: each for seat, each in enumerate(counts) if each and seat not in gone}
    total = sum(last.values())
    if None in counts or not missing or not total or total + missing < 0:
        return ()
    exact = {seat: Fraction(each * (total + missing), total) for seat, each in last.items()}
    fair = rounded(exact, step=step_of(table.played_in))
    return tuple(fair[seat] - last[seat] if seat in last else 0 for seat in range(len(counts)))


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
    "counts": anybody(_once(_counts), KEEPER, PLAYING, BY_COUNTS),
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

"""Who plays each seat just now, and whom the table waits for."""

from enum import Enum, auto
from typing import NamedTuple

from viuda.room.model.mode import mode_of, offers
from viuda.room.model.people import Person
from viuda.room.model.phases import Dealing, Finished, Lobby, SeatState
from viuda.room.model.table import Table


class PlayedBy(Enum):
    PERSON = auto()
    BOT = auto()
    STAND_IN = auto()
    NOBODY = auto()  # The seat makes the move that costs nothing.


class Turn(NamedTuple):
    person: Person
    played_by: PlayedBy


def turn_of(table: Table) -> Turn | None:
    phase = table.phase
    if not isinstance(phase, Dealing) or (number := phase.match.state.to_act) is None:
        return None
    seat = phase.seats[number]
    assert seat is not None
    person = table.people[seat.person]
    gone = person.away or person.removed or table.reader(person) is None
    if number in phase.hand.idle or (seat.state is SeatState.LEAVING and gone):
        return Turn(person, PlayedBy.NOBODY)
    if person.bot:
        return Turn(person, PlayedBy.BOT)
    return Turn(person, PlayedBy.STAND_IN if stood_in_for(table, person) else PlayedBy.PERSON)


def may_move(table: Table, person: Person | None) -> bool:
    """Whether it is their turn. They may take it from a stand-in, if they can see the cards."""
    turn = turn_of(table)
    if turn is None or person is None or turn.person.id != person.id:
        return False
    return turn.played_by is not PlayedBy.NOBODY and table.reader(person) is not None


def stood_in_for(table: Table, person: Person) -> bool:
    """A bot plays a seat if the host says so, and while no device may see the seat's cards."""
    state = table.state_of(person)
    if person.bot or state is not SeatState.PLAYING:
        needs_one = state is SeatState.STAND_IN
    else:
        needs_one = not person.sees or is_blind(table, person)
    return needs_one and mode_of(table).needs_devices


def is_blind(table: Table, person: Person) -> bool:
    """Whether they were dealt into this hand before their device was let in."""
    phase, seat = table.phase, table.seat_of(person)
    if not isinstance(phase, Dealing) or seat is None or seat >= len(phase.hand.dealt):
        return False
    theirs = phase.hand.dealt[seat] in person.ids
    return theirs and person.seat_seen(table.counts.hands, phase.hand.dealt) is None


def is_away(table: Table, person: Person) -> bool:
    return (person.away and mode_of(table).needs_devices) or stood_in_for(table, person)


def payers(table: Table, lobby: Lobby) -> list[int]:
    """The seats that would pay for a game that started now: a stake needs consent."""
    return [
        number
        for number, _seat, person in table.seated()
        if person.id in lobby.asked or not is_away(table, person)
    ]


def absentees(table: Table, lobby: Lobby) -> list[Person]:
    """Those who would keep their seats, and pay nothing."""
    paying = payers(table, lobby)
    return [person for number, _seat, person in table.seated() if number not in paying]


def sitting_out(table: Table) -> set[int]:
    """The seats to deal round."""
    seats = () if mode_of(table).against_the_clock else table.seated()
    return {number for number, seat, _person in seats if seat.state is SeatState.SITTING_OUT}


def is_decided(table: Table) -> bool:
    """Whether the hand is over, though in a widow game a rebuy may still be waited for."""
    state = table.phase.match.state if isinstance(table.phase, Dealing) else None
    return bool(state and (state.finished or state.stake_due))


def can_deal(table: Table) -> bool:
    phase = table.phase
    if not isinstance(phase, Dealing) or phase.paused or not phase.match.state.finished:
        return False
    return mode_of(table).lets_deal(table) and phase.match.can_deal(sitting_out(table))


def awaited(table: Table) -> list[int]:
    """The people who have yet to ask for the next hand, or after a game for the next game."""
    phase = table.phase
    if isinstance(phase, Finished) and offers(table, "rematch"):
        unasked = {person.id for _number, _seat, person in table.seated()} - phase.asked
    elif isinstance(phase, Dealing) and phase.match.state.finished:
        unasked = {table.known_as(who) for who in phase.hand.dealt if who} - phase.hand.ready
    else:
        return []
    return [
        person.id
        for _number, seat, person in table.seated()
        if person.id in unasked
        and seat.state is SeatState.PLAYING
        and not (person.bot or is_away(table, person))
    ]

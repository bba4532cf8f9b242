"""Rebuys at a table that deals, and sitting out of an open-ended game."""

from viuda.languages import _
from viuda.room.model.action import Guard, anybody, the_host
from viuda.room.model.people import Person
from viuda.room.model.phases import SeatState
from viuda.room.model.table import Table
from viuda.room.people import seating
from viuda.room.play import moves
from viuda.room.play.guards import PLAYING, RUNNING, SEATED
from viuda.room.play.seat_actions import with_buy_in
from viuda.room.play.turns import PlayedBy, turn_of


def _seat(table: Table, person: Person) -> int:
    seat = table.seat_of(person)
    assert seat is not None
    return seat


def _takes_part(table: Table, person: Person) -> bool:
    """False for a player who sits out, or whose seat is only kept and who has not asked to join."""
    phase = table.dealing
    joined = phase.has_paid(_seat(table, person)) or person.id in phase.comings.buying
    return joined and table.state_of(person) is not SeatState.SITTING_OUT


def _may_rebuy(table: Table, person: Person) -> bool:
    phase, seat = table.dealing, _seat(table, person)
    short = 2 * phase.match.stacks[seat] < table.game.chips_for_a_stake(phase.match.options)
    return short and not phase.in_hand(seat) and person.id not in phase.comings.buying


def _rebuy_waits(table: Table, _person: Person) -> bool:
    turn = turn_of(table)
    return bool(
        turn and turn.played_by is PlayedBy.STAND_IN and table.dealing.match.state.stake_due
    )


OPEN_ENDED = Guard(lambda t, p: t.open_ended, _("That is only for an open-ended game."))
TAKES_PART = Guard(_takes_part)
SITS_OUT = Guard(lambda t, p: not _takes_part(t, p))

REBUY_ACTIONS = {
    "sit_out": anybody(
        lambda t, p, a: seating.sit_out(t, p, _seat(t, p)), OPEN_ENDED, SEATED, TAKES_PART
    ),
    "sit_in": anybody(
        lambda t, p, a: seating.sit_in(with_buy_in(t, p, a), p, _seat(t, p)),
        OPEN_ENDED,
        SEATED,
        SITS_OUT,
    ),
    "rebuy": anybody(
        lambda t, p, a: seating.ask_for_chips(with_buy_in(t, p, a), p),
        OPEN_ENDED,
        SEATED,
        Guard(_may_rebuy, _("A rebuy is for between hands, with under half a stake's chips.")),
    ),
    "decline_rebuy": the_host(
        lambda t, p, a: moves.moved(t), PLAYING, RUNNING, Guard(_rebuy_waits)
    ),
}

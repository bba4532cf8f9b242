"""The actions of a table that deals: continue, show, sit out, rebuy, pause, bots and stand-ins."""

from dataclasses import dataclass, replace
from typing import Annotated

from viuda.json_fields import UNSAID, Unsaid
from viuda.languages import _
from viuda.room.model.action import Asked, Do, Guard, anybody, the_host
from viuda.room.model.people import Person
from viuda.room.model.phases import Lobby, SeatState
from viuda.room.model.refusals import ConflictError, not_now
from viuda.room.model.table import Table
from viuda.room.people import joining, seating
from viuda.room.people.chat import announce
from viuda.room.play import moves
from viuda.room.play.guards import ASKED_ALREADY, LOBBY, PLAYING, SEATED
from viuda.room.play.people_actions import named
from viuda.room.play.seat_actions import with_buy_in
from viuda.room.play.turns import PlayedBy, can_deal, stood_in_for, turn_of


@dataclass(frozen=True)
class Continue:
    hand: Annotated[int | Unsaid, "not_now", ConflictError] = UNSAID


@dataclass(frozen=True)
class AddBot:
    bot: Annotated[str, "unknown_bot"]


@dataclass(frozen=True)
class CallLastDeal:
    one_more: bool | None = False


def _seat(table: Table, person: Person) -> int:
    seat = table.seat_of(person)
    assert seat is not None
    return seat


def _takes_part(table: Table, person: Person) -> bool:
    """False for a player who sits out, or whose seat is only kept and who has not asked to join."""
    phase = table.dealing
    joined = phase.has_paid(_seat(table, person)) or person.id in phase.comings.buying
    return joined and table.state_of(person) is not SeatState.SITTING_OUT


def _may_show(table: Table, person: Person) -> bool:
    seat = table.reader(person)
    return seat is not None and table.dealing.match.state.may_show(seat)


def _may_rebuy(table: Table, person: Person) -> bool:
    phase, seat = table.dealing, _seat(table, person)
    short = 2 * phase.match.stacks[seat] < table.game.chips_for_a_stake(phase.match.options)
    return short and not phase.in_hand(seat) and person.id not in phase.comings.buying


def _rebuy_waits(table: Table, _person: Person) -> bool:
    turn = turn_of(table)
    return bool(
        turn and turn.played_by is PlayedBy.STAND_IN and table.dealing.match.state.stake_due
    )


def _only_bots_play_on(table: Table, _person: Person) -> bool:
    """Anybody may join an open-ended game, and it has no end to skip to."""
    phase = table.dealing
    in_play = (
        person
        for number, _seat, person in table.seated()
        if phase.match.stacks[number] or phase.in_hand(number)
    )
    return not (table.open_ended or phase.skipping) and all(person.bot for person in in_play)


def _continue(table: Table, person: Person, asked: Asked) -> Table:
    if asked.read(Continue).hand not in (UNSAID, table.counts.hands):
        raise not_now(_("The next hand has already been dealt."))
    phase = table.dealing
    hand = replace(phase.hand, ready=phase.hand.ready | {person.id})
    return replace(table, phase=replace(phase, hand=hand))


def _show(table: Table, person: Person, asked: Asked) -> Table:
    seat = table.reader(person)
    assert seat is not None
    return moves.show(table, seat)


def _pausing(paused: bool, notice: str) -> Do:
    return lambda t, p, a: announce(replace(t, phase=replace(t.dealing, paused=paused)), notice, p)


def _last_deal(table: Table, host: Person, asked: Asked) -> Table:
    return moves.call_last_deal(table, host, one_more=bool(asked.read(CallLastDeal).one_more))


def _stand_in(table: Table, host: Person, asked: Asked) -> Table:
    person = named(table, asked)
    playing = table.state_of(person) is SeatState.PLAYING
    if person.bot or not playing or stood_in_for(table, person):
        raise not_now(_("That seat needs no stand-in."))
    return announce(table.with_state(person, SeatState.STAND_IN), "stand_in", person)


OPEN_ENDED = Guard(lambda t, p: t.open_ended, _("That is only for an open-ended game."))
RUNNING = Guard(lambda t, p: not t.dealing.paused, _("The game is paused."))
HAND_OVER = Guard(
    lambda t, p: t.dealing.match.state.finished, _("This hand is still being played.")
)
TAKES_PART = Guard(_takes_part)
SITS_OUT = Guard(lambda t, p: not _takes_part(t, p))

DEALT_ACTIONS = {
    "continue": anybody(
        _continue,
        PLAYING,
        SEATED,
        HAND_OVER,
        Guard(lambda t, p: p.id not in t.dealing.hand.ready, ASKED_ALREADY),
    ),
    "show": anybody(
        _show, Guard(_may_show, _("Only a player who has just won uncontested may show."))
    ),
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
    "return": anybody(
        lambda t, p, a: seating.come_back(t, p),
        Guard(lambda t, p: t.state_of(p) is SeatState.STAND_IN),
    ),
    "add_bot": the_host(
        lambda t, p, a: joining.add_bot(t, a.read(AddBot).bot),
        Guard(lambda t, p: isinstance(t.phase, Lobby) or t.open_ended, LOBBY.otherwise),
    ),
    "pause": the_host(_pausing(True, "paused"), PLAYING, RUNNING),
    "resume": the_host(_pausing(False, "resumed"), PLAYING, Guard(lambda t, p: t.dealing.paused)),
    "deal": the_host(
        lambda t, p, a: moves.deal(t), PLAYING, RUNNING, HAND_OVER, Guard(lambda t, p: can_deal(t))
    ),
    "skip": the_host(
        lambda t, p, a: replace(t, phase=replace(t.dealing, skipping=True)),
        PLAYING,
        RUNNING,
        Guard(_only_bots_play_on, _("Only a game among bots can be skipped.")),
    ),
    "last_deal": the_host(_last_deal, PLAYING, Guard(lambda t, p: not t.dealing.match.last_deal)),
    "stand_in": the_host(_stand_in, PLAYING),
    "decline_rebuy": the_host(
        lambda t, p, a: moves.moved(t), PLAYING, RUNNING, Guard(_rebuy_waits)
    ),
}

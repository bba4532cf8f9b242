"""The actions of a table that deals: continue, show, pause, bots and stand-ins."""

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
from viuda.room.play.guards import ASKED_ALREADY, LOBBY, PLAYING, RUNNING, SEATED
from viuda.room.play.people_actions import named
from viuda.room.play.turns import can_deal, stood_in_for


@dataclass(frozen=True)
class Continue:
    hand: Annotated[int | Unsaid, "not_now", ConflictError] = UNSAID


@dataclass(frozen=True)
class AddBot:
    bot: Annotated[str, "unknown_bot"]


@dataclass(frozen=True)
class CallLastDeal:
    one_more: bool | None = False


def _may_show(table: Table, person: Person) -> bool:
    seat = table.reader(person)
    return seat is not None and table.dealing.match.state.may_show(seat)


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


HAND_OVER = Guard(
    lambda t, p: t.dealing.match.state.finished, _("This hand is still being played.")
)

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
}

"""Whatever answers no turn. One guard for each decides both "may I?" and "do it"."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from viuda.errors import MalformedError, quoted
from viuda.games import Match
from viuda.languages import Text, _
from viuda.room import chat, devices, play, seating
from viuda.room.chat import announce
from viuda.room.presence import make_host
from viuda.room.refusals import ForbiddenError, not_now
from viuda.room.table import Person, Table


class Asked(NamedTuple):
    """An action's fields, and a fresh key in case it grants one."""

    fields: Mapping[str, Any]
    key: str = ""
    key_until: float = 0


class Guard(NamedTuple):
    holds: Callable[[Table, Person], object]
    otherwise: Text


class Action(NamedTuple):
    do: Callable[[Table, Person, Asked], Table]
    guards: tuple[Guard, ...] = ()


def _match(table: Table) -> Match:
    assert table.match is not None
    return table.match


def _may_show(table: Table, person: Person) -> bool:
    seat = table.reader(person)
    return seat is not None and _match(table).state.may_show(seat)


def _may_rebuy(table: Table, person: Person) -> bool:
    match, seat = _match(table), table.seats.index(person.id)
    in_hand = not match.state.finished and seat in match.state.setup.order
    short = 2 * match.stacks[seat] < match.game.chips_for_a_stake(match.options)
    return short and not in_hand and not person.buying


def _rebuy_waits(table: Table, _person: Person) -> bool:
    mover = table.to_act()
    return mover is not None and mover.stand_in and _match(table).state.stake_due


def _playing(table: Table, person: Person) -> bool:
    return person.id in table.seats and not person.leaving


LOBBY = Guard(lambda t, p: t.match is None, _("The game has already started."))
PLAYING = Guard(lambda t, p: t.phase == "playing", _("No game is being played."))
FINISHED = Guard(lambda t, p: t.booked, _("The game is not over."))
SEATED = Guard(_playing, _("You have no seat."))
OPEN_ENDED = Guard(lambda t, p: t.open_ended, _("That is only for an open-ended game."))
RUNNING = Guard(lambda t, p: not t.paused, _("The game is paused."))
HAND_OVER = Guard(lambda t, p: _match(t).state.finished, _("This hand is still being played."))
UNASKED = Guard(lambda t, p: p.id not in t.ready, _("You have already asked to go on."))
_NOT_NOW = _("That cannot be done just now.")


def _when(holds: Callable[[Table, Person], object]) -> Guard:
    return Guard(holds, _NOT_NOW)


def _continue(table: Table, person: Person, asked: Asked) -> Table:
    if asked.fields.get("hand", table.hands) != table.hands:
        raise not_now(_("The next hand has already been dealt."))
    return table.but(ready=(*table.ready, person.id))


def _rematch(table: Table, person: Person, asked: Asked) -> Table:
    table = table.but(ready=(*table.ready, person.id))
    return play.rematch(table) if person.id == table.host or not play.awaited(table) else table


def _leave(table: Table, person: Person, asked: Asked) -> Table:
    if table.phase == "playing" and _playing(table, person):
        table = announce(table, "left", person)
    return seating.leave(table, person)


def _other(table: Table, host: Person, asked: Asked, *, human: bool = True) -> Person:
    person = seating.find_person(table, asked.fields.get("person"))
    if person.id == host.id or (human and person.bot):
        raise not_now(_("Choose another person for that."))
    return person


def _stand_in(table: Table, host: Person, asked: Asked) -> Table:
    person = seating.find_person(table, asked.fields.get("person"))
    if person.bot or person.stand_in or not _playing(table, person):
        raise not_now(_("That seat needs no stand-in."))
    return announce(table.with_person(person.id, stand_in=True), "stand_in", person)


def _make_host(table: Table, host: Person, asked: Asked) -> Table:
    person = _other(table, host, asked)
    if person.token is None:
        raise not_now(_("Choose another person for that."))
    lent_by = None if table.lent_by == person.id else table.lent_by
    return make_host(table, person.id).but(lent_by=lent_by)


ACTIONS = {
    "chat": Action(lambda t, p, a: chat.say(t, p, a.fields.get("text"))),
    "react": Action(lambda t, p, a: chat.react(t, p, a.fields.get("reaction"))),
    "continue": Action(_continue, (PLAYING, SEATED, HAND_OVER, UNASKED)),
    "show": Action(
        lambda t, p, a: play.with_match(t, _match(t).show(t.dealt.index(p.id))),
        (Guard(_may_show, _("Only a player who has just won uncontested may show.")),),
    ),
    "rematch": Action(
        _rematch,
        (
            FINISHED,
            Guard(lambda t, p: _playing(t, p) or p.waiting or p.id == t.host, SEATED.otherwise),
            Guard(lambda t, p: p.id not in t.ready or p.id == t.host, UNASKED.otherwise),
        ),
    ),
    "sit": Action(
        lambda t, p, a: seating.sit(t, p),
        (_when(lambda t, p: not _playing(t, p) and (t.match is None or not p.waiting)),),
    ),
    "leave": Action(_leave, (Guard(lambda t, p: _playing(t, p) or p.waiting, SEATED.otherwise),)),
    "sit_out": Action(
        lambda t, p, a: announce(t.with_person(p.id, sitting_out=True), "sat_out", p),
        (OPEN_ENDED, SEATED, _when(lambda t, p: not p.sitting_out)),
    ),
    "sit_in": Action(
        lambda t, p, a: announce(t.with_person(p.id, sitting_out=False), "returned", p),
        (OPEN_ENDED, SEATED, _when(lambda t, p: p.sitting_out)),
    ),
    "rebuy": Action(
        lambda t, p, a: t.with_person(p.id, buying=True),
        (
            OPEN_ENDED,
            SEATED,
            Guard(_may_rebuy, _("A rebuy is for between hands, with under half a stake's chips.")),
        ),
    ),
    "return": Action(
        lambda t, p, a: play.come_back(t, p),
        (_when(lambda t, p: p.stand_in and play.sees_cards(t, p)),),
    ),
    "move_device": Action(lambda t, p, a: devices.grant_key(t, p, a.key, a.key_until)),
}
HOST_ACTIONS = {
    "start": Action(lambda t, p, a: play.start(t), (LOBBY,)),
    "add_bot": Action(
        lambda t, p, a: seating.add_bot(t, str(a.fields.get("bot"))),
        (Guard(lambda t, p: t.match is None or t.open_ended, LOBBY.otherwise),),
    ),
    "set_options": Action(
        lambda t, p, a: seating.set_options(t, a.fields.get("options", {}), a.fields.get("game")),
        (LOBBY,),
    ),
    "order_seats": Action(lambda t, p, a: seating.order_seats(t, a.fields.get("people")), (LOBBY,)),
    "pause": Action(lambda t, p, a: announce(t.but(paused=True), "paused", p), (PLAYING, RUNNING)),
    "resume": Action(
        lambda t, p, a: announce(t.but(paused=False), "resumed", p), (_when(lambda t, p: t.paused),)
    ),
    "deal": Action(
        lambda t, p, a: play.deal(t),
        (PLAYING, RUNNING, HAND_OVER, _when(lambda t, p: play.can_deal(t))),
    ),
    "last_deal": Action(
        lambda t, p, a: announce(t.but(match=_match(t).call_last_deal()), "last_deal", p),
        (PLAYING, _when(lambda t, p: not _match(t).last_deal)),
    ),
    "lobby": Action(lambda t, p, a: seating.regrouped(t), (FINISHED,)),
    "remove": Action(lambda t, p, a: seating.remove(t, _other(t, p, a, human=False))),
    "stand_in": Action(_stand_in, (PLAYING,)),
    "decline_rebuy": Action(
        lambda t, p, a: play.moved(t, _match(t).state.idle_move), (RUNNING, _when(_rebuy_waits))
    ),
    "hand_back": Action(lambda t, p, a: devices.hand_back(t, _other(t, p, a), a.key, a.key_until)),
    "make_host": Action(_make_host),
}
GRANTS = ("move_device", "hand_back")


def check_host(table: Table, person: Person) -> None:
    if person.id != table.host:
        raise ForbiddenError("not_host", _("Only the host can do that."))


def act(table: Table, person: Person, name: str, asked: Asked) -> Table:
    action = ACTIONS.get(name) or HOST_ACTIONS.get(name)
    if action is None:
        raise MalformedError("unknown_action", _("There is no action {name}.", name=quoted(name)))
    if name in HOST_ACTIONS:
        check_host(table, person)
    for guard in action.guards:
        if not guard.holds(table, person):
            raise not_now(guard.otherwise)
    return action.do(table, person, asked)


def open_actions(table: Table, person: Person) -> list[str]:
    actions = ACTIONS | HOST_ACTIONS if person.id == table.host else ACTIONS
    names = []
    # Every view asks, and `all` would take twice as long.
    for name, action in actions.items():
        for guard in action.guards:
            if not guard.holds(table, person):
                break
        else:
            names.append(name)
    return names

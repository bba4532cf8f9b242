"""Whatever answers no turn."""

from collections.abc import Callable
from dataclasses import replace

from viuda.errors import MalformedError, quoted
from viuda.languages import _
from viuda.room.model.people import CutOff, Person
from viuda.room.model.phases import Finished, Lobby, Playing, SeatState
from viuda.room.model.refusals import not_now
from viuda.room.model.table import Table
from viuda.room.modes.score_actions import SCORE_ACTIONS, WITH_REAL_CARDS
from viuda.room.money import buy_ins
from viuda.room.people import chat, devices, joining, merging, presence, seating, sharing
from viuda.room.people.chat import announce
from viuda.room.play import moves
from viuda.room.play.guards import FINISHED, LOBBY, PLAYING, SEATED, Action, Guard, is_seated
from viuda.room.play.guards import Asked as Asked
from viuda.room.play.guards import check_host as check_host
from viuda.room.play.turns import PlayedBy, can_deal, stood_in_for, turn_of


def _lobby(table: Table) -> Lobby:
    assert isinstance(table.phase, Lobby)
    return table.phase


def _finished(table: Table) -> Finished:
    assert isinstance(table.phase, Finished)
    return table.phase


def _seat(table: Table, person: Person) -> int:
    seat = table.seat_of(person)
    assert seat is not None
    return seat


def _has_a_place(table: Table, person: Person) -> bool:
    return is_seated(table, person) or person.id in table.line


def _takes_part(table: Table, person: Person) -> bool:
    """False for a player who sits out, or whose seat is only kept and who has not asked to join."""
    phase = table.playing
    joined = phase.has_paid(_seat(table, person)) or person.id in phase.comings.buying
    return joined and table.state_of(person) is not SeatState.SITTING_OUT


def _may_show(table: Table, person: Person) -> bool:
    seat = table.reader(person)
    return seat is not None and table.playing.match.state.may_show(seat)


def _may_rebuy(table: Table, person: Person) -> bool:
    phase, seat = table.playing, _seat(table, person)
    short = 2 * phase.match.stacks[seat] < table.game.chips_for_a_stake(phase.match.options)
    return short and not phase.in_hand(seat) and person.id not in phase.comings.buying


def _rebuy_waits(table: Table, _person: Person) -> bool:
    turn = turn_of(table)
    return bool(
        turn and turn.played_by is PlayedBy.STAND_IN and table.playing.match.state.stake_due
    )


def _only_bots_play_on(table: Table, _person: Person) -> bool:
    """Anybody may join an open-ended game, and it has no end to skip to."""
    phase = table.playing
    in_play = (
        person
        for number, _seat, person in table.seated()
        if phase.match.stacks[number] or phase.in_hand(number)
    )
    return not (table.open_ended or phase.skipping) and all(person.bot for person in in_play)


def _may_ask_for_rematch(table: Table, person: Person) -> bool:
    return person.id == table.host or person.id not in _finished(table).asked


_ASKED_ALREADY = _("You have already asked to go on.")
OPEN_ENDED = Guard(lambda t, p: t.open_ended, _("That is only for an open-ended game."))
RUNNING = Guard(lambda t, p: not t.playing.paused, _("The game is paused."))
HAND_OVER = Guard(
    lambda t, p: t.playing.match.state.finished, _("This hand is still being played.")
)
ASKED_IN = Guard(lambda t, p: t.access.applicants, _("Nobody is asking that any more."))


def _continue(table: Table, person: Person, asked: Asked) -> Table:
    if asked.fields.get("hand", table.counts.hands) != table.counts.hands:
        raise not_now(_("The next hand has already been dealt."))
    phase = table.playing
    hand = replace(phase.hand, ready=phase.hand.ready | {person.id})
    return replace(table, phase=replace(phase, hand=hand))


def _show(table: Table, person: Person, asked: Asked) -> Table:
    seat = table.reader(person)
    assert seat is not None
    return moves.show(table, seat)


def _leave(table: Table, person: Person, asked: Asked) -> Table:
    if isinstance(table.phase, Playing) and is_seated(table, person):
        plays_on = table.open_ended and table.phase.in_hand(_seat(table, person))
        table = announce(table, "leaving" if plays_on else "left", person)
    return seating.leave(table, person)


def _start(table: Table, host: Person, asked: Asked) -> Table:
    """Starting a game is asking for it."""
    table = seating.take_to_be_back(table, host)
    return moves.start(table, _lobby(table))


def _pausing(paused: bool, notice: str) -> Callable[[Table, Person, Asked], Table]:
    return lambda t, p, a: announce(replace(t, phase=replace(t.playing, paused=paused)), notice, p)


def _last_deal(table: Table, host: Person, asked: Asked) -> Table:
    return moves.call_last_deal(table, host, one_more=asked.fields.get("one_more") is True)


def _other(table: Table, host: Person, asked: Asked, *, human: bool = True) -> Person:
    person = joining.find_person(table, asked.fields.get("person"))
    if person.id == host.id or (human and person.bot):
        raise not_now(_("Choose another person for that."))
    return person


def _stand_in(table: Table, host: Person, asked: Asked) -> Table:
    person = joining.find_person(table, asked.fields.get("person"))
    playing = table.state_of(person) is SeatState.PLAYING
    if person.bot or not playing or stood_in_for(table, person):
        raise not_now(_("That seat needs no stand-in."))
    return announce(table.with_state(person, SeatState.STAND_IN), "stand_in", person)


def _make_host(table: Table, host: Person, asked: Asked) -> Table:
    person = _other(table, host, asked)
    if not person.sees:
        raise not_now(_("Choose another person for that."))
    return presence.make_host(table, person)


def _merge(table: Table, host: Person, asked: Asked) -> Table:
    person, into = (
        joining.find_person(table, asked.fields.get(name), even_removed=True)
        for name in ("person", "into")
    )
    if asked.fields.get("device") == into.id and into.sees:
        table = devices.cut_off(table, person, CutOff.TAKEN_OVER)
    return merging.merge(table, table.people[person.id], into, vouched=devices.vouches(table, host))


def _let_in(table: Table, host: Person, asked: Asked) -> Table:
    return joining.let_in(table, asked.fields.get("request"), vouched=devices.vouches(table, host))


ACTIONS = {
    "chat": Action(lambda t, p, a: chat.say(t, p, a.fields.get("text"))),
    "react": Action(lambda t, p, a: chat.react(t, p, a.fields.get("reaction"))),
    "continue": Action(
        _continue,
        (
            PLAYING,
            SEATED,
            HAND_OVER,
            Guard(lambda t, p: p.id not in t.playing.hand.ready, _ASKED_ALREADY),
        ),
    ),
    "show": Action(
        _show, (Guard(_may_show, _("Only a player who has just won uncontested may show.")),)
    ),
    "rematch": Action(
        lambda t, p, a: moves.ask_for_rematch(t, _finished(t), p),
        (
            FINISHED,
            Guard(lambda t, p: _has_a_place(t, p) or p.id == t.host, SEATED.otherwise),
            Guard(_may_ask_for_rematch, _ASKED_ALREADY),
        ),
    ),
    "sit": Action(
        lambda t, p, a: seating.sit(t, p, wait=a.fields.get("wait") is True),
        (Guard(lambda t, p: not _has_a_place(t, p)),),
    ),
    "leave": Action(_leave, (Guard(_has_a_place, SEATED.otherwise),)),
    "sit_out": Action(
        lambda t, p, a: seating.sit_out(t, p, _seat(t, p)), (OPEN_ENDED, SEATED, Guard(_takes_part))
    ),
    "sit_in": Action(
        lambda t, p, a: seating.sit_in(t, p, _seat(t, p)),
        (OPEN_ENDED, SEATED, Guard(lambda t, p: not _takes_part(t, p))),
    ),
    "rebuy": Action(
        lambda t, p, a: seating.ask_for_chips(t, p),
        (
            OPEN_ENDED,
            SEATED,
            Guard(_may_rebuy, _("A rebuy is for between hands, with under half a stake's chips.")),
        ),
    ),
    "buy_in": Action(
        lambda t, p, a: buy_ins.choose(t, p, a.fields.get("amount")),
        (Guard(lambda t, p: buy_ins.may_choose(t), _("Every buy-in here is the stake.")),),
    ),
    "return": Action(
        lambda t, p, a: seating.come_back(t, p),
        (Guard(lambda t, p: t.state_of(p) is SeatState.STAND_IN),),
    ),
    "move_device": Action(lambda t, p, a: devices.grant_key(t, p, a.key, a.key_until)),
    "settings": Action(lambda t, p, a: sharing.with_settings(t, p, a.fields)),
    "unshare": Action(
        lambda t, p, a: joining.unshare(t, p),
        (
            Guard(lambda t, p: t.sharers(p), _("Nobody else plays on this device.")),
            Guard(
                lambda t, p: p.id not in (t.host, t.hosts.owner),
                _("Make somebody else the host first."),
            ),
        ),
    ),
    **SCORE_ACTIONS,
}
HOST_ACTIONS = {
    "start": Action(_start, (LOBBY,)),
    "add_bot": Action(
        lambda t, p, a: joining.add_bot(t, str(a.fields.get("bot"))),
        (Guard(lambda t, p: isinstance(t.phase, Lobby) or t.open_ended, LOBBY.otherwise),),
    ),
    "set_options": Action(
        lambda t, p, a: seating.set_options(t, a.fields.get("options", {}), a.fields.get("game")),
        (LOBBY,),
    ),
    "order_seats": Action(
        lambda t, p, a: seating.order_seats(t, _lobby(t), a.fields.get("people")), (LOBBY,)
    ),
    "pause": Action(_pausing(True, "paused"), (PLAYING, RUNNING)),
    "resume": Action(_pausing(False, "resumed"), (PLAYING, Guard(lambda t, p: t.playing.paused))),
    "deal": Action(
        lambda t, p, a: moves.deal(t),
        (PLAYING, RUNNING, HAND_OVER, Guard(lambda t, p: can_deal(t))),
    ),
    "skip": Action(
        lambda t, p, a: replace(t, phase=replace(t.playing, skipping=True)),
        (PLAYING, RUNNING, Guard(_only_bots_play_on, _("Only a game among bots can be skipped."))),
    ),
    "last_deal": Action(_last_deal, (PLAYING, Guard(lambda t, p: not t.playing.match.last_deal))),
    "lobby": Action(lambda t, p, a: seating.back_to_lobby(t, _finished(t)), (FINISHED,)),
    "remove": Action(lambda t, p, a: joining.remove(t, _other(t, p, a, human=False))),
    "stand_in": Action(_stand_in, (PLAYING,)),
    "decline_rebuy": Action(
        lambda t, p, a: moves.moved(t), (PLAYING, RUNNING, Guard(_rebuy_waits))
    ),
    "hand_back": Action(
        lambda t, p, a: devices.hand_back(t, p, _other(t, p, a), a.key, a.key_until)
    ),
    "let_in": Action(_let_in, (ASKED_IN,)),
    "turn_away": Action(lambda t, p, a: devices.turn_away(t, a.fields.get("request")), (ASKED_IN,)),
    "merge": Action(_merge),
    "make_host": Action(_make_host),
}
# These may say what the buy-in that follows is to be.
BUYS = ("sit", "sit_in", "rebuy", "rematch")
_SIT_OUT = ACTIONS["sit_out"]._replace(guards=(PLAYING, SEATED, Guard(_takes_part)))
_NOT_IN_A_TOURNAMENT = Action(
    lambda t, p, a: t, (Guard(lambda t, p: False, _("A tournament is run from its club's page.")),)
)
_IN_A_TOURNAMENT = {
    **{name: ACTIONS[name] for name in ("chat", "react", "continue", "show", "settings")},
    **{name: HOST_ACTIONS[name] for name in ("remove", "turn_away")},
    "let_in": Action(
        _let_in,
        (Guard(lambda t, p: any(each.newcomer for each in t.access.applicants.values())),),
    ),
    "sit_out": _SIT_OUT,
    "leave": _SIT_OUT,
    "sit_in": ACTIONS["sit_in"]._replace(
        guards=(PLAYING, SEATED, Guard(lambda t, p: not _takes_part(t, p)))
    ),
}
GRANTS = ("move_device", "hand_back")
# Who pays depends on who is here, so the roll is called before these.
STARTS = ("start", "rematch")


def may_delete(table: Table, person: Person) -> bool:
    in_use = table.orders and isinstance(table.phase, Playing)
    return person.id == table.host and devices.vouches(table, person) and not in_use


def act(table: Table, person: Person, name: str, asked: Asked) -> Table:
    action = _at(table, ACTIONS | HOST_ACTIONS).get(name)
    if action is None:
        raise MalformedError("unknown_action", _("There is no action {name}.", name=quoted(name)))
    if name in HOST_ACTIONS:
        check_host(table, person)
    if unmet := _unmet(action, table, person):
        raise not_now(unmet.otherwise)
    # With real cards, a rebuy may be entered for somebody else.
    if name in BUYS and "amount" in asked.fields and not (table.real_cards and name == "rebuy"):
        table = buy_ins.choose(table, person, asked.fields["amount"])
    return action.do(table, person, asked)


def act_on_device(
    table: Table, token: str | None, who: int | None, name: str, asked: Asked
) -> Table:
    for person in sharing.askers(table, token, who, name):
        table = act(table, person, name, asked)
    return table


def open_actions(table: Table, person: Person) -> list[str]:
    actions = ACTIONS | HOST_ACTIONS if person.id == table.host else ACTIONS
    return [
        name for name, action in _at(table, actions).items() if not _unmet(action, table, person)
    ]


def _at(table: Table, actions: dict[str, Action]) -> dict[str, Action]:
    if table.orders:
        return {name: _IN_A_TOURNAMENT.get(name, _NOT_IN_A_TOURNAMENT) for name in actions}
    if not table.real_cards:
        return actions
    return {name: WITH_REAL_CARDS.get(name, action) for name, action in actions.items()}


def _unmet(action: Action, table: Table, person: Person) -> Guard | None:
    for guard in action.guards:
        if not guard.holds(table, person):
            return guard
    return None

"""A table's game: starting it, dealing and moving."""

from dataclasses import replace

from viuda.games import Match, blinds
from viuda.games.hand.immutable import copied
from viuda.languages import Text, _, listing, ngettext
from viuda.room.model.mode import mode_of
from viuda.room.model.past_hand import PastHand
from viuda.room.model.people import Person
from viuda.room.model.phases import Dealing, Finished, Hand, Lobby, Seats, SeatState
from viuda.room.model.refusals import not_now, stale_turn
from viuda.room.model.table import Table
from viuda.room.money import stakes
from viuda.room.people.chat import announce
from viuda.room.people.seating import back_to_lobby, come_back, take_to_be_back
from viuda.room.play.turns import absentees, awaited, payers, sitting_out


def start(table: Table, lobby: Lobby) -> Table:
    if len(payers(table, lobby)) < table.game.players[0]:
        raise not_now(too_few(table, lobby))
    return mode_of(table).start(table, lobby)


def begin(table: Table, seats: Seats, match: Match) -> Table:
    counts = replace(table.counts, games=table.counts.games + 1, hands=table.counts.hands + 1)
    phase = Dealing(seats=seats, match=match, hand=_hand(seats, match), first_hand=counts.hands)
    return _noting_the_end(replace(table, phase=phase, counts=counts))


def too_few(table: Table, lobby: Lobby) -> Text:
    if not (away := absentees(table, lobby)):
        return _("A game needs two players. Invite someone, or add a bot.")
    return ngettext(
        "A game needs two players, and {names} is away.",
        "A game needs two players, and {names} are away.",
        len(away),
        names=listing(person.name for person in away),
    )


def ask_for_rematch(table: Table, finished: Finished, person: Person) -> Table:
    """The host starts it at once, and the others when all have asked. Too few wait in the lobby."""
    # Whoever holds the host's device may start a game, but not spend an absent host's stake.
    table = (take_to_be_back if person.id == table.host else come_back)(table, person)
    if table.state_of(person) is not SeatState.STAND_IN:
        asked = finished.asked | {person.id}
        table = replace(table, phase=replace(finished, seats=table.phase.seats, asked=asked))
    if person.id != table.host and awaited(table):
        return table
    assert isinstance(table.phase, Finished)
    regrouped = back_to_lobby(table, table.phase)
    lobby, least = regrouped.phase, table.game.players[0]
    assert isinstance(lobby, Lobby)
    if len(payers(regrouped, lobby)) >= least:
        return start(regrouped, lobby)
    # Those who are away may yet come back and ask, which in the lobby would need the host.
    return table if person.id != table.host and len(lobby.seats) >= least else regrouped


def deal(table: Table) -> Table:
    phase, out = mode_of(table).before_deal(table).dealing, sitting_out(table)
    seats = {person.id: number for number, _seat, person in table.seated()}
    owing = phase.comings.owing
    match, passed = blinds.next_hand(phase.match, out, {seats[who] for who in owing & seats.keys()})
    match = match.call_last_deal() if phase.hand.one_more else match
    hand = _hand(phase.seats, match)
    missing = {who: pocket.seat for who, pocket in phase.comings.pockets.items()}
    missing |= {who: number for who, number in seats.items() if number in out}
    owing |= {who for who, number in missing.items() if number in passed}
    comings = replace(phase.comings, owing=owing - set(hand.dealt))
    events = table.counts.events + len(phase.match.prelude + phase.match.state.events)
    table = replace(
        _noting_who_is_out(table),
        phase=replace(phase, match=match, hand=hand, comings=comings),
        counts=replace(table.counts, hands=table.counts.hands + 1, events=events),
    )
    return _noting_the_end(table)


def _noting_who_is_out(table: Table) -> Table:
    phase = table.dealing
    for number, _seat, person in table.seated():
        if person.id in phase.hand.dealt and not phase.match.stacks[number]:
            table = table.with_person(replace(person, out_after=table.counts.hands))
    return table


def call_last_deal(table: Table, host: Person, *, one_more: bool) -> Table:
    """The game ends with the present hand, at once if that is over, or else with the next."""
    phase = table.dealing
    if one_more and phase.hand.one_more:
        return table
    match = phase.match if one_more else phase.match.call_last_deal()
    phase = replace(phase, match=match, hand=replace(phase.hand, one_more=one_more))
    return announce(replace(table, phase=phase), "one_more" if one_more else "last_deal", host)


def _hand(seats: Seats, match: Match) -> Hand:
    dealt = [seat if at in match.state.setup.order else None for at, seat in enumerate(seats)]
    idle = (at for at, seat in enumerate(dealt) if seat and seat.state is SeatState.SITTING_OUT)
    return Hand(dealt=tuple(seat.person if seat else None for seat in dealt), idle=frozenset(idle))


def move(table: Table, person: Person, turn: int, text: str) -> Table:
    if turn != table.counts.turns:
        raise stale_turn()
    return mode_of(table).move(table, person, text)


def moved(table: Table, text: str | None = None) -> Table:
    """After the move of whoever is to act. Without one they make the move that costs nothing."""
    phase = table.dealing
    before, seat = phase.match, phase.match.state.to_act
    match = before.play(before.state.idle_move if text is None else text)
    assert seat is not None
    if before.state.stake_due and match.state.stacks[seat]:
        who = phase.hand.dealt[seat]
        assert who is not None
        table = stakes.pay_in_hand(table, who, match.stakes[seat] - before.stakes[seat])
    counts = copied(table.counts, turns=table.counts.turns + 1)
    return _noting_the_end(copied(table, phase=copied(phase, match=match), counts=counts))


def show(table: Table, seat: int) -> Table:
    phase = table.dealing
    match = phase.match.show(seat)
    assert phase.last is not None
    return replace(table, phase=replace(phase, match=match, last=phase.last.shown(match.state)))


def call_off(table: Table, events: int) -> Table:
    """Today's rules refuse the stored hand, which has been dealt afresh from the same chips.

    It gets a number of its own, and its events follow the `events` that the old one had.
    """
    phase = table.dealing
    paid = list(phase.match.stakes)
    for seat, who in enumerate(phase.hand.dealt):
        if who is not None:
            table, undone = stakes.undo_in_hand(table, who)
            paid[seat] -= undone
    match, counts = replace(phase.match, stakes=tuple(paid)), table.counts
    hand = replace(_hand(phase.seats, match), idle=phase.hand.idle, one_more=phase.hand.one_more)
    table = replace(
        table,
        phase=replace(phase, match=match, hand=hand),
        counts=replace(
            counts, hands=counts.hands + 1, turns=counts.turns + 1, events=counts.events + events
        ),
    )
    return _noting_the_end(announce(table, "called_off"))


def _noting_the_end(table: Table) -> Table:
    phase = table.dealing
    if not phase.match.state.finished:
        return table
    dealt = phase.hand.dealt
    names, counts = table.names_of(dealt), table.counts
    past = PastHand.of(phase.match, counts.hands, dealt, names, counts.events, table.played_in)
    return replace(table, phase=replace(phase, last=past))

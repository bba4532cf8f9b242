"""A table's game: starting it, moves, the next hand, and the end."""

from random import SystemRandom

from viuda.games import Match
from viuda.games.state import with_item
from viuda.languages import _
from viuda.room.chat import announce
from viuda.room.ledger import book_game, book_seat
from viuda.room.options import game_options
from viuda.room.past_hand import PastHand
from viuda.room.refusals import ConflictError, ForbiddenError, not_now
from viuda.room.seating import events_so_far, has_room, regrouped
from viuda.room.table import Person, Table


def start(table: Table) -> Table:
    if len(table.seats) < table.game.players[0]:
        raise not_now(_("A game needs two players. Invite someone, or add a bot."))
    options = game_options(table.game, table.options)
    return _dealt(table, Match.start(table.game, len(table.seats), options, SystemRandom()))


def rematch(table: Table) -> Table:
    """Start again, or wait in the lobby if too few are left."""
    table = regrouped(table)
    return start(table) if len(table.seats) >= table.game.players[0] else table


def away(table: Table) -> list[int]:
    return [seat for seat, person in table.seated() if person.sitting_out]


def can_deal(table: Table) -> bool:
    return table.match is not None and not table.paused and table.match.can_deal(away(table))


def deal(table: Table) -> Table:
    assert table.match is not None
    return _dealt(table, table.match.next_hand(away(table)))


def _dealt(table: Table, match: Match) -> Table:
    order, number = match.state.setup.order, table.hands + 1
    for _seat, person in table.seated():
        if person.stand_in and person.token and person.sees_from == number:
            table = table.with_person(person.id, stand_in=False)
        elif not (person.token or person.bot or person.leaving or person.stand_in):
            # Their place was handed back while they waited for a seat, and the key is unused.
            table = table.with_person(person.id, stand_in=True)
    dealt = tuple(who if seat in order else None for seat, who in enumerate(table.seats))
    table = table.but(hands=number, dealt=dealt, ready=(), events_before=events_so_far(table))
    return with_match(table, match)


def with_match(table: Table, match: Match) -> Table:
    """After something has happened in the hand."""
    if not match.state.finished:
        return table.but(match=match)
    past = PastHand.of(match, table.hands, table.dealt, table.dealt_names(), table.events_before)
    return table.but(match=match, last=past)


def move(table: Table, person: Person, turn: int, text: str) -> Table:
    if turn != table.turn:
        raise ConflictError("stale_turn", _("That turn is over: the table has moved on."))
    mover = table.to_act()
    if mover is None or mover.id != person.id or table.reader(person) is None:
        raise ForbiddenError("not_your_turn", _("It is not your turn."))
    if table.paused:
        raise ConflictError("paused", _("The game is paused."))
    table = moved(table, text)
    return come_back(table, person) if person.stand_in and sees_cards(table, person) else table


def moved(table: Table, text: str) -> Table:
    assert table.match is not None
    return with_match(table, table.match.play(text)).but(turn=table.turn + 1)


def sees_cards(table: Table, person: Person) -> bool:
    """False until the hand after a seat was handed back."""
    return person.token is not None and (
        table.phase != "playing" or table.hands >= person.sees_from
    )


def come_back(table: Table, person: Person) -> Table:
    return announce(table.with_person(person.id, stand_in=False), "returned", person)


def awaited(table: Table) -> list[int]:
    """The people who have yet to ask for the next hand, or after a game for the next game."""
    if table.match is None or not table.match.state.finished:
        return []
    return [
        person.id
        for _seat, person in table.seated()
        if person.token
        and person.id not in table.ready
        and not (person.absent or person.stand_in or person.leaving or person.sitting_out)
        and (table.booked or person.id in table.dealt)
    ]


def settled(table: Table) -> Table:
    """Between hands: meet the wishes to leave, rebuy and join, and close a finished game."""
    if table.match is None or table.booked or not table.match.state.finished:
        return table
    for seat, person in table.seated():
        table = _settled_seat(table, seat, person)
    for person in table.people.values():
        if person.waiting and table.open_ended and person.id not in table.seats and has_room(table):
            table = _bought_in(table, person)
    assert table.match is not None
    if not table.match.finished:
        return table
    hands = (table.hands - table.match.number + 1, table.hands)
    return book_game(table).but(reviewable=hands, ready=(), paused=False)


def _settled_seat(table: Table, seat: int, person: Person) -> Table:
    match = table.match
    assert match is not None
    if match.finished:
        return table
    if not match.open_ended:
        return (
            table.but(match=match.retire(seat)) if person.leaving and match.stacks[seat] else table
        )
    if person.leaving:
        table = book_seat(table, seat).with_person(person.id, leaving=False, sitting_out=False)
        return table.but(match=match.retire(seat), seats=with_item(table.seats, seat, None))
    if person.buying or (person.bot and not match.stacks[seat]):
        table = table.but(match=match.buy_in(seat)).with_person(person.id, buying=False)
        return announce(table, "bought", person)
    return table


def _bought_in(table: Table, person: Person) -> Table:
    assert table.match is not None
    if table.match.finished:
        return table
    seats = table.seats if None in table.seats else (*table.seats, None)
    seat = seats.index(None)
    table = table.but(seats=with_item(seats, seat, person.id), match=table.match.buy_in(seat))
    return table.with_person(person.id, waiting=False)

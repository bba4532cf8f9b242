"""Who has which seat: sitting down, waiting in line, sitting out and leaving."""

from dataclasses import replace

from viuda.bots import make_bot
from viuda.errors import MalformedError
from viuda.games import find_game
from viuda.games.wire import Json
from viuda.languages import _
from viuda.room.model.ledger import Payout, accounts
from viuda.room.model.mode import mode_of, offers
from viuda.room.model.options import changed_options, for_another_game
from viuda.room.model.people import Person, Presence
from viuda.room.model.phases import Dealing, Finished, Lobby, Playing, Scoreboard, Seat, SeatState
from viuda.room.model.refusals import ConflictError
from viuda.room.model.table import Table
from viuda.room.money.buy_ins import price
from viuda.room.people.chat import announce


def has_room(table: Table) -> bool:
    # A leaver keeps their chair only while there is a dealt hand to play out.
    free = None if isinstance(table.phase, Dealing) else SeatState.LEAVING
    taken = sum(seat is not None and seat.state is not free for seat in table.phase.seats)
    return taken < mode_of(table).most_seats(table)


def table_full(table: Table) -> ConflictError:
    return ConflictError(
        "table_full", _("All {most} seats are taken.", most=mode_of(table).most_seats(table))
    )


def sit(table: Table, person: Person, *, wait: bool = False) -> Table:
    """Join the line. In the lobby it moves at once, and during a game between hands or games."""
    if mode_of(table).fixed_seats:
        return table
    if table.open_ended and table.state_of(person) is SeatState.LEAVING:
        if not (isinstance(table.phase, Dealing) or has_room(table)):
            raise table_full(table)
        return table.with_state(person, SeatState.PLAYING)
    if person.id not in table.line:
        table = replace(table, line=(*table.line, person.id))
    table = fill_lobby(table)
    if isinstance(table.phase, Lobby) and person.id in table.line and not wait:
        raise table_full(table)
    return table


def fill_lobby(table: Table) -> Table:
    """Those in line take the free seats, and then people take those of bots."""
    if not isinstance(table.phase, Lobby) or not table.line:
        return table
    seats, line, displaced = list(table.phase.seats), [], []
    for who in table.line:
        bots = [at for at, seat in enumerate(seats) if table.people[seat.person].bot]
        if len(seats) < mode_of(table).most_seats(table):
            seats.append(Seat(who))
        elif bots and not table.people[who].bot:
            displaced.append(table.people[seats[bots[-1]].person])
            seats[bots[-1]] = Seat(who)
        else:
            line.append(who)
    asked = table.phase.asked | {who for who in table.line if who not in line}
    table = replace(table, line=tuple(line), phase=Lobby(seats=tuple(seats), asked=asked))
    for bot in displaced:
        table = strike_off(ask_for_nothing(table, bot), bot)
    return table


def strike_off(table: Table, person: Person) -> Table:
    """Someone who has played stays in the ledger, and so among the people.

    So does an owner whose displaced device may come back.
    """
    ids, mark = person.ids, person.provisional
    awaited = table.seat_of(person) is not None or (mark and mark.owned and mark.displaced)
    if awaited or not _named(table).isdisjoint(ids):
        return table.with_person(replace(table.people[person.id], presence=Presence.REMOVED))
    return replace(table, people={who: p for who, p in table.people.items() if who != person.id})


def _named(table: Table) -> set[int | None]:
    """Those who have played, and those who have entered a result or may yet prove to have."""
    entries = table.ledger.values()
    authors = (entry.by for entry in entries if isinstance(entry, Payout))
    return {table.last_play.by, *authors, *(entry.person for entry in entries)}


def leave(table: Table, person: Person) -> Table:
    """During a game the seat is only marked, since its hand must be played to the end."""
    table = ask_for_nothing(table, person)
    phase, number = table.phase, table.seat_of(person)
    if number is None:
        return table
    if mode_of(table).fixed_seats:
        playing = isinstance(phase, Playing) and table.state_of(person) is SeatState.PLAYING
        return sit_out(table, person, number) if playing else table
    if isinstance(phase, Lobby):
        seats = tuple(seat for seat in phase.seats if seat.person != person.id)
        return fill_lobby(replace(table, phase=replace(phase, seats=seats)))
    if isinstance(phase, Dealing) and not phase.match.open_ended:
        phase = replace(idling(phase, number), match=phase.match.forfeit(number))
    return replace(table, phase=phase).with_state(person, SeatState.LEAVING)


def ask_for_nothing(table: Table, person: Person) -> Table:
    """Take back whatever would cost them a stake: a place in line, a game or more chips."""
    phase = table.phase
    if isinstance(phase, Dealing):
        comings = replace(phase.comings, buying=phase.comings.buying - {person.id})
        phase = replace(phase, comings=comings)
    elif not isinstance(phase, Playing):
        phase = replace(phase, asked=phase.asked - {person.id})
    return replace(table, phase=phase, line=tuple(who for who in table.line if who != person.id))


def idling(phase: Dealing, seat: int) -> Dealing:
    return replace(phase, hand=replace(phase.hand, idle=phase.hand.idle | {seat}))


def idles(phase: Dealing, seat: int) -> bool:
    """Whether the seat only checks or folds until the hand that is being played is over."""
    return seat in phase.hand.idle and not phase.match.state.finished


def sit_out(table: Table, person: Person, seat: int) -> Table:
    """Someone who had only asked to join stays out of the game, and pays nothing."""
    if not table.dealing.has_paid(seat):
        table = ask_for_nothing(table, person)
    table = replace(table, phase=idling(table.dealing, seat))
    return announce(table.with_state(person, SeatState.SITTING_OUT), "sat_out", person)


def sit_in(table: Table, person: Person, seat: int) -> Table:
    """Someone whose seat was only kept for them joins the game by this, and pays for it."""
    notice = "returning" if idles(table.dealing, seat) else "returned"
    table = announce(table.with_state(person, SeatState.PLAYING), notice, person)
    return table if table.dealing.has_paid(seat) else ask_for_chips(table, person)


def ask_for_chips(table: Table, person: Person) -> Table:
    phase = table.dealing
    comings = replace(phase.comings, buying=phase.comings.buying | {person.id})
    return replace(table, phase=replace(phase, comings=comings))


def come_back(table: Table, person: Person) -> Table:
    """Take a seat back from its stand-in."""
    if table.state_of(person) is not SeatState.STAND_IN:
        return table
    return announce(table.with_state(person, SeatState.PLAYING), "returned", person)


def take_to_be_back(table: Table, person: Person) -> Table:
    """Their device has shown a sign of life. If it is shared, that may be anybody's."""
    return table if table.sharers(person) else come_back(table, person)


def back_to_lobby(table: Table, finished: Finished) -> Table:
    """Leavers go, and those who waited take their places."""
    seats = tuple(
        seat if seat.state is SeatState.STAND_IN else Seat(seat.person)
        for seat in finished.seats
        if seat and seat.state is not SeatState.LEAVING
    )
    if isinstance(end := finished.ending, Scoreboard):
        events = table.counts.events + end.told
    else:
        events = end.first_event + len(end.prelude + end.events)
    lobby = Lobby(seats=seats, asked=finished.asked)
    return fill_lobby(replace(table, phase=lobby, counts=replace(table.counts, events=events)))


def order_seats(table: Table, lobby: Lobby, people: tuple[int, ...]) -> Table:
    seats = {seat.person: seat for seat in lobby.seats}
    if sorted(people) != sorted(seats):
        raise MalformedError("bad_order", _("The new order must name every seated player once."))
    return replace(table, phase=replace(lobby, seats=tuple(seats[who] for who in people)))


def set_options(table: Table, options: Json, game_name: str | None) -> Table:
    game = table.game if game_name is None else find_game(game_name)
    for _number, _seat, person in table.seated():
        if person.bot:
            make_bot(person.bot, game.name)
    old = table.options if game is table.game else for_another_game(table.options)
    changed = replace(table, game_name=game.name, options=changed_options(game, old, options))
    if len(table.phase.seats) > mode_of(changed).most_seats(changed):
        game.check_players(len(table.phase.seats))
    changed = changed if offers(changed, "add_bot") else _without_bots(changed)
    _check_currency(table, changed)
    return fill_lobby(_asking_again(changed) if _costs_more(changed, table) else changed)


def _check_currency(table: Table, changed: Table) -> None:
    """A ledger's amounts can be given a currency until a club has them, and never another."""
    old = table.options["currency"]
    if old != changed.options["currency"] and (old or table.club_link) and has_amounts(table):
        raise currency_is_fixed(old)


def has_amounts(table: Table) -> bool:
    return any(
        each.paid or each.taken for each in accounts(table.ledger.values(), table.known_as).values()
    )


def currency_is_fixed(currency: str | None) -> MalformedError:
    text = (
        _(
            "This table's ledger is in {currency}. Open a new table to change that.",
            currency=currency,
        )
        if currency
        else _("This table's games were booked without a currency. Open a new table to name one.")
    )
    return MalformedError("bad_option", text)


def _costs_more(changed: Table, table: Table) -> bool:
    if changed.stake > table.stake or changed.options["currency"] != table.options["currency"]:
        return True
    return any(price(changed, each) > price(table, each) for _number, _seat, each in table.seated())


def _without_bots(table: Table) -> Table:
    for bot in [each for each in table.people.values() if each.bot and not each.removed]:
        table = strike_off(leave(table, bot), bot)
    return table


def _asking_again(table: Table) -> Table:
    """Whoever asked to play again had the old stake in mind, so they pay only if they are here."""
    assert isinstance(table.phase, Lobby)
    played = {table.known_as(entry.person) for entry in table.ledger.values()}
    return replace(table, phase=replace(table.phase, asked=table.phase.asked - played))

"""Who is at a table, and in which seat."""

from dataclasses import replace

from viuda.bots import make_bot
from viuda.errors import MalformedError, quoted
from viuda.games import find_game
from viuda.languages import _
from viuda.room.chat import announce
from viuda.room.limits import MOST_PEOPLE, MOST_PEOPLE_EVER
from viuda.room.names import NICKNAMES, distinct, read_name
from viuda.room.options import changed_options
from viuda.room.refusals import ConflictError, TooManyError
from viuda.room.secrets import hashed
from viuda.room.table import Person, Table


def new_table(table_id: str, game: str, options: object) -> Table:
    chosen = find_game(game)
    return Table(
        id=table_id, game_name=chosen.name, options=changed_options(chosen, {}, options), people={}
    )


def _admitted(table: Table, name: str, token: str | None, bot: str | None) -> tuple[Table, Person]:
    here = sum(not person.removed for person in table.people.values())
    if here >= MOST_PEOPLE or len(table.people) >= MOST_PEOPLE_EVER:
        raise TooManyError(
            "too_many_people", _("This table takes no more names. You can still watch it.")
        )
    name = distinct(name, (person.name for person in table.people.values()))
    person = Person(id=table.next_person, name=name, token=token, bot=bot)
    people = {**table.people, person.id: person}
    return table.but(people=people, next_person=person.id + 1), person


def join(table: Table, name: object, token: str, watch: bool) -> Table:
    table, person = _admitted(table, read_name(name), hashed(token), None)
    if person.id != table.host:
        table = announce(table, "joined", person)
    return table if watch else sit(table, person)


def add_bot(table: Table, level: str) -> Table:
    make_bot(level, table.game_name)
    if not has_room(table):
        raise _full(table)
    taken = {person.name for person in table.people.values()}
    name = next((name for name in NICKNAMES if name not in taken), NICKNAMES[0])
    return sit(*_admitted(table, name, None, level))


def has_room(table: Table) -> bool:
    return sum(who is not None for who in table.seats) < table.game.players[-1]


def _full(table: Table) -> ConflictError:
    return ConflictError(
        "table_full", _("All {most} seats are taken.", most=table.game.players[-1])
    )


def sit(table: Table, person: Person) -> Table:
    if table.match is not None:
        return table.with_person(person.id, waiting=True)
    if not has_room(table):
        raise _full(table)
    return table.but(seats=(*table.seats, person.id)).with_person(person.id, waiting=False)


def leave(table: Table, person: Person) -> Table:
    """In a game the seat is emptied between hands, and until then it makes the idle move."""
    table = table.with_person(person.id, waiting=False, buying=False)
    if table.match is None:
        return table.but(seats=tuple(who for who in table.seats if who != person.id))
    return table.with_person(person.id, leaving=person.id in table.seats, stand_in=False)


def remove(table: Table, person: Person) -> Table:
    table = leave(table, person).with_person(person.id, removed=True, token=None, key=None)
    if table.lent_by == person.id:
        table = table.but(lent_by=None)
    if not (person.bot and table.match is None):
        table = announce(table, "removed", person)
    if person.account.games or person.id in (*table.seats, *table.dealt):
        return table
    return table.but(people={who: p for who, p in table.people.items() if who != person.id})


def regrouped(table: Table) -> Table:
    """Back in the lobby: leavers go, and those who waited take free seats, then those of bots."""
    seats = [person.id for _seat, person in table.seated() if not person.leaving]
    people = {
        who: replace(person, leaving=False, sitting_out=False, buying=False)
        for who, person in table.people.items()
    }
    for person in people.values():
        if not person.waiting:
            continue
        bots = [seat for seat, who in enumerate(seats) if people[who].bot]
        if len(seats) < table.game.players[-1]:
            seats.append(person.id)
        elif bots and not person.bot:
            seats[bots[-1]] = person.id
    people = {
        who: replace(person, waiting=False) if who in seats else person
        for who, person in people.items()
    }
    return table.but(
        seats=tuple(seats),
        people=people,
        match=None,
        dealt=(),
        last=None,
        booked=False,
        paused=False,
        ready=(),
        events_before=events_so_far(table),
    )


def events_so_far(table: Table) -> int:
    match = table.match
    return table.events_before + (len(match.prelude) + len(match.state.events) if match else 0)


def order_seats(table: Table, people: object) -> Table:
    ids = people if isinstance(people, list) and all(type(who) is int for who in people) else None
    if ids is None or len(ids) != len(table.seats) or set(ids) != set(table.seats):
        raise MalformedError("bad_order", _("The new order must name every seated player once."))
    return table.but(seats=tuple(ids))


def set_options(table: Table, options: object, game_name: object) -> Table:
    game = table.game if game_name is None else find_game(str(game_name))
    if len(table.seats) > game.players[-1]:
        game.check_players(len(table.seats))
    for _seat, person in table.seated():
        if person.bot:
            make_bot(person.bot, game.name)
    return table.but(game_name=game.name, options=changed_options(game, table.options, options))


def find_person(table: Table, who: object) -> Person:
    if type(who) is not int or who not in table.people or table.people[who].removed:
        raise MalformedError(
            "no_such_person", _("There is no person {number} at this table.", number=quoted(who))
        )
    return table.people[who]

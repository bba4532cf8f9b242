"""What a table does with a tournament's messages."""

from dataclasses import replace

from viuda.club.model.club import Club
from viuda.club.model.members import Role
from viuda.club.model.tournament import GAME
from viuda.club.tables import members_at_table
from viuda.club.tournaments import at_club
from viuda.room.model.messages import OpenTable, TableOrders
from viuda.room.model.people import Person
from viuda.room.model.phases import Playing
from viuda.room.model.table import Table
from viuda.room.model.tournament_orders import Orders
from viuda.room.modes import tournament_table
from viuda.room.modes.tournament_table import Arrival
from viuda.room.people import joining, seating
from viuda.room.people.chat import announce


def opened(club: Club, table_id: str, opening: OpenTable) -> Table:
    body = opening.orders
    orders = Orders(tournament=body.tournament, number=body.number, level=body.level)
    table = Table(
        id=table_id,
        at=club.at,
        game_name=GAME.name,
        options={**opening.options, "blinds": list(body.blinds)},
        club_link=members_at_table.new_club_link(club),
        orders=orders,
    )
    table, arrivals = members_at_table.enrolled(table, club, opening.host)[0], []
    if table.options["real_cards"]:
        return table
    for player in body.players:
        table, arrival = _arriving(table, club, *player)
        arrivals.append(arrival)
    table = tournament_table.begun(table, arrivals, at_club.GENERATOR)
    return replace(table, wait=table.wait._replace(since=club.at))


def with_orders(table: Table, club: Club, body: TableOrders) -> Table:
    if table.orders is None or not isinstance(table.phase, Playing):
        return table
    table = _with_departures(table, club, body)
    assert table.orders
    orders = table.orders
    here = {
        orders.entrants[p.id] for _number, _seat, p in table.seated() if p.id not in orders.places
    }
    for player in body.players:
        if player.entrant not in here:
            table, arrival = _arriving(table, club, *player)
            # After a rebuy they may still be in the seat that they lost.
            table = tournament_table.arrive(tournament_table.depart(table, arrival.person), arrival)
            table = announce(table, "arrived", arrival.person)
    return _with_level_and_hold(tournament_table.with_blinds(table, *body.blinds), body)


def sat_out(table: Table, entrant: int) -> Table:
    person = _person(table, entrant)
    return seating.leave(table, person) if person else table


def _person(table: Table, entrant: int) -> Person | None:
    """After a merge at the club, two people here may have been one entrant. One has the seat."""
    entrants = table.orders.entrants if table.orders else {}
    people = [table.people[who] for who, each in entrants.items() if each == entrant]
    return max(people, key=lambda person: table.seat_of(person) is not None, default=None)


def _arriving(
    table: Table, club: Club, entrant: int, chips: int, sitting_out: bool
) -> tuple[Table, Arrival]:
    member = club.people[entrant]
    if member.role is not Role.BOT:
        table, person = members_at_table.enrolled(table, club, entrant, past_the_limit=True)
        sitting_out = sitting_out or not member.belongs
    elif known := _person(table, entrant):
        person = known
    else:
        table, person = joining.added(table, member.name, member.origin)
    assert table.orders
    orders = replace(
        table.orders,
        entrants={**table.orders.entrants, person.id: entrant},
        moved={who: to for who, to in table.orders.moved.items() if who != person.id},
        places={who: place for who, place in table.orders.places.items() if who != person.id},
    )
    return replace(table, orders=orders), Arrival(person, chips, sitting_out)


def _watcher(table: Table, club: Club, entrant: int) -> Person | None:
    members = {who: table.member_of(who) for who in table.people}
    same = (who for who, m in members.items() if m and club.known_as(m) == club.known_as(entrant))
    return next((table.people[who] for who in same), None)


def _with_departures(table: Table, club: Club, body: TableOrders) -> Table:
    """Somebody who is out keeps their seat until the next deal, so that their last hand shows."""
    assert table.orders
    moved, places = dict(table.orders.moved), dict(table.orders.places)
    for entrant, to in body.moved:
        if person := _person(table, entrant):
            moved[person.id] = to
            places.pop(person.id, None)
            table = tournament_table.depart(table, person)
            # When a whole table is broken up, each phone says so for itself.
            table = table if body.hold == "closed" else announce(table, "sent_on", person)
    for entrant, place in body.places:
        if person := _person(table, entrant) or _watcher(table, club, entrant):
            if person.id not in places and table.seat_of(person) is not None:
                table = announce(table, "placed", person, str(place))
            places[person.id] = place
            moved.pop(person.id, None)
    assert table.orders
    return replace(table, orders=replace(table.orders, moved=moved, places=places))


def _with_level_and_hold(table: Table, body: TableOrders) -> Table:
    assert table.orders
    closing = body.hold == "closed"
    orders = replace(
        table.orders,
        number=table.orders.number if closing else body.number,
        level=body.level,
        cleared=body.cleared or 0,
        hold=body.hold,
    )
    # A table that paused by itself, with nobody there, gets a fresh start too.
    wait = table.wait._replace(unattended=0) if table.dealing.paused else table.wait
    phase = replace(table.dealing, paused=body.paused)
    return replace(table, orders=orders, phase=phase, wait=wait)

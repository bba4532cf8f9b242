"""A tournament in its club: every change goes out as orders, and its end goes into the ledger.

All of that is one commit in the club's log, so a crash cannot part a decision from its messages.
"""

from dataclasses import replace
from random import Random, SystemRandom

from viuda.club.model.bookings import Booking, Row
from viuda.club.model.club import Club
from viuda.club.model.members import Member
from viuda.club.model.news import announce, announce_entry
from viuda.club.model.tournament import GAME, Placed, Seated, Stage, Tournament
from viuda.club.tournaments import directing
from viuda.room.model.messages import HandReport, OpenTable, Stack, TableOrders, ToTable
from viuda.room.model.tournament_orders import Hold

GENERATOR: Random = SystemRandom()


def changed(club: Club, tournament: Tournament) -> Club:
    """The club with this version of a tournament, and all that follows from it."""
    return committed(club, directing.directed(tournament, GENERATOR))


def committed(club: Club, new: Tournament, by: Member | None = None) -> Club:
    """The same, once the director has decided. With real cards, an entry is `by` somebody."""
    old = club.tournaments[new.id]
    club = replace(club, tournaments={**club.tournaments, new.id: new})

    def gains(table: str) -> bool:
        return bool(new.at_table(table).keys() - old.at_table(table).keys())

    # Those who move are taken from one table before they are given to the next.
    for table in sorted({**old.stations, **new.stations}, key=gains):
        orders = _orders(new, table)
        if table not in old.stations:
            GENERATOR.shuffle(players := list(orders.players))
            orders = replace(orders, players=tuple(players))
            club = club.sending(table, OpenTable(orders, new.host, new.options))
        elif not new.real_cards:
            orders = _with_those_gone(orders, old, new, table)
            club = club if orders == _orders(old, table) else club.sending(table, orders)
    if new.stage is Stage.FINISHED and not old.over:
        return _paid_out(club, new, by)
    if by and old.stage is Stage.FINISHED and new.in_play:
        reversal = _booking(club, old, by).reversed(by.id)
        return announce(club.booked(reversal), "reversed", reversal.night.isoformat(), by=by.name)
    return club


def _orders(tournament: Tournament, table: str) -> TableOrders:
    station, here = tournament.stations.get(table), tournament.at_table(table)
    return TableOrders(
        tournament=tournament.id,
        number=station.number if station and len(tournament.stations) > 1 else None,
        level=tournament.clock.number,
        blinds=tournament.clock.blinds,
        paused=tournament.stage is Stage.PAUSED,
        cleared=station.cleared if station else None,
        hold=_hold(tournament, table),
        players=tuple(Stack(who, e.chips, e.sitting_out) for who, e in sorted(here.items())),
    )


def _hold(tournament: Tournament, table: str) -> Hold | None:
    if table not in tournament.stations:
        return "closed"
    if tournament.clock.in_break and not tournament.last_deal:
        return "break"
    if not tournament.stations[table].between_hands:
        return None
    final = directing.final_table_is_due(tournament) and not tournament.last_deal
    return "final_table" if final else "players"


def _with_those_gone(
    orders: TableOrders, old: Tournament, new: Tournament, table: str
) -> TableOrders:
    """At the end it is told every place, since those who went out elsewhere may be watching."""
    here = [who for who, each in old.entrants.items() if each.table == table]
    now = [(who, new.entrants[who]) for who in here if new.entrants[who] != old.entrants[who]]
    moved = tuple((who, e.table) for who, e in now if isinstance(e, Seated) and e.table != table)
    told = new.entrants.items() if new.stage is Stage.FINISHED else now
    places = tuple((who, e.place) for who, e in told if isinstance(e, Placed))
    return replace(orders, moved=moved, places=places)


def key_of(tournament: Tournament) -> str:
    """An ending that was undone and has come again is another game in the ledger."""
    ending = f"/{tournament.steps[-1].number}" if tournament.steps else ""
    return f"tournament/{tournament.id}{ending}"


def _booking(club: Club, tournament: Tournament, by: Member | None) -> Booking:
    placed = {who: each for who, each in tournament.entrants.items() if isinstance(each, Placed)}
    rows = {
        who: Row(
            games=1,
            wins=int(each.place == 1),
            stakes=(stakes := 1 + tournament.rebuys.get(who, 0)),
            rebuys=stakes - 1,
            paid=stakes * tournament.stake,
            taken=each.prize,
        )
        for who, each in placed.items()
    }
    at = tournament.last_hand or club.at
    return Booking(
        kind="game",
        key=key_of(tournament),
        at=at,
        night=club.night_of(at),
        rows=rows,
        places={who: each.place for who, each in placed.items()},
        currency=tournament.currency,
        game=GAME.name,
        by=by.id if by else None,
    )


def _paid_out(club: Club, tournament: Tournament, by: Member | None) -> Club:
    booking = _booking(club, tournament, by)
    club = announce_entry(club.booked(booking), booking)
    for who in (who for who, row in booking.rows.items() if row.wins):
        club = announce(club, "tournament_won", club.people[who].name)
    return club


def hand_reported(club: Club, table: str, report: HandReport) -> Club:
    tournament = club.tournaments.get(report.tournament)
    if tournament is None or table not in tournament.stations:
        return club
    tournament = replace(tournament, clock=tournament.clock.read(club.at), last_hand=club.at)
    return changed(
        club, directing.after_hand(tournament, table, report.hand, report.players, report.due)
    )


def clocks_read(club: Club) -> Club:
    for each in club.tournaments.values():
        if each.clock.is_due(club.at):
            club = changed(club, replace(each, clock=each.clock.read(club.at)))
    return club


def called_off(club: Club, tournament: Tournament) -> Club:
    """Nobody pays."""
    if tournament.stage is Stage.OPEN:
        others = {key: each for key, each in club.tournaments.items() if key != tournament.id}
        return replace(club, tournaments=others)
    clock = tournament.clock.stopped(club.at)
    club = changed(
        club, replace(tournament, stage=Stage.CALLED_OFF, stations={}, clock=clock, steps=())
    )
    return announce(club, "tournament_off")


def table_lost(club: Club, table: str, body: ToTable) -> Club:
    """A table that was pruned or is damaged has taken its hand with it."""
    key = (body.orders if isinstance(body, OpenTable) else body).tournament
    if (lost := club.tournaments.get(key)) and table in lost.stations and not lost.real_cards:
        return called_off(club, lost)
    return club

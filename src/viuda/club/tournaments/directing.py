"""A director's decisions: the draw, who is out, who changes table, and when it is over."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import count
from random import Random

from viuda.club.model.prizes import placed
from viuda.club.model.tournament import (
    GAME,
    SEATS,
    Entered,
    Placed,
    Seated,
    Stage,
    Station,
    Tournament,
)
from viuda.games.seat_draw import draw_seats, tables_for
from viuda.room.model.messages import Played
from viuda.room.model.secrets import new_table_id


def drawn(tournament: Tournament, generator: Random) -> Tournament:
    """Everybody who is in, at new tables."""
    tournament = replace(tournament, stations={})
    for players in draw_seats(GAME, tournament.still_in, generator):
        tournament, table = _with_a_new_table(tournament)
        for who in players:
            tournament = _seated_at(tournament, who, table)
    return tournament


def after_hand(
    tournament: Tournament, table: str, hand: int, players: Sequence[Played], due: Iterable[int]
) -> Tournament:
    """A table has reported a hand, and waits."""
    station = tournament.stations[table]
    station = Station(station.number, hand, None, tuple(due), station.played + 1)
    tournament = replace(tournament, clock=tournament.clock.after_hands(station.played))
    tournament = tournament.with_station(table, station).with_entrants(
        {each.who: Seated(table, each.chips, each.sitting_out) for each in players}
    )
    return gone_out(tournament, {each.who: each.began for each in players if not each.chips})


def gone_out(tournament: Tournament, began: Mapping[int, int]) -> Tournament:
    """These go out together. They are placed by the chips that each `began` the hand with."""
    above = len(tournament.still_in) - len(began)
    return tournament.with_entrants(
        {
            who: Placed(place, prize, table=tournament.entrants[who].table)
            for who, place, prize in placed(began, above, tournament.prizes, tournament.step)
        }
    )


def bought_in(tournament: Tournament, who: int) -> Tournament:
    """A latecomer or a rebuy. Those who are out move down to make room, and the prizes grow."""
    before, rebuys = tournament.entrants.get(who), dict(tournament.rebuys)
    if before is not None:
        rebuys[who] = rebuys.get(who, 0) + 1
    entrants = {**tournament.entrants, who: Entered("" if before is None else before.table)}
    tournament = replace(tournament, entrants=entrants, rebuys=rebuys)
    out = {other: each for other, each in entrants.items() if isinstance(each, Placed)}
    order = {other: -each.place for other, each in out.items()}
    places = placed(order, len(tournament.still_in), tournament.prizes, tournament.step)
    return tournament.with_entrants(
        {other: out[other]._replace(place=place, prize=prize) for other, place, prize in places}
    )


def directed(tournament: Tournament, generator: Random) -> Tournament:
    """With whatever can be decided now. Tables that are kept waiting are looked at again later."""
    if not tournament.in_play:
        return tournament
    tournament = _with_latecomers_seated(tournament, generator)
    all_wait = all(each.between_hands for each in tournament.stations.values())
    if len(tournament.still_in) == 1 or (tournament.last_deal and not tournament.real_cards):
        chips = {who: tournament.chips_of(who) for who in tournament.still_in}
        return finished(tournament, chips) if all_wait else tournament
    if tournament.last_deal:
        return tournament
    if final_table_is_due(tournament):
        return drawn(tournament, generator) if all_wait and _may_open(tournament) else tournament
    while (changed := _after_a_move(tournament, generator)) is not None:
        tournament = changed
    for table, station in {} if tournament.real_cards else tournament.stations.items():
        if station.between_hands and len(tournament.at_table(table)) > 1:
            tournament = tournament.with_station(table, station._replace(cleared=station.reported))
    return tournament


def final_table_is_due(tournament: Tournament) -> bool:
    return len(tournament.still_in) <= SEATS and len(tournament.stations) > 1


def finished(tournament: Tournament, chips: Mapping[int, int]) -> Tournament:
    """Those who are still in are placed by these chips."""
    places = {
        who: Placed(place, prize, chips[who], tournament.entrants[who].table)
        for who, place, prize in placed(chips, 0, tournament.prizes, tournament.step)
    }
    return replace(
        tournament.with_entrants(places),
        stage=Stage.FINISHED,
        stations={},
        clock=replace(tournament.clock, read_at=None),
    )


def _may_open(tournament: Tournament) -> bool:
    """A table on the phones deals as soon as it opens."""
    playing = tournament.stage is Stage.RUNNING and not tournament.clock.in_break
    return tournament.real_cards or playing


def _with_a_new_table(tournament: Tournament) -> tuple[Tournament, str]:
    taken = {each.number for each in tournament.stations.values()}
    station = Station(
        next(number for number in count(1) if number not in taken),
        cleared=None if tournament.real_cards else 0,
        played=round(tournament.clock.elapsed) if tournament.clock.by_hands else 0,
    )
    table = new_table_id()
    return tournament.with_station(table, station), table


def _with_latecomers_seated(tournament: Tournament, generator: Random) -> Tournament:
    """With every seat taken, they wait until a table can spare somebody to open another with."""
    for who in [who for who in tournament.still_in if who not in tournament.seated]:
        table = _smallest(tournament, tournament.stations)
        if len(tournament.at_table(table)) == SEATS:
            full = _first_to_wait(tournament.stations, tournament.stations)
            if full is None or tournament.last_deal or not _may_open(tournament):
                break
            tournament, table = _with_a_new_table(tournament)
            tournament = _seated_at(tournament, _next_to_move(tournament, full, generator), table)
        tournament = _seated_at(tournament, who, table)
    return tournament


def _after_a_move(tournament: Tournament, generator: Random) -> Tournament | None:
    """None if nobody must move, or if their table is still in a hand."""
    stations = tournament.stations
    sizes = {table: len(tournament.at_table(table)) for table in stations}
    if len(stations) > tables_for(GAME, len(tournament.seated)):
        table = _first_to_wait(stations, [t for t in sizes if sizes[t] == min(sizes.values())])
        return None if table is None else _broken_up(tournament, table, generator)
    table = _first_to_wait(stations, [t for t in sizes if sizes[t] == max(sizes.values())])
    if table is None or sizes[table] - min(sizes.values()) < 2:
        return None
    who = _next_to_move(tournament, table, generator)
    return _seated_at(tournament, who, _smallest(tournament, stations))


def _next_to_move(tournament: Tournament, table: str, generator: Random) -> int:
    """With real cards it is by lot, since the director cannot see the blinds."""
    here = tournament.at_table(table)
    if tournament.real_cards:
        return generator.choice(sorted(here))
    return next(who for who in (*tournament.stations[table].due, *here) if who in here)


def _first_to_wait(stations: Mapping[str, Station], tables: Iterable[str]) -> str | None:
    waiting = [table for table in tables if stations[table].between_hands]
    return max(waiting, key=lambda table: stations[table].number, default=None)


def _smallest(tournament: Tournament, tables: Iterable[str]) -> str:
    return min(tables, key=lambda t: (len(tournament.at_table(t)), tournament.stations[t].number))


def _broken_up(tournament: Tournament, table: str, generator: Random) -> Tournament:
    players = list(tournament.at_table(table))
    generator.shuffle(players)
    stations = {key: each for key, each in tournament.stations.items() if key != table}
    for who in players:
        tournament = _seated_at(tournament, who, _smallest(tournament, stations))
    return replace(tournament, stations=stations)


def _seated_at(tournament: Tournament, who: int, table: str) -> Tournament:
    """A table on the phones finds them a seat itself."""
    taken = {each.seat for each in tournament.at_table(table).values()}
    seat = next(seat for seat in count(1) if seat not in taken) if tournament.real_cards else 0
    player = tournament.seated.get(who, Seated(table, tournament.stack))
    return tournament.with_entrants({who: player._replace(table=table, seat=seat)})

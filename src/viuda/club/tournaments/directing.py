"""A director's decisions: the draw, who is out, who changes table, and when it is over."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from math import ceil
from random import Random

from viuda.club.model.prizes import placed
from viuda.club.model.tournament import (
    SEATS,
    Entrant,
    Placed,
    Seated,
    Stage,
    Station,
    Tournament,
)
from viuda.room.model.messages import Played
from viuda.room.model.secrets import new_table_id


def drawn(tournament: Tournament, generator: Random) -> Tournament:
    """Everybody who is in, at new tables: as few as hold them, with sizes that differ by one."""
    fresh = dict.fromkeys(tournament.entrants, Seated("", tournament.stack))
    players = list((tournament.seated or fresh).items())
    generator.shuffle(players)
    tables = [new_table_id() for _table in range(_tables_for(len(players)))]
    seats = {
        who: each._replace(table=tables[place % len(tables)])
        for place, (who, each) in enumerate(players)
    }
    played = round(tournament.clock.elapsed) if tournament.clock.by_hands else 0
    stations = {table: Station(number, played=played) for number, table in enumerate(tables, 1)}
    return replace(tournament, entrants={**tournament.entrants, **seats}, stations=stations)


def after_hand(
    tournament: Tournament, table: str, hand: int, players: Sequence[Played], due: Iterable[int]
) -> Tournament:
    """A table has reported a hand, and waits."""
    station = tournament.stations[table]
    station = Station(station.number, hand, None, tuple(due), station.played + 1)
    changed: dict[int, Entrant] = {
        each.who: Seated(table, each.chips, each.sitting_out) for each in players
    }
    out = {each.who: each.began for each in players if not each.chips}
    above = len(tournament.seated) - len(out)
    places = placed(out, above, tournament.prizes, tournament.step)
    changed |= {who: Placed(*won) for who, *won in places}
    tournament = replace(tournament, clock=tournament.clock.after_hands(station.played))
    return tournament.with_entrants(changed).with_station(table, station)


def directed(tournament: Tournament, generator: Random) -> Tournament:
    """With whatever can be decided now. Tables that are kept waiting are looked at again later."""
    if not tournament.in_play:
        return tournament
    all_wait = all(each.between_hands for each in tournament.stations.values())
    if tournament.last_deal or len(tournament.seated) == 1:
        return _finished(tournament) if all_wait else tournament
    if final_table_is_due(tournament):
        ready = all_wait and tournament.stage is Stage.RUNNING and not tournament.clock.in_break
        return drawn(tournament, generator) if ready else tournament
    while (changed := _after_a_move(tournament, generator)) is not None:
        tournament = changed
    for table, station in tournament.stations.items():
        if station.between_hands and len(tournament.at_table(table)) > 1:
            tournament = tournament.with_station(table, station._replace(cleared=station.reported))
    return tournament


def final_table_is_due(tournament: Tournament) -> bool:
    return len(tournament.seated) <= SEATS and len(tournament.stations) > 1


def _tables_for(players: int) -> int:
    return ceil(players / SEATS)


def _after_a_move(tournament: Tournament, generator: Random) -> Tournament | None:
    """None if nobody must move, or if their table is still in a hand."""
    stations = tournament.stations
    sizes = {table: len(tournament.at_table(table)) for table in stations}
    if len(stations) > _tables_for(len(tournament.seated)):
        table = _first_to_wait(stations, [t for t in sizes if sizes[t] == min(sizes.values())])
        return None if table is None else _broken_up(tournament, table, generator)
    table = _first_to_wait(stations, [t for t in sizes if sizes[t] == max(sizes.values())])
    if table is None or sizes[table] - min(sizes.values()) < 2:
        return None
    here = tournament.at_table(table)
    return _moved(tournament, next(who for who in (*stations[table].due, *here) if who in here))


def _first_to_wait(stations: Mapping[str, Station], tables: list[str]) -> str | None:
    waiting = [table for table in tables if stations[table].between_hands]
    return max(waiting, key=lambda table: stations[table].number, default=None)


def _broken_up(tournament: Tournament, table: str, generator: Random) -> Tournament:
    players = list(tournament.at_table(table))
    generator.shuffle(players)
    for who in players:
        tournament = _moved(tournament, who)
    stations = {key: each for key, each in tournament.stations.items() if key != table}
    return replace(tournament, stations=stations)


def _moved(tournament: Tournament, who: int) -> Tournament:
    """To the smallest of the other tables."""
    player, stations = tournament.seated[who], tournament.stations
    others = (table for table in stations if table != player.table)
    to = min(others, key=lambda table: (len(tournament.at_table(table)), stations[table].number))
    return tournament.with_entrants({who: player._replace(table=to)})


def _finished(tournament: Tournament) -> Tournament:
    """After a last deal, those who are still in are placed by their chips."""
    chips = {who: each.chips for who, each in tournament.seated.items()}
    places = {
        who: Placed(place, prize, chips[who])
        for who, place, prize in placed(chips, 0, tournament.prizes, tournament.step)
    }
    return replace(
        tournament.with_entrants(places),
        stage=Stage.FINISHED,
        stations={},
        clock=replace(tournament.clock, read_at=None),
    )

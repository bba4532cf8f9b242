"""A club's tournaments. Nulls lie only inside lists, where a merge patch leaves them alone."""

from collections.abc import Mapping
from typing import Any

from viuda.club.model.tournament import (
    Entered,
    Entrant,
    Placed,
    Seated,
    Stage,
    Station,
    Step,
    Tournament,
)
from viuda.club.model.tournament_clock import Clock, Level
from viuda.games.wire import Json


def _write_entrant(entrant: Entrant) -> list[object]:
    if isinstance(entrant, Seated):
        return ["seated", entrant.table, entrant.chips, entrant.sitting_out, entrant.seat]
    if isinstance(entrant, Placed):
        return ["placed", entrant.place, entrant.prize, entrant.chips, entrant.table]
    return ["entered", entrant.table]


def _read_entrant(data: list[Any]) -> Entrant:
    kind, *fields = data
    if kind == "entered":
        return Entered(*fields)
    return Seated(*fields) if kind == "seated" else Placed(*fields)


def _write_stations(stations: Mapping[str, Station]) -> Json:
    return {
        table: [each.number, each.reported, each.cleared, list(each.due), each.played]
        for table, each in stations.items()
    }


def _read_stations(data: Json) -> dict[str, Station]:
    return {
        table: Station(number, reported, cleared, tuple(due), played)
        for table, (number, reported, cleared, due, played) in data.items()
    }


def _write_step(step: Step) -> list[object]:
    entrants = [[who, each and _write_entrant(each)] for who, each in step.entrants.items()]
    stations = _write_stations(step.stations)
    return [step.kind, list(step.who), entrants, stations, step.last_deal, step.paused]


def _read_step(number: int, data: list[Any]) -> Step:
    kind, who, entrants, stations, last_deal, paused = data
    before = {entrant: each and _read_entrant(each) for entrant, each in entrants}
    return Step(number, kind, tuple(who), before, _read_stations(stations), last_deal, paused)


def write_tournament(tournament: Tournament) -> Json:
    clock = tournament.clock
    return {
        "at": tournament.at,
        "host": tournament.host,
        "options": [dict(tournament.options)],
        "stake": tournament.stake,
        "currency": tournament.currency,
        "payouts": list(tournament.payouts),
        "levels": [[each.length, each.blinds and list(each.blinds)] for each in clock.levels],
        "clock": [clock.by_hands, clock.elapsed, clock.read_at, clock.by_the_wall],
        "entrants": {str(who): _write_entrant(each) for who, each in tournament.entrants.items()},
        "stations": _write_stations(tournament.stations),
        "stage": tournament.stage.value,
        "last_deal": tournament.last_deal,
        "last_hand": tournament.last_hand,
        "step": tournament.step,
        "entry_until": tournament.entry_until,
        "rebuys": {str(who): times for who, times in tournament.rebuys.items()},
        # By number, so that a patch holds only the newest.
        "steps": {str(each.number): _write_step(each) for each in tournament.steps},
        "moved": {str(who): at for who, at in tournament.moved.items()},
    }


def read_tournament(key: str, data: Json) -> Tournament:
    levels = tuple(Level(length, blinds and tuple(blinds)) for length, blinds in data["levels"])
    return Tournament(
        id=key,
        at=data["at"],
        host=data["host"],
        options=data["options"][0],
        stake=data["stake"],
        currency=data["currency"],
        payouts=tuple(data["payouts"]),
        clock=Clock(levels, *data["clock"]),
        entrants={int(who): _read_entrant(each) for who, each in data["entrants"].items()},
        stations=_read_stations(data["stations"]),
        stage=Stage(data["stage"]),
        last_deal=data["last_deal"],
        last_hand=data["last_hand"],
        step=data["step"],
        entry_until=data["entry_until"],
        rebuys={int(who): times for who, times in data["rebuys"].items()},
        steps=tuple(_read_step(int(n), data["steps"][n]) for n in sorted(data["steps"], key=int)),
        moved={int(who): at for who, at in data["moved"].items()},
    )

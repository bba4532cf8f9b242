"""A club's tournaments. Nulls lie only inside lists, where a merge patch leaves them alone."""

from typing import Any

from viuda.club.model.tournament import (
    Entered,
    Entrant,
    Placed,
    Seated,
    Stage,
    Station,
    Tournament,
)
from viuda.club.model.tournament_clock import Clock, Level
from viuda.games.wire import Json

_STAGES = {
    "open": Stage.OPEN,
    "running": Stage.RUNNING,
    "paused": Stage.PAUSED,
    "finished": Stage.FINISHED,
    "called_off": Stage.CALLED_OFF,
}
_WORDS = {stage: word for word, stage in _STAGES.items()}


def _write_entrant(entrant: Entrant) -> list[object]:
    if isinstance(entrant, Seated):
        return ["seated", entrant.table, entrant.chips, entrant.sitting_out]
    if isinstance(entrant, Placed):
        return ["placed", entrant.place, entrant.prize, entrant.chips]
    return ["entered"]


def _read_entrant(data: list[Any]) -> Entrant:
    kind, *fields = data
    if kind == "entered":
        return Entered()
    return Seated(*fields) if kind == "seated" else Placed(*fields)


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
        "clock": [clock.by_hands, clock.elapsed, clock.read_at],
        "entrants": {str(who): _write_entrant(each) for who, each in tournament.entrants.items()},
        "stations": {
            table: [each.number, each.reported, each.cleared, list(each.due), each.played]
            for table, each in tournament.stations.items()
        },
        "stage": _WORDS[tournament.stage],
        "last_deal": tournament.last_deal,
        "last_hand": tournament.last_hand,
        "step": tournament.step,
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
        stations={
            table: Station(number, reported, cleared, tuple(due), played)
            for table, (number, reported, cleared, due, played) in data["stations"].items()
        },
        stage=_STAGES[data["stage"]],
        last_deal=data["last_deal"],
        last_hand=data["last_hand"],
        step=data["step"],
    )

"""A tournament as its players, and whoever watches one of its tables, see it."""

from math import inf

from viuda.club.model.club import Club
from viuda.club.model.members import Member, Role
from viuda.club.model.tournament import Entrant, Placed, Seated, Stage, Tournament
from viuda.club.model.tournament_clock import Clock
from viuda.club.tournaments.actions import open_actions
from viuda.club.tournaments.schedule import level_json
from viuda.room.model.ledger import units
from viuda.view_types.tournament import (
    ClockView,
    EntrantView,
    StageName,
    TournamentOutline,
    TournamentView,
)

_STAGES: dict[Stage, StageName] = {
    Stage.OPEN: "open",
    Stage.RUNNING: "running",
    Stage.PAUSED: "paused",
    Stage.FINISHED: "finished",
    Stage.CALLED_OFF: "called_off",
}


def outline_json(tournament: Tournament) -> TournamentOutline:
    return {
        "tournament": tournament.id,
        "stage": _STAGES[tournament.stage],
        "finished": tournament.over,
        "at": tournament.at,
        "entrants": len(tournament.entrants),
    }


def tournament_json(
    club: Club, tournament: Tournament, me: Member | None, now: float
) -> TournamentView:
    """It never names the club's id, which may be its invitation."""
    stations = sorted(tournament.stations.items(), key=lambda each: each[1].number)
    players = [_player(club, tournament, *each) for each in tournament.entrants.items()]
    return {
        **outline_json(tournament),
        "title": club.title,
        "version": club.version,
        "me": {"member": me.id, "can": open_actions(tournament, me)} if me else None,
        "options": tournament.options,
        "stake": units(tournament.stake),
        "currency": tournament.currency or None,
        "payouts": list(map(units, tournament.payouts)),
        "prizes": list(map(units, tournament.prizes)),
        "last_deal": tournament.last_deal,
        "clock": _clock(tournament.clock.read(now)),
        "tables": [
            {"table": table, "number": station.number if len(stations) > 1 else None}
            for table, station in stations
        ],
        "players": sorted(players, key=lambda p: (p["place"] or 0, -p["chips"], p["member"])),
    }


def _clock(clock: Clock) -> ClockView:
    left = None if clock.left == inf else round(clock.left, 1)
    return {
        "levels": [level_json(level, clock.by_hands) for level in clock.levels],
        "index": clock.place,
        "level": clock.number,
        "break": clock.in_break,
        "blinds": list(clock.blinds),
        "running": clock.read_at is not None,
        "seconds_left": None if clock.by_hands else left,
        "hands_left": left if clock.by_hands else None,
    }


def _player(club: Club, tournament: Tournament, who: int, entrant: Entrant) -> EntrantView:
    member = club.people[who]
    seated = entrant if isinstance(entrant, Seated) and not tournament.over else None
    placed = entrant if isinstance(entrant, Placed) else None
    paid = placed and tournament.stage is not Stage.CALLED_OFF
    return {
        "member": member.id,
        "name": member.name,
        "bot": member.origin if member.role is Role.BOT else None,
        "chips": entrant.chips if isinstance(entrant, Seated | Placed) else tournament.stack,
        "table": seated.table if seated else None,
        "sitting_out": bool(seated and seated.sitting_out),
        "place": placed.place if placed else None,
        "prize": units(placed.prize) if placed and paid else 0,
    }

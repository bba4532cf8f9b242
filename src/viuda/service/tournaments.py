"""A club's tournaments: setting one up, running it and following it."""

import time
from dataclasses import dataclass

from viuda.club.model.club import Club
from viuda.club.model.prizes import usual_payouts
from viuda.club.model.refusals import no_such_tournament
from viuda.club.tournaments import actions, schedule, setup
from viuda.club.tournaments.views import tournament_json
from viuda.games.wire import Json
from viuda.json_fields import read_fields
from viuda.room.model.secrets import new_table_id
from viuda.service.caller import Caller
from viuda.service.tables import Acting
from viuda.view_types.tournament import TournamentView


@dataclass(frozen=True)
class Plan:
    members: tuple[int, ...] = ()
    bots: tuple[str, ...] = ()
    options: Json | None = None


async def set_up(caller: Caller, club: str, plan: Plan) -> TournamentView:
    live, _member = await caller.as_member(club)
    key = new_table_id()
    await caller.clubs.change_club(
        live,
        lambda now: setup.set_up(
            now, key, now.organiser(caller.token), plan.members, plan.bots, plan.options or {}
        ),
    )
    return _view(caller, live.club, key)


async def suggest_schedule(
    caller: Caller,
    club: str,
    *,
    players: int,
    minutes: int = schedule.USUAL_MINUTES,
    stack: int = 100,
    small_blind: int = 1,
    big_blind: int = 2,
) -> Json:
    await caller.as_member(club)
    setup.check_entrants(players)
    small, big = schedule.BLINDS.read([small_blind, big_blind])
    chips = players * schedule.STACK.read(stack)
    levels = schedule.suggested(chips, (small, big), schedule.read_minutes(minutes))
    told = [schedule.level_json(level) for level in levels]
    return {"levels": told, "payouts": usual_payouts(players)}


async def view_tournament(caller: Caller, club: str, tournament: str) -> TournamentView:
    live, _member = await caller.as_member(club)
    await caller.clubs.gather(live)
    return _view(caller, live.club, tournament)


async def view_from_a_table(caller: Caller, table: str) -> TournamentView:
    """Whoever can watch one of its tables, such as a TV, can follow the whole."""
    live = await caller.room.find(table)
    orders, club = live.table.orders, await caller.clubs.club_of(live)
    if orders is None or club is None:
        raise no_such_tournament()
    found = actions.find(club.club, orders.tournament)
    return tournament_json(club.club, found, None, time.time(), caller.language)


async def start(caller: Caller, club: str, tournament: str) -> TournamentView | None:
    return await take_action(caller, club, tournament, {"action": "start"})


async def take_action(
    caller: Caller, club: str, tournament: str, fields: Json
) -> TournamentView | None:
    """None for one that is called off before its start, which leaves nothing behind."""
    action = read_fields(Acting, fields).action
    live, member = await caller.as_member(club)
    if action == "start" and member.organises:
        caller.rate_limits.table(caller.address)
        await caller.room.check_room()
    after = await caller.clubs.change_club(
        live, lambda now: actions.act(now, caller.token, tournament, action, fields)
    )
    return _view(caller, live.club, tournament) if tournament in after.tournaments else None


def _view(caller: Caller, club: Club, key: str) -> TournamentView:
    found, me = actions.find(club, key), club.caller(caller.token)
    return tournament_json(club, found, me, time.time(), caller.language)

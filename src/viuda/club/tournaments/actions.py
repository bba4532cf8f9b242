"""What members and organisers do with a tournament that has been set up."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import NamedTuple

from viuda.club.model.club import Club
from viuda.club.model.members import Member, Role
from viuda.club.model.news import announce
from viuda.club.model.prizes import check_places
from viuda.club.model.refusals import no_such_tournament, not_an_organiser
from viuda.club.model.tournament import Entered, Stage, Tournament
from viuda.club.people.joining import find_member
from viuda.club.tournaments import at_club, directing
from viuda.club.tournaments.setup import check_entrants
from viuda.errors import MalformedError, quoted
from viuda.games.wire import Json
from viuda.json_fields import read_fields
from viuda.languages import _
from viuda.room.model.action import UNSAID
from viuda.room.model.messages import SitOut
from viuda.room.model.refusals import not_now


@dataclass(frozen=True)
class ForWhom:
    member: object = UNSAID


class Action(NamedTuple):
    """Any member may do `for_themselves` what an organiser may do for any `member`."""

    do: Callable[[Club, Tournament, Member], Club]
    stages: tuple[Stage, ...]
    for_themselves: bool = False


def find(club: Club, key: str) -> Tournament:
    if key not in club.tournaments:
        raise no_such_tournament()
    return club.tournaments[key]


def _entrant(club: Club, tournament: Tournament, member: Member) -> int | None:
    return next((who for who in tournament.entrants if club.known_as(who) == member.id), None)


def _enter(club: Club, tournament: Tournament, member: Member) -> Club:
    if _entrant(club, tournament, member):
        return club
    check_entrants(max(len(tournament.entrants) + 1, 2))
    return at_club.changed(club, tournament.with_entrants({member.id: Entered()}))


def _withdraw(club: Club, tournament: Tournament, member: Member) -> Club:
    gone = _entrant(club, tournament, member)
    entrants = {who: each for who, each in tournament.entrants.items() if who != gone}
    return at_club.changed(club, replace(tournament, entrants=entrants))


def _start(club: Club, tournament: Tournament, by: Member) -> Club:
    """Whoever has left the club since they were entered does not play."""
    entrants = {
        who: each
        for who, each in tournament.entrants.items()
        if club.people[who].role is not Role.REMOVED
    }
    check_entrants(len(entrants))
    check_places(len(tournament.payouts), len(entrants))
    tournament = directing.drawn(replace(tournament, entrants=entrants), at_club.GENERATOR)
    club = _resume(club, replace(tournament, at=club.at, host=by.id), by)
    return announce(club, "tournament_began", by=by.name)


def _pause(club: Club, tournament: Tournament, by: Member) -> Club:
    clock = tournament.clock.stopped(club.at)
    return at_club.changed(club, replace(tournament, stage=Stage.PAUSED, clock=clock))


def _resume(club: Club, tournament: Tournament, by: Member) -> Club:
    clock = tournament.clock.started(club.at)
    return at_club.changed(club, replace(tournament, stage=Stage.RUNNING, clock=clock))


def _sit_out(club: Club, tournament: Tournament, member: Member) -> Club:
    who = _entrant(club, tournament, member)
    if who is None or who not in tournament.seated or member.role is Role.BOT:
        raise not_now(_("{name} is not playing in this tournament.", name=member.name))
    seat = tournament.seated[who]
    club = club.sending(seat.table, SitOut(tournament.id, who))
    return at_club.changed(club, tournament.with_entrants({who: seat._replace(sitting_out=True)}))


_IN_PLAY = (Stage.RUNNING, Stage.PAUSED)
ACTIONS = {
    "enter": Action(_enter, (Stage.OPEN,), for_themselves=True),
    "withdraw": Action(_withdraw, (Stage.OPEN,), for_themselves=True),
    "sit_out": Action(_sit_out, _IN_PLAY, for_themselves=True),
    "start": Action(_start, (Stage.OPEN,)),
    "pause": Action(_pause, (Stage.RUNNING,)),
    "resume": Action(_resume, (Stage.PAUSED,)),
    "last_deal": Action(lambda c, t, by: at_club.changed(c, replace(t, last_deal=True)), _IN_PLAY),
    "call_off": Action(lambda c, t, by: at_club.called_off(c, t), (Stage.OPEN, *_IN_PLAY)),
}
_NOT_NOW = {
    Stage.OPEN: _("The tournament has not started."),
    Stage.RUNNING: _("The tournament is being played."),
    Stage.PAUSED: _("The tournament is paused."),
    Stage.FINISHED: _("The tournament is over."),
    Stage.CALLED_OFF: _("The tournament is over."),
}


def act(club: Club, token: str | None, key: str, name: str, fields: Json) -> Club:
    by, action = club.caller(token), ACTIONS.get(name)
    if action is None:
        raise MalformedError("unknown_action", _("There is no action {name}.", name=quoted(name)))
    who = read_fields(ForWhom, fields).member
    own = action.for_themselves and who in (UNSAID, by.id)
    if not (own or by.organises):
        raise not_an_organiser()
    tournament = find(club, key)
    if tournament.stage not in action.stages:
        raise not_now(_NOT_NOW[tournament.stage])
    if own or not action.for_themselves:
        return action.do(club, tournament, by)
    least = Role.MEMBER if name == "enter" else Role.BOT
    return action.do(club, tournament, find_member(club, who, least=least))


def open_actions(tournament: Tournament, member: Member) -> list[str]:
    return [
        name
        for name, action in ACTIONS.items()
        if tournament.stage in action.stages and (action.for_themselves or member.organises)
    ]

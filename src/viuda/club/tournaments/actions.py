"""What members and organisers do with a tournament that has been set up."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from typing import Annotated, NamedTuple

from viuda.club.model.club import Club
from viuda.club.model.members import Member, Role
from viuda.club.model.news import announce
from viuda.club.model.prizes import check_places
from viuda.club.model.refusals import no_such_tournament, not_an_organiser
from viuda.club.model.tournament import Entered, Stage, StepKind, Tournament
from viuda.club.people.joining import find_member
from viuda.club.tournaments import at_club, directing, real_cards
from viuda.club.tournaments.setup import check_entrants
from viuda.errors import IllegalError, MalformedError
from viuda.games.options import MOST_IN_A_HAND, whole_number
from viuda.games.wire import Json
from viuda.json_fields import UNSAID, Unsaid, read_fields
from viuda.languages import Text, _
from viuda.room.model.messages import SitOut
from viuda.room.model.refusals import ConflictError, not_now, unknown_action


@dataclass(frozen=True)
class ForWhom:
    member: Annotated[int | Unsaid, "no_such_member"] = UNSAID


@dataclass(frozen=True)
class WhoIsOut:
    members: tuple[int, ...]


@dataclass(frozen=True)
class LastCounts:
    """By member. Each count is checked by itself, so that its refusal names the player."""

    chips: dict[str, object] | None = None


@dataclass(frozen=True)
class Undoing:
    step: int | None = None


class Request(NamedTuple):
    """`tournament` has its clock read. `member` is whom it is for, and `by` who asks."""

    club: Club
    tournament: Tournament
    by: Member
    member: Member
    fields: Json


class Action(NamedTuple):
    """Any member may do `for_themselves` what an organiser may do for any `member`.

    `unmet` says why not, at a time.
    """

    do: Callable[[Request], Club]
    stages: tuple[Stage, ...]
    for_themselves: bool = False
    unmet: Callable[[Club, Tournament, float], Text | None] = lambda club, tournament, now: None


def find(club: Club, key: str) -> Tournament:
    if key not in club.tournaments:
        raise no_such_tournament()
    return club.tournaments[key]


def entrant_of(club: Club, member: Member, among: Collection[int]) -> int | None:
    return next((who for who in among if club.known_as(who) == member.id), None)


def _still_in(club: Club, member: Member, among: Collection[int]) -> int:
    if (who := entrant_of(club, member, among)) is None:
        raise not_now(_("{name} is not playing in this tournament.", name=member.name))
    return who


def _entered(asked: Request, tournament: Tournament, kind: StepKind, *who: int) -> Club:
    """With real cards, it can be taken back with all that follows from it."""
    tournament = directing.directed(tournament, at_club.GENERATOR)
    if tournament.real_cards:
        tournament = real_cards.noted(asked.club, tournament, kind, who)
    return at_club.committed(asked.club, tournament, asked.by if tournament.real_cards else None)


def _enter(asked: Request) -> Club:
    club, tournament, _by, member, _fields = asked
    if entrant_of(club, member, tournament.entrants):
        return club
    check_entrants(max(len(tournament.entrants) + 1, 2))
    if tournament.stage is Stage.OPEN:
        return at_club.changed(club, tournament.with_entrants({member.id: Entered()}))
    return _entered(asked, directing.bought_in(tournament, member.id), "enter", member.id)


def _rebuy(asked: Request) -> Club:
    club, tournament, _by, member, _fields = asked
    who = entrant_of(club, member, tournament.entrants)
    if who is None or entrant_of(club, member, tournament.still_in):
        raise not_now(_("Only a player who is out can rebuy."))
    return _entered(asked, directing.bought_in(tournament, who), "rebuy", who)


def _withdraw(asked: Request) -> Club:
    club, tournament, _by, member, _fields = asked
    gone = entrant_of(club, member, tournament.entrants)
    entrants = {who: each for who, each in tournament.entrants.items() if who != gone}
    return at_club.changed(club, replace(tournament, entrants=entrants))


def _start(asked: Request) -> Club:
    """Whoever has left the club since they were entered does not play."""
    club, tournament, by, *_rest = asked
    entrants = {
        who: each
        for who, each in tournament.entrants.items()
        if club.people[who].role is not Role.REMOVED
    }
    check_entrants(len(entrants))
    check_places(len(tournament.payouts), len(entrants))
    tournament = replace(tournament, entrants=entrants, at=club.at, host=by.id)
    club = _resume(asked._replace(tournament=directing.drawn(tournament, at_club.GENERATOR)))
    return announce(club, "tournament_began", by=by.name)


def _pause(asked: Request) -> Club:
    clock = asked.tournament.clock.stopped(asked.club.at)
    return at_club.changed(asked.club, replace(asked.tournament, stage=Stage.PAUSED, clock=clock))


def _resume(asked: Request) -> Club:
    clock = asked.tournament.clock.started(asked.club.at)
    return at_club.changed(asked.club, replace(asked.tournament, stage=Stage.RUNNING, clock=clock))


def _sit_out(asked: Request) -> Club:
    club, tournament, _by, member, _fields = asked
    who = _still_in(club, member, () if member.role is Role.BOT else tournament.seated)
    seat = tournament.seated[who]
    club = club.sending(seat.table, SitOut(tournament.id, who))
    return at_club.changed(club, tournament.with_entrants({who: seat._replace(sitting_out=True)}))


def _out(asked: Request) -> Club:
    club, tournament, *_rest = asked
    named = read_fields(WhoIsOut, asked.fields).members
    members = [find_member(club, who, least=Role.BOT) for who in named]
    out = sorted({_still_in(club, member, tournament.still_in) for member in members})
    if not out:
        raise MalformedError("bad_request", _("Name the players who are out."))
    if len(out) == len(tournament.still_in):
        raise IllegalError("all_lost", _("Somebody must be left to win."))
    return _entered(asked, directing.gone_out(tournament, dict.fromkeys(out, 0)), "out", *out)


def _last_deal(asked: Request) -> Club:
    """With real cards it is only announced, until the counts come."""
    club, tournament, *_rest = asked
    given, last = read_fields(LastCounts, asked.fields).chips, replace(tournament, last_deal=True)
    if given is None or not tournament.real_cards:
        return club if tournament.last_deal else _entered(asked, last, "last_deal")
    players = {who: club.people[who] for who in tournament.still_in}
    if given.keys() != {str(each.id) for each in players.values()}:
        text = _("chips must have a count for each player who is still in, and no other.")
        raise MalformedError("bad_counts", text)
    chips = {
        who: whole_number(each.name, given[str(each.id)], 0, MOST_IN_A_HAND)
        for who, each in players.items()
    }
    return _entered(asked, directing.finished(last, chips), "counts")


def _undo(asked: Request) -> Club:
    club, tournament, by, *_rest = asked
    if read_fields(Undoing, asked.fields).step not in (None, tournament.steps[-1].number):
        raise ConflictError("stale_turn", _("Somebody else has just entered something."))
    return at_club.committed(club, real_cards.undone(club, tournament), by)


def _entry_closed(club: Club, tournament: Tournament, now: float) -> Text | None:
    return None if tournament.takes_entries(now) else _("Entries and rebuys are closed.")


def _dealt(club: Club, tournament: Tournament, now: float) -> Text | None:
    return None if tournament.real_cards else _("That is only for a game with real cards.")


def _not_dealt(club: Club, tournament: Tournament, now: float) -> Text | None:
    return _("That is not for a game with real cards.") if tournament.real_cards else None


def _nothing_to_undo(club: Club, tournament: Tournament, now: float) -> Text | None:
    if real_cards.may_undo(club, tournament, now):
        return None
    if tournament.real_cards and tournament.over:
        return _(
            "This game can no longer be undone here. "
            "An organiser can correct it in the club's ledger."
        )
    return _("There is nothing to undo.")


_IN_PLAY = (Stage.RUNNING, Stage.PAUSED)
ACTIONS = {
    "enter": Action(_enter, (Stage.OPEN, *_IN_PLAY), for_themselves=True, unmet=_entry_closed),
    "rebuy": Action(_rebuy, _IN_PLAY, for_themselves=True, unmet=_entry_closed),
    "withdraw": Action(_withdraw, (Stage.OPEN,), for_themselves=True),
    "sit_out": Action(_sit_out, _IN_PLAY, for_themselves=True, unmet=_not_dealt),
    "start": Action(_start, (Stage.OPEN,)),
    "pause": Action(_pause, (Stage.RUNNING,)),
    "resume": Action(_resume, (Stage.PAUSED,)),
    "out": Action(_out, _IN_PLAY, unmet=_dealt),
    "undo": Action(_undo, (*_IN_PLAY, Stage.FINISHED), unmet=_nothing_to_undo),
    "last_deal": Action(_last_deal, _IN_PLAY),
    "call_off": Action(lambda a: at_club.called_off(a.club, a.tournament), (Stage.OPEN, *_IN_PLAY)),
}
_NOT_NOW = {
    Stage.OPEN: _("The tournament has not started."),
    Stage.RUNNING: _("The tournament is being played."),
    Stage.PAUSED: _("The tournament is paused."),
    Stage.FINISHED: _("The tournament is over."),
    Stage.CALLED_OFF: _("The tournament is over."),
}


def _unmet(action: Action, club: Club, tournament: Tournament, now: float) -> Text | None:
    if tournament.stage not in action.stages:
        return _NOT_NOW[tournament.stage]
    return action.unmet(club, tournament, now)


def act(club: Club, token: str | None, key: str, name: str, fields: Json) -> Club:
    by, action = club.caller(token), ACTIONS.get(name)
    if action is None:
        raise unknown_action(name)
    who = read_fields(ForWhom, fields).member
    own = action.for_themselves and who in (UNSAID, by.id)
    if not (own or by.organises):
        raise not_an_organiser()
    tournament = find(club, key)
    if why := _unmet(action, club, tournament, club.at):
        raise not_now(why)
    member, least = by, Role.MEMBER if name in ("enter", "rebuy") else Role.BOT
    if action.for_themselves and not own and who is not UNSAID:
        member = find_member(club, who, least=least)
    tournament = replace(tournament, clock=tournament.clock.read(club.at))
    return action.do(Request(club, tournament, by, member, fields))


def open_actions(club: Club, tournament: Tournament, member: Member, now: float) -> list[str]:
    return [
        name
        for name, action in ACTIONS.items()
        if (action.for_themselves or member.organises) and not _unmet(action, club, tournament, now)
    ]

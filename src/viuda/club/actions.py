"""Club actions: members and their roles, the invitation, house rules and seasons."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Annotated

from viuda.club import seasons
from viuda.club.model.club import Club
from viuda.club.model.limits import LONGEST_NOTES
from viuda.club.model.members import Member, Role
from viuda.club.model.news import announce
from viuda.club.model.refusals import not_an_organiser
from viuda.club.people import joining, roster
from viuda.club.people.joining import find_member
from viuda.games import find_game
from viuda.games.wire import Json
from viuda.json_fields import UNSAID, Unsaid
from viuda.room.model.access import Answer
from viuda.room.model.action import Asked
from viuda.room.model.names import read_lines
from viuda.room.model.options import changed_options
from viuda.room.model.people import CutOff
from viuda.room.model.refusals import somebody_else, unknown_action

Action = Callable[[Club, Member, Asked], Club]


@dataclass(frozen=True)
class Somebody:
    member: Annotated[int, "no_such_member"]


@dataclass(frozen=True)
class Naming:
    """To rename, without a `member`, is to rename oneself."""

    name: Annotated[str, "bad_name"] = ""
    member: Annotated[int | Unsaid, "no_such_member"] = UNSAID


@dataclass(frozen=True)
class Merge:
    """`device` is the one of the two whose device is to stay."""

    member: Annotated[int, "no_such_member"]
    into: Annotated[int, "no_such_member"]
    device: Annotated[int | None, "no_such_member"] = None


@dataclass(frozen=True)
class Rules:
    game: Annotated[str | Unsaid, "unknown_game"] = UNSAID
    options: Annotated[Json, "bad_option"] = field(default_factory=dict)
    notes: str | Unsaid | None = UNSAID


@dataclass(frozen=True)
class Settings:
    title: Annotated[str | Unsaid, "bad_title"] = UNSAID
    zone: Annotated[str | Unsaid | None, "bad_zone"] = UNSAID
    family: bool | None = None


def _other(club: Club, by: Member, asked: Asked, least: Role = Role.MEMBER) -> Member:
    if (member := find_member(club, asked.read(Somebody).member, least=least)).id == by.id:
        raise somebody_else()
    return member


def _rename(club: Club, by: Member, asked: Asked) -> Club:
    naming = asked.read(Naming)
    if naming.member is UNSAID or naming.member == by.id:
        return roster.rename(club, by, naming.name)
    if not by.organises:
        raise not_an_organiser()
    return roster.rename(club, find_member(club, naming.member, least=Role.GUEST), naming.name)


def _add(club: Club, by: Member, asked: Asked) -> Club:
    club, member = joining.added(club, asked.read(Naming).name)
    return announce(club, "added", member.name, by=by.name)


def _remove(club: Club, by: Member, asked: Asked) -> Club:
    """They know the invitation, and the links of the tables that are open."""
    member = _other(club, by, asked)
    club = replace(roster.remove(club, member), last_removal=club.version)
    return announce(_new_invitation(club, by, asked), "removed", member.name, by=by.name)


def _new_invitation(club: Club, by: Member, asked: Asked) -> Club:
    return announce(joining.new_invitation(club, asked.key), "invitation", by=by.name)


def _hand_back(club: Club, by: Member, asked: Asked) -> Club:
    """It also makes a member of a guest, or again of somebody who was removed."""
    member = _other(club, by, asked, Role.GUEST)
    if not member.belongs:
        joining.check_room(club)
        club = roster.with_role(club, member, Role.MEMBER)
    club = joining.cut_off(club, member, CutOff.TAKEN_OVER)
    club = joining.grant_key(club, member, asked.key, asked.key_until)
    return announce(club, "handed_back", member.name, by=by.name)


def _merge(club: Club, by: Member, asked: Asked) -> Club:
    merge = asked.read(Merge)
    member, into = (find_member(club, who, least=Role.GUEST) for who in (merge.member, merge.into))
    return roster.merge(club, member, into, device=into if merge.device == into.id else None)


def _giving(role: Role, notice: str) -> Action:
    def give(club: Club, by: Member, asked: Asked) -> Club:
        if (member := find_member(club, asked.read(Somebody).member)).role is role:
            return club
        return announce(roster.with_role(club, member, role), notice, member.name)

    return give


def _set_rules(club: Club, by: Member, asked: Asked) -> Club:
    """The game that is named becomes the usual one. Tables that are open keep their own rules."""
    rules = asked.read(Rules)
    game = find_game(club.game if rules.game is UNSAID else rules.game)
    options = changed_options(game, club.rules_for(game), rules.options)
    notes = club.notes if rules.notes is UNSAID else read_lines(rules.notes, LONGEST_NOTES)
    club = replace(club, game=game.name, rules={**club.rules, game.name: options}, notes=notes)
    return announce(club, "rules", by=by.name)


def _set_club(club: Club, by: Member, asked: Asked) -> Club:
    given = asked.read(Settings)
    title = club.title if given.title is UNSAID else joining.read_title(given.title)
    zone = club.zone if given.zone is UNSAID else joining.read_zone(given.zone)
    family = club.family if given.family is None else given.family
    return seasons.rank(replace(club, title=title, zone=zone, family=family), by, asked)


ACTIONS: dict[str, Action] = {
    "rename": _rename,
    "move_device": lambda c, by, a: joining.grant_key(c, by, a.key, a.key_until),
    "leave": lambda c, by, a: announce(roster.remove(c, by), "left", by.name),
}
ORGANISER_ACTIONS: dict[str, Action] = {
    "add_member": _add,
    "remove": _remove,
    "hand_back": _hand_back,
    "let_in": lambda c, by, a: joining.let_in(c, by, a.read(Answer)),
    "turn_away": lambda c, by, a: c.with_access(c.access.turning_away(a.read(Answer).request)),
    "merge": _merge,
    "unmerge": lambda c, by, a: roster.unmerge(c, by, a.read(Somebody).member),
    "make_organiser": _giving(Role.ORGANISER, "organiser"),
    "make_member": _giving(Role.MEMBER, "not_organiser"),
    "new_invitation": _new_invitation,
    "set_rules": _set_rules,
    "set_club": _set_club,
    "new_season": seasons.begin,
    "rename_season": seasons.rename,
}
GRANTS = ("move_device", "hand_back")


def act(club: Club, token: str | None, name: str, asked: Asked) -> Club:
    member = club.organiser(token) if name in ORGANISER_ACTIONS else club.caller(token)
    action = ACTIONS.get(name) or ORGANISER_ACTIONS.get(name)
    if action is None:
        raise unknown_action(name)
    return action(club, member, asked)

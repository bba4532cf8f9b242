"""What members and organisers do at a club, apart from its ledger and its tables."""

from collections.abc import Callable
from dataclasses import replace

from viuda.club.model.club import Club, Season
from viuda.club.model.limits import LONGEST_NOTES, MOST_SEASONS
from viuda.club.model.members import Member, Role
from viuda.club.model.news import announce
from viuda.club.model.refusals import not_an_organiser, somebody_else
from viuda.club.people import joining, roster
from viuda.club.people.joining import find_member
from viuda.errors import MalformedError, quoted
from viuda.games import find_game
from viuda.languages import _
from viuda.room.model.action import Asked
from viuda.room.model.names import read_lines
from viuda.room.model.options import changed_options
from viuda.room.model.people import CutOff
from viuda.room.model.refusals import TooManyError

Action = Callable[[Club, Member, Asked], Club]


def _named(club: Club, asked: Asked, field: str = "member", least: Role = Role.MEMBER) -> Member:
    return find_member(club, asked.fields.get(field), least=least)


def _other(club: Club, by: Member, asked: Asked) -> Member:
    if (member := _named(club, asked)).id == by.id:
        raise somebody_else()
    return member


def _rename(club: Club, by: Member, asked: Asked) -> Club:
    """Anybody may rename themselves."""
    own = asked.fields.get("member", by.id) == by.id
    if not own and not by.organises:
        raise not_an_organiser()
    member = by if own else _named(club, asked, least=Role.GUEST)
    return roster.rename(club, member, asked.fields.get("name"))


def _add(club: Club, by: Member, asked: Asked) -> Club:
    club, member = joining.added(club, asked.fields.get("name"))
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
    member = _named(club, asked, least=Role.GUEST)
    if member.id == by.id:
        raise somebody_else()
    if not member.belongs:
        joining.check_room(club)
        club = roster.with_role(club, member, Role.MEMBER)
    club = joining.cut_off(club, member, CutOff.TAKEN_OVER)
    club = joining.grant_key(club, member, asked.key, asked.key_until)
    return announce(club, "handed_back", member.name, by=by.name)


def _merge(club: Club, by: Member, asked: Asked) -> Club:
    member, into = (_named(club, asked, field, Role.GUEST) for field in ("member", "into"))
    keeps = into if asked.fields.get("device") == into.id else None
    return roster.merge(club, member, into, device=keeps)


def _giving(role: Role, notice: str) -> Action:
    def give(club: Club, by: Member, asked: Asked) -> Club:
        if (member := _named(club, asked)).role is role:
            return club
        return announce(roster.with_role(club, member, role), notice, member.name)

    return give


def _set_rules(club: Club, by: Member, asked: Asked) -> Club:
    """The game that is named becomes the usual one. Tables that are open keep their own rules."""
    fields = asked.fields
    game = find_game(str(fields.get("game", club.game)))
    options = changed_options(game, club.rules_for(game), fields.get("options", {}))
    notes = read_lines(fields["notes"], LONGEST_NOTES) if "notes" in fields else club.notes
    club = replace(club, game=game.name, rules={**club.rules, game.name: options}, notes=notes)
    return announce(club, "rules", by=by.name)


def _set_club(club: Club, by: Member, asked: Asked) -> Club:
    title = joining.read_title(asked.fields.get("title", club.title))
    return replace(club, title=title, zone=joining.read_zone(asked.fields.get("zone", club.zone)))


def _new_season(club: Club, by: Member, asked: Asked) -> Club:
    name = joining.read_title(asked.fields.get("name"))
    # A second tap begins no second season.
    if name == club.seasons[-1].name:
        raise MalformedError("name_taken", _("The club already has a {name}.", name=name))
    if len(club.seasons) >= MOST_SEASONS:
        raise TooManyError("too_many_seasons", _("This club takes no more seasons."))
    season = Season(name, max(club.at, club.seasons[-1].since))
    return announce(replace(club, seasons=(*club.seasons, season)), "season", name, by=by.name)


def _rename_season(club: Club, by: Member, asked: Asked) -> Club:
    *earlier, present = club.seasons
    name = joining.read_title(asked.fields.get("name"))
    return replace(club, seasons=(*earlier, present._replace(name=name)))


ACTIONS: dict[str, Action] = {
    "rename": _rename,
    "move_device": lambda c, by, a: joining.grant_key(c, by, a.key, a.key_until),
    "leave": lambda c, by, a: announce(roster.remove(c, by), "left", by.name),
}
ORGANISER_ACTIONS: dict[str, Action] = {
    "add_member": _add,
    "remove": _remove,
    "hand_back": _hand_back,
    "let_in": lambda c, by, a: joining.let_in(c, by, a.fields.get("request")),
    "turn_away": lambda c, by, a: c.with_access(c.access.turning_away(a.fields.get("request"))),
    "merge": _merge,
    "unmerge": lambda c, by, a: roster.unmerge(c, by, a.fields.get("member")),
    "make_organiser": _giving(Role.ORGANISER, "organiser"),
    "make_member": _giving(Role.MEMBER, "not_organiser"),
    "new_invitation": _new_invitation,
    "set_rules": _set_rules,
    "set_club": _set_club,
    "new_season": _new_season,
    "rename_season": _rename_season,
}
GRANTS = ("move_device", "hand_back")


def act(club: Club, token: str | None, name: str, asked: Asked) -> Club:
    member = club.organiser(token) if name in ORGANISER_ACTIONS else club.caller(token)
    action = ACTIONS.get(name) or ORGANISER_ACTIONS.get(name)
    if action is None:
        raise MalformedError("unknown_action", _("There is no action {name}.", name=quoted(name)))
    return action(club, member, asked)

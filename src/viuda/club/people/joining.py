"""Founding a club, joining it, and coming back to it on another device."""

import secrets
from dataclasses import replace
from functools import cache
from zoneinfo import available_timezones

from viuda.club.model.club import Club, Season
from viuda.club.model.limits import LONGEST_TITLE, MOST_MEMBERS, MOST_NAMES
from viuda.club.model.members import Member, Role
from viuda.club.model.news import announce
from viuda.club.model.refusals import no_such_member
from viuda.errors import MalformedError, quoted
from viuda.languages import _
from viuda.room.model.access import Answer
from viuda.room.model.names import distinct, may_mean, read_line, read_name
from viuda.room.model.people import Applicant, CutOff
from viuda.room.model.refusals import ForbiddenError, TooManyError
from viuda.room.model.secrets import hashed


def read_title(typed: str) -> str:
    if title := read_line(typed, LONGEST_TITLE):
        return title
    raise MalformedError("bad_title", _("Type a name for it."))


def read_zone(typed: str | None) -> str:
    if not typed:
        return ""
    if zone := _zones().get("_".join(typed.lower().split())):
        return zone
    text = _("{name} is not a time zone such as Europe/Madrid.", name=quoted(typed))
    raise MalformedError("bad_zone", text)


@cache
def _zones() -> dict[str, str]:
    return {zone.lower(): zone for zone in available_timezones()}


def new_club(club_id: str, title: str, name: str, token: str, zone: str | None, now: float) -> Club:
    club = Club(id=club_id, version=1, at=now, title=read_title(title), zone=read_zone(zone))
    founder = Member(id=1, name=read_name(name), role=Role.ORGANISER, device=hashed(token))
    first = Season(str(club.night_of(now).year), now)
    return replace(club.with_members(founder), seasons=(first,))


def check_invitation(club: Club, given: str) -> None:
    if club.invitation and not secrets.compare_digest(hashed(given), hashed(club.invitation)):
        raise ForbiddenError(
            "bad_invitation",
            _("This invitation has been replaced. Ask an organiser for the new one."),
        )


def find_member(club: Club, who: int, *, least: Role = Role.MEMBER) -> Member:
    member = club.people.get(who)
    if member is None or member.role < least:
        raise no_such_member(who)
    return member


def namesakes(club: Club, typed: str | None) -> list[Member]:
    name = read_name(typed)
    return [each for each in club.everybody() if each.belongs and may_mean(name, each.name)]


def free_name(club: Club, name: str, own: int | None = None) -> str:
    return distinct(name, (each.name for each in club.everybody() if each.id != own))


def check_room(club: Club) -> None:
    members = sum(each.belongs for each in club.everybody())
    ever = sum(each.role >= Role.REMOVED for each in club.members.values())
    if members >= MOST_MEMBERS or ever >= MOST_NAMES:
        raise TooManyError("too_many_members", _("The list of names is full."))


def added(club: Club, typed: str | None, digest: str = "") -> tuple[Club, Member]:
    name = read_name(typed)
    check_room(club)
    member = Member(
        id=len(club.members) + 1, name=free_name(club, name), device=digest, since=club.version
    )
    return club.with_members(member), member


def join(club: Club, name: str | None, token: str) -> Club:
    club, member = added(club, name, hashed(token))
    return announce(club, "joined", member.name)


def _names_of(club: Club, member: Member) -> list[int]:
    return [each.id for each in club.groups[member.id]]


def cut_off(club: Club, member: Member, why: CutOff) -> Club:
    """No device or key acts for this member any more, and none may ask to."""
    group, access = club.groups[member.id], club.access.cutting_off(_names_of(club, member), why)
    club = club.with_access(access.retiring({each.device: why for each in group if each.device}))
    return club.with_members(*(replace(each, device="") for each in group))


def without_keys(club: Club, member: Member) -> Club:
    return club.with_access(club.access.without_keys(_names_of(club, member)))


def _take_over(club: Club, member: Member, digest: str, why: CutOff) -> Club:
    club = cut_off(club, member, why)
    club = club.with_members(replace(club.members[member.id], device=digest, since=club.version))
    others = {d: each for d, each in club.access.devices.items() if d != digest}
    return club.with_access(replace(club.access, devices=others))


def grant_key(club: Club, member: Member, key: str, until: float) -> Club:
    return club.with_access(without_keys(club, member).access.granting(member.id, key, until))


def claim(club: Club, key: str, token: str) -> Club:
    member = club.people[club.access.owner_of_key(key, club.at)]
    return announce(_take_over(club, member, hashed(token), CutOff.MOVED), "moved", member.name)


def apply(club: Club, member: Member, token: str) -> Club:
    """A device asks to be let in as a member."""
    return club.with_access(club.access.applying(token, Applicant(club.version, member.id)))


def together(club: Club) -> list[int]:
    """The requests that one tap may grant."""
    organisers = [each.id for each in club.everybody() if each.organises]
    return club.access.together(club.known_as, organisers)


def let_in(club: Club, by: Member, given: Answer) -> Club:
    for request in given.meant(together(club)):
        digest, applicant = club.access.application(request)
        member = club.people[applicant.person]
        club = _take_over(club, member, digest, CutOff.TAKEN_OVER)
        club = announce(club, "let_in", member.name, by=by.name)
    return club


def new_invitation(club: Club, key: str) -> Club:
    """Whoever is asking to be let in came by the old one."""
    access = club.access.retiring(dict.fromkeys(club.access.applicants, CutOff.TURNED_AWAY))
    return replace(club, access=access, invitation=key)

"""Keeping the list of members right: names, roles, merges and guests."""

from dataclasses import replace

from viuda.club.model.club import Club
from viuda.club.model.limits import MOST_NAMES
from viuda.club.model.members import Member, Role, with_the_device
from viuda.club.model.news import announce
from viuda.club.model.refusals import no_such_member
from viuda.club.people import joining
from viuda.languages import _
from viuda.room.model.names import may_mean, read_name
from viuda.room.model.people import CutOff
from viuda.room.model.refusals import ConflictError, not_now, somebody_else

# Past the limit, guests whose names the club has never had share a row.
OTHERS = "…"


def rename(club: Club, member: Member, typed: str | None) -> Club:
    name = read_name(typed)
    if name == member.name:
        return club
    if joining.free_name(club, name, member.id) != name:
        raise ConflictError("name_taken", _("The list already has a {name}.", name=name))
    club = club.with_members(club.members[member.id].renamed(name))
    return announce(club, "renamed", name, member.name)


def _check_organised(club: Club) -> None:
    if not any(each.organises and each.device for each in club.everybody()):
        raise not_now(_("There must be an organiser. Make somebody else one first."))


def with_role(club: Club, member: Member, role: Role) -> Club:
    """A merged name's role is only ever lowered, so that undoing the merge makes no organiser."""
    lowered = (replace(each, role=min(each.role, role)) for each in club.groups[member.id])
    club = club.with_members(*lowered, replace(club.members[member.id], role=role))
    _check_organised(club)
    return club


def remove(club: Club, member: Member) -> Club:
    """Their results stay in the ledger."""
    return joining.cut_off(with_role(club, member, Role.REMOVED), member, CutOff.REMOVED)


def rescue(club: Club, member: Member, key: str, until: float) -> Club:
    """For whoever has the server: a key that makes an organiser. The lost phone stops at once."""
    club = club.with_members(replace(club.members[member.id], role=Role.ORGANISER))
    club = joining.grant_key(joining.cut_off(club, member, CutOff.TAKEN_OVER), member, key, until)
    return announce(club, "rescued", member.name)


def merge(club: Club, member: Member, into: Member, *, device: Member | None = None) -> Club:
    """The device of `member`, unless another is named, then acts for both. No entry changes."""
    if member.id == into.id or Role.BOT in (member.role, into.role):
        raise somebody_else()
    for each in club.tournaments.values():
        if not each.over and {member.id, into.id} <= set(map(club.known_as, each.entrants)):
            raise not_now(_("Both are in a tournament. Merge them when it is over."))
    holder = with_the_device(club.groups[(device or member).id])
    club = joining.without_keys(joining.without_keys(club, member), into)
    club = club.with_members(replace(holder, since=club.version))
    club = club.with_members(replace(club.members[member.id], into=into.id))
    return announce(replace(club, last_merge=club.version), "merged", into.name, member.name)


def unmerge(club: Club, by: Member, who: int) -> Club:
    """Each has their own results, role and device again."""
    member = club.members.get(who)
    if member is None:
        raise no_such_member(who)
    if member.into is None:
        raise not_now(_("{name} is not merged with anybody.", name=member.name))
    into = club.people[member.id]
    name = joining.free_name(club, member.name)
    club = joining.without_keys(club, into).with_members(replace(member.renamed(name), into=None))
    _check_organised(club)
    return announce(replace(club, last_merge=club.version), "unmerged", into.name, name, by.name)


def find_guest(club: Club, table: str, person: int) -> Member | None:
    origin = f"{table}/{person}"
    return next((each for each in club.members.values() if origin in each.origin.split()), None)


def guests_called(club: Club, typed: str | None, *, besides: str) -> list[Member]:
    """The guests whom a name may mean, but for those of one table, which knows them itself."""
    name = read_name(typed)
    alike = (e for e in club.everybody() if e.role is Role.GUEST and may_mean(name, e.name))
    return [
        each
        for each in alike
        if not any(f"{besides}/" in one.origin for one in club.groups[each.id])
    ]


def with_visit(club: Club, who: int, table: str, person: int) -> Club:
    """A guest has come to another table."""
    guest = club.members[who]
    return club.with_members(replace(guest, origin=f"{guest.origin} {table}/{person}"))


def with_guest(club: Club, table: str, person: int, name: str, bot: str | None) -> tuple[Club, int]:
    """Guests of one name at two tables may be two people, unless they have said otherwise."""
    known = None if bot else find_guest(club, table, person)
    role = Role.BOT if bot else Role.GUEST
    full = sum(each.role < Role.REMOVED for each in club.members.values()) >= MOST_NAMES
    if known is None and (bot or full):
        alike = [each for each in club.members.values() if each.role is role]
        known = next((each for each in alike if may_mean(name, each.name)), None)
        if known is None and full:
            name, known = OTHERS, next((each for each in alike if each.name == OTHERS), None)
    if known:
        return club, known.id
    name, origin = joining.free_name(club, name), bot or f"{table}/{person}"
    guest = Member(id=len(club.members) + 1, name=name, role=role, origin=origin)
    return club.with_members(guest), guest.id

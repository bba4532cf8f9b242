"""Everybody whom a club knows by name."""

from dataclasses import dataclass, replace
from enum import IntEnum
from typing import Self

# The origin of somebody whom only an import knew, once that has been taken back.
UNUSED = "unused"
_NAMES_REMEMBERED = 10


class Role(IntEnum):
    """Of names that are merged, the highest role counts."""

    BOT = 0
    GUEST = 1
    REMOVED = 2
    MEMBER = 3
    ORGANISER = 4


@dataclass(frozen=True, kw_only=True)
class Member:
    """A member, or a guest or bot that has played at one of the tables. The id is never reused.

    `device` is the hash of a token, if they have one, and `since` the club's version when it last
    took over. A merge only sets `into` and `since`, so it can be undone. `origin` is a bot's level,
    or a guest's `table/person` at each of their tables, with spaces between. An import knows them
    by what they were `formerly` called too.
    """

    id: int
    name: str
    role: Role = Role.MEMBER
    device: str = ""
    since: int = 0
    into: int | None = None
    origin: str = ""
    formerly: tuple[str, ...] = ()

    def renamed(self, name: str) -> Self:
        others = [each for each in (*self.formerly, self.name) if each != name]
        return replace(self, name=name, formerly=tuple(others[-_NAMES_REMEMBERED:]))

    @property
    def bot(self) -> str | None:
        """Its level."""
        return self.origin if self.role is Role.BOT else None

    @property
    def belongs(self) -> bool:
        return self.role >= Role.MEMBER

    @property
    def organises(self) -> bool:
        return self.role is Role.ORGANISER


def with_the_device(group: list[Member]) -> Member:
    """One device acts for a person: whichever took over last."""
    return max(group, key=lambda each: (bool(each.device), each.since))


def as_one(member: Member, group: list[Member]) -> Member:
    if len(group) == 1:
        return member
    role = max(each.role for each in group)
    return replace(member, role=role, device=with_the_device(group).device)

"""What a table knows of its club."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self

from viuda.room.model.messages import Outbox, ToClub


class MemberLink(NamedTuple):
    """The member that a person is, with the name, token's hash and role that the club last gave."""

    member: int
    name: str = ""
    device: str = ""
    organises: bool = False


@dataclass(frozen=True, kw_only=True)
class ClubLink:
    """`members` go by person, and the others are guests. `as_of` is the club's last known version.

    `received` is the number of the club's last message to it. `final` is that of the last
    game that its players may no longer undo. It is `guarded` once the club has removed a member
    since the table was opened.
    """

    club: str
    title: str
    as_of: int = 0
    members: Mapping[int, MemberLink] = field(default_factory=dict)
    outbox: Outbox[ToClub] = field(default_factory=Outbox)
    received: int = 0
    final: int = 0
    guarded: bool = False

    def knowing(self, version: int, last_removal: int) -> Self:
        """Having seen the club at this version."""
        guarded = self.guarded or last_removal > self.as_of
        return replace(self, as_of=max(self.as_of, version), guarded=guarded)

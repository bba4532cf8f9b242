"""What a table knows of its club, and the letters by which things cross between their logs."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self

from viuda.games.wire import Json


class Letter(NamedTuple):
    """An intent. It is committed with its cause, and kept until the other log has committed it too.

    Its key is its sender and its `number`, which only grows. `table` is the one that sends or gets
    it. `kind` and `body` are stored.
    """

    number: int
    table: str
    kind: str
    body: Json


@dataclass(frozen=True)
class Outbox:
    """`sent` is the number of the last letter, whether it still waits or not."""

    sent: int = 0
    letters: tuple[Letter, ...] = ()

    def adding(self, table: str, kind: str, body: Json) -> Self:
        letter = Letter(self.sent + 1, table, kind, body)
        return replace(self, sent=letter.number, letters=(*self.letters, letter))

    def without(self, table: str, received: int) -> Self:
        """Less the letters from or to this table that have arrived."""
        left = tuple(each for each in self.letters if each.table != table or each.number > received)
        return self if len(left) == len(self.letters) else replace(self, letters=left)


class Link(NamedTuple):
    """The member that a person is, with the name and the token's hash that the club last gave."""

    member: int
    name: str = ""
    device: str = ""


@dataclass(frozen=True, kw_only=True)
class Tie:
    """`links` go by person, and other people are guests. `as_of` is the club's last known version.

    `received` is the number of the club's last letter to this table. `final` is that of the last
    game that its players may no longer undo. It is `guarded` once the club has removed a member
    since the table was opened.
    """

    club: str
    title: str
    as_of: int = 0
    links: Mapping[int, Link] = field(default_factory=dict)
    outbox: Outbox = field(default_factory=Outbox)
    received: int = 0
    final: int = 0
    guarded: bool = False

    def knowing(self, version: int, last_removal: int) -> Self:
        """Having seen the club at this version."""
        guarded = self.guarded or last_removal > self.as_of
        return replace(self, as_of=max(self.as_of, version), guarded=guarded)

"""What a table knows of its club, and the messages by which things cross between their logs."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self

from viuda.games.wire import Json


class Message(NamedTuple):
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
    """`sent` is the number of the last message, whether it still waits or not."""

    sent: int = 0
    messages: tuple[Message, ...] = ()

    def adding(self, table: str, kind: str, body: Json) -> Self:
        message = Message(self.sent + 1, table, kind, body)
        return replace(self, sent=message.number, messages=(*self.messages, message))

    def without(self, table: str, received: int) -> Self:
        """Less the messages from or to this table that have arrived."""
        left = tuple(
            each for each in self.messages if each.table != table or each.number > received
        )
        return self if len(left) == len(self.messages) else replace(self, messages=left)


class MemberLink(NamedTuple):
    """The member that a person is, with the name and the token's hash that the club last gave."""

    member: int
    name: str = ""
    device: str = ""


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
    outbox: Outbox = field(default_factory=Outbox)
    received: int = 0
    final: int = 0
    guarded: bool = False

    def knowing(self, version: int, last_removal: int) -> Self:
        """Having seen the club at this version."""
        guarded = self.guarded or last_removal > self.as_of
        return replace(self, as_of=max(self.as_of, version), guarded=guarded)

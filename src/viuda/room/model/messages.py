"""The messages between a table and its club, and the outbox in which each waits."""

from dataclasses import dataclass, replace
from typing import Generic, NamedTuple, Self, TypeVar

from viuda.games.options import Options
from viuda.room.model.tournament_orders import Hold


class Guest(NamedTuple):
    """A person of the table who is no member, or a bot of some level."""

    person: int
    name: str
    bot: str | None


# A member is named by the club's id for them.
Player = int | Guest


class ResultRow(NamedTuple):
    player: Player
    games: int
    wins: int
    stakes: int
    rebuys: int
    paid: int
    taken: int


@dataclass(frozen=True, kw_only=True)
class Result:
    """A game has ended. `game` is None if it is not known which was played.

    `shared` is what its counts were short by, in hundredths, if that was shared. `places` are
    those of the `rows`, unless it was played for cash, or they are no longer known.
    """

    key: str
    at: float
    currency: str
    game: str | None
    rows: tuple[ResultRow, ...]
    by: Player | None = None
    carried: bool = False
    shared: int = 0
    places: tuple[int, ...] = ()


@dataclass(frozen=True)
class Undone:
    result: Result


@dataclass(frozen=True)
class SamePerson:
    """A guest has turned out to be a member, or another guest."""

    person: int
    player: Player


@dataclass(frozen=True)
class KnownGuest:
    """A newcomer has been the club's guest before."""

    person: int
    guest: int


@dataclass(frozen=True)
class TableDeleted:
    by: str


class Played(NamedTuple):
    """One entrant's hand, with their chips before and after."""

    who: int
    began: int
    chips: int
    sitting_out: bool


@dataclass(frozen=True)
class HandReport:
    """`due` has the entrants in the order in which the big blind reaches them."""

    tournament: str
    hand: int
    players: tuple[Played, ...]
    due: tuple[int, ...]


class Stack(NamedTuple):
    entrant: int
    chips: int
    sitting_out: bool


@dataclass(frozen=True, kw_only=True)
class TableOrders:
    """How a tournament's table stands. `moved` and `places` pair each entrant who has just gone
    with their new table or their place."""

    tournament: str
    number: int | None
    level: int
    blinds: tuple[int, int]
    paused: bool
    cleared: int | None
    hold: Hold | None
    players: tuple[Stack, ...]
    moved: tuple[tuple[int, str], ...] = ()
    places: tuple[tuple[int, int], ...] = ()


@dataclass(frozen=True)
class OpenTable:
    orders: TableOrders
    host: int
    options: Options


@dataclass(frozen=True)
class SitOut:
    tournament: str
    member: int


ToClub = Result | Undone | SamePerson | KnownGuest | TableDeleted | HandReport
ToTable = OpenTable | TableOrders | SitOut
Body = TypeVar("Body", bound=ToClub | ToTable)


@dataclass(frozen=True)
class Message(Generic[Body]):
    """It is committed with its cause, and kept until the other log has committed it too.

    Its key is its sender and its `number`, which only grows. `table` sends it or gets it.
    """

    number: int
    table: str
    body: Body


@dataclass(frozen=True)
class Outbox(Generic[Body]):
    """`sent` is the number of the last message, whether it still waits or not."""

    sent: int = 0
    messages: tuple[Message[Body], ...] = ()

    def adding(self, table: str, body: Body) -> Self:
        message = Message(self.sent + 1, table, body)
        return replace(self, sent=message.number, messages=(*self.messages, message))

    def without(self, table: str, received: int) -> Self:
        """Less the messages from or to this table that have arrived."""
        left = tuple(m for m in self.messages if m.table != table or m.number > received)
        return self if len(left) == len(self.messages) else replace(self, messages=left)

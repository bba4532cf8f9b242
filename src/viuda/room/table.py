"""A table and its people, at one version. Nothing here changes in place."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Any, NamedTuple, Self

from viuda.games import GAMES, Game, Match
from viuda.games.options import Options
from viuda.languages import _
from viuda.room.past_hand import PastHand
from viuda.room.refusals import UnknownCallerError
from viuda.room.secrets import hashed


class Account(NamedTuple):
    """A person's evening so far. `paid` and `taken` are in hundredths."""

    games: int = 0
    wins: int = 0
    stakes: int = 0
    rebuys: int = 0
    paid: int = 0
    taken: Fraction = Fraction(0)


@dataclass(frozen=True, kw_only=True)
class Person:
    """A player, watcher or bot. `token` and `key` are hashes.

    They see their own cards from hand `sees_from` on, which is later than 0 once their seat has
    been handed back. `waiting`, `leaving` and `buying` are wishes, met between hands or games.
    """

    id: int
    name: str
    bot: str | None = None
    token: str | None = None
    key: str | None = None
    key_until: float = 0
    sees_from: int = 0
    removed: bool = False
    absent: bool = False
    stand_in: bool = False
    sitting_out: bool = False
    waiting: bool = False
    leaving: bool = False
    buying: bool = False
    account: Account = field(default_factory=Account)


class Line(NamedTuple):
    """A line of the chat. For a notice, `text` is a key of `chat.NOTICES`."""

    id: int
    kind: str
    person: int
    name: str
    text: str


@dataclass(frozen=True, kw_only=True)
class Table:
    """`seats` holds a person for each seat, and `dealt` who sat there when the hand was dealt.

    `hands` counts the hands of every game so far, and `events_before` their events before this
    hand. `since` is when the present wait began. `ready` have asked for the next hand or game.
    `lent_by` is a host who vanished, and gets the role back. `reviewable` are the first and last
    hands of the last finished game, and `booked` says that this game is in the accounts.
    """

    id: str
    game_name: str
    options: Options
    people: Mapping[int, Person]
    seats: tuple[int | None, ...] = ()
    host: int = 1
    lent_by: int | None = None
    next_person: int = 1
    code: str = ""
    code_until: float = 0
    version: int = 0
    turn: int = 0
    match: Match | None = None
    dealt: tuple[int | None, ...] = ()
    hands: int = 0
    events_before: int = 0
    last: PastHand | None = None
    reviewable: tuple[int, ...] = ()
    booked: bool = False
    paused: bool = False
    since: float = 0
    ready: tuple[int, ...] = ()
    unattended: int = 0
    chat: tuple[Line, ...] = ()

    @property
    def game(self) -> Game:
        return GAMES[self.game_name]

    @property
    def phase(self) -> str:
        return "lobby" if self.match is None else "finished" if self.booked else "playing"

    @property
    def open_ended(self) -> bool:
        """Whether a game is on that people may join and leave."""
        return self.match is not None and not self.booked and self.match.open_ended

    def caller(self, token: str | None) -> Person:
        return self.holder(token and hashed(token))

    def holder(self, digest: str | None) -> Person:
        for person in self.people.values():
            if digest and person.token == digest:
                return person
        raise UnknownCallerError(
            "bad_token", _("This table does not know this device. Join again, or ask the host.")
        )

    def seat_of(self, person: Person) -> int | None:
        return self.seats.index(person.id) if person.id in self.seats else None

    def seated(self) -> Iterator[tuple[int, Person]]:
        return ((seat, self.people[who]) for seat, who in enumerate(self.seats) if who is not None)

    def to_act(self) -> Person | None:
        seat = None if self.match is None else self.match.state.to_act
        who = None if seat is None else self.seats[seat]
        return None if who is None else self.people[who]

    def reader(self, person: Person | None) -> int | None:
        """The seat whose cards this person may see in the present hand."""
        if person is None or self.match is None or person.id not in self.dealt:
            return None
        # A rebuy is decided after the showdown, when nothing is secret any more.
        allowed = self.hands >= person.sees_from or self.match.state.stake_due
        return self.dealt.index(person.id) if allowed else None

    def dealt_names(self) -> tuple[str, ...]:
        return tuple("" if who is None else self.people[who].name for who in self.dealt)

    def but(self, **changes: Any) -> Self:
        table = object.__new__(type(self))
        # The same as dataclasses.replace, which is slow for so many fields.
        table.__dict__.update(self.__dict__, **changes)
        return table

    def with_person(self, who: int, **changes: Any) -> Self:
        return self.but(people={**self.people, who: replace(self.people[who], **changes)})

"""A table's seats, and what it keeps in the lobby, during a game and after one."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum
from typing import NamedTuple

from viuda.games import Match
from viuda.games.score import Score
from viuda.room.model.past_hand import PastHand


class SeatState(Enum):
    """The words are stored."""

    PLAYING = "playing"
    SITTING_OUT = "sitting_out"
    LEAVING = "leaving"
    STAND_IN = "stand_in"


@dataclass(frozen=True)
class Seat:
    person: int
    state: SeatState = SeatState.PLAYING


# In order of play. A seat keeps its number for a whole game, so one may be empty.
Seats = tuple[Seat | None, ...]


class Pocket(NamedTuple):
    """What a player took away from an open-ended game, and from which seat."""

    seat: int
    chips: int
    stakes: int


@dataclass(frozen=True, kw_only=True)
class Lobby:
    """`asked` have agreed to pay for the next game, even if they are away when it starts."""

    seats: tuple[Seat, ...] = ()
    asked: frozenset[int] = frozenset()


@dataclass(frozen=True, kw_only=True)
class Hand:
    """The present hand, or between hands the one just played.

    `dealt` holds who was dealt into each seat. The seats in `idle` only check or fold for the
    rest of it. The people in `ready` have asked for the next. With `one_more`, that is the last.
    """

    dealt: tuple[int | None, ...]
    idle: frozenset[int] = frozenset()
    ready: frozenset[int] = frozenset()
    one_more: bool = False


@dataclass(frozen=True, kw_only=True)
class Comings:
    """The coming and going of an open-ended game, by person.

    `buying` have asked for chips, which they get between hands. The big blind has passed those
    `owing`, who wait for it.
    """

    pockets: Mapping[int, Pocket] = field(default_factory=dict)
    buying: frozenset[int] = frozenset()
    owing: frozenset[int] = frozenset()


class Scoreboard(NamedTuple):
    """A game with real cards. After an undo, its first `untold` events are not told again."""

    score: Score
    first_hand: int
    untold: int = 0

    @property
    def hand(self) -> int:
        """The table's number for the present deal."""
        return self.first_hand + self.score.number - 1

    @property
    def told(self) -> int:
        return len(self.score.events) - self.untold


@dataclass(frozen=True, kw_only=True)
class Dealing:
    """A game on the phones. `first_hand` is the table's number for its first, and `last` its
    latest to end. While `skipping`, the bots that are left play on without a wait.
    """

    seats: Seats
    match: Match
    hand: Hand
    first_hand: int
    last: PastHand | None = None
    comings: Comings = field(default_factory=Comings)
    paused: bool = False
    skipping: bool = False

    def __post_init__(self) -> None:
        assert len(self.seats) == len(self.match.stacks) >= len(self.hand.dealt)

    @property
    def tally(self) -> Match:
        return self.match

    @property
    def pockets(self) -> Mapping[int, Pocket]:
        return self.comings.pockets

    def has_paid(self, seat: int) -> bool:
        """False for a seat that is only kept, for someone who was away when the game began."""
        return self.match.stakes[seat] > 0

    def in_hand(self, seat: int) -> bool:
        return not self.match.state.finished and seat in self.match.state.setup.order


@dataclass(frozen=True, kw_only=True)
class Scoring:
    """A game with real cards. No hand of it is kept."""

    seats: Seats
    scoreboard: Scoreboard
    last = None

    @property
    def tally(self) -> Score:
        return self.scoreboard.score

    @property
    def pockets(self) -> Mapping[int, Pocket]:
        """Whoever leaves keeps their row until the chips are counted."""
        return {}

    @property
    def first_hand(self) -> int:
        return self.scoreboard.first_hand

    def has_paid(self, seat: int) -> bool:
        return True


@dataclass(frozen=True, kw_only=True)
class Finished:
    """Nothing here needs the rules: who won what is in the ledger. `asked` is as in the lobby.

    The `ending` is the last hand, or with real cards the scoreboard, from which it can reopen.
    """

    seats: Seats
    chips: tuple[int, ...]
    ending: PastHand | Scoreboard
    last_deal: bool
    asked: frozenset[int] = frozenset()

    def __post_init__(self) -> None:
        assert len(self.seats) == len(self.chips)

    @property
    def last(self) -> PastHand | None:
        return self.ending if isinstance(self.ending, PastHand) else None

    @property
    def scoreboard(self) -> Scoreboard | None:
        return self.ending if isinstance(self.ending, Scoreboard) else None


Playing = Dealing | Scoring
Phase = Lobby | Playing | Finished

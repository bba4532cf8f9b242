"""A tournament at one version. It alone knows who is in, and at which table."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import NamedTuple, Self

from viuda.club.model.prizes import prizes
from viuda.club.model.tournament_clock import Clock
from viuda.games import GAMES
from viuda.games.options import Options

GAME = GAMES["stud"]
SEATS = GAME.players[-1]


class Stage(Enum):
    OPEN = auto()
    RUNNING = auto()
    PAUSED = auto()
    FINISHED = auto()
    CALLED_OFF = auto()


class Entered(NamedTuple):
    """Before the draw."""


class Seated(NamedTuple):
    """`chips` are those after their last finished hand."""

    table: str
    chips: int
    sitting_out: bool = False


class Placed(NamedTuple):
    """Only those who were in at the end have chips. The prize is in hundredths."""

    place: int
    prize: int
    chips: int = 0


Entrant = Entered | Seated | Placed


class Station(NamedTuple):
    """A table in use. It has `reported` the hand of that number, and been `cleared` to go on.

    `due` has its players in the order in which the big blind will reach them. `played` counts its
    hands for a clock that goes by hands.
    """

    number: int
    reported: int = 0
    cleared: int | None = 0
    due: tuple[int, ...] = ()
    played: int = 0

    @property
    def between_hands(self) -> bool:
        """Only then may a player be taken from it."""
        return self.cleared is None


@dataclass(frozen=True, kw_only=True)
class Tournament:
    """`entrants` go by member. `options` are those of its tables, and `host` the member who hosts
    them. The stake is in hundredths, and the payouts in hundredths of a per cent. Prizes are
    multiples of `step`.
    """

    id: str
    at: float
    host: int
    options: Options
    stake: int
    currency: str
    payouts: tuple[int, ...]
    clock: Clock
    entrants: Mapping[int, Entrant]
    stations: Mapping[str, Station] = field(default_factory=dict)
    stage: Stage = Stage.OPEN
    last_deal: bool = False
    # When a hand last ended, if that is known.
    last_hand: float = 0
    step: int = 1

    def __post_init__(self) -> None:
        if self.stage is not Stage.OPEN:
            held = sum(e.chips for e in self.entrants.values() if not isinstance(e, Entered))
            assert held == self.stack * len(self.entrants), "no chip leaves play"
        assert self.over or {each.table for each in self.seated.values()} <= self.stations.keys()

    @property
    def stack(self) -> int:
        return int(self.options["stack"])

    @property
    def over(self) -> bool:
        return self.stage in (Stage.FINISHED, Stage.CALLED_OFF)

    @property
    def in_play(self) -> bool:
        return self.stage in (Stage.RUNNING, Stage.PAUSED)

    @property
    def prizes(self) -> list[int]:
        return prizes(self.stake * len(self.entrants), self.payouts, self.step)

    @property
    def seated(self) -> dict[int, Seated]:
        return {who: each for who, each in self.entrants.items() if isinstance(each, Seated)}

    def at_table(self, table: str) -> dict[int, Seated]:
        return {who: each for who, each in self.seated.items() if each.table == table}

    def with_entrants(self, changed: Mapping[int, Entrant]) -> Self:
        return replace(self, entrants={**self.entrants, **changed})

    def with_station(self, table: str, station: Station) -> Self:
        return replace(self, stations={**self.stations, table: station})

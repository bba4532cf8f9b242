"""A tournament at one version. It alone knows who is in, and at which table."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import Enum
from typing import Literal, NamedTuple, Self

from viuda.club.model.prizes import prizes, usual_payouts
from viuda.club.model.tournament_clock import Clock
from viuda.games import GAMES
from viuda.games.options import Options

GAME = GAMES["stud"]
SEATS = GAME.players[-1]


class Stage(Enum):
    """The words are stored, and sent in views."""

    OPEN = "open"
    RUNNING = "running"
    PAUSED = "paused"
    FINISHED = "finished"
    CALLED_OFF = "called_off"


class Entered(NamedTuple):
    """Waiting for a seat. After a rebuy, `table` is where they went out."""

    table: str = ""


class Seated(NamedTuple):
    """`chips` are those after their last finished hand. Only a real table's `seat` is known."""

    table: str
    chips: int
    sitting_out: bool = False
    seat: int = 0


class Placed(NamedTuple):
    """Only those who were in at the end have chips. The prize is in hundredths.

    `table` is where they went out.
    """

    place: int
    prize: int
    chips: int = 0
    table: str = ""


Entrant = Entered | Seated | Placed


class Station(NamedTuple):
    """A table in use. It has `reported` the hand of that number, and been `cleared` to go on.

    `due` has its players in the order in which the big blind will reach them. `played` counts its
    hands for a clock that goes by hands. A real table is never cleared, since it asks nobody.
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


# The words are stored.
StepKind = Literal["out", "enter", "rebuy", "last_deal", "counts"]


class Step(NamedTuple):
    """What the director was told about `who`, at the club's version of this `number`.

    The rest is how things stood before. `entrants` has only those who changed.
    """

    number: int
    kind: StepKind
    who: tuple[int, ...]
    entrants: Mapping[int, Entrant | None]
    stations: Mapping[str, Station]
    last_deal: bool
    paused: bool


@dataclass(frozen=True, kw_only=True)
class Tournament:
    """`entrants` go by member. `options` are those of its tables, and `host` the member who hosts
    them. The stake is in hundredths, and the payouts in hundredths of a per cent. Prizes are
    multiples of `step`. Without `payouts`, they are the usual for the number of entrants.

    Entries and rebuys are taken through the level `entry_until`. With real cards there are `steps`
    to undo, and `moved` says when each player was last sent to another seat.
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
    # When a hand last ended, or with real cards the last entry was made, if that is known.
    last_hand: float = 0
    step: int = 1
    entry_until: int = 0
    rebuys: Mapping[int, int] = field(default_factory=dict)
    steps: tuple[Step, ...] = ()
    moved: Mapping[int, float] = field(default_factory=dict)

    def __post_init__(self) -> None:
        held = sum(map(self.chips_of, self.entrants))
        assert self.real_cards or held == self.stack * self.stakes, "no chip leaves play"

    @property
    def real_cards(self) -> bool:
        return bool(self.options.get("real_cards"))

    @property
    def stakes(self) -> int:
        return len(self.entrants) + sum(self.rebuys.values())

    @property
    def stack(self) -> int:
        return int(self.options["stack"])

    @property
    def over(self) -> bool:
        return self.stage in (Stage.FINISHED, Stage.CALLED_OFF)

    @property
    def in_play(self) -> bool:
        return self.stage in (Stage.RUNNING, Stage.PAUSED)

    def takes_entries(self, now: float) -> bool:
        late = self.in_play and self.clock.read(now).number <= self.entry_until
        return self.stage is Stage.OPEN or (late and not self.last_deal)

    @property
    def shares(self) -> tuple[int, ...]:
        return self.payouts or tuple(100 * each for each in usual_payouts(len(self.entrants)))

    @property
    def prizes(self) -> list[int]:
        return prizes(self.stake * self.stakes, self.shares, self.step)

    @property
    def still_in(self) -> list[int]:
        return [who for who, each in self.entrants.items() if not isinstance(each, Placed)]

    def chips_of(self, who: int) -> int:
        entrant = self.entrants[who]
        return self.stack if isinstance(entrant, Entered) else entrant.chips

    @property
    def seated(self) -> dict[int, Seated]:
        return {who: each for who, each in self.entrants.items() if isinstance(each, Seated)}

    def at_table(self, table: str) -> dict[int, Seated]:
        return {who: each for who, each in self.seated.items() if each.table == table}

    def with_entrants(self, changed: Mapping[int, Entrant]) -> Self:
        return replace(self, entrants={**self.entrants, **changed})

    def with_station(self, table: str, station: Station) -> Self:
        return replace(self, stations={**self.stations, table: station})

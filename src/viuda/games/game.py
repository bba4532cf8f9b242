"""What a game supplies, so that matches, records, tables and the random bot can play it."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from numbers import Integral
from random import Random
from typing import Any, Protocol

from viuda.errors import MalformedError, quoted
from viuda.games.event import Cards, Event
from viuda.games.move import Move
from viuda.games.options import Option, Options
from viuda.games.result import Result
from viuda.games.state import Setup, State
from viuda.games.view import View
from viuda.languages import Text, _

Names = Sequence[object]
Fields = Mapping[str, Any]


class Notation(Protocol):
    """A game in records and in JSON. A module meets this, with the game's own types."""

    def read_setup(self, fields: Fields) -> Setup:
        """The hand that a record's fields describe."""

    def write_setup(self, setup: Any) -> dict[str, Any]: ...

    def setup_of(self, view: Any) -> Setup:
        """How a hand began, worked back from a view of it."""

    def move_of(self, event: Event) -> Move | None:
        """The move that caused an event, if it is the first event of one."""

    def summary(self, state: Any) -> dict[str, Any]:
        """The game's own fields in a line of `viuda replay --json`."""

    def view_fields(self, view: Any, learning: bool) -> dict[str, Any]:
        """The game's own fields in a view. Its `seats` adds to each seat."""

    def read_view(self, data: Fields, **shared: Any) -> View:
        """The view that a table's JSON describes, given the fields that every view has."""


class Words(Protocol):
    """A game in sentences."""

    def tell(self, event: Event, names: Names) -> Text | None: ...

    def explain(self, result: Result, names: Names) -> list[Text]:
        """Why the hand ended as it did."""

    def name_move(self, move: Move, view: Any) -> Text:
        """A move as a button or a hint would put it."""

    def describe(self, view: Any, learning: bool) -> Text:
        """What is at stake in the middle of the table."""

    def piles(self, view: Any) -> list[tuple[Text, Cards]]:
        """The cards that belong to no seat, under their names."""

    def standing(self, view: Any, seat: int) -> Text | None:
        """A word or two on where a seat stands in the hand."""


class Game(ABC):
    name: str
    title: Text
    players: range
    clockwise: bool
    options: tuple[Option, ...]
    variants: tuple[str, ...]
    record_fields: tuple[str, ...]
    optional_record_fields: tuple[str, ...] = ()
    notation: Notation
    words: Words

    @abstractmethod
    def setup(self, players: int, options: Options) -> Setup:
        """A hand on its own, with the last seat as dealer."""

    @abstractmethod
    def chips_for_a_stake(self, options: Options) -> int: ...

    @abstractmethod
    def first_hand(
        self, options: Options, stacks: tuple[int, ...], generator: Random
    ) -> tuple[Setup, tuple[Event, ...]]:
        """A match's first hand, and how its dealer was chosen."""

    @abstractmethod
    def next_hand(
        self, options: Options, stacks: tuple[int, ...], last: State, number: int
    ) -> Setup:
        """Hand `number` of a match, counted from 1."""

    def recorded(self, events: Iterable[Event]) -> list[Event]:
        """A hand's events as its record tells them. A showdown that is automatic goes unsaid."""
        return [event for event in events if event.kind != "show"]

    def traced(self, events: Sequence[Event]) -> Sequence[Event]:
        """A view's events, with cards that were dealt hidden named if a later move needs them."""
        return events

    def may_name_hands(self, view: View) -> bool:
        """Whether it is good manners to tell a player what they hold."""
        return True

    def clockwise_under(self, options: Options) -> bool:
        """Whether play goes to the left at a table with these options."""
        return self.clockwise

    def check_players(self, players: int) -> None:
        if not isinstance(players, Integral) or players not in self.players:
            raise MalformedError(
                "wrong_player_count",
                _(
                    "{game} is for {least} to {most} players, not {count}.",
                    game=self.title,
                    least=self.players[0],
                    most=self.players[-1],
                    count=players if players in range(1000) else quoted(players),
                ),
            )

    def __reduce__(self) -> tuple[object, ...]:
        from viuda.games.listed import find_game

        return find_game, (self.name,)

    def __repr__(self) -> str:
        return f"<game {self.name}>"

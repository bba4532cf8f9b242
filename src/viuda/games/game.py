"""What a game supplies, so that matches, records, tables and the random bot can play it."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from numbers import Integral
from random import Random
from typing import Any, Protocol

from viuda.errors import MalformedError, quoted
from viuda.games.hand.event import Cards, Event, Names
from viuda.games.hand.result import Result
from viuda.games.hand.state import Setup, State
from viuda.games.hand.verbs import Verbs
from viuda.games.hand.view import View
from viuda.games.options import Option, Options
from viuda.languages import Text, _
from viuda.view_types.board import GameBoard

Fields = Mapping[str, Any]

MOST_AT_A_CASH_DESK = 40


class Notation(Protocol):
    """A game in records and in JSON. A module meets this, with the game's own types."""

    def read_setup(self, fields: Fields) -> Setup:
        """The hand that a record's fields describe."""

    def write_setup(self, setup: Any) -> dict[str, Any]: ...

    def setup_of(self, view: Any) -> Setup:
        """How a hand began, worked back from a view of it."""

    def summary(self, state: Any) -> dict[str, Any]:
        """The game's own fields in a line of `viuda replay --json`."""

    def view_fields(self, view: Any, learning: bool) -> GameBoard:
        """The game's own fields in a view. Its `seats`, if any, adds to each seat."""

    def read_view(self, data: Fields, **shared: Any) -> View:
        """The view that a table's JSON describes, given the fields that every view has."""


class Words(Protocol):
    """A game in sentences."""

    def tell(self, event: Event, names: Names) -> Text | None: ...

    def explain(self, result: Result, names: Names) -> list[Text]:
        """Why the hand ended as it did."""


class Invariants(Protocol):
    """What the tests hold a game to, beside what they ask of every game."""

    def any_deal(self, options: Options, players: int, generator: Random) -> dict[str, Any]:
        """Arguments for `deal` under these house rules, likely to reach the rules' corners."""

    def face_up(self, state: Any) -> Iterable[Cards]:
        """The cards that anyone at a real table could see, worked out without events or views."""

    def of_hand(self, state: Any) -> Mapping[str, bool]:
        """Sentences that are true at every moment of a hand, and whether each is."""

    def of_match(self, match: Any) -> Mapping[str, bool]:
        """The same, for a finished match."""


class Game(ABC):
    """`variants` are its names in a record, which has `record_fields` beside the usual ones.

    A record may count in hundredths if the game gives `chip_names`: every name under which one of
    its fields, its JSON or its sentences holds a number of chips.

    With real cards, a game in which `losers_pay` is told who lost each deal, through
    `State.declared`. Of any other, only the chips are counted at the end.
    """

    name: str
    title: Text
    players: range
    clockwise: bool
    options: tuple[Option, ...]
    verbs: Verbs
    variants: tuple[str, ...]
    record_fields: tuple[str, ...]
    optional_record_fields: tuple[str, ...] = ()
    chip_names: frozenset[str] = frozenset()
    losers_pay: bool = False
    notation: Notation
    words: Words
    invariants: Invariants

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

    def news(self, last: Setup, setup: Setup) -> tuple[Event, ...]:
        """What has changed since a match's last hand that its players must be told."""
        return ()

    def resumed(self, setup: Setup, options: Options) -> Setup:
        """A match's hand as read from its record's fields, with what only the match knows."""
        return setup

    def recorded(self, events: Sequence[Event]) -> Sequence[Event]:
        """One reader's events as their record needs them, if it is to replay."""
        return events

    def in_hindsight(self, events: Sequence[Event]) -> Sequence[Event]:
        """One reader's events, with cards that came to light named where they were dealt."""
        return events

    def retold(self, setup: Setup, events: Sequence[Event], result: Result) -> Iterator[State]:
        """A finished hand from its events: after the deal, each move, and any show by choice.

        This plays it again. A game may do it without its rules instead, so that its old hands
        still open after a rule is corrected. Its states then list no legal moves.
        """
        state = setup.begin()
        for event in events:
            if event.kind == "deal":
                state = state.dealt(event.seat, event.down + event.cards)
            elif move := self.verbs.move_of(event):
                yield state
                state = state.play(move)
        yield state
        if len(state.events) < len(events) and (seat := events[-1].seat) is not None:
            yield state.show(seat)

    def sample(self, view: View, generator: Random) -> State:
        """A state with every card, of which this could be the view."""
        raise MalformedError("no_named_cards", _("This game cannot be dealt from named cards."))

    def may_name_hands(self, view: View) -> bool:
        """Whether it is good manners to tell a player what they hold."""
        return True

    def clockwise_under(self, options: Options) -> bool:
        """Whether play goes to the left at a table with these options."""
        return self.clockwise

    @property
    def most_with_real_cards(self) -> int:
        """Where only buy-ins and counts are kept, people may sit at any number of tables."""
        return self.players[-1] if self.losers_pay else MOST_AT_A_CASH_DESK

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

    def __repr__(self) -> str:
        return f"<game {self.name}>"

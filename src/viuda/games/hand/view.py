"""What one seat may know. Every card that leaves the engine passes through this file."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Container, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, fields, replace
from random import Random
from typing import TYPE_CHECKING, Self

from viuda.cards import Card, Ranker, show_cards
from viuda.errors import MalformedError
from viuda.games.hand.event import Cards, Event, Names
from viuda.games.hand.move import Move
from viuda.games.hand.printing import Row, as_html, as_text
from viuda.games.hand.result import Result
from viuda.languages import Text, _, pgettext

if TYPE_CHECKING:
    from viuda.games.hand.state import State

# A view cannot import the rules that made it, so each game is entered here as it is registered.
SAMPLERS: "dict[str, Callable[[View, int | Random | None], State]]" = {}

# The events tell the first three, and who is playing is no part of the position.
_NOT_IN_A_KEY = ("cards", "legal_moves", "result", "bots")

# For each seat, the level of its bot or None. Empty if nothing is known of who is playing.
Bots = Sequence[str | None]


@dataclass(frozen=True, kw_only=True, repr=False)
class View(ABC):
    """A hand as `you` see it; a spectator is None. A hidden card is None.

    `stacks` and `cards` have an entry for every seat. `order` lists the seats that were dealt in,
    in order of play, the dealer last. `bots` is empty unless somebody has said who is playing.
    """

    game: str
    you: int | None
    order: tuple[int, ...]
    stacks: tuple[int, ...]
    cards: tuple[Cards, ...]
    to_act: int | None
    legal_moves: tuple[Move, ...]
    finished: bool
    events: tuple[Event, ...]
    result: Result | None
    bots: tuple[str | None, ...] = field(default=(), compare=False)

    @property
    def dealer(self) -> int:
        return self.order[-1]

    @property
    def hand(self) -> tuple[Card, ...]:
        """Your own cards."""
        return () if self.you is None else known(self.cards[self.you])

    @property
    @abstractmethod
    def ranker(self) -> Ranker:
        """Ranks hands by this hand's deck and wild rank."""

    def with_bots(self, bots: Bots) -> Self:
        """The same view, told the level of each seat's bot, or None for anybody else."""
        if not isinstance(bots, list | tuple) or len(bots) not in (0, len(self.stacks)):
            text = _(
                "Give a list with a bot's level, or None, for each of the {count} seats.",
                count=len(self.stacks),
            )
            raise MalformedError("bad_argument", text)
        return replace(self, bots=tuple(bots))

    def level_of(self, seat: int) -> str | None:
        """The level of the bot in a seat, if it is known to hold one."""
        return self.bots[seat] if self.bots else None

    def key(self) -> Hashable:
        """Equal for two views exactly when the seat has seen the same things in both."""
        names = (each.name for each in fields(self))
        return tuple([getattr(self, name) for name in names if name not in _NOT_IN_A_KEY])

    def sample(self, seed: int | Random | None = None) -> "State":
        """This moment with every hidden card filled in, and those to come, ready to be played on.

        Each deal that fits what the view shows is equally likely. Nothing is read into the moves.
        """
        return SAMPLERS[self.game](self, seed)

    # The view in words, for a terminal, a notebook or a hint.

    @property
    @abstractmethod
    def title(self) -> Text: ...

    @abstractmethod
    def describe(self, learning: bool) -> Text:
        """What is at stake in the middle of the table."""

    @abstractmethod
    def name_move(self, move: Move) -> Text:
        """A move as a button or a hint would put it."""

    @abstractmethod
    def _explain(self, result: Result, names: Names) -> list[Text]: ...

    def _standing(self, seat: int) -> Text | None:
        """A word or two on where a seat stands in the hand."""
        return None

    def _piles(self) -> list[tuple[Text, Cards]]:
        """The cards that belong to no seat, under their names."""
        return []

    def rows(self, names: Names) -> Iterator[Row]:
        for seat in sorted(self.order):
            notes = (
                pgettext("seat", "deals") if seat == self.dealer else None,
                self._standing(seat),
                pgettext("seat", "to move") if seat == self.to_act else None,
            )
            said = tuple(filter(None, notes))
            yield Row(seat, names[seat], self.cards[seat], self.stacks[seat], said)
        for name, cards in self._piles():
            yield Row(None, name, cards)

    def _printed(self) -> tuple[str, list[Row], list[str]]:
        names = [_("Seat {number}", number=seat) for seat in range(len(self.stacks))]
        why = self._explain(self.result, names) if self.result else []
        heading = f"{self.title}. {self.describe(learning=True)}"
        return heading, list(self.rows(names)), list(map(str, why))

    def __str__(self) -> str:
        return as_text(*self._printed())

    def _repr_html_(self) -> str:
        return as_html(*self._printed())

    def __repr__(self) -> str:
        hands = ", ".join(map(show_cards, self.cards))
        return f"<view of {self.game}: {hands}; you={self.you}, to_act={self.to_act}>"


def known(cards: Iterable[Card | None]) -> tuple[Card, ...]:
    return tuple([card for card in cards if card is not None])


def face_down(cards: Cards) -> Cards:
    return (None,) * len(cards)


def visible_events(
    events: Iterable[Event], reader: int | None, collected: Container[int] = ()
) -> tuple[Event, ...]:
    """The events with only the cards that the reader saw, less those since `collected`."""
    visible = []
    for event in events:
        kind, seat, cards, down, amount = event
        if (down or seat in collected) and (reader is None or seat != reader):
            shown = face_down(cards) if seat in collected else cards
            event = Event(kind, seat, shown, face_down(down), amount)
        visible.append(event)
    return tuple(visible)


def visible_cards(
    hands: Sequence[Cards],
    face_up: Container[int],
    events: Iterable[Event],
    reader: int | None,
    collected: Container[int],
) -> tuple[Cards, ...]:
    """Each hand as the reader sees it. `face_up` holds the places in a hand that lie face up."""
    whole = {reader, *(event.seat for event in events if event.kind == "show")}
    return tuple(
        hand
        if seat in whole
        else face_down(hand)
        if seat in collected
        else tuple([card if place in face_up else None for place, card in enumerate(hand)])
        for seat, hand in enumerate(hands)
    )

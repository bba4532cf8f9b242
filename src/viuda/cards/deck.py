"""The decks: which cards each holds, and how its hands rank."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from numbers import Integral
from typing import Self

from viuda.cards.card import ACE, CARDS, JOKERS, Card
from viuda.cards.category import ORDER, Category
from viuda.errors import MalformedError, quoted
from viuda.languages import _

DECKS = {size: CARDS[-size:] for size in (52, 36, 32)}


@dataclass(frozen=True)
class Deck:
    """`size` does not count the jokers. With `ace_low` the ace also plays below the lowest rank."""

    size: int = 52
    jokers: int = 0
    ace_low: bool = True

    def __post_init__(self) -> None:
        if not isinstance(self.size, Integral) or self.size not in DECKS:
            text = _("A deck has 52, 36 or 32 cards, not {size}.", size=quoted(self.size))
            raise MalformedError("bad_deck", text)
        counted = isinstance(self.jokers, Integral) and not isinstance(self.jokers, bool)
        if not counted or not 0 <= self.jokers <= len(JOKERS):
            text = _("A deck has 0, 1 or 2 jokers, not {count}.", count=quoted(self.jokers))
            raise MalformedError("bad_deck", text)

    @classmethod
    def smallest_with(cls, cards: Collection[Card]) -> Self:
        plain = {card for card in cards if not card.joker}
        size = min(size for size, held in DECKS.items() if plain <= set(held))
        return cls(size, max((JOKERS.index(card) + 1 for card in cards if card.joker), default=0))

    @cached_property
    def cards(self) -> tuple[Card, ...]:
        """In the order of their numbers, which leave no gap."""
        return DECKS[self.size] + JOKERS[: self.jokers]

    @property
    def lowest_rank(self) -> int:
        return self.cards[0].rank

    @property
    def order(self) -> tuple[Category, ...]:
        """The categories of hand, the lowest first."""
        return ORDER[self.size]

    @cached_property
    def straights(self) -> tuple[tuple[int, ...], ...]:
        """The ranks of every straight, the best first."""
        lowest = self.lowest_rank
        runs = [tuple(range(top, top - 5, -1)) for top in range(ACE, lowest + 3, -1)]
        if self.ace_low:
            runs.append((*range(lowest + 3, lowest - 1, -1), ACE))
        return tuple(runs)

    def refusal(self, card: Card) -> MalformedError:
        """Why a card that this deck does not hold will not do."""
        if not card.joker:
            text = _("{card} is not in the {deck}-card deck.", card=card.face, deck=self.size)
        elif self.jokers:
            text = _("This deck has only one joker, X1.")
        else:
            text = _("This deck has no jokers.")
        return MalformedError("outside_deck", text)

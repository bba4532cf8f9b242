"""Ranking five-card hands, for any deck and wild rank."""

from collections.abc import Sequence
from functools import cache
from numbers import Integral
from typing import TYPE_CHECKING

from viuda.cards.best_hand import best_hand, straights
from viuda.cards.card import CARDS, DECKS, RANKS, Card
from viuda.cards.category import ORDER, Category
from viuda.cards.explanation import Explanation, arrange
from viuda.cards.names import MANY
from viuda.cards.reading import parse_rank, repeated
from viuda.errors import MalformedError, quoted
from viuda.languages import _, ngettext

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray

# A strength is the category's place in the order, then the five ranks at four bits each.
CATEGORY_SHIFT = 20

# The sum of a hand's keys holds, from the top: how many of each rank, how many plain cards of
# each suit, and a bit for each card. A repeated card carries, which leaves fewer than five bits.
_SUITS_AT = 56
_RANKS_AT = _SUITS_AT + 12
_CARD_BITS = (1 << _SUITS_AT) - 1
_ONE_SUIT = frozenset(count << 3 * suit for suit in range(4) for count in range(1, 6))


class Ranker:
    """Ranks hands from a deck of 52, 36 or 32 cards, with one rank wild or none.

    With `ace_low=False` the ace does not play below the deck's lowest rank.
    """

    def __init__(self, deck: int = 52, wild: str | None = None, *, ace_low: bool = True) -> None:
        if not isinstance(deck, Integral) or deck not in DECKS:
            raise MalformedError(
                "bad_deck", _("A deck has 52, 36 or 32 cards, not {size}.", size=quoted(deck))
            )
        self._wild_rank = None if wild is None else parse_rank(wild)
        lowest = DECKS[deck][0].rank
        if self._wild_rank is not None and self._wild_rank < lowest:
            raise MalformedError(
                "bad_wild",
                _("The {deck}-card deck has no {ranks}.", deck=deck, ranks=MANY[self._wild_rank]),
            )
        self.deck: int = deck
        self.wild: str | None = None if self._wild_rank is None else RANKS[self._wild_rank]
        self.ace_low: bool = ace_low
        self._runs = straights(lowest, ace_low)
        self._keys: dict[int, int] = {card: self._key(card) for card in DECKS[deck]}
        self._mixed: dict[int, int] = {}
        self._suited: dict[int, int] = {}

    def strength(self, cards: Sequence[int]) -> int:
        """A number for five cards: the higher wins, and equal numbers tie."""
        keys = self._keys
        try:
            a, b, c, d, e = cards
            total = keys[a] + keys[b] + keys[c] + keys[d] + keys[e]
        except (KeyError, TypeError, ValueError):
            raise self._fault(cards) from None
        if (total & _CARD_BITS).bit_count() != 5:
            raise self._fault(cards)
        known = self._suited if (total >> _SUITS_AT & 0xFFF) in _ONE_SUIT else self._mixed
        try:
            return known[total >> _RANKS_AT]
        except KeyError:
            ranks = [int(card) >> 2 for card in cards]
            strength = known[total >> _RANKS_AT] = self._rate(ranks, known is self._suited)
            return strength

    def strengths(self, hands: "ArrayLike") -> "NDArray[np.int32]":
        """`strength` for each row of an array of shape (n, 5)."""
        from viuda.cards.arrays import rank_array

        return rank_array(self, hands)

    def category(self, strength: int) -> Category:
        """The category of a hand of this strength."""
        return ORDER[self.deck][strength >> CATEGORY_SHIFT]

    def explain(self, cards: Sequence[int]) -> Explanation:
        """Name a hand, and say what each wild stands for."""
        strength = self.strength(cards)
        ranks = [strength >> shift & 15 for shift in range(CATEGORY_SHIFT - 4, -1, -4)]
        hand = [CARDS[card] for card in cards]
        return arrange(hand, self._wild_rank, self.category(strength), ranks, strength)

    def __repr__(self) -> str:
        aces = "" if self.ace_low else ", ace_low=False"
        return f"Ranker(deck={self.deck}, wild={self.wild!r}{aces})"

    def _key(self, card: Card) -> int:
        suit = 0 if card.rank == self._wild_rank else 1 << _SUITS_AT + 3 * card.suit
        return int(5**card.rank) << _RANKS_AT | suit | 1 << card

    def _rate(self, ranks: Sequence[int], suited: bool) -> int:
        plain = [rank for rank in ranks if rank != self._wild_rank]
        category, counted = best_hand(plain, suited, self._runs)
        strength = ORDER[self.deck].index(category)
        for rank in counted:
            strength = strength << 4 | rank
        return strength

    def _fault(self, cards: Sequence[int]) -> MalformedError:
        if isinstance(cards, str) or not hasattr(cards, "__len__"):
            return MalformedError(
                "bad_card", _("A hand is a sequence of five cards. Read text with parse_cards.")
            )
        if len(cards) != 5:
            return MalformedError(
                "wrong_count",
                ngettext(
                    "A hand has five cards, and this has {n} card.",
                    "A hand has five cards, and this has {n} cards.",
                    len(cards),
                ),
            )
        for card in cards:
            if not isinstance(card, Integral) or not 0 <= card < len(CARDS):
                return MalformedError(
                    "bad_card", _("{word} is not a card: they run from 0 to 51.", word=quoted(card))
                )
            if card not in self._keys:
                return outside_deck(CARDS[card], self.deck)
        return repeated(CARDS[max(cards, key=list(cards).count)])


def outside_deck(card: Card, deck: int) -> MalformedError:
    return MalformedError(
        "outside_deck", _("{card} is not in the {deck}-card deck.", card=card.face, deck=deck)
    )


@cache
def shared_ranker(deck: int = 52, wild: str | None = None, ace_low: bool = True) -> Ranker:
    """One ranker for each set of rules, since a ranker remembers what it has worked out."""
    return Ranker(deck, wild, ace_low=ace_low)

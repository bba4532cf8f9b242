"""Ranking five-card hands, for any deck and wild rank."""

from array import array
from collections.abc import Sequence
from functools import cache
from numbers import Integral
from typing import TYPE_CHECKING

from viuda.cards.best_hand import best_hand, straights
from viuda.cards.card import ACE, CARDS, DECKS, RANKS, Card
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

# No two hands with different ranks have the same sum of these.
RANK_KEYS = (0, 1, 5, 22, 94, 312, 992, 2422, 5624, 12522, 19998, 43258, 79415)
RANK_BITS = 19

# Above the ranks, the sum of a hand's keys has a counter for each suit and one for each card.
# _PLACE keeps the ranks and the counters' top bits, which only five of a suit or a repeated card
# can set. So a single lookup ranks any other hand, and those two fall outside the table.
_CARDS_AT = RANK_BITS + 16
_EACH_SUIT = 0x1111 << RANK_BITS
_PLACE = (1 << RANK_BITS) - 1 | 8 * _EACH_SUIT | sum(2 << _CARDS_AT + 2 * card for card in CARDS)


class Ranker:
    """Ranks hands from a deck of 52, 36 or 32 cards, with one rank wild or none.

    With `ace_low=False` the ace does not play below the deck's lowest rank.
    """

    _wild_rank: int | None
    _runs: tuple[tuple[int, ...], ...]
    _singles: dict[int, int]
    _pairs: dict[int, dict[int, int]]
    _mixed: "array[int]"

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
        self._singles, self._pairs = _keys(deck, self._wild_rank)
        self._mixed = array("i", [0]) * (5 * RANK_KEYS[ACE - lowest])
        self._suited: dict[int, int] = {}

    def strength(self, cards: Sequence[int]) -> int:
        """A number for five cards: the higher wins, and equal numbers tie."""
        pairs = self._pairs
        try:
            a, b, c, d, e = cards
            place = pairs[a][b] + pairs[c][d] + self._singles[e] & _PLACE
            return self._mixed[place] or self._learn(place, cards)
        except IndexError:
            return self._suited.get(place) or self._learn(place, cards)
        except (KeyError, TypeError, ValueError):
            raise self._fault(cards) from None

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

    def __reduce__(self) -> tuple[object, ...]:
        return shared_ranker, (self.deck, self.wild, self.ace_low)

    def _learn(self, place: int, cards: Sequence[int]) -> int:
        """Work out a strength that is not in the tables yet, and put it there."""
        if place >> _CARDS_AT:
            raise self._fault(cards) from None
        suited = bool(place >> RANK_BITS)
        plain = [rank for card in cards if (rank := int(card) >> 2) != self._wild_rank]
        category, counted = best_hand(plain, suited, self._runs)
        strength = ORDER[self.deck].index(category)
        for rank in counted:
            strength = strength << 4 | rank
        (self._suited if suited else self._mixed)[place] = strength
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
            if card not in self._singles:
                return outside_deck(CARDS[card], self.deck)
        return repeated(CARDS[max(cards, key=list(cards).count)])


@cache
def _keys(deck: int, wild: int | None) -> tuple[dict[int, int], dict[int, dict[int, int]]]:
    """The key of each card, and of each two cards, since adding is what takes the time."""
    lowest, keys = DECKS[deck][0].rank, dict[int, int]()
    for card in DECKS[deck]:
        suits = _EACH_SUIT if card.rank == wild else 1 << RANK_BITS + 4 * card.suit
        keys[card] = RANK_KEYS[card.rank - lowest] | suits | 1 << _CARDS_AT + 2 * card
    # The suits' counters start at three, so that a fifth card sets the top bit.
    singles = {card: key + 3 * _EACH_SUIT for card, key in keys.items()}
    return singles, {a: {b: keys[a] + keys[b] for b in keys if b != a} for a in keys}


def outside_deck(card: Card, deck: int) -> MalformedError:
    return MalformedError(
        "outside_deck", _("{card} is not in the {deck}-card deck.", card=card.face, deck=deck)
    )


@cache
def shared_ranker(deck: int = 52, wild: str | None = None, ace_low: bool = True) -> Ranker:
    """One ranker for each set of rules, since a ranker remembers what it has worked out."""
    return Ranker(deck, wild, ace_low=ace_low)

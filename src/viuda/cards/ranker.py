"""Ranking five-card hands, for any deck and wild rank."""

from array import array
from collections.abc import Sequence
from functools import cache
from numbers import Integral
from typing import TYPE_CHECKING

from viuda.cards.best_hand import CATEGORY_SHIFT, best_strength
from viuda.cards.card import EVERY_CARD, JOKER, RANKS
from viuda.cards.category import Category
from viuda.cards.deck import Deck
from viuda.cards.explanation import Explanation, arrange
from viuda.cards.keys import RANK_BITS, RANK_KEYS
from viuda.cards.names import MANY
from viuda.cards.reading import parse_rank, repeated
from viuda.errors import MalformedError, quoted
from viuda.languages import _, ngettext

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray

# Above the ranks, the sum of a hand's keys has a counter for each suit and one for each card.
# _PLACE keeps the ranks and the counters' top bits, which only five of a suit or a repeated card
# can set. So a single lookup ranks any other hand, and those two fall outside the table.
_CARDS_AT = RANK_BITS + 16
_EACH_SUIT = 0x1111 << RANK_BITS
_REPEATS = sum(2 << _CARDS_AT + 2 * card for card in EVERY_CARD)
_PLACE = (1 << RANK_BITS) - 1 | 8 * _EACH_SUIT | _REPEATS


class Ranker:
    """Ranks hands from a deck of 52, 36 or 32 cards, with one rank wild or none.

    With `ace_low=False` the ace does not play below the deck's lowest rank. `jokers` adds
    one or two to the deck, and they are always wild. `dealt_from` is that deck as a whole.
    """

    _wild_rank: int | None
    _singles: dict[int, int]
    _pairs: dict[int, dict[int, int]]
    _mixed: "array[int]"

    def __init__(
        self, deck: int = 52, wild: str | None = None, *, ace_low: bool = True, jokers: int = 0
    ) -> None:
        self.dealt_from: Deck = Deck(deck, jokers, bool(ace_low))
        self._wild_rank = None if wild is None else parse_rank(wild)
        lowest = self.dealt_from.lowest_rank
        if self._wild_rank is not None and self._wild_rank < lowest:
            raise MalformedError(
                "bad_wild",
                _("The {deck}-card deck has no {ranks}.", deck=deck, ranks=MANY[self._wild_rank]),
            )
        self.deck: int = deck
        self.wild: str | None = None if self._wild_rank is None else RANKS[self._wild_rank]
        self.ace_low: bool = ace_low
        self.jokers: int = jokers
        self._singles, self._pairs = _keys(self.dealt_from, self._wild_rank)
        keys = sorted(key & (1 << RANK_BITS) - 1 for key in self._singles.values())
        self._mixed = array("i", [0]) * (sum(keys[-5:]) + 1)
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
        return self.dealt_from.order[strength >> CATEGORY_SHIFT]

    def explain(self, cards: Sequence[int]) -> Explanation:
        """Name a hand, and say what each wild stands for."""
        strength = self.strength(cards)
        ranks = [strength >> shift & 15 for shift in range(CATEGORY_SHIFT - 4, -1, -4)]
        hand = [EVERY_CARD[card] for card in cards]
        return arrange(hand, self._wild_rank, self.category(strength), ranks, strength)

    def __repr__(self) -> str:
        aces = "" if self.ace_low else ", ace_low=False"
        jokers = f", jokers={self.jokers}" if self.jokers else ""
        return f"Ranker(deck={self.deck}, wild={self.wild!r}{aces}{jokers})"

    def __reduce__(self) -> tuple[object, ...]:
        return shared_ranker, (self.deck, self.wild, self.ace_low, self.jokers)

    def _learn(self, place: int, cards: Sequence[int]) -> int:
        """Work out a strength that is not in the tables yet, and put it there."""
        if place >> _CARDS_AT:
            raise self._fault(cards) from None
        suited = bool(place >> RANK_BITS)
        wild = (self._wild_rank, JOKER)
        plain = [rank for card in cards if (rank := int(card) >> 2) not in wild]
        strength = best_strength(self.dealt_from, plain, suited)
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
            if not isinstance(card, Integral) or not 0 <= card < len(EVERY_CARD):
                return MalformedError(
                    "bad_card",
                    _(
                        "{word} is not a card: they run from 0 to 51, or to 53 with jokers.",
                        word=quoted(card),
                    ),
                )
            if card not in self._singles:
                return self.dealt_from.refusal(EVERY_CARD[card])
        return repeated(EVERY_CARD[max(cards, key=list(cards).count)])


@cache
def _keys(deck: Deck, wild: int | None) -> tuple[dict[int, int], dict[int, dict[int, int]]]:
    """The key of each card, and of each two cards, since adding is what takes the time."""
    keys = dict[int, int]()
    for card in deck.cards:
        suits = _EACH_SUIT if card.rank in (wild, JOKER) else 1 << RANK_BITS + 4 * card.suit
        rank = RANK_KEYS[card.rank - deck.lowest_rank]
        keys[card] = rank | suits | 1 << _CARDS_AT + 2 * card
    # The suits' counters start at three, so that a fifth card sets the top bit.
    singles = {card: key + 3 * _EACH_SUIT for card, key in keys.items()}
    return singles, {a: {b: keys[a] + keys[b] for b in keys if b != a} for a in keys}


@cache
def shared_ranker(
    deck: int = 52, wild: str | None = None, ace_low: bool = True, jokers: int = 0
) -> Ranker:
    """One ranker for each set of rules, since a ranker remembers what it has worked out."""
    return Ranker(deck, wild, ace_low=ace_low, jokers=jokers)

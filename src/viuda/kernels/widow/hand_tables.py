"""What the network is told of any five cards or fewer, for whole arrays of piles at once.

A pile is a row of these tables, which starts at 0 and moves on with each card that is added.
A wild card is a rank of its own, so the same tables serve every wild rank.
"""

from functools import cache, cached_property
from itertools import combinations_with_replacement
from math import comb
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from viuda.cards import RANKS, Category, Deck
from viuda.cards.best_hand import CATEGORY_SHIFT, best_strength, by_groups
from viuda.cards.card import JOKER
from viuda.kernels.widow.layout import UNSEEN

Floats = NDArray[np.float32]
Indices = NDArray[np.intp]

WILD_CARD, NO_CARD = JOKER, UNSEEN >> 2
_DECK = Deck()

# The hands that the scale counts: each category's, by the rank that leads them.
_STEPS = {
    Category.HIGH_CARD: "2QKA",
    Category.PAIR: "24689TJQKA",
    Category.TWO_PAIR: "27TQA",
    Category.THREE_OF_A_KIND: "258JK",
    Category.STRAIGHT: "29Q",
    Category.FLUSH: "2KA",
    Category.FULL_HOUSE: "27J",
    Category.FOUR_OF_A_KIND: "29",
    Category.STRAIGHT_FLUSH: "2",
    Category.FIVE_OF_A_KIND: "2",
}
# The least strength at each whole number of the scale.
STEPS = tuple(
    _DECK.order.index(category) << CATEGORY_SHIFT | RANKS.index(rank) << CATEGORY_SHIFT - 4
    for category, ranks in _STEPS.items()
    for rank in ranks
)
_CATEGORIES_AT = np.cumsum([0, *map(len, _STEPS.values())])

# The first of a pile's facts say what it is, and the rest what it may become.
MADE_FACTS = 10
# One of those is how far two more cards lift it on the scale, on average.
LATER, LATER_UNIT = MADE_FACTS + 1, 5


class Piles(NamedTuple):
    """Some cards: their row by ranks, and a count of each suit in three bits."""

    ranks: Indices
    suits: Indices

    def at(self, index: object) -> "Piles":
        return Piles(self.ranks[index], self.suits[index])  # type: ignore[call-overload]


class HandTables:
    """`scale` orders hands as their strengths do, from 0 to `len(STEPS)`."""

    def __init__(self) -> None:
        piles = [
            ranks
            for size in range(6)
            for ranks in combinations_with_replacement(range(WILD_CARD + 1), size)
        ]
        ranks = np.array([(*pile, *[NO_CARD] * (5 - len(pile))) for pile in piles])
        self.ranks = ranks
        self._short = int((ranks[:, 4] == NO_CARD).sum())
        self._added = _with_one_more(ranks, self._short)
        self.with_a_rank = self._added.reshape(-1, self._short)
        self._most_of_a_suit = np.max([np.arange(4096) >> 3 * suit & 7 for suit in range(4)], 0)
        self._suited = np.where(self._most_of_a_suit == 5, len(piles), 0)
        self.strengths = np.array([_strengths(pile) for pile in piles]).T.ravel()
        self.scales = _scaled(self.strengths)
        self._cards = self._single_cards()
        self._facts = self._tabulated(ranks)

    def cards(self, numbers: Indices, wild: Indices) -> Piles:
        """Single cards, to add to piles. `rank_of` reads one's rank."""
        at = numbers + wild * (UNSEEN + 1)
        return Piles(self._cards.ranks.take(at), self._cards.suits.take(at))

    def rank_of(self, cards: Piles) -> Indices:
        return cards.ranks // self._short

    def add(self, piles: Piles, cards: Piles) -> Piles:
        return Piles(self._added.take(piles.ranks + cards.ranks), piles.suits + cards.suits)

    def gather(self, cards: Piles) -> Piles:
        """The piles that the cards along the first axis make."""
        return Piles(self._rows(cards.ranks), cards.suits.sum(axis=0))

    def of_ranks(self, ranks: Indices) -> Indices:
        """The rows that the ranks along the first axis make."""
        return self._rows(ranks * self._short)

    def row(self, piles: Piles) -> Indices:
        return piles.ranks + self._suited.take(piles.suits)

    def scale(self, piles: Piles) -> Floats:
        return self.scales.take(self.row(piles))

    def most_of_a_suit(self, piles: Piles) -> Indices:
        return np.asarray(self._most_of_a_suit.take(piles.suits))

    def facts(self, piles: Piles, count: int | None = None) -> Floats:
        """The first axis has the facts, or the first `count` of them."""
        return self._facts[:count].take(self.row(piles), axis=1)

    def share_beating(self, cards: Piles, strengths: Indices) -> Floats:
        """Of all the hands that some single cards can make, the share above each strength."""
        whole = slice(self._short, len(self.ranks))
        ranks, (mixed, suited) = self.ranks[whole], self.strengths.reshape(2, -1)[:, whole]

        def ways(ranks_left: Indices) -> Floats:
            left = np.bincount(ranks_left, minlength=NO_CARD)[ranks] - self._copies_before
            return np.asarray((left.clip(0) / (self._copies_before + 1)).prod(axis=1))

        left = self.rank_of(cards)
        of_a_suit = sum(ways(left[cards.suits >> 3 * suit & 1 > 0]) for suit in range(4))
        above, suited_above = mixed > strengths[:, None], suited > strengths[:, None]
        beating = above @ ways(left) + (suited_above & ~above) @ of_a_suit
        return np.asarray(beating / comb(len(left), 5))

    @cached_property
    def _copies_before(self) -> Indices:
        """For each card of each whole hand, how many before it have its rank."""
        ranks = self.ranks[self._short :]
        return np.asarray(np.tril(ranks[:, :, None] == ranks[:, None], -1).sum(axis=2))

    def _rows(self, cards: Indices) -> Indices:
        rows = self._added.take(cards[0])
        for place in range(1, len(cards)):
            rows = self._added.take(rows + cards[place])
        return np.asarray(rows)

    def _single_cards(self) -> Piles:
        """A row for each wild rank, and one for none, with a column for each card's number."""
        numbers, wild = np.arange(UNSEEN + 1), np.arange(len(RANKS) + 1)[:, None]
        ranks = np.where(numbers >> 2 == wild, WILD_CARD, numbers >> 2)
        suits = np.where(ranks == WILD_CARD, 0o1111, (ranks != NO_CARD) << 3 * (numbers & 3))
        return Piles(ranks * self._short, suits)

    def _tabulated(self, ranks: Indices) -> Floats:
        scale, plain = self.scales, np.where(ranks < WILD_CARD, ranks, -1)
        single = (ranks[:, :, None] == ranks[:, None]).sum(axis=2) == 1
        bounds = [*_CATEGORIES_AT[:7], len(STEPS)]
        made = [
            scale / 12,
            *(np.interp(scale, bounds[at : at + 2], (0, 1)) for at in range(7)),
            np.tile((ranks == WILD_CARD).sum(axis=1) / 2, 2),
            np.tile(np.where(single, plain + 1, 0).max(axis=1) / 13, 2),
        ]
        # For each rank that may come and each card that may go: the hand, and how likely it is.
        after = self.with_a_rank[: len(RANKS), self.of_ranks(ranks.T[OTHER_FOUR.T])]
        left = 4 - (np.arange(len(RANKS))[:, None, None] == ranks.T).sum(axis=1)
        chances = (left.clip(0) / left.clip(0).sum(axis=0)).astype(np.float32)

        def with_a_card(worth: Floats) -> Floats:
            best = np.maximum(worth.take(after).max(axis=1), worth)
            return np.asarray((best * chances).sum(axis=0))

        now = scale[: len(ranks)]
        straight = (self.strengths[: len(ranks)] >> CATEGORY_SHIFT == 4).astype(np.float32)
        soon, straight_soon = with_a_card(now), with_a_card(straight)
        draws = [
            (soon - now) / 3,
            (with_a_card(soon) - now) / LATER_UNIT,
            straight_soon * (1 - straight) * 6,
            with_a_card(straight_soon) * (1 - straight) * 4,
        ]
        return np.array([*made, *(np.tile(draw, 2) for draw in draws)], np.float32)


# For each of five places, the other four.
OTHER_FOUR = np.array([[other for other in range(5) if other != place] for place in range(5)])


@cache
def hand_tables() -> HandTables:
    return HandTables()


def _with_one_more(ranks: Indices, short: int) -> Indices:
    """For each rank and each pile of under five cards, the row of the two together."""
    worth = np.append(6 ** np.arange(NO_CARD, dtype=np.int64), 0)
    keys = worth[ranks].sum(axis=1)
    by_key = np.argsort(keys)
    return np.ravel(by_key[np.searchsorted(keys[by_key], worth[:, None] + keys[:short])])


def _strengths(pile: tuple[int, ...]) -> tuple[int, int]:
    """In mixed suits, and in one. Fewer than five cards count for the least that they make."""
    plain = [rank for rank in pile if rank != WILD_CARD]
    if len(pile) == 5:
        mixed = best_strength(_DECK, plain, suited=False)
        return mixed, best_strength(_DECK, plain, True) if len({*plain}) == len(plain) else mixed
    (size, top), *rest = by_groups(plain) or [(0, 0)]
    size += len(pile) - len(plain)
    strength = (0, 0, 2 if rest and rest[0][0] == 2 else 1, 3, 7)[size]
    ranks = [top] * size + [rank for count, rank in rest for _copy in range(count)]
    for rank in [*ranks, 0, 0, 0, 0, 0][:5]:
        strength = strength << 4 | rank
    return strength, strength


def _scaled(strengths: Indices) -> Floats:
    """Between two steps, the different strengths lie evenly."""
    different, places = np.unique(strengths, return_inverse=True)
    steps = [*np.searchsorted(different, STEPS), len(different)]
    return np.asarray(np.interp(places, steps, np.arange(len(steps))), np.float32)

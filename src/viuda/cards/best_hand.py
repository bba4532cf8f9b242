"""The best hand that some plain cards and some wilds can make."""

from collections.abc import Sequence

from viuda.cards.card import ACE
from viuda.cards.category import Category
from viuda.cards.deck import Deck

Ranks = tuple[int, ...]

# A strength is the category's place in the order, then the five ranks at four bits each.
CATEGORY_SHIFT = 20

_BY_GROUPS: dict[tuple[int, ...], Category] = {
    (5,): Category.FIVE_OF_A_KIND,
    (4, 1): Category.FOUR_OF_A_KIND,
    (3, 2): Category.FULL_HOUSE,
    (3, 1, 1): Category.THREE_OF_A_KIND,
    (2, 2, 1): Category.TWO_PAIR,
    (2, 1, 1, 1): Category.PAIR,
    (1, 1, 1, 1, 1): Category.HIGH_CARD,
}


def best_strength(deck: Deck, plain: Sequence[int], suited: bool) -> int:
    """`best_hand` as a number: the higher wins."""
    category, ranks = best_hand(plain, suited, deck.straights)
    strength = deck.order.index(category)
    for rank in ranks:
        strength = strength << 4 | rank
    return strength


def by_groups(ranks: Sequence[int]) -> list[tuple[int, int]]:
    """(size, rank) of each group, the one that counts most first."""
    return sorted([(ranks.count(rank), rank) for rank in set(ranks)], reverse=True)


def best_hand(plain: Sequence[int], suited: bool, runs: Sequence[Ranks]) -> tuple[Category, Ranks]:
    """The category, and the five ranks in the order that they are compared.

    `plain` holds the ranks of the cards that are not wild, and `suited` says that those cards
    share a suit. Wilds fill the hand up to five.
    """
    if not plain:
        return Category.FIVE_OF_A_KIND, (ACE,) * 5
    wilds = 5 - len(plain)
    groups = by_groups(plain)
    if len(groups) == len(plain) > 1:
        held = set(plain)
        run = next((run for run in runs if held.issubset(run)), None)
        if run and suited:
            return (Category.ROYAL_FLUSH if run[0] == ACE else Category.STRAIGHT_FLUSH), run
        # Three wilds make four of a kind, which beats a flush or a straight.
        if suited and wilds < 3:
            missing = [rank for rank in range(ACE, -1, -1) if rank not in held]
            return Category.FLUSH, tuple(sorted([*plain, *missing[:wilds]], reverse=True))
        if run and wilds < 3:
            return Category.STRAIGHT, run
    groups[0] = (groups[0][0] + wilds, groups[0][1])
    category = _BY_GROUPS[tuple(size for size, _rank in groups)]
    return category, tuple(rank for size, rank in groups for _copy in range(size))

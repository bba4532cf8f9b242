"""A plain ranker that tries every stand-in for each wild."""

from collections import Counter
from functools import cache
from itertools import combinations_with_replacement

from viuda.cards import RANKS

ACE = 12


@cache
def plain_value(ranks, one_suit, deck, ace_low):
    """(place in the order, ranks that break ties, category) for five natural cards."""
    counts = Counter(ranks)
    ties = tuple(sorted(counts, key=lambda rank: (counts[rank], rank), reverse=True))
    shape = sorted(counts.values(), reverse=True)
    low = 13 - deck // 4
    straight = len(ties) == 5 and ties[0] - ties[4] == 4
    if ace_low and ties == (ACE, low + 3, low + 2, low + 1, low):
        straight, ties = True, (*ties[1:], -1)
    flush = one_suit and len(ties) == 5
    order = [
        (True, "high_card"),
        (shape[0] == 2, "pair"),
        (shape[:2] == [2, 2], "two_pair"),
        (shape[0] == 3, "three_of_a_kind"),
        (straight, "straight"),
        *[(flush, "flush"), (shape == [3, 2], "full_house")][:: 1 if deck == 52 else -1],
        (shape[0] == 4, "four_of_a_kind"),
        (straight and flush, "straight_flush"),
        (straight and flush and ties[0] == ACE, "royal_flush"),
        (shape[0] == 5, "five_of_a_kind"),
    ]
    return max((place, ties, name) for place, (met, name) in enumerate(order) if met)


@cache
def best_value(plain, one_suit, deck, ace_low):
    stand_ins = combinations_with_replacement(range(13 - deck // 4, 13), 5 - len(plain))
    return max(plain_value(tuple(sorted(plain + up)), one_suit, deck, ace_low) for up in stand_ins)


def brute_force(cards, ranker, wild):
    plain = sorted(card for card in cards if card < 52 and RANKS[card.rank] != wild)
    one_suit = len({card.suit for card in plain}) == 1
    return best_value(tuple(card.rank for card in plain), one_suit, ranker.deck, ranker.ace_low)

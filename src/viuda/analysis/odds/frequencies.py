"""Counting every five-card hand of a deck."""

from collections import Counter
from itertools import chain, combinations
from math import comb
from typing import NamedTuple

import numpy as np

from viuda.cards import Category, Ranker


class Frequencies(NamedTuple):
    """`counts` runs from the lowest category to the highest."""

    counts: dict[Category, int]
    distinct_values: int


def hands_by_strength(ranker: Ranker) -> Counter[int]:
    """How many of the deck's hands have each strength."""
    deck = ranker.dealt_from.cards
    # Every four cards, from the top of the deck down, so that those above any card come first.
    fours = np.fromiter(chain.from_iterable(combinations(deck[1:], 4)), np.uint8)
    hands = np.empty((len(fours) // 4, 5), np.uint8)
    hands[:, 1:] = fours.reshape(-1, 4)[::-1]
    ranked = []
    for lowest in deck[:-4]:
        rows = hands[: comb(deck[-1] - lowest, 4)]
        rows[:, 0] = lowest
        ranked.append(ranker.strengths(rows))
    strengths, counts = np.unique(np.concatenate(ranked), return_counts=True)
    return Counter(dict(zip(strengths.tolist(), counts.tolist(), strict=True)))


def count_hands(ranker: Ranker) -> Frequencies:
    by_strength = hands_by_strength(ranker)
    counts = dict.fromkeys(ranker.dealt_from.order, 0)
    for strength, count in by_strength.items():
        counts[ranker.category(strength)] += count
    return Frequencies(counts, len(by_strength))

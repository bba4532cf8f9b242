"""How the expert supposes that people play stud.

A player judges their odds from their own ranks and the ranks showing, and then acts by temperament.
The same chances of folding and raising explain the betting so far, and play out the rest.
"""

from functools import cache
from itertools import combinations_with_replacement
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from viuda.cards import DECKS, shared_ranker
from viuda.cards.card import ACE
from viuda.compiling import kernel, whole
from viuda.kernels.stud import LAST_ROUND, PLAYERS, UNKNOWN, Hand, cards_at

Odds = NDArray[np.float32]
Growth = NDArray[np.int16]


class Temperament(NamedTuple):
    """How often a player raises and folds, with the weakest hands and with the strongest."""

    share: float  # of all players, before any has acted
    raises_weak: float
    raises_strong: float
    folds_weak: float
    folds_strong: float
    wariness: float  # how much each bet by another lengthens the odds that they see
    least_size: float  # the share of their raises that are as small as allowed


PLAIN = Temperament(0.38, 0.03, 0.90, 0.97, 0.005, 0.0, 0.2)
WARY = Temperament(0.34, 0.10, 0.80, 0.97, 0.005, 0.7, 0.2)
LOOSE = Temperament(0.19, 0.01, 0.12, 0.12, 0.002, 0.0, 0.6)
WILD = Temperament(0.09, 0.60, 0.70, 0.25, 0.100, 0.0, 0.8)
# The expert's own later moves in a play-out.
CAREFUL = Temperament(0.0, 0.0, 1.0, 1.0, 0.0, 0.4, 0.0)

TEMPERAMENTS = np.array([PLAIN, WARY, LOOSE, WILD, CAREFUL])
SHARE, RAISES_WEAK, RAISES_STRONG, FOLDS_WEAK, FOLDS_STRONG, WARINESS, LEAST_SIZE = range(7)
OWN_TEMPERAMENT = len(TEMPERAMENTS) - 1

# A hand is neither weak nor strong within about this much of the chance that a move needs.
_DOUBT = 0.16


@cache
def rank_odds(deck: int, ace_low: bool) -> tuple[Odds, Growth]:
    """The odds against each set of ranks beating each set that is showing, once both are complete.

    The sets are numbered from the empty one, and the second table adds a rank to a set.
    """
    ranks = range(DECKS[deck][0].rank, ACE + 1)
    sets = [held for size in range(6) for held in combinations_with_replacement(ranks, size)]
    possible = [held for held in sets if len(held) < 5 or held[0] != held[4]]
    numbers = {held: number for number, held in enumerate(possible)}
    growth = np.zeros((len(numbers), 16), np.int16)
    draws = np.zeros(growth.shape)
    for held, number in numbers.items():
        for rank in ranks if len(held) < 5 else ():
            growth[number, rank] = numbers.get(tuple(sorted((*held, rank))), 0)
            draws[number, rank] = (4 - held.count(rank)) / (deck - len(held))

    sizes = np.array([len(held) for held in numbers])

    def averaged(of_complete: NDArray[np.floating]) -> NDArray[np.float32]:
        """From a row for each complete set to one for every set, over the cards to come."""
        rows = np.zeros((len(numbers), of_complete.shape[1]), np.float32)
        rows[sizes == 5] = of_complete
        for size in range(4, 0, -1):
            these = sizes == size
            rows[these] = sum(
                draws[these, rank, None] * rows[growth[these, rank]] for rank in ranks
            )
        return rows

    strength = shared_ranker(deck, None, ace_low).strength
    hands = [[4 * rank + at % 4 for at, rank in enumerate(held)] for held in numbers]
    strengths = np.array([strength(hand) for hand in hands if len(hand) == 5], np.int32)
    loses = averaged((np.sign(strengths - strengths[:, None]) + np.float32(1)) / 2)
    chance = averaged(loses[sizes <= 3].T).clip(0.001, 0.999)
    return (1 - chance) / chance, growth


@kernel
def odds_against(odds: Odds, growth: Growth, hand: Hand, seat: int, round: int, live: int) -> float:
    """What a seat makes of its cards in this round, against the up-cards of the `live` seats."""
    at, own, suits = cards_at(seat), 0, 0
    for place in range(round + 2):
        own = whole(growth[own & 4095, hand[at + place] >> 2 & 15])
        suits |= 1 << (hand[at + place] & 3)
    if round == LAST_ROUND and not suits & suits - 1:
        return 0.01
    against = 0.0
    for other in range(hand[PLAYERS]):
        at = cards_at(other)
        if other != seat and live >> other & 1 and hand[at + 1] != UNKNOWN:
            showing = 0
            for place in range(1, min(round + 2, 4)):
                showing = whole(growth[showing & 4095, hand[at + place] >> 2 & 15])
            against += odds[own & 4095, showing & 4095]
    return against


@kernel(inline=True)
def _between(weak: float, strong: float, margin: float) -> float:
    return weak + (strong - weak) * min(max(0.5 + margin / _DOUBT, 0.0), 1.0)


@kernel(inline=True)
def leanings(
    kind: int, against: float, live: int, price: float, bets_faced: int, may_raise: bool
) -> tuple[float, float]:
    """The chances of a fold and of a raise. `price` is the call's share of the pot after it."""
    traits = TEMPERAMENTS[kind & 7]
    # A large bet is a louder warning than a small one.
    chance = 1 / (1 + against * (1 + traits[WARINESS] * (bets_faced + 4 * price * price)))
    fair = 1 / ((live & 1) + (live >> 1 & 1) + (live >> 2 & 1) + (live >> 3 & 1) + (live >> 4))
    worth_raising = fair + (1 - fair) * (0.5 if price else 0.25)
    raises = may_raise * _between(
        traits[RAISES_WEAK], traits[RAISES_STRONG], chance - worth_raising
    )
    folds = (price > 0) * _between(traits[FOLDS_WEAK], traits[FOLDS_STRONG], 2 * (chance - price))
    return (1 - raises) * folds, raises

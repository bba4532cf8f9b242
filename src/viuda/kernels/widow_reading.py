"""Reading the other players: which hidden cards, and which style of play, fit their moves.

A clue is a deal as it stood before one move, with the mover's hand in seat 0. The first cards of
that hand may be ones that are still hidden, to be filled in with each guess.
"""

import numpy as np
from numpy.typing import NDArray

from viuda.cards.arrays import Lookup, key_strength
from viuda.compiling import kernel
from viuda.kernels.widow import (
    CLOSED_KNOCKING,
    CLOSED_PASSING,
    HANDS,
    KNOCKER,
    NOBODY,
    OPEN,
    OPEN_PASSING,
    PASS,
    SWAP,
    TAKE,
    WIDOW,
    Deal,
    pile_key,
)
from viuda.kernels.widow_play import (
    ANY_PAIR,
    EASY,
    PAIR_OF_ACES,
    RANDOM,
    STEADY,
    Numbers,
    swap_strength,
)

Weights = NDArray[np.float64]

CLUE_MOVE = HANDS + 5

# The players that an opponent is taken to be. The second stands for people and for experts: it
# often knocks on a fair hand, and does not always make the exchange that ranks best.
GUESSED_STYLES = (STEADY, 2 * ANY_PAIR, EASY, RANDOM)
PRIOR = (0.5, 0.3, 0.15, 0.05)
KINDS = len(PRIOR)


@kernel
def weigh(table: Lookup, clues: Numbers, first: int, last: int, weights: Weights) -> float:
    """Multiply each style's weight by its chance of making these moves. Returns their sum."""
    for row in range(first, last):
        clue = clues[row]
        now = key_strength(table, pile_key(clue, HANDS))
        if clue[OPEN]:
            steady, keen, easy, at_random = _with_open_widow(table, clue, now)
        else:
            steady, keen, easy, at_random = _with_closed_widow(clue, now)
        weights[0] *= steady
        weights[1] *= keen
        weights[2] *= easy
        weights[3] *= at_random
    return float(weights[0] + weights[1] + weights[2] + weights[3])


@kernel(inline=True)
def _with_closed_widow(clue: Deal, now: int) -> tuple[float, float, float, float]:
    paired = 1.0 if now >= ANY_PAIR else 0.0
    good = 1.0 if now >= PAIR_OF_ACES else 0.0
    steady = good if clue[KNOCKER] == NOBODY else paired
    keen = 0.03 + 0.45 * paired + 0.45 * steady
    at_random = 1 / (1 + clue[CLOSED_KNOCKING] + clue[CLOSED_PASSING])
    if clue[CLUE_MOVE] == TAKE:
        return 1 - steady, 1 - keen, 1 - paired, at_random
    if clue[CLOSED_KNOCKING] and clue[CLOSED_PASSING] and clue[KNOCKER] == NOBODY:
        # Given the choice, the simple bots knock. People pass on the hands that they doubt.
        passing = 0.2 if good else 0.7
        if clue[CLUE_MOVE] == PASS:
            return 0.0, keen * passing, 0.0, at_random
        keen *= 1 - passing
    return steady, keen, paired, at_random


@kernel(inline=True)
def _with_open_widow(table: Lookup, clue: Deal, now: int) -> tuple[float, float, float, float]:
    key, move = pile_key(clue, HANDS), clue[CLUE_MOVE]
    best = after = key_strength(table, pile_key(clue, WIDOW))
    as_good, better = 1, 1 if best > now else 0
    if move >= SWAP:
        after = swap_strength(table, clue, HANDS, key, (move - SWAP) // 5, (move - SWAP) % 5)
    for give in range(5):
        for take in range(5):
            strength = swap_strength(table, clue, HANDS, key, give, take)
            as_good = (0 if strength > best else as_good) + (strength >= best)
            best = max(best, strength)
            better += strength > now

    may_knock_early = clue[KNOCKER] == NOBODY
    easy_keeps = 1.0 if not better else 0.5 if may_knock_early and now >= ANY_PAIR else 0.0
    keen_keeps = 0.9 if not better else 0.5 if may_knock_early and now >= 2 * ANY_PAIR else 0.04
    at_random = 1 / (27 + clue[OPEN_PASSING])
    if move != TAKE and move < SWAP:
        return 0.0 if better else 1.0, keen_keeps, easy_keeps, at_random
    greedy = 1 / as_good if better and after == best else 0.0
    improving = 1 / better if after > now else 0.0
    keen = 0.5 * greedy + 0.3 * improving + 0.2 * at_random
    return greedy, (1 - keen_keeps) * keen, (1 - easy_keeps) * improving, at_random

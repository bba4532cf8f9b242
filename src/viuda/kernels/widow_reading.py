"""Reading the other players: which hidden cards, and which style of play, fit their moves.

A clue is a deal as it stood before one move, with the mover's hand in seat 0. The first cards of
that hand may be ones that are still hidden, to be filled in with each guess.
"""

import numpy as np
from numpy.typing import NDArray

from viuda.cards.arrays import Lookup, key_strength
from viuda.cards.best_hand import CATEGORY_SHIFT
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
    has_four_of_a_suit,
    pile_key,
)
from viuda.kernels.widow_play import (
    ANY_PAIR,
    EASY,
    PAIR_OF_ACES,
    PAIR_OF_NINES,
    RANDOM,
    SHARP,
    STEADY,
    THREE_OF_A_KIND,
    Numbers,
    swap_strength,
)

Weights = NDArray[np.float64]

CLUE_MOVE = HANDS + 5

# The players that an opponent is taken to be. The second is keen: it often knocks on a fair hand,
# and does not always make the exchange that ranks best. The sharp one draws to flushes, keeps
# cards from the others, and knocks only on a big hand. Its chances follow 800 deals among experts.
GUESSED_STYLES = (STEADY, 2 * ANY_PAIR, EASY, SHARP, RANDOM)
KINDS = len(GUESSED_STYLES)
# How likely each is before any move. The expert plays to beat plain players, while the coach's
# figures must also hold against experts.
EXPERT_PRIOR = (0.5, 0.3, 0.15, 0.0, 0.05)
COACH_PRIOR = (0.35, 0.1, 0.15, 0.38, 0.02)
# For a bot whose level is known. Any move must stay possible, or no guess could explain it.
BOT_PRIORS = {
    "steady": (1.0, 0.0, 0.0, 0.0, 0.001),
    "easy": (0.0, 0.0, 1.0, 0.0, 0.001),
    "expert": (0.0, 0.0, 0.0, 1.0, 0.0),
    "random": (0.0, 0.0, 0.0, 0.0, 1.0),
}

_Chances = tuple[float, float, float, float, float]


@kernel
def weigh(table: Lookup, clues: Numbers, first: int, last: int, weights: Weights) -> float:
    """Multiply each style's weight by its chance of making these moves. Returns their sum."""
    for row in range(first, last):
        clue = clues[row]
        now = key_strength(table, pile_key(clue, HANDS))
        if clue[OPEN]:
            steady, keen, easy, sharp, at_random = _with_open_widow(table, clue, now)
        else:
            steady, keen, easy, sharp, at_random = _with_closed_widow(clue, now)
        weights[0] *= steady
        weights[1] *= keen
        weights[2] *= easy
        weights[3] *= sharp
        weights[4] *= at_random
    return total(weights)


@kernel(inline=True)
def total(weights: Weights) -> float:
    return float(weights[0] + weights[1] + weights[2] + weights[3] + weights[4])


@kernel(inline=True)
def _with_closed_widow(clue: Deal, now: int) -> _Chances:
    paired = 1.0 if now >= ANY_PAIR else 0.0
    good = 1.0 if now >= PAIR_OF_ACES else 0.0
    steady = good if clue[KNOCKER] == NOBODY else paired
    keen = 0.03 + 0.45 * paired + 0.45 * steady
    fair = 0.6 if clue[CLOSED_PASSING] or clue[KNOCKER] != NOBODY else 0.1
    poor = 0.15 if clue[CLOSED_PASSING] and clue[KNOCKER] == NOBODY else 0.02
    sharp = 0.99 if good else 0.88 if now >= PAIR_OF_NINES else fair if paired else poor
    at_random = 1 / (1 + clue[CLOSED_KNOCKING] + clue[CLOSED_PASSING])
    if clue[CLUE_MOVE] == TAKE:
        return 1 - steady, 1 - keen, 1 - paired, 1 - sharp, at_random
    if clue[CLOSED_KNOCKING] and clue[CLOSED_PASSING] and clue[KNOCKER] == NOBODY:
        # Given the choice, the simple bots knock. People pass on the hands that they doubt.
        passing = 0.2 if good else 0.7
        if clue[CLUE_MOVE] == PASS:
            return 0.0, keen * passing, 0.0, sharp * passing, at_random
        keen, sharp = keen * (1 - passing), sharp * (1 - passing)
    return steady, keen, paired, sharp, at_random


@kernel(inline=True)
def _with_open_widow(table: Lookup, clue: Deal, now: int) -> _Chances:
    key, move = pile_key(clue, HANDS), clue[CLUE_MOVE]
    best = after = key_strength(table, pile_key(clue, WIDOW))
    draws = 0
    as_good, better = 1, 1 if best > now else 0
    # How many exchanges reach the best category, and how many keep to the present one or more.
    level = now >> CATEGORY_SHIFT
    as_high, no_lower = 1, 1 if best >> CATEGORY_SHIFT >= level else 0
    drawing = False
    if move >= SWAP:
        drawing = has_four_of_a_suit(
            key - clue[HANDS + (move - SWAP) // 5] + clue[WIDOW + (move - SWAP) % 5]
        )
        after = swap_strength(table, clue, HANDS, key, (move - SWAP) // 5, (move - SWAP) % 5)
    for give in range(5):
        for take in range(5):
            strength = swap_strength(table, clue, HANDS, key, give, take)
            as_good = (0 if strength > best else as_good) + (strength >= best)
            rise = (strength >> CATEGORY_SHIFT) - (best >> CATEGORY_SHIFT)
            as_high = (0 if rise > 0 else as_high) + (rise >= 0)
            no_lower += strength >> CATEGORY_SHIFT >= level
            best = max(best, strength)
            better += strength > now
            draws += has_four_of_a_suit(key - clue[HANDS + give] + clue[WIDOW + take])

    may_knock_early = clue[KNOCKER] == NOBODY
    easy_keeps = 1.0 if not better else 0.5 if may_knock_early and now >= ANY_PAIR else 0.0
    keen_keeps = 0.9 if not better else 0.5 if may_knock_early and now >= 2 * ANY_PAIR else 0.04
    sure = 0.95 if not may_knock_early else 0.8 if level > 4 else 0.4 if level == 4 else 0.1
    sharp_keeps = 0.001 if best >> CATEGORY_SHIFT > level else sure / 10 if better else sure
    at_random = 1 / (27 + clue[OPEN_PASSING])
    if move != TAKE and move < SWAP:
        return 0.0 if better else 1.0, keen_keeps, easy_keeps, sharp_keeps, at_random
    greedy = 1 / as_good if better and after == best else 0.0
    improving = 1 / better if after > now else 0.0
    keen = 0.5 * greedy + 0.3 * improving + 0.2 * at_random
    high = 1 / as_high if after >> CATEGORY_SHIFT == best >> CATEGORY_SHIFT else 0.0
    harmless = 1 / no_lower if after >> CATEGORY_SHIFT >= level else 0.0
    draw = high if not draws else 1 / draws if drawing else 0.0
    if may_knock_early and best < THREE_OF_A_KIND:
        sharp = 0.1 * greedy + 0.2 * high + 0.4 * draw + 0.12 * harmless + 0.18 * at_random
    elif may_knock_early:
        sharp = 0.5 * greedy + 0.2 * high + 0.1 * draw + 0.1 * harmless + 0.1 * at_random
    else:
        sharp = 0.75 * greedy + 0.22 * high + 0.03 * at_random
    easy = (1 - easy_keeps) * improving
    return greedy, (1 - keen_keeps) * keen, easy, (1 - sharp_keeps) * sharp, at_random

"""From the values of a decision's choices back to the slopes of the network's weights."""

from math import log, sqrt

import numpy as np

from tools.stud_training.search import RANKS, SIGHTS
from viuda.compiling import kernel
from viuda.kernels.stud.betting_features import CHOICES, FACTS
from viuda.kernels.stud.card_features import OWN_FACTS
from viuda.kernels.stud.rules import BIG_BLIND, POT, TO_ACT, TO_CALL, of
from viuda.kernels.stud.strategy import HIDDEN, LEAK, OUTPUTS, network_for, passed_on, rows_of

# A choice that has died out is slow to come back when it is needed. So each has a bonus of
# BARRIER times the heat over its chance, and is pushed as if its chance were at least REVIVAL.
BARRIER, REVIVAL = 0.05, 0.004
# A choice this rare is not pushed down any further. What a wild all-in loses would otherwise
# outweigh all that there is to learn about the close decisions.
DEAD = 2e-4


@kernel
def _spread(slopes, facts, first, end, pushes):
    """The reverse of `take_in`: share the pushes on the hidden layer among the rows of facts."""
    for fact in range(first, end):
        row, share = rows_of(fact, facts[fact])
        rest = np.float32(1) - share
        low, high = slopes[row], slopes[row + 1]
        for unit in range(len(pushes)):
            low[unit] += rest * pushes[unit]
            high[unit] += share * pushes[unit]


@kernel(inline=True)
def _push_back(network, slopes, public, own, pushes, on_own, on_public):
    """From the pushes on one holding's choices to those on the output rows and the hidden layer."""
    for choice in range(CHOICES):
        push = np.float32(pushes[choice])
        if push != 0:
            slope = slopes[OUTPUTS + choice]
            for unit in range(len(public)):
                slope[unit] += push * passed_on(public[unit] + own[unit])
    folds, calls = np.float32(pushes[0]), np.float32(pushes[1])
    small, large = np.float32(pushes[2]), np.float32(pushes[3])
    for unit in range(len(public)):
        push = folds * network[OUTPUTS, unit] + calls * network[OUTPUTS + 1, unit]
        push += small * network[OUTPUTS + 2, unit] + large * network[OUTPUTS + 3, unit]
        push = push if public[unit] + own[unit] > 0 else np.float32(LEAK) * push
        on_own[unit] += push
        on_public[unit] += push


@kernel
def _spread_sight(slopes, deal, sight):
    for rank in range(RANKS):
        if deal.left[rank]:
            pushes = deal.pushes[sight, rank]
            _spread(slopes[deal.networks[sight]], deal.facts[sight, rank], 0, OWN_FACTS, pushes)
            for unit in range(len(pushes)):
                pushes[unit] = 0


@kernel(inline=True)
def spread_gathered(slopes, deal, number):
    for sight in range(SIGHTS):
        if deal.judged[sight] == number:
            _spread_sight(slopes, deal, sight)


@kernel
def learn(weights, all_slopes, deal, search, level, heat):
    """Add a decision's gradient to the slopes, and pass its value to the choice that led to it."""
    hand, tried, sight = search.hands[level], search.tried[level], search.sight[level]
    network, slopes = weights[network_for(hand)], all_slopes[network_for(hand)]
    # The deal's level has room to spare.
    pushes, on_public = search.chances[0, 0], search.hidden[0]
    for unit in range(HIDDEN):
        on_public[unit] = 0
    # A large pot counts for more, but not so much that its noise drowns the small ones.
    per_chip = 1 / sqrt(hand[POT] * hand[BIG_BLIND])
    matched = hand[POT] - hand[TO_CALL]
    for rank in range(RANKS):
        if not deal.left[rank]:
            continue
        chances, values = search.chances[level, rank], search.values[level, rank]
        value = covered = mean = total = 0.0
        for choice in range(CHOICES):
            if tried[choice]:
                value += chances[choice] * values[choice]
                covered += chances[choice]
        for choice in range(CHOICES):
            pushes[choice] = 0
            if tried[choice] and (chances[choice] > DEAD or values[choice] * covered >= value):
                chill = heat * (log(chances[choice] + 1e-12) - BARRIER / (chances[choice] + 2e-4))
                values[choice] -= chill * matched * search.mass[level, rank]
                pushes[choice] = tried[choice] * sqrt(chances[choice] + REVIVAL)
                mean, total = mean + pushes[choice] * values[choice], total + pushes[choice]
        gain = value / covered - search.worth[level, rank]
        search.values[level - 1, rank, search.choice[level - 1]] += gain
        weight = per_chip * deal.left[rank] * search.reach[level, of(hand[TO_ACT]), rank]
        for choice in range(CHOICES):
            pushes[choice] *= weight * (values[choice] - mean / total)
        public, own = search.hidden[level], deal.hidden[sight, rank]
        _push_back(network, slopes, public, own, pushes, deal.pushes[sight, rank], on_public)
    _spread(slopes, search.facts[level], OWN_FACTS, FACTS, on_public)
    if sight >= SIGHTS:
        _spread_sight(all_slopes, deal, sight)

"""Climbing the gradient from self-play, with Adam, while the heat and the step both fall."""

from typing import NamedTuple

import numpy as np

import viuda
from tools.stud_training.search import Tables, new_deal, new_search
from tools.stud_training.self_play import add_slopes
from viuda.cards.arrays import lookup_table
from viuda.compiling import kernel
from viuda.kernels.chance import kernel_seed, new_stream
from viuda.kernels.stud.betting_features import CHOICES, FACTS
from viuda.kernels.stud.card_features import TOP_MARK, rank_odds
from viuda.kernels.stud.rules import new_hand
from viuda.kernels.stud.strategy import HIDDEN, NETWORKS, OUTPUTS, network_for

DEALS_A_STEP = 32
FIRST_STEP, LAST_STEP = 4e-3, 2e-4
# Each step shrinks the weights by this share of its size, so that noise does not pile up in them.
DECAY = 0.01
# The heat starts at so many times its last value, which it reaches after this share of the steps.
HOTTER, COOLED = 4, 0.6
# The weights kept are the mean over this last share of the steps.
AVERAGED = 0.2

BIG_BLIND = 100
# Stacks in big blinds. A deal takes one at random.
STACKS = (2, 5, 9, 14, 20, 28, 38, 50, 60, 80, 100, 100, 100, 100, 150, 300)
LIMIT_STACKS = (2, 3, 5, 8, 12, 20, 30, 50, 50, 70, 100, 100, 100, 100, 150, 300)


class Part(NamedTuple):
    """Eight networks that learn together, and apart from the others."""

    limits: tuple[str, ...]
    tables: tuple[int, ...]
    steps: int
    last_heat: float  # in pots


def first_weights(seed):
    """Each fact starts as a straight line, so that marks seldom met lie between the others."""
    generator = np.random.RandomState(seed)  # whose numbers stay the same in every NumPy
    slopes = generator.normal(0, 0.15, (NETWORKS, FACTS, 1, HIDDEN))
    slopes[:, :4] *= 3  # The odds matter most.
    inputs = slopes * np.linspace(-1, 1, TOP_MARK + 1)[:, None]
    outputs = generator.normal(0, 0.03, (NETWORKS, CHOICES, HIDDEN))
    return np.concatenate([inputs.reshape(NETWORKS, OUTPUTS, -1), outputs], 1).astype(np.float32)


def train(weights, part, seed):
    """Train the part's networks in place."""
    starts = [_starts(part.limits, players) for players in part.tables]
    first = network_for(starts[0][1][0]) // 8 * 8
    slopes, deal, search, stream = np.zeros_like(weights), new_deal(), new_search(), new_stream()
    own, own_slopes = (array[first : first + 8].reshape(-1) for array in (weights, slopes))
    (drift, spread), total, counted = np.zeros((2, len(own)), np.float32), np.zeros(len(own)), 0
    for step in range(part.steps):
        done = step / part.steps
        heat = part.last_heat * HOTTER ** max(1 - done / COOLED, 0)
        tables, hands = starts[step % len(starts)]
        deals = kernel_seed(seed), step * DEALS_A_STEP, DEALS_A_STEP
        add_slopes(tables, weights, slopes, deal, search, hands, *deals, heat, stream)
        size = (FIRST_STEP + (LAST_STEP - FIRST_STEP) * done) * (1 - 0.999 ** (step + 1)) ** 0.5
        _climb(own, own_slopes, drift, spread, np.float32(size))
        if done >= 1 - AVERAGED and (part.steps - step) % 10 == 1:
            total, counted = total + own, counted + 1
    own[:] = total / counted


@kernel
def _climb(weights, slopes, drift, spread, size):
    # The small additions keep weights that are never met clear of slow, denormal numbers.
    tiny = np.float32(1e-12)
    for at in range(len(weights)):
        slope, slopes[at] = slopes[at], 0
        drift[at] += np.float32(0.2) * (slope + tiny - drift[at])
        spread[at] += np.float32(0.001) * (slope * slope + tiny - spread[at])
        climb = drift[at] / (np.sqrt(spread[at]) + np.float32(0.01))
        weights[at] += size * (climb - np.float32(DECAY) * weights[at])


def _starts(limits, players):
    """The tables for this many players, and hands to start from, half with uneven stacks."""
    generator, blinds, setups = np.random.RandomState(players), [BIG_BLIND // 2, BIG_BLIND], []
    for limit in limits:
        sizes = BIG_BLIND * np.array(LIMIT_STACKS if limit == "limit" else STACKS)
        for stack in sizes.repeat(8):
            # Between two players only the shorter stack counts.
            others = generator.choice(sizes, players) if players > 2 else [stack, 3 * stack]
            uneven = generator.permutation([stack, *others[1:]]).tolist()
            for stacks in ([int(stack)] * players, uneven):
                rules = {"limit": limit, "blinds": blinds, "stacks": stacks}
                setups.append(viuda.deal("stud", players, **rules).setup)
    ranker = setups[0].ranker
    tables = Tables(*rank_odds(ranker.deck, ranker.ace_low), lookup_table(ranker))
    return tables, np.array([new_hand(each) for each in setups])

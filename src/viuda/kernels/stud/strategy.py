"""The strategy that self-play found: small networks from the facts to the chance of each choice.

There is one for limit and one for the other two, for two players and for more, for each round,
and for having a bet to call or none. Each has one hidden layer. A fact has a row of weights at each
whole mark, and between two marks it takes a share of both.
"""

from functools import cache
from math import exp
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from viuda.compiling import kernel, whole
from viuda.kernels.chance import Stream, fraction
from viuda.kernels.stud.betting_features import (
    CHOICES,
    FACTS,
    NOT_OFFERED,
    judge_spot,
    offer_usual,
)
from viuda.kernels.stud.card_features import TOP_MARK, Facts, Growth, Odds, judge_holding
from viuda.kernels.stud.price import heed_price
from viuda.kernels.stud.rules import CALL, IS_LIMIT, PLAYERS, ROUND, TO_CALL, Hand, Numbers

Weights = NDArray[np.float32]
Chances = NDArray[np.float64]
Thought = tuple[Numbers, Chances, Facts, Weights]

FILE = Path(__file__).with_name("strategy.npz")

# A network has a row for each mark of each fact, and then one for each choice.
NETWORKS, OUTPUTS, HIDDEN = 32, FACTS * (TOP_MARK + 1), 64
# Training keeps every choice alive. In play, one that is this much rarer than the best is dropped.
_RAREST = 0.03
# A unit below nought passes on this share. With none, training loses most of the units for good.
LEAK = 0.125


@cache
def load_strategy(path: Path = FILE) -> Weights:
    with np.load(path) as file:
        return np.asarray(file["weights"], np.float32)


def new_thought() -> Thought:
    """Room for one decision: each choice's move and chance, the facts and the hidden layer."""
    moves, hidden = np.zeros(CHOICES, np.int64), np.zeros(HIDDEN, np.float32)
    return moves, np.zeros(CHOICES), np.zeros(FACTS), hidden


@kernel(inline=True)
def network_for(hand: Hand) -> int:
    table = 2 * hand[IS_LIMIT] + (hand[PLAYERS] > 2)
    return whole(8 * table + 2 * hand[ROUND] + (hand[TO_CALL] > 0))


@kernel(inline=True)
def rows_of(fact: int, mark: float) -> tuple[int, np.float32]:
    """The row below a fact's mark, and the share that goes to the row above."""
    below = min(whole(mark), TOP_MARK - 1)
    return (fact * (TOP_MARK + 1) + below) & 1023, np.float32(mark - below)


@kernel
def take_in(network: Weights, facts: Facts, first: int, end: int, hidden: Weights) -> None:
    """Set the hidden layer to the sum of the rows of some facts."""
    for unit in range(len(hidden)):
        hidden[unit] = 0
    for fact in range(first, end):
        row, share = rows_of(fact, facts[fact])
        low, high = network[row], network[row + 1]
        for unit in range(len(hidden)):
            hidden[unit] += low[unit] + share * (high[unit] - low[unit])


@kernel(inline=True)
def passed_on(unit: np.float32) -> np.float32:
    return max(unit, np.float32(LEAK) * unit)


@kernel(inline=True)
def to_chances(moves: Numbers, scores: Chances, rarest: float) -> None:
    """Turn the scores of the choices on offer into chances, by the softmax."""
    best, total = -1e30, 0.0
    for choice in range(CHOICES):
        if moves[choice] != NOT_OFFERED:
            best = max(best, scores[choice])
    for choice in range(CHOICES):
        weight = exp(scores[choice] - best) if moves[choice] != NOT_OFFERED else 0.0
        scores[choice] = weight * (weight >= rarest)
        total += scores[choice]
    for choice in range(CHOICES):
        scores[choice] *= 1 / total


@kernel
def weigh_offer(odds: Odds, growth: Growth, weights: Weights, hand: Hand, thought: Thought) -> None:
    """Fill in the chances of the thought's moves, from the cards that the seat to act has seen."""
    (moves, chances, facts, hidden), network = thought, weights[network_for(hand)]
    chance, is_dead = judge_holding(odds, growth, hand, facts)
    judge_spot(odds, growth, hand, moves, facts)
    take_in(network, facts, 0, FACTS, hidden)
    for choice in range(CHOICES):
        score = 0.0
        for unit in range(HIDDEN):
            score += passed_on(hidden[unit]) * network[OUTPUTS + choice, unit]
        chances[choice] = score
    to_chances(moves, chances, _RAREST)
    if hand[TO_CALL]:
        heed_price(hand, chance, is_dead, chances)


@kernel(inline=True)
def think(odds: Odds, growth: Growth, weights: Weights, hand: Hand, thought: Thought) -> None:
    """Fill in the usual moves, and the chance of each."""
    offer_usual(hand, thought[0])
    weigh_offer(odds, growth, weights, hand, thought)


@kernel
def drawn_move(
    odds: Odds, growth: Growth, weights: Weights, hand: Hand, thought: Thought, stream: Stream
) -> int:
    think(odds, growth, weights, hand, thought)
    moves, chances, aim = thought[0], thought[1], fraction(stream)
    for choice in range(CHOICES):
        aim -= chances[choice]
        if aim < 0:
            return whole(moves[choice])
    return CALL

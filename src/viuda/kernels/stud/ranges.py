"""What each opponent may hold, if they play much as the expert would in their seat."""

import numpy as np
from numpy.typing import NDArray

from viuda.compiling import kernel
from viuda.kernels.stud.betting_features import CHOICES
from viuda.kernels.stud.card_features import Growth, Odds
from viuda.kernels.stud.rules import (
    CALL,
    CARDS,
    LAST_ROUND,
    LIVE,
    PLAYERS,
    ROUND,
    TO_ACT,
    UNKNOWN,
    Hand,
    Numbers,
    cards_at,
    copy_hand,
)
from viuda.kernels.stud.strategy import Thought, Weights, think

Ranges = NDArray[np.float64]

# The log of a hand has a row for each move: the hand just before it, less its cards, then the move.
MOVE = CARDS

# People stray, so any move has this much weight with any cards, and a raise of another size counts.
_STRAY, _OTHER_SIZE = 0.02, 0.3


def holdings_among(unseen: Numbers, hand: Hand) -> tuple[Numbers, Numbers]:
    """The first and the last card of each holding in a range.

    Before the last round the last card means nothing. In it, a card with itself gets no weight.
    """
    if hand[ROUND] < LAST_ROUND:
        return unseen, unseen
    return unseen.repeat(len(unseen)), np.tile(unseen, len(unseen))


@kernel(inline=True)
def _last_cards(hand: Hand, size: int) -> int:
    return size if hand[ROUND] == LAST_ROUND else 1


@kernel
def read_range(
    odds: Odds,
    growth: Growth,
    strategy: Weights,
    known: Hand,
    seat: int,
    log: Numbers,
    unseen: Numbers,
    world: Hand,
    thought: Thought,
    weights: Ranges,
) -> None:
    """Weigh all that one opponent may hold. `known` has only the cards that the reader has seen."""
    size = len(unseen)
    lasts, down = _last_cards(known, size), cards_at(seat)
    copy_hand(known, world)
    # A view may have forgotten the up-cards of those who folded. They count as gone all along.
    remembered = 0
    for other in range(known[PLAYERS]):
        remembered |= (known[cards_at(other) + 1] != UNKNOWN) << other
    for at in range(size * lasts):
        first, last = divmod(at, lasts)
        world[down], world[down + 4] = unseen[first], unseen[last]
        weight = 1.0 if lasts == 1 or first != last else 0.0
        for number in range(len(log)):
            if weight and log[number, TO_ACT] == seat:
                for field in range(CARDS):
                    world[field] = log[number, field]
                world[LIVE] &= remembered
                think(odds, growth, strategy, world, thought)
                made, likelihood = log[number, MOVE], _STRAY
                for choice in range(CHOICES):
                    move, chance = thought[0][choice], thought[1][choice]
                    alike = 1.0 if move == made else _OTHER_SIZE * (min(move, made) > CALL)
                    likelihood += alike * chance
                weight *= likelihood
        weights[at] = weight

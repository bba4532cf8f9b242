"""What a seat may hold: the expert exactly, and an opponent if they play somewhat as it would."""

from math import sqrt

import numpy as np
from numpy.typing import NDArray

from viuda.compiling import kernel
from viuda.kernels.stud.betting_features import CHOICES, LARGE, SMALL, offer_usual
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
    raise_to,
)
from viuda.kernels.stud.strategy import Thought, Weights, weigh_offer

Ranges = NDArray[np.float64]

# The log of a hand has a row for each move: the hand just before it, less its cards, then the move.
MOVE = CARDS

# Any move has this much weight with any cards. The expert's seat may have been a person's earlier.
_STRAY, _OWN_STRAY = 0.02, 1e-4
# In training, bets below this share of the pot were offered as the small one.
_LARGEST_SMALL = 0.8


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


@kernel(inline=True)
def _offer_with(hand: Hand, made: int, moves: Numbers) -> None:
    """The usual moves, with a bet of any other size in place of the nearer one."""
    offer_usual(hand, moves)
    if made > CALL and made != moves[SMALL] and made != moves[LARGE]:
        moves[SMALL if made < min(raise_to(hand, _LARGEST_SMALL), moves[LARGE]) else LARGE] = made


@kernel
def read_range(
    odds: Odds,
    growth: Growth,
    strategy: Weights,
    known: Hand,
    seat: int,
    is_own: bool,
    log: Numbers,
    unseen: Numbers,
    world: Hand,
    thought: Thought,
    weights: Ranges,
) -> None:
    """Weigh all that a seat may hold. `known` has only the cards that everybody has seen.

    An opponent's moves are only half believed: each counts by the root of its chance. The solver
    answers a range sharply, so if it took them at their word, any cards could bet and be believed.
    """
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
                made, chance = log[number, MOVE], 0.0
                _offer_with(world, made, thought[0])
                weigh_offer(odds, growth, strategy, world, thought)
                for choice in range(CHOICES):
                    chance += (thought[0][choice] == made) * thought[1][choice]
                weight *= _OWN_STRAY + chance if is_own else sqrt(_STRAY + chance)
        weights[at] = weight

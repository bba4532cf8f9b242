"""The expert as the measures question it.

A subject is asked about the seat to act in a compiled hand, and is told the moves so far:

- `move(hand, moves, stream)` is its move.
- `replies(hand, moves, holdings)` maps moves to their chances, with a chance for each row
  of (first card, last card) that the seat might hold.
"""

from copy import copy

import numpy as np

import viuda
from viuda.compiling import kernel
from viuda.kernels.stud.betting_features import CHOICES
from viuda.kernels.stud.expert import Expert
from viuda.kernels.stud.rules import (
    CARDS,
    TO_ACT,
    cards_at,
    make_move,
    new_hand,
    next_turn,
)
from viuda.kernels.stud.strategy import new_thought, think

# The shares of the stack that seats have at an uneven table.
UNEVEN = (1, 0.1, 0.5, 0.2, 1)


def setup_for(players, limit, big_blinds=100, uneven=False):
    """Blinds of 5 and 10, so that bets are not rounded far from their share of the pot."""
    stacks = [int(10 * big_blinds * (share if uneven else 1)) for share in UNEVEN[:players]]
    return viuda.deal("stud", players, limit=limit, blinds=[5, 10], stacks=stacks).setup


@kernel
def _weigh_holdings(odds, growth, strategy, hand, thought, holdings, chances):
    at = cards_at(hand[TO_ACT])
    for row in range(len(holdings)):
        hand[at], hand[at + 4] = holdings[row, 0], holdings[row, 1]
        think(odds, growth, strategy, hand, thought)
        for choice in range(CHOICES):
            chances[choice, row] = thought[1][choice]


class Subject:
    """`opening` is the hand from which the moves count, if not its first turn."""

    def __init__(self, setup, strategy=None, opening=None):
        self.expert, self.thought = Expert(setup.ranker, strategy), new_thought()
        self.opening = new_hand(setup) if opening is None else opening
        self.up_cards, self.watchers = None, {}

    def _watcher(self, hand, moves):
        """An expert that has watched these moves. A deal's are kept, to solve no turn twice."""
        up_cards = hand[CARDS:].reshape(5, 5)[:, 1:4].tobytes()
        if up_cards != self.up_cards:
            opening = np.concatenate([self.opening[:CARDS], hand[CARDS:]])
            next_turn(opening)
            self.up_cards, self.watchers = up_cards, {(): (copy(self.expert), opening)}
        moves, seat = tuple(moves), hand[TO_ACT]
        if moves not in self.watchers:
            expert, before = self._watcher(hand, moves[:-1]), self.watchers[moves[:-1]][1]
            expert.endgame(before, seat)
            expert, after = copy(expert), before.copy()
            expert.watch(before, moves[-1])
            make_move(after, moves[-1])
            self.watchers[moves] = expert, after
        return self.watchers[moves][0]

    def move(self, hand, moves, stream):
        return self._watcher(hand, moves).move(hand, stream)

    def replies(self, hand, moves, holdings):
        if endgame := self._watcher(hand, moves).endgame(hand, hand[TO_ACT]):
            listed, chances = endgame.strategy()
            rows = endgame.duel.rows_of(hand[TO_ACT], hand)[holdings[:, 0], holdings[:, 1]]
        else:
            rows, chances = slice(None), np.empty((CHOICES, len(holdings)))
            _weigh_holdings(*self.expert.tables, hand.copy(), self.thought, holdings, chances)
            listed = self.thought[0].tolist()
        return dict(zip(listed, chances[:, rows].astype(float), strict=True))

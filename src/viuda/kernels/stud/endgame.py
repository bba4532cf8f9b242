"""The last two rounds between two players, solved at the table with the real cards.

Each solves it for themselves, but from only what both have seen. In the third round a holding is a
first card. In the last it is a pair of ranks, or a pair of ranks that makes a flush.
"""

from typing import NamedTuple

import numpy as np

from viuda.cards.arrays import Lookup, card_key, key_strength
from viuda.compiling import kernel
from viuda.kernels.stud.betting_tree import new_tree
from viuda.kernels.stud.cfr import (
    COUNT,
    DEAL,
    FIRST,
    KIND,
    MOVE,
    WIDTH,
    Cards,
    Rows,
    new_rows,
    solve,
)
from viuda.kernels.stud.price import folds_kept
from viuda.kernels.stud.rules import (
    LAST_ROUND,
    LIVE,
    ROUND,
    TO_ACT,
    TO_CALL,
    Hand,
    Numbers,
    cards_at,
    make_move,
)

_STEPS = 80
# A player may hold anything, however they have played: each holding gets this share of the mean.
# The solver knows how it has played itself, and has only enough doubt to answer with any cards.
_DOUBT, _OWN_DOUBT = 0.02, 0.002
# A move this rare is what is left of the solver's first guesses, and is not made.
_RAREST = 0.005


def is_endgame(hand: Hand) -> bool:
    return bool(hand[ROUND] >= LAST_ROUND - 1 and int(hand[LIVE]).bit_count() == 2)


class Duel(NamedTuple):
    """Two seats and their cards. `rows` is by player, third or last round, first card and last."""

    seats: tuple[int, int]
    solver: int  # the seat that plays by the solution
    rows: Numbers
    cards: Cards

    def rows_of(self, seat: int, hand: Hand) -> Numbers:
        """The row of each of a seat's holdings in this round, by first card and last card."""
        return np.asarray(self.rows[self.seats.index(seat), int(hand[ROUND] == LAST_ROUND)])

    def odds(self, hand: Hand) -> Rows:
        """For each row of the seat to act, its share of a showdown against any cards."""
        player, cards = self.seats.index(hand[TO_ACT]), self.cards
        met, lead = cards.meeting[player].sum(axis=0), cards.winning[player].sum(axis=0)
        if hand[ROUND] < LAST_ROUND:
            met, lead = met @ cards.undealing[player], lead @ cards.undealing[player]
        return np.asarray((1 + lead / met.clip(1e-6)) / 2)


@kernel
def _strengths(table: Lookup, hand: Hand, seat: int, unseen: Numbers, strengths: Numbers) -> None:
    showing = 0
    for place in range(1, 4):
        showing += card_key(table, hand[cards_at(seat) + place])
    for first in range(len(unseen)):
        for last in range(len(unseen)):
            key = showing + card_key(table, unseen[first]) + card_key(table, unseen[last])
            strengths[first, last] = key_strength(table, key) if first != last else 0


def new_duel(table: Lookup, hand: Hand, solver: int, unseen: Numbers) -> Duel:
    """`unseen` are the cards that nobody has shown."""
    first, second = (seat for seat in range(5) if hand[LIVE] >> seat & 1)
    size, places = len(unseen), np.arange(len(unseen))
    rows, made = np.zeros((2, 2, 52, 52), np.int64), np.empty((size, size), np.int64)
    rows[:, 0, unseen] = places[:, None]
    pairs = places[:, None] != places
    counts, strengths, kinds = np.zeros((2, WIDTH, WIDTH)), np.zeros((2, WIDTH)), []
    for player, seat in enumerate((first, second)):
        _strengths(table, hand, seat, unseen, made)
        # Holdings of one strength have the same ranks. If there are too many, the weakest share.
        levels = np.unique(made[pairs])[-WIDTH:]
        kind = np.searchsorted(levels, made)
        rows[player, 1, unseen[:, None], unseen], strengths[player, : len(levels)] = kind, levels
        counts[player] = _tally(np.nonzero(pairs)[0], kind[pairs])
        kinds.append(kind[pairs])
    # Pairs of holdings, less those that share a card. Those that share both were taken off twice.
    sizes = counts.sum(axis=1)
    apart = np.outer(*sizes) - 4 * counts[0].T @ counts[1] + 2 * _tally(*kinds)
    lead = np.sign(strengths[0][:, None] - strengths[1])
    each = np.maximum(sizes, 1)[:, None, :]
    dealing, undealing, meeting, winning = matrices = new_rows(4, 2, WIDTH)
    matrices[:] = (
        counts / each,
        counts.transpose(0, 2, 1) / (size - 1),
        np.array([apart.T, apart]) / each,
        np.array([(apart * lead).T, -apart * lead]) / each,
    )
    cards = Cards(dealing, undealing, meeting, winning, np.count_nonzero(sizes, axis=1))
    return Duel((first, second), solver, rows, cards)


def _tally(rows: Numbers, columns: Numbers) -> Numbers:
    return np.bincount(rows * WIDTH + columns, minlength=WIDTH * WIDTH).reshape(WIDTH, WIDTH)


class Endgame(NamedTuple):
    """A turn in a solved tree. `reach` and `values` are by player, node and holding."""

    duel: Duel
    hand: Hand
    node: int
    tree: Numbers
    chances: Rows
    reach: Rows
    values: Rows

    def after(self, move: int) -> "Endgame":
        """The next turn, after any legal move that does not end the betting."""
        hand = self.hand.copy()
        make_move(hand, move)
        node = self._children().get(move)
        if node is None:
            return self._answer(hand)
        if self.tree[node, KIND] == DEAL:
            return begin(self.duel, hand, self.reach[:, self.tree[node, FIRST]])
        return self._replace(hand=hand, node=node)

    def strategy(self) -> tuple[list[int], Rows]:
        """The moves, and the chance of each by holding."""
        children = self._children()
        chances = self.chances[list(children.values())]
        chances *= chances >= _RAREST
        return list(children), chances / chances.sum(axis=0)

    def range_of(self, seat: int) -> Rows:
        """How likely the seat was to play so, by first card and last card."""
        reach = self.reach[self.duel.seats.index(seat), self.node]
        weights = reach[self.duel.rows_of(seat, self.hand)]
        return np.asarray(weights * (1 - np.eye(52) * (self.hand[ROUND] == LAST_ROUND)))

    def _answer(self, raised: Hand) -> "Endgame":
        """Solve what follows a raise that the tree lacks.

        With each holding, the raiser may choose between that raise and what this turn was worth to
        them. So the answer leaves them nothing to gain by it, as far as any answer can.
        """
        raiser, reach = int(self.tree[self.node, KIND]), self.reach[:, self.node].copy()
        scale = reach[1 - raiser].max()
        reach[raiser] = _doubted(self.duel, raiser, reach[raiser])
        reach[1 - raiser] /= scale
        tree, way_out = new_tree(raised, self.duel.seats, raiser), self.values[raiser, self.node]
        return _solved(self.duel, raised, reach.clip(1e-6), tree, 2, way_out / scale)

    def _children(self) -> dict[int, int]:
        first, count = self.tree[self.node, FIRST], self.tree[self.node, COUNT]
        return {int(self.tree[node, MOVE]): node for node in range(first, first + count)}


def begin(duel: Duel, hand: Hand, reach: Rows) -> Endgame:
    """Solve from this turn, given how likely each player was to get here with each holding."""
    doubted = np.array([_doubted(duel, player, each) for player, each in enumerate(reach)])
    return _solved(duel, hand, doubted, new_tree(hand, duel.seats), 0, 0)


def _doubted(duel: Duel, player: int, reach: Rows) -> Rows:
    reach, doubt = reach / reach.max(), _OWN_DOUBT if duel.seats[player] == duel.solver else _DOUBT
    return np.asarray(reach + doubt * reach.sum() / np.count_nonzero(reach), np.float32)


def _solved(
    duel: Duel, hand: Hand, root: Rows, tree: Numbers, node: int, way_out: Rows | float
) -> Endgame:
    """`hand` is the turn at `node`."""
    space = new_rows(8, len(tree))
    chances, reach, values = space[0], space[1:3], space[3:5]
    reach[:, 0], values[:, 1] = root, way_out
    solve(tree, duel.cards, _STEPS, chances, reach, values, space[5:])
    if hand[TO_CALL]:
        fold, sums = tree[node, FIRST], space[6]
        kept = np.array([folds_kept(hand, chance) for chance in duel.odds(hand).tolist()])
        sums[fold + 1] += sums[fold] * (1 - kept)
        sums[fold] *= kept
        # With no more steps, this only works the chances, reach and values out from the sums.
        solve(tree, duel.cards, 0, chances, reach, values, space[5:])
    return Endgame(duel, hand, node, tree, chances, reach, values)

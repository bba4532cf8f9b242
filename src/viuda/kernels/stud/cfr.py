"""Solving a small betting tree between two players, by counterfactual regret minimisation.

This is CFR+ with discounting (Brown and Sandholm, arXiv 1809.04040), over all holdings at once.
Every row of numbers here has one for each holding. `endgame.py` says what a holding is.
"""

from math import prod
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from viuda.compiling import kernel
from viuda.kernels.stud.rules import Numbers

Rows = NDArray[np.float32]

WIDTH = 48

# A tree has a row for each node, parents first. A node's children are COUNT rows from FIRST on.
KIND, MOVE, FIRST, COUNT, STAKE = range(5)
FIELDS = 5
# The kinds 0 and 1 are the two players' turns. At a DEAL each gets their last card. Once one has
# FOLDED the first player wins STAKE, and at a SHOWDOWN the better hand does.
# The values of a WAY_OUT are given.
DEAL, FOLDED, SHOWDOWN, WAY_OUT = range(2, 6)

# Each move keeps this chance, so that a line of play that nobody wants still gets a sound answer.
_TREMBLE = 1e-4


class Cards(NamedTuple):
    """Matrices, for each player. A row of numbers times a matrix gives another such row."""

    dealing: Rows  # from the chances of first cards to those of holdings
    undealing: Rows  # from the values of holdings to those of first cards
    meeting: Rows  # from the other's chances to how often each holding meets them
    winning: Rows  # the same, but counting a loss as -1 and a tie as 0
    sizes: Numbers  # how many holdings there are


def new_rows(*shape: int) -> Rows:
    """Zeros that start on a cache line, as the processor's widest vectors like them to."""
    size = prod(shape) * WIDTH
    room = np.zeros(size + 16, np.float32)
    return room[-room.ctypes.data % 64 // 4 :][:size].reshape(*shape, WIDTH)


@kernel(inline=True)
def _multiply(row: Rows, matrix: Rows, size: int, factor: float, product: Rows) -> None:
    for at in range(WIDTH):
        product[at] = 0
    for step in range(size + 3 >> 2):
        at = 4 * step & 63
        a, b, c, d = row[at], row[at + 1], row[at + 2], row[at + 3]
        for to in range(WIDTH):
            half = a * matrix[at, to] + b * matrix[at + 1, to]
            product[to] += half + (c * matrix[at + 2, to] + d * matrix[at + 3, to])
    for at in range(WIDTH):
        product[at] *= np.float32(factor)


@kernel
def _reach_forward(tree: Numbers, cards: Cards, player: int, chances: Rows, reach: Rows) -> None:
    """From the root's, fill in the chance that one player plays to each node."""
    for node in range(len(tree)):
        kind, first, before = tree[node, KIND], tree[node, FIRST], reach[node]
        for child in range(first, first + tree[node, COUNT]):
            after, chance = reach[child], chances[child]
            if kind == DEAL:
                _multiply(before, cards.dealing[player], 32, 1.0, after)
            elif kind == player:
                for at in range(WIDTH):
                    after[at] = before[at] * chance[at]
            else:
                for at in range(WIDTH):
                    after[at] = before[at]


@kernel
def _value_backward(
    tree: Numbers, cards: Cards, player: int, chances: Rows, theirs: Rows, values: Rows
) -> None:
    """Fill in what one player wins from each node on, times the other's chance to play to it."""
    own, other = cards.sizes[player], cards.sizes[1 - player]
    for node in range(len(tree) - 1, -1, -1):
        kind, first, stake = tree[node, KIND], tree[node, FIRST], tree[node, STAKE]
        value = values[node]
        if kind == FOLDED:
            _multiply(theirs[node], cards.meeting[player], other, stake * (1 - 2 * player), value)
        elif kind == SHOWDOWN:
            _multiply(theirs[node], cards.winning[player], other, stake, value)
        elif kind == DEAL:
            _multiply(values[first], cards.undealing[player], own, 1.0, value)
        elif kind != WAY_OUT:
            for at in range(WIDTH):
                value[at] = 0
            for child in range(first, first + tree[node, COUNT]):
                after, chance = values[child], chances[child]
                if kind == player:
                    for at in range(WIDTH):
                        value[at] += chance[at] * after[at]
                else:
                    for at in range(WIDTH):
                        value[at] += after[at]


@kernel
def _share_out(tree: Numbers, node: int, weights: Rows, chances: Rows, total: Rows) -> None:
    """Give the node's moves chances in proportion to their weights."""
    first, count = tree[node, FIRST], tree[node, COUNT]
    tiny, tremble = np.float32(1e-25), np.float32(_TREMBLE)
    for at in range(WIDTH):
        total[at] = np.float32(count) * tiny
    for child in range(first, first + count):
        weight = weights[child]
        for at in range(WIDTH):
            total[at] += weight[at]
    for at in range(WIDTH):
        total[at] = np.float32(1 - count * _TREMBLE) / total[at]
    for child in range(first, first + count):
        weight, chance = weights[child], chances[child]
        for at in range(WIDTH):
            chance[at] = (weight[at] + tiny) * total[at] + tremble


@kernel
def solve(
    tree: Numbers, cards: Cards, steps: int, chances: Rows, reach: Rows, values: Rows, room: Rows
) -> None:
    """Fill in the chance of each node's move, and each player's reach and values by that strategy.

    The root's reach and the values of any WAY_OUT are given. `room` is zeros to work in.
    """
    regrets, sums, total = room[0], room[1], room[2, 0]
    for node in range(len(tree)):
        if tree[node, KIND] < DEAL:
            _share_out(tree, node, regrets, chances, total)
    for turn in range(2 * steps):
        player, step = turn & 1, (turn >> 1) + 1.0
        kept, weight = np.float32(1 - 1 / (step**1.5 + 1)), np.float32(step**3)
        theirs, own = reach[1 - player], values[player]
        _reach_forward(tree, cards, 1 - player, chances, theirs)
        _value_backward(tree, cards, player, chances, theirs, own)
        for node in range(len(tree)):
            kind, first, mean = tree[node, KIND], tree[node, FIRST], own[node]
            for child in range(first, first + tree[node, COUNT]):
                if kind == player:
                    regret, value = regrets[child], own[child]
                    for at in range(WIDTH):
                        regret[at] = max(kept * regret[at] + value[at] - mean[at], np.float32(0))
                elif kind == 1 - player:
                    summed, there = sums[child], theirs[child]
                    for at in range(WIDTH):
                        summed[at] += weight * there[at]
            if kind == player:
                _share_out(tree, node, regrets, chances, total)
    for node in range(len(tree)):
        if tree[node, KIND] < DEAL:
            _share_out(tree, node, sums, chances, total)
    for player in range(2):
        _reach_forward(tree, cards, 1 - player, chances, reach[1 - player])
        _value_backward(tree, cards, player, chances, reach[1 - player], values[player])

"""The rest of a hand between two players, as a tree of bets for the solver.

No card is dealt face up after the third round, so the tree has no branch for cards.
"""

import numpy as np

from viuda.compiling import kernel
from viuda.kernels.stud.betting_features import CHOICES, LARGE, NOT_OFFERED, SMALL, offer_usual
from viuda.kernels.stud.cfr import (
    COUNT,
    DEAL,
    FIELDS,
    FIRST,
    FOLDED,
    KIND,
    MOVE,
    SHOWDOWN,
    STAKE,
    WAY_OUT,
)
from viuda.kernels.stud.rules import (
    CALL,
    FOLD,
    IS_LIMIT,
    LAST_ROUND,
    LIVE,
    NOBODY,
    POT,
    PUT_IN,
    RAISES,
    ROUND,
    SIZE,
    TO_ACT,
    Hand,
    Numbers,
    copy_hand,
    make_move,
    raise_to,
)

# The most bets and raises in a round, and in the third without a limit. Seen from the third round,
# the last is only a sketch, since it is solved again when it comes.
_MOST_BETS, _MOST_IN_THIRD, _MOST_SKETCHED = 4, 3, 2
_OVERBET = 3.0  # pots
# The largest tree has 246: 13 ways into the last round, of 16 nodes each, and 38 before it.
_MOST_NODES = 400


def new_tree(hand: Hand, seats: tuple[int, int], strayed: int | None = None) -> Numbers:
    """The tree from this turn on.

    After a raise that the last tree lacked, it begins a step earlier: player number `strayed` takes
    either a WAY_OUT, at node 1, or that raise, at node 2.
    """
    tree, hands = np.zeros((_MOST_NODES, FIELDS), np.int64), np.empty((_MOST_NODES, SIZE), np.int64)
    root = 0
    if strayed is not None:
        tree[0, [KIND, FIRST, COUNT]], tree[1, KIND], root = (strayed, 1, 2), WAY_OUT, 2
    hands[root] = hand
    return tree[: _grow(tree, hands, root, *seats, np.zeros(CHOICES + 1, np.int64))]


@kernel(inline=True)
def _list_moves(hand: Hand, root: Hand, moves: Numbers) -> None:
    offer_usual(hand, moves)
    round = hand[ROUND] & 3
    bets, sketch = hand[RAISES + round], round != root[ROUND]
    most = _MOST_BETS if hand[IS_LIMIT] or round == LAST_ROUND else _MOST_IN_THIRD
    if bets >= (_MOST_SKETCHED if sketch else max(most, root[RAISES + round] + 2)):
        moves[LARGE] = NOT_OFFERED
    if sketch or moves[LARGE] == NOT_OFFERED or (bets and round < LAST_ROUND):
        moves[SMALL] = NOT_OFFERED
    overbet = raise_to(hand, _OVERBET)
    wanted = round == LAST_ROUND and not sketch and not bets and overbet > moves[LARGE] > CALL
    moves[CHOICES] = overbet if wanted else NOT_OFFERED


@kernel
def _grow(tree: Numbers, hands: Numbers, root: int, first: int, second: int, moves: Numbers) -> int:
    """Returns the number of nodes."""
    node, size = root, root + 1
    while node < size:
        hand, tree[node, FIRST] = hands[node], size
        if tree[node, KIND] == DEAL:
            copy_hand(hand, hands[size])
            size += 1
        elif hand[TO_ACT] == NOBODY:
            # Counting the chips of those who folded as half each's makes the game zero-sum.
            stake = hand[POT] - abs(hand[PUT_IN + first] - hand[PUT_IN + second])
            both = hand[LIVE] & hand[LIVE] - 1
            tree[node, KIND] = SHOWDOWN if both else FOLDED
            tree[node, STAKE] = stake if hand[LIVE] >> first & 1 else -stake
        else:
            tree[node, KIND] = hand[TO_ACT] == second
            _list_moves(hand, hands[root], moves)
            for move in moves:
                if move != NOT_OFFERED:
                    copy_hand(hand, hands[size])
                    make_move(hands[size], move)
                    ends = hands[size, ROUND] != hand[ROUND] or move == FOLD
                    tree[size, MOVE] = move
                    tree[size, KIND] = DEAL * (ends and hand[ROUND] < LAST_ROUND)
                    size += 1
        tree[node, COUNT] = size - tree[node, FIRST]
        node += 1
    return size

"""Playing a move out to the end of the hand, in worlds that fit what its maker has seen."""

from viuda.cards.arrays import Lookup
from viuda.compiling import kernel
from viuda.kernels.chance import Stream, fraction, start
from viuda.kernels.stud.card_features import Growth, Odds
from viuda.kernels.stud.cfr import COUNT, DEAL, FIRST, KIND, MOVE, Rows
from viuda.kernels.stud.ranges import Ranges, imagine
from viuda.kernels.stud.rules import (
    FOLD,
    LAST_ROUND,
    NOBODY,
    ROUND,
    TO_ACT,
    Hand,
    Numbers,
    cards_at,
    make_move,
    share_pots,
)
from viuda.kernels.stud.strategy import Thought, Weights, drawn_move


@kernel
def imagine_worlds(
    known: Hand, ranges: Ranges, unseen: Numbers, worlds: Numbers, deck: Numbers, stream: Stream
) -> None:
    for number in range(len(worlds)):
        imagine(known, ranges, unseen, worlds[number], deck, stream)


@kernel
def play_by_strategy(
    odds: Odds,
    growth: Growth,
    strategy: Weights,
    thought: Thought,
    table: Lookup,
    hands: Numbers,
    first_move: int,
    luck: int,
    stream: Stream,
) -> None:
    """Play each hand on until it ends, or until the seat now to act would fold."""
    for number in range(len(hands)):
        hand, move, you = hands[number], first_move, hands[number, TO_ACT]
        start(stream, luck, number)
        while move != FOLD or hand[TO_ACT] != you:
            make_move(hand, move)
            if hand[TO_ACT] == NOBODY:
                share_pots(table, hand)
                break
            move = drawn_move(odds, growth, strategy, hand, thought, stream)


@kernel
def play_by_tree(
    tree: Numbers,
    chances: Rows,
    rows: Numbers,
    first_node: int,
    table: Lookup,
    hands: Numbers,
    first_move: int,
    luck: int,
    stream: Stream,
) -> None:
    """The same in an endgame, where the first move leads to `first_node`."""
    for number in range(len(hands)):
        hand, move, you, node = hands[number], first_move, hands[number, TO_ACT], first_node
        start(stream, luck, number)
        while move != FOLD or hand[TO_ACT] != you:
            make_move(hand, move)
            if hand[TO_ACT] == NOBODY:
                share_pots(table, hand)
                break
            node = tree[node, FIRST] if tree[node, KIND] == DEAL else node
            at, last_round = cards_at(hand[TO_ACT]), int(hand[ROUND] == LAST_ROUND)
            row = rows[tree[node, KIND], last_round, hand[at], hand[at + 4]]
            node, last = tree[node, FIRST], tree[node, FIRST] + tree[node, COUNT] - 1
            aim = fraction(stream) - chances[node, row]
            while aim >= 0 and node < last:
                node += 1
                aim -= chances[node, row]
            move = tree[node, MOVE]

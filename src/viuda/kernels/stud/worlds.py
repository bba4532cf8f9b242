"""Playing a move out to the end of the hand, in worlds that fit what its maker has seen."""

from viuda.cards.arrays import Lookup
from viuda.compiling import kernel
from viuda.kernels.chance import Stream, below, draw, fraction, start
from viuda.kernels.stud.card_features import Growth, Odds
from viuda.kernels.stud.cfr import COUNT, DEAL, FIRST, KIND, MOVE, Rows
from viuda.kernels.stud.ranges import Ranges
from viuda.kernels.stud.rules import (
    FOLD,
    LAST_ROUND,
    LIVE,
    NOBODY,
    PLAYERS,
    ROUND,
    TO_ACT,
    Hand,
    Numbers,
    cards_at,
    copy_hand,
    make_move,
    share_pots,
)
from viuda.kernels.stud.simulation import EXPERT, STEADY, chosen_move, steady_move, winning_chance
from viuda.kernels.stud.strategy import Thought, Weights, drawn_move

# Two opponents may both seem sure to hold one card. After so many clashes, any card will do.
_MOST_TRIES = 200


@kernel(inline=True)
def _picked(totals: Ranges, stream: Stream) -> int:
    low, high = 0, len(totals) - 1
    aim = fraction(stream) * totals[high]
    while low < high:
        middle = (low + high) >> 1
        low, high = (low, middle) if totals[middle] > aim else (middle + 1, high)
    return low


@kernel
def _hold_cards(
    ranges: Ranges, holdings: Numbers, world: Hand, styles: Numbers, stream: Stream
) -> int:
    """Give each opponent a style and a holding, and return the cards that this took, as bits."""
    seat = taken = tries = 0
    while seat < world[PLAYERS]:
        if ranges[seat, -1] > 0:
            styles[seat], at = divmod(_picked(ranges[seat], stream), holdings.shape[1])
            at = at if tries < _MOST_TRIES else below(stream, holdings.shape[1])
            first, last = holdings[0, at], holdings[1, at]
            has_last = (world[ROUND] == LAST_ROUND) & (world[LIVE] >> seat & 1)
            cards = 1 << first | has_last << last
            if cards & taken or (has_last and first == last):
                # Drawing only this seat again would give the earlier ones the pick of the cards.
                seat, taken, tries = 0, 0, tries + 1
                continue
            taken |= cards
            world[cards_at(seat)], world[cards_at(seat) + 4] = first, last
        seat += 1
    return taken


@kernel
def imagine_worlds(
    known: Hand,
    ranges: Ranges,
    holdings: Numbers,
    unseen: Numbers,
    worlds: Numbers,
    styles: Numbers,
    deck: Numbers,
    stream: Stream,
) -> None:
    """Fill in every card still in play that the seat to act has not seen, and who plays how.

    `ranges` has, for each seat, the running total of the weights of each style with each holding.
    """
    for number in range(len(worlds)):
        world, left, drawn = worlds[number], 0, 0
        copy_hand(known, world)
        taken = _hold_cards(ranges, holdings, world, styles[number], stream)
        for card in unseen:
            deck[left] = card
            left += 1 - (taken >> card & 1)
        for seat in range(known[PLAYERS]):
            for place in range(known[ROUND] + 2, 5 * (known[LIVE] >> seat & 1)):
                world[cards_at(seat) + place] = draw(stream, deck, drawn, left)
                drawn += 1


@kernel
def play_by_styles(
    odds: Odds,
    growth: Growth,
    strategy: Weights,
    thought: Thought,
    table: Lookup,
    room: Numbers,
    styles: Numbers,
    estimates: Ranges,
    hands: Numbers,
    first_move: int,
    luck: int,
    stream: Stream,
) -> None:
    """Play each hand on until it ends, or until the seat now to act would fold.

    Most of the time would go on the samples of `steady`. So `estimates`, which starts as zeros,
    keeps for each world, seat and round who was still in and the chance that it came to.
    """
    for number in range(len(hands)):
        hand, move, you = hands[number], first_move, hands[number, TO_ACT]
        start(stream, luck, number)
        while move != FOLD or hand[TO_ACT] != you:
            make_move(hand, move)
            if hand[TO_ACT] == NOBODY:
                share_pots(table, hand)
                break
            style = styles[number, hand[TO_ACT]]
            if style == EXPERT:
                move = drawn_move(odds, growth, strategy, hand, thought, stream)
            elif style == STEADY:
                kept = estimates[number, hand[TO_ACT], hand[ROUND]]
                if kept[0] != hand[LIVE]:
                    kept[0], kept[1] = hand[LIVE], winning_chance(table, hand, room, stream)
                move = steady_move(hand, kept[1])
            else:
                move = chosen_move(table, hand, style, room, stream)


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
    """The same between two experts in an endgame, where the first move leads to `first_node`."""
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
            player = tree[node, KIND]
            row = rows[player, last_round, hand[at], hand[at + 4]]
            node, last = tree[node, FIRST], tree[node, FIRST] + tree[node, COUNT] - 1
            aim = fraction(stream) - chances[player, node, row]
            while aim >= 0 and node < last:
                node += 1
                aim -= chances[player, node, row]
            move = tree[node, MOVE]

"""Which two cards to play in stud: what staying in gains over a fold, at a seat's first turn.

Four players follow the expert's learnt strategy throughout, without its solver, which is too slow
for so many hands. Gains are in big blinds.
"""

import numpy as np

import viuda
from benchmarks.strategy.first_turns import SEED
from viuda.cards.arrays import lookup_table
from viuda.compiling import kernel
from viuda.games.stud.betting import NOT_ACTED
from viuda.kernels.chance import fraction, kernel_seed, new_stream
from viuda.kernels.stud.betting_features import CALLS, CHOICES, FOLDS
from viuda.kernels.stud.expert import Expert
from viuda.kernels.stud.rules import (
    BIG_BLIND,
    CALL,
    FACED,
    LIVE,
    NOBODY,
    RAISES,
    ROUND,
    STACKS,
    TO_ACT,
    cards_at,
    copy_hand,
    make_move,
    new_hand,
)
from viuda.kernels.stud.simulation import EXPERT, deal_hand, new_room
from viuda.kernels.stud.strategy import drawn_move, new_thought, think
from viuda.kernels.stud.worlds import play_by_styles

DEALS = 400_000
PLACES = ("first", "button", "small blind", "raised", "raised, big blind")
# Each is measured against the highest up-card of the others who are still in.
HANDS = ("high pair", "low pair", "down above", "down level", "up above", "up level", "below")
MOST_SHOWING = 2


@kernel
def _place(hand):
    """An index into PLACES, or -1. The blinds are seats 0 and 1, and the button is seat 3."""
    you = hand[TO_ACT]
    if hand[RAISES]:
        return (4 if you == 1 else 3) if hand[RAISES] == 1 else -1
    place = (you + 2) % 4
    all_folded = hand[LIVE] == (0b1111, 0b1011, 0b0011, 0)[place]
    return place if all_folded else -1


@kernel
def _holding(hand):
    """An index into HANDS, and how many cards of its ranks the others have shown."""
    you, best, showing = hand[TO_ACT], 0, 0
    down, up = hand[cards_at(you)] >> 2, hand[cards_at(you) + 1] >> 2
    for seat in range(4):
        if seat != you:
            rank = hand[cards_at(seat) + 1] >> 2
            best = max(best, rank * (hand[LIVE] >> seat & 1))
            showing += rank in (down, up)
    if down == up:
        kind = 0 if down >= best else 1
    elif max(down, up) < best:
        kind = 6
    elif down > best or up > best:
        kind = 2 if down > best else 4
    else:
        kind = 3 if down == best else 5
    return kind, min(showing, MOST_SHOWING)


@kernel
def _staying_in(moves, chances, stream):
    """The strategy's move, given that it does not fold. If it always does, a call."""
    aim = fraction(stream) * (1 - chances[FOLDS])
    for choice in range(CALLS, CHOICES):
        aim -= chances[choice]
        if aim < 0:
            return moves[choice]
    return CALL


@kernel
def _add_up(
    odds, growth, weights, thought, table, fresh, seed, room, styles, estimates, stream, aside, sums
):
    """For each cell: the turns, the chances of staying in, the gains and their squares."""
    hand, tried = room[0], room[2:3]
    for number in range(DEALS):
        deal_hand(fresh, seed, 4 * number, room, stream)
        while hand[TO_ACT] != NOBODY and hand[ROUND] == 0:
            you, place = hand[TO_ACT], _place(hand)
            if hand[FACED + you] == NOT_ACTED and place >= 0:
                think(odds, growth, weights, hand, thought)
                stays, move = 1 - thought[1][FOLDS], _staying_in(thought[0], thought[1], stream)
                copy_hand(hand, tried[0])
                luck = 4 * number + you
                play_by_styles(
                    odds,
                    growth,
                    weights,
                    thought,
                    table,
                    room,
                    styles,
                    estimates,
                    tried,
                    move,
                    luck,
                    aside,
                )
                gain = (tried[0, STACKS + you] - hand[STACKS + you]) / hand[BIG_BLIND]
                kind, showing = _holding(hand)
                for at, amount in enumerate((1.0, stays, gain, gain * gain)):
                    sums[place, kind, showing, at] += amount
            make_move(hand, drawn_move(odds, growth, weights, hand, thought, stream))


def _figures(turns, stays, gains, squares):
    mean = gains / turns
    interval = 1.96 * np.sqrt((squares / turns - mean**2) / (turns - 1))
    plays, *gain = (round(float(each), 4) for each in (stays / turns, mean, interval))
    return {"plays": plays, "gain": gain}


def stud_starts():
    starts, showing = [], []
    for limit in ("limit", "no-limit"):
        setup = viuda.deal("stud", 4, limit=limit, blinds=[5, 10], stack=1000).setup
        sums = np.zeros((len(PLACES), len(HANDS), MOST_SHOWING + 1, 4))
        player = *Expert(setup.ranker).tables, new_thought(), lookup_table(setup.ranker)
        streams = new_stream(), new_stream()
        experts = np.full((1, 5), EXPERT), np.zeros((1, 5, 4, 2))
        _add_up(*player, new_hand(setup), kernel_seed(SEED), new_room(), *experts, *streams, sums)
        for place, by_hand in zip(PLACES, sums, strict=True):
            for hand, cells in zip(HANDS, by_hand, strict=True):
                named = {"limit": limit, "place": place, "hand": hand}
                starts.append(named | _figures(*cells.sum(axis=0)))
                if (limit, place) == ("limit", "first"):
                    counted = (each for each in enumerate(cells) if each[1][0] > 999)
                    showing += [named | {"showing": n} | _figures(*cell) for n, cell in counted]
    return {"stud_starts": starts, "stud_showing": showing}

"""A seat's first turn, played both ways in the same deals: keeping the hand, and playing on."""

from typing import NamedTuple

import numpy as np

from viuda.cards.arrays import key_strength, lookup_table
from viuda.compiling import kernel
from viuda.games import find_game
from viuda.kernels.chance import new_stream, start
from viuda.kernels.widow.layout import (
    CLOSED_PASSING,
    KNOCK,
    KNOCKER,
    MOVES_MADE,
    NOBODY,
    OPEN,
    PASS,
    SWAP,
    TAKE,
    TO_ACT,
    WIDOW,
    new_deal,
)
from viuda.kernels.widow.plain_bots import STEADY, chosen_move, play_out, swap_strength
from viuda.kernels.widow.rules import copy_deal, deal_cards, hand_at, make_move, pile_key

SEED = 1


class FirstTurns(NamedTuple):
    """An entry for each deal in which nobody had knocked before the seat's first turn."""

    strength: np.ndarray
    is_open: np.ndarray
    can_improve: np.ndarray
    keeping_pays: np.ndarray
    playing_pays: np.ndarray

    def where(self, chosen):
        return FirstTurns(*(column[chosen] for column in self))


def first_turns(game, players, wild, seat, opponents, deals):
    """To play on is to take a closed widow, or to make the exchange that ranks best with an open
    one, and then to play as `steady` does.
    """
    setup = find_game(game).setup(players, {"wild": wild})
    styles = np.full(players, opponents)
    styles[seat] = STEADY
    found, room = np.empty((5, deals), np.int64), np.zeros((3, 64), np.int64)
    fresh, table = new_deal(setup.rules, players, wild), lookup_table(setup.ranker)
    count = _play_both_ways(table, fresh, styles, seat, found, room, new_stream())
    return FirstTurns(*found[:, :count])


@kernel
def _play_both_ways(table, fresh, styles, seat, found, room, stream):
    deal, trial, deck = room[0], room[1], room[2]
    count = 0
    for number in range(found.shape[1]):
        start(stream, SEED, number)
        copy_deal(fresh, deal)
        deal_cards(table, deal, deck, stream)
        while deal[MOVES_MADE] < seat:
            make_move(deal, chosen_move(table, deal, styles[deal[TO_ACT]], stream))
        if deal[KNOCKER] != NOBODY:
            continue
        key = pile_key(deal, hand_at(seat))
        exchange, after = TAKE, key_strength(table, pile_key(deal, WIDOW))
        for swap in range(25 * deal[OPEN]):
            strength = swap_strength(table, deal, hand_at(seat), key, swap // 5, swap % 5)
            if strength > after:
                exchange, after = SWAP + swap, strength
        found[0, count] = key_strength(table, key)
        found[1, count] = deal[OPEN]
        found[2, count] = deal[OPEN] and after > found[0, count]
        keep = PASS if deal[CLOSED_PASSING] and not deal[OPEN] else KNOCK
        for way, move in enumerate((keep, exchange)):
            copy_deal(deal, trial)
            make_move(trial, move)
            found[3 + way, count] = play_out(table, trial, styles, stream) >> seat & 1
        count += 1
    return count

"""A batch of widow deals, and their observations. Tests hold it to `envs/widow.py`.

These deals hold cards and not keys, with each pile in order, since that is how swaps are numbered.
"""

import numpy as np
from numpy.typing import NDArray

from viuda.cards.arrays import Lookup, card_key, hand_strength, lookup_table
from viuda.cards.best_hand import CATEGORY_SHIFT
from viuda.compiling import kernel, whole
from viuda.games.widow.deal import WidowSetup
from viuda.games.widow.rules import MOST_LAPS
from viuda.kernels.batch import (
    DEAL,
    Floats,
    Numbers,
    Seen,
    category_places,
    copy_floats,
    counted_from,
    spread_bits,
)
from viuda.kernels.chance import Stream, draw, new_stream, start
from viuda.kernels.widow import (
    CARDS,
    CLOSED_KNOCKING,
    CLOSED_PASSING,
    KNOCK,
    KNOCKER,
    MOVES_MADE,
    NOBODY,
    OPEN,
    OPEN_PASSING,
    PASS,
    PASSES,
    PLAYERS,
    SIZE,
    SWAP,
    TAKE,
    TO_ACT,
    WIDOW,
    Deal,
    copy_deal,
    hand_at,
    is_over,
    make_move,
    must_knock,
    new_deal,
    payers,
)

# Knock, take and pass are numbered as the kernel's moves are. Rebuy and leave come before swaps.
FIRST_SWAP = 5
_EVERY_SWAP = (1 << 25) - 1 << FIRST_SWAP

_PARTS = ("hand", "category", "widow", "seen_held", "knocker", "passes", "laps")


class WidowHands:
    fixed_parts = ("dealt_in", "dealer", "to_act", "wild", "chips", "rebuys")

    def __init__(self, setup: WidowSetup, size: int, layout: dict[str, slice]) -> None:
        self.legal = np.zeros(size, np.int64)
        self.deals = np.zeros((size, SIZE), np.int64)
        # A bit for each card that a seat was seen to pick up, and still holds.
        self._held = np.zeros((size, len(setup.order)), np.int64)
        self._fresh = new_deal(setup.rules, len(setup.order))
        self._table, self._categories = lookup_table(setup.ranker), category_places(setup.ranker)
        self._parts = np.array([layout[part].start for part in _PARTS], np.int64)
        self._deck, self._stream = np.zeros(SIZE, np.int64), new_stream()

    def advance(self, actions: Numbers, seed: int, fixed: Floats, seen: Seen) -> None:
        table, deals, held = self._table, self.deals, self._held
        _move(table, deals, held, actions, seen.rewards, seen.finished)
        _deal(self._fresh, deals, held, actions, seen.finished, seed, self._deck, self._stream)
        _offer(deals, self.legal, seen.action_mask, seen.to_act)
        _observe(table, self._categories, deals, held, self._parts, fixed, seen.observation)


@kernel
def _sort_pile(deal: Deal, at: int) -> None:
    for end in range(at + 1, at + 5):
        card, place = deal[end], end
        while place > at and deal[place - 1] > card:
            deal[place] = deal[place - 1]
            place -= 1
        deal[place] = card


@kernel
def _move(
    table: Lookup,
    deals: Numbers,
    held: Numbers,
    actions: Numbers,
    rewards: Floats,
    finished: NDArray[np.bool_],
) -> None:
    for row in range(len(deals)):
        deal, action = deals[row], actions[row]
        if action == DEAL:
            continue
        seat, swap = deal[TO_ACT], action - FIRST_SWAP
        hand = hand_at(seat)
        if swap >= 0:
            held[row, seat] &= ~(1 << deal[hand + swap // 5])
            held[row, seat] |= 1 << deal[WIDOW + swap % 5]
        elif action == TAKE and deal[OPEN]:
            held[row, seat] = 0
            for place in range(5):
                held[row, seat] |= 1 << deal[WIDOW + place]
        make_move(deal, SWAP + swap if swap >= 0 else action)
        _sort_pile(deal, hand)
        _sort_pile(deal, WIDOW)
        if is_over(deal):
            for at in range(hand_at(0), hand_at(deal[PLAYERS])):
                deal[at] = card_key(table, deal[at])
            paying, finished[row] = payers(table, deal), True
            for seat in range(deal[PLAYERS]):
                rewards[row, seat] = -(paying >> seat & 1)


@kernel
def _deal(
    fresh: Deal,
    deals: Numbers,
    held: Numbers,
    actions: Numbers,
    finished: NDArray[np.bool_],
    seed: int,
    deck: Numbers,
    stream: Stream,
) -> None:
    for row in range(len(deals)):
        if finished[row] or actions[row] == DEAL:
            deal = deals[row]
            copy_deal(fresh, deal)
            start(stream, seed, row)
            for card in range(deal[CARDS]):
                deck[card] = card
            for place in range(5 + 5 * deal[PLAYERS]):
                deal[WIDOW + place] = draw(stream, deck, place, deal[CARDS])
            _sort_pile(deal, WIDOW)
            for seat in range(deal[PLAYERS]):
                _sort_pile(deal, hand_at(seat))
                held[row, seat] = 0


@kernel(inline=True)
def _legal(deal: Deal) -> int:
    if must_knock(deal):
        return 1 << KNOCK
    if deal[OPEN]:
        return whole(1 << KNOCK | 1 << TAKE | deal[OPEN_PASSING] << PASS | _EVERY_SWAP)
    return whole(deal[CLOSED_KNOCKING] << KNOCK | 1 << TAKE | deal[CLOSED_PASSING] << PASS)


@kernel
def _offer(deals: Numbers, legal: Numbers, masks: NDArray[np.int8], to_act: Numbers) -> None:
    for row in range(len(deals)):
        legal[row], to_act[row] = _legal(deals[row]), deals[row, TO_ACT]
        spread_bits(legal[row], masks[row])


@kernel
def _observe(
    table: Lookup,
    categories: Numbers,
    deals: Numbers,
    held: Numbers,
    parts: Numbers,
    fixed: Floats,
    observations: Floats,
) -> None:
    hand, category, widow, seen_held, knocker, passes, laps = parts
    for row in range(len(deals)):
        deal, seen = deals[row], observations[row]
        you, players, at = deal[TO_ACT], deal[PLAYERS], hand_at(deal[TO_ACT])
        copy_floats(fixed[you], seen)
        for place in range(5):
            seen[hand + deal[at + place]] = 1
            seen[widow + deal[WIDOW + place]] = deal[OPEN]
        made = hand_strength(
            table, deal[at], deal[at + 1], deal[at + 2], deal[at + 3], deal[at + 4]
        )
        seen[category + categories[made >> CATEGORY_SHIFT]] = 1
        for seat in range(players):
            first = seen_held + deal[CARDS] * counted_from(you, seat, players)
            for place in range(5):
                card = deal[hand_at(seat) + place]
                seen[first + card] = held[row, seat] >> card & 1
        if deal[KNOCKER] != NOBODY:
            seen[knocker + counted_from(you, deal[KNOCKER], players)] = 1
        seen[passes] = deal[PASSES] / players
        seen[laps] = min(deal[MOVES_MADE] / (MOST_LAPS * players), 1)

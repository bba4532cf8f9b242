"""The widow bots that follow a rule of thumb, compiled."""

import numpy as np
from numpy.typing import NDArray

from viuda.cards.arrays import Lookup, key_strength
from viuda.cards.best_hand import CATEGORY_SHIFT
from viuda.cards.card import ACE
from viuda.compiling import kernel, whole
from viuda.kernels.chance import Stream, below
from viuda.kernels.widow.layout import (
    CLOSED_KNOCKING,
    CLOSED_PASSING,
    KNOCK,
    KNOCKER,
    NOBODY,
    OPEN,
    OPEN_PASSING,
    PASS,
    SWAP,
    TAKE,
    TO_ACT,
    WIDOW,
    Deal,
)
from viuda.kernels.widow.rules import (
    hand_at,
    has_four_of_a_suit,
    is_over,
    make_move,
    must_knock,
    payers,
    pile_key,
)

Numbers = NDArray[np.int64]

# A style of play is one of these, or a strength: that plays as `steady` does, except that it
# knocks as soon as its hand is so strong. SHARP also draws to flushes.
RANDOM, EASY, STEADY, SHARP = -3, -2, 1 << 30, (1 << 30) + 1
STYLES = {"random": RANDOM, "easy": EASY, "steady": STEADY}

ANY_PAIR = 1 << CATEGORY_SHIFT
THREE_OF_A_KIND = 3 << CATEGORY_SHIFT
PAIR_OF_ACES = ANY_PAIR | ACE << CATEGORY_SHIFT - 4
PAIR_OF_NINES = ANY_PAIR | ACE - 5 << CATEGORY_SHIFT - 4


@kernel(inline=True)
def swap_strength(table: Lookup, deal: Deal, hand: int, key: int, give: int, take: int) -> int:
    return key_strength(table, key - deal[hand + give] + deal[WIDOW + take])


@kernel(inline=True)
def _best_exchange(table: Lookup, deal: Deal, hand: int, key: int, now: int) -> int:
    # The move rides in the low bits, counted down, so that of equal moves the first wins.
    best = max(now << 5 | 31 - KNOCK, key_strength(table, pile_key(deal, WIDOW)) << 5 | 31 - TAKE)
    for give in range(5):
        for take in range(5):
            strength = swap_strength(table, deal, hand, key, give, take)
            best = max(best, strength << 5 | 31 - (SWAP + 5 * give + take))
    return 31 - (best & 31)


@kernel
def _draw_or_best(table: Lookup, deal: Deal, hand: int, key: int, now: int) -> int:
    """The best exchange, but four cards of a suit count as more than two pair."""
    move, best = _best_exchange(table, deal, hand, key, now), 0
    for give in range(5):
        for take in range(5):
            after = key - deal[hand + give] + deal[WIDOW + take]
            strength = key_strength(table, after)
            if strength >= THREE_OF_A_KIND:
                return move
            if has_four_of_a_suit(after):
                best = max(best, strength << 5 | SWAP + 5 * give + take)
    return best & 31 if best and move >= SWAP else move


@kernel
def _any_improvement(
    table: Lookup, deal: Deal, hand: int, key: int, now: int, stream: Stream
) -> int:
    better = (key_strength(table, pile_key(deal, WIDOW)) > now) << TAKE
    count = better >> TAKE
    for give in range(5):
        for take in range(5):
            improves = whole(swap_strength(table, deal, hand, key, give, take) > now)
            better |= improves << SWAP + 5 * give + take
            count += improves
    if count == 0:
        return KNOCK
    move, to_skip = KNOCK, below(stream, count)
    while to_skip >= 0:
        move += 1
        to_skip -= better >> move & 1
    return move


@kernel(inline=True)
def chosen_move(table: Lookup, deal: Deal, style: int, stream: Stream) -> int:
    """The move of the seat to act, played in this style."""
    if must_knock(deal):
        return KNOCK
    keep = KNOCK if deal[CLOSED_KNOCKING] else PASS
    if style == RANDOM:
        if not deal[OPEN] and deal[CLOSED_KNOCKING] and deal[CLOSED_PASSING]:
            return below(stream, SWAP)
        if not deal[OPEN]:
            return TAKE if below(stream, 2) else keep
        move = below(stream, 27 + deal[OPEN_PASSING])
        return move + 1 if move >= PASS and not deal[OPEN_PASSING] else move
    hand, last_lap = hand_at(deal[TO_ACT]), deal[KNOCKER] != NOBODY
    key = pile_key(deal, hand)
    now = key_strength(table, key)
    if not deal[OPEN]:
        enough = ANY_PAIR if last_lap or style == EASY else min(style, PAIR_OF_ACES)
        return keep if now >= (min(enough, PAIR_OF_NINES) if style == SHARP else enough) else TAKE
    if style == SHARP and not last_lap:
        return _draw_or_best(table, deal, hand, key, now)
    if style == EASY:
        if now >= ANY_PAIR and not last_lap and below(stream, 2):
            return KNOCK
        return _any_improvement(table, deal, hand, key, now, stream)
    if now >= style and not last_lap:
        return KNOCK
    return _best_exchange(table, deal, hand, key, now)


@kernel
def play_out(table: Lookup, deal: Deal, styles: Numbers, stream: Stream) -> int:
    """Play a deal to its end, with a style for each seat. Returns `payers`."""
    while not is_over(deal):
        make_move(deal, chosen_move(table, deal, styles[deal[TO_ACT] & 15], stream))
    return payers(table, deal)

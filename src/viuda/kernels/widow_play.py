"""The simple widow bots, compiled, and whole deals played out by them."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from viuda.cards.arrays import Lookup, card_key, key_strength, lookup_table
from viuda.cards.best_hand import CATEGORY_SHIFT
from viuda.cards.card import ACE
from viuda.compiling import kernel, whole
from viuda.games.widow.deal import WidowSetup
from viuda.kernels.chance import Stream, below, draw, new_stream, start
from viuda.kernels.widow import (
    CARDS,
    CLOSED_KNOCKING,
    CLOSED_PASSING,
    HANDS,
    KNOCK,
    KNOCKER,
    MOVES_MADE,
    NOBODY,
    OPEN,
    OPEN_PASSING,
    PASS,
    PLAYERS,
    SIZE,
    SWAP,
    TAKE,
    TO_ACT,
    WIDOW,
    Deal,
    copy_deal,
    hand_at,
    has_four_of_a_suit,
    is_over,
    make_move,
    must_knock,
    new_deal,
    payers,
    pile_key,
)

Numbers = NDArray[np.int64]

# A style of play is one of these, or a strength: that plays as `steady` does, except that it
# knocks as soon as its hand is so strong.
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


@kernel(inline=True)
def deal_cards(table: Lookup, deal: Deal, deck: Numbers, stream: Stream) -> None:
    """Shuffle and deal. The deck then starts with the widow's cards, and each hand's follow."""
    cards = deal[CARDS]
    for card in range(cards):
        deck[card] = card
    for place in range(HANDS - WIDOW + 5 * deal[PLAYERS]):
        deal[WIDOW + (place & 63)] = card_key(table, draw(stream, deck, place, cards))


@kernel
def _play_deals(
    table: Lookup,
    fresh: Deal,
    styles: Numbers,
    seed: int,
    first: int,
    paid: NDArray[np.int8],
    room: Numbers,
    stream: Stream,
) -> int:
    deal, deck, seated = room[0], room[1], room[2]
    players, moves = len(styles), 0
    for column in range(paid.shape[1]):
        start(stream, seed, first + column)
        copy_deal(fresh, deal)
        deal_cards(table, deal, deck, stream)
        shift = (first + column) % players
        for bot in range(players):
            seated[bot + shift - (players if bot + shift >= players else 0)] = styles[bot]
        seats = play_out(table, deal, seated, stream)
        bots = (seats << players | seats) >> shift
        for bot in range(players):
            paid[bot, column] = bots >> bot & 1
        moves += deal[MOVES_MADE]
    return moves


def play_deals(
    setup: WidowSetup, styles: Sequence[int], seed: int, first: int, count: int
) -> tuple[NDArray[np.int8], int]:
    """Who paid, with a row for each style and a column for each deal, and how many moves it took.

    In deal number `d`, the style at place `b` has seat `(b + d) % players`.
    """
    paid = np.empty((len(styles), count), np.int8)
    fresh, room = new_deal(setup.rules, len(styles)), np.zeros((4, SIZE), np.int64)
    table, listed = lookup_table(setup.ranker), np.array(styles, np.int64)
    return paid, _play_deals(table, fresh, listed, seed, first, paid, room, new_stream())

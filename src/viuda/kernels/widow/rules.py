"""The rules of one widow deal again, for speed. Tests play them against the engine.

A pile holds each card's key, which is all that ranking needs, with the card's number above it.
"""

from viuda.cards.arrays import Lookup, card_key, key_strength
from viuda.cards.keys import RANK_BITS
from viuda.compiling import kernel, whole
from viuda.games.widow.rules import MOST_LAPS
from viuda.kernels.chance import Stream, draw
from viuda.kernels.widow.layout import (
    ALL_BUT_BEST_PAY,
    CARDS,
    HANDS,
    KNOCK,
    KNOCKER,
    MOVES_MADE,
    NOBODY,
    OPEN,
    PASS,
    PASSES,
    PLAYERS,
    SWAP,
    TAKE,
    TO_ACT,
    TURNING_UP,
    WIDOW,
    Deal,
)

CARD_SHIFT = 40


@kernel(inline=True)
def hand_at(seat: int) -> int:
    # The mask tells the compiler that no index is negative.
    return HANDS + 5 * (seat & 15)


@kernel(inline=True)
def pile_key(deal: Deal, at: int) -> int:
    return whole(deal[at] + deal[at + 1] + deal[at + 2] + deal[at + 3] + deal[at + 4])


@kernel(inline=True)
def has_four_of_a_suit(key: int) -> bool:
    """Or five. Above its ranks a key counts each suit in three bits."""
    return bool(key >> RANK_BITS & 0b100_100_100_100)


@kernel(inline=True)
def copy_deal(source: Deal, target: Deal) -> None:
    for at in range(HANDS + 5 * source[PLAYERS]):
        target[at] = source[at]


@kernel(inline=True)
def card_at(deal: Deal, at: int) -> int:
    return whole(deal[at] >> CARD_SHIFT)


@kernel(inline=True)
def deal_cards(table: Lookup, deal: Deal, deck: Deal, stream: Stream) -> None:
    """Shuffle and deal. The deck then starts with the widow's cards, and each hand's follow."""
    cards = deal[CARDS]
    for card in range(cards):
        deck[card] = card
    for place in range(HANDS - WIDOW + 5 * deal[PLAYERS]):
        card = draw(stream, deck, place, cards)
        deal[WIDOW + (place & 63)] = card << CARD_SHIFT | card_key(table, card)


@kernel(inline=True)
def must_knock(deal: Deal) -> bool:
    return bool(deal[KNOCKER] == NOBODY and deal[MOVES_MADE] >= MOST_LAPS * deal[PLAYERS])


@kernel(inline=True)
def is_over(deal: Deal) -> bool:
    return bool(deal[TO_ACT] == deal[KNOCKER] or deal[PASSES] == deal[PLAYERS])


@kernel(inline=True)
def make_move(deal: Deal, move: int) -> None:
    seat = deal[TO_ACT]
    hand = hand_at(seat)
    if move >= SWAP:
        give, take = hand + ((move - SWAP) & 31) // 5, WIDOW + ((move - SWAP) & 31) % 5
        deal[give], deal[take] = deal[take], deal[give]
    elif move == TAKE:
        for place in range(5):
            deal[hand + place], deal[WIDOW + place] = deal[WIDOW + place], deal[hand + place]
        deal[OPEN] = 1
    elif move == KNOCK and deal[KNOCKER] == NOBODY:
        deal[KNOCKER] = seat
    deal[PASSES] = deal[PASSES] + 1 if move == PASS else 0
    if deal[PASSES] == deal[PLAYERS] and deal[TURNING_UP] and not deal[OPEN]:
        deal[OPEN], deal[PASSES] = 1, 0
    deal[MOVES_MADE] += 1
    deal[TO_ACT] = seat + 1 if seat + 1 < deal[PLAYERS] else 0


@kernel(inline=True)
def payers(table: Lookup, deal: Deal) -> int:
    """A bit for each seat that pays at the showdown."""
    lowest, best = 1 << 30, -1
    at_lowest = at_best = 0
    for seat in range(deal[PLAYERS]):
        strength = key_strength(table, pile_key(deal, hand_at(seat)))
        at_lowest = (0 if strength < lowest else at_lowest) | (strength <= lowest) << seat
        at_best = (0 if strength > best else at_best) | (strength >= best) << seat
        lowest, best = min(lowest, strength), max(best, strength)
    if deal[ALL_BUT_BEST_PAY] and not deal[OPEN] and deal[KNOCKER] == NOBODY:
        return whole((1 << deal[PLAYERS]) - 1 - at_best)
    return at_lowest & ~at_best

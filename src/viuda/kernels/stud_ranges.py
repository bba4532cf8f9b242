"""What each opponent may hold, judged from their up-cards and their betting."""

import numpy as np
from numpy.typing import NDArray

from viuda.compiling import kernel, whole
from viuda.kernels.chance import Stream, below, draw, fraction
from viuda.kernels.stud import (
    ALL_RAISES,
    CALL,
    CARDS,
    LAST_ROUND,
    LIVE,
    MAX_TO,
    MIN_TO,
    PLAYERS,
    POT,
    RAISES,
    ROUND,
    TO_ACT,
    TO_CALL,
    Hand,
    Numbers,
    cards_at,
    copy_hand,
    of,
)
from viuda.kernels.stud_opponents import (
    LEAST_SIZE,
    OWN_TEMPERAMENT,
    SHARE,
    TEMPERAMENTS,
    Growth,
    Odds,
    leanings,
    odds_against,
)

Ranges = NDArray[np.float64]

KINDS = OWN_TEMPERAMENT
# The log of a hand has a row for each move: the hand just before it, less its cards, then the move.
MOVE = CARDS
MOST_LOGGED = 64

# Two opponents may both seem sure to hold one card. After so many clashes, any card will do.
_MOST_TRIES = 30


def new_ranges() -> Ranges:
    """For each seat, the running total of the weights of (first card, last card, temperament).

    The cards are places in the list of those unseen. Before the last round there is no last card.
    """
    return np.zeros((5, 32 * 32 * KINDS))


@kernel(inline=True)
def leanings_in(hand: Hand, kind: int, against: float) -> tuple[float, float]:
    """The chances that the seat to act folds, and that it raises."""
    price = hand[TO_CALL] / (hand[POT] + hand[TO_CALL])
    bets_faced = hand[ALL_RAISES] - hand[RAISES + of(hand[TO_ACT])]
    return leanings(kind, against, hand[LIVE], price, bets_faced, hand[MIN_TO] > 0)


@kernel(inline=True)
def _weigh_move(row: Numbers, against: float, weights: Ranges, at: int) -> None:
    """Multiply the weight of each temperament by how likely it was to make the logged move."""
    move = row[MOVE]
    for kind in range(KINDS):
        folds, raises = leanings_in(row, kind, against)
        likelihood = 1 - folds - raises if move == CALL else raises
        if move != CALL and row[MIN_TO] < row[MAX_TO]:
            least = TEMPERAMENTS[kind, LEAST_SIZE]
            likelihood *= least if move == row[MIN_TO] else 1 - least
        weights[at + kind] *= likelihood


@kernel(inline=True)
def _last_cards(hand: Hand, size: int) -> int:
    return size if hand[ROUND] == LAST_ROUND else 1


@kernel
def read_range(
    odds: Odds,
    growth: Growth,
    known: Hand,
    seat: int,
    log: Numbers,
    unseen: Numbers,
    world: Hand,
    weights: Ranges,
) -> None:
    """Weigh all that one opponent may hold. `known` has only the cards that the reader has seen."""
    size = len(unseen)
    lasts, down = _last_cards(known, size), cards_at(seat)
    copy_hand(known, world)
    for first in range(size):
        world[down] = unseen[first]
        begin = first * lasts * KINDS
        for kind in range(KINDS):
            weights[begin + kind] = TEMPERAMENTS[kind, SHARE]
        # What the earlier rounds say is the same for every last card, so it is worked out once.
        for number in range(len(log)):
            row = log[number]
            if row[TO_ACT] == seat and row[ROUND] < LAST_ROUND:
                against = odds_against(odds, growth, world, seat, row[ROUND], row[LIVE])
                _weigh_move(row, against, weights, begin)
        for at in range(begin + KINDS, begin + lasts * KINDS):
            weights[at] = weights[at - KINDS]
        for number in range(len(log)):
            row = log[number]
            for last in range(lasts if row[TO_ACT] == seat and row[ROUND] == LAST_ROUND else 0):
                world[down + 4] = unseen[last]
                against = odds_against(odds, growth, world, seat, LAST_ROUND, row[LIVE])
                _weigh_move(row, against, weights, begin + last * KINDS)
    total = 0.0
    for first in range(size):
        for last in range(lasts):
            for at in range((first * lasts + last) * KINDS, (first * lasts + last + 1) * KINDS):
                total += weights[at] * (lasts == 1 or first != last)
                weights[at] = total


@kernel(inline=True)
def _picked(totals: Ranges, count: int, stream: Stream) -> int:
    low, high = 0, count - 1
    aim = fraction(stream) * totals[high]
    while low < high:
        middle = (low + high) >> 1
        low, high = (low, middle) if totals[middle] > aim else (middle + 1, high)
    return low


@kernel
def imagine(
    known: Hand,
    ranges: Ranges,
    unseen: Numbers,
    world: Hand,
    kinds: Numbers,
    deck: Numbers,
    stream: Stream,
) -> None:
    """Fill in every card still in play that the seat to act has not seen, and each temperament."""
    you, size, taken = known[TO_ACT], len(unseen), 0
    lasts = _last_cards(known, size)
    copy_hand(known, world)
    kinds[you] = OWN_TEMPERAMENT
    # Whoever is imagined first has the first pick of the cards, so that changes each time.
    offset = below(stream, known[PLAYERS])
    for turn in range(known[PLAYERS]):
        seat = (turn + offset) % known[PLAYERS]
        tries, count = 0, size * lasts * KINDS
        while seat != you and known[LIVE] >> seat & 1:
            tries += 1
            at = _picked(ranges[seat], count, stream)
            at = at if tries < _MOST_TRIES else below(stream, count)
            first, last = divmod(at // KINDS, lasts)
            cards = 1 << first | whole(lasts > 1) << last
            if not cards & taken and (lasts == 1 or first != last):
                taken |= cards
                kinds[seat] = at % KINDS
                world[cards_at(seat)], world[cards_at(seat) + 4] = unseen[first], unseen[last]
                break
    left = drawn = 0
    for place in range(size):
        deck[left] = unseen[place]
        left += 1 - (taken >> place & 1)
    for seat in range(known[PLAYERS]):
        for place in range(known[ROUND] + 2, 5 * (known[LIVE] >> seat & 1)):
            world[cards_at(seat) + place] = draw(stream, deck, drawn, left)
            drawn += 1

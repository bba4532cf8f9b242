"""The network's facts about its own cards: their odds against the cards that the others show.

Odds go by rank, with every card seen taken out of the deck, and then allow for its own flush draw.
The strategy was trained on these facts, so a change here needs `make expert`.
"""

from functools import cache
from itertools import combinations_with_replacement
from math import sqrt
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from viuda.cards import DECKS, shared_ranker
from viuda.cards.card import ACE
from viuda.compiling import kernel, whole
from viuda.kernels.stud.rules import (
    BETS,
    FOLDED_IN,
    LAST_ROUND,
    LIVE,
    LOWEST_CARD,
    PLAYERS,
    PUT_IN,
    ROUND,
    STACKS,
    TO_ACT,
    TO_CALL,
    TOP,
    UNKNOWN,
    Hand,
    cards_at,
    has_seen,
    of,
)

Odds = NDArray[np.float32]
Growth = NDArray[np.int16]

# The network is told facts, each a number from 0 to TOP_MARK. The first few are about the holding.
Facts = NDArray[np.float64]
TOP_MARK = 11
OWN_FACTS = 6


class RankOdds(NamedTuple):
    """Tables about sets of up to five ranks, which are numbered from the empty one.

    `odds[a, b]` is the chance that `a` beats `b` once both are dealt out, where `b` is as large as
    `a` or one smaller. Its last row is for a flush. `growth[a, rank]` adds a rank to a set.
    """

    odds: Odds
    growth: Growth
    strengths: NDArray[np.int32]


@cache
def rank_odds(deck: int, ace_low: bool) -> RankOdds:
    ranks = range(DECKS[deck][0].rank, ACE + 1)
    every = [held for size in range(6) for held in combinations_with_replacement(ranks, size)]
    sets = [held for held in every if len(held) < 5 or held[0] != held[4]]
    numbers = {held: number for number, held in enumerate(sets)}
    growth, counts = np.zeros((len(sets), 16), np.int16), np.zeros((len(sets) + 1, 16), np.int8)
    for held, number in numbers.items():
        for rank in ranks:
            growth[number, rank] = numbers.get(tuple(sorted((*held, rank))), 0)
            counts[number, rank] = held.count(rank)

    hands = [[4 * rank + at % 4 for at, rank in enumerate(held)] for held in sets]
    hands.append([4 * ranks[at] for at in (0, 1, 2, 3, 5)])  # the lowest flush
    strength = shared_ranker(deck, None, ace_low).strength
    strengths = np.array([strength(hand) if len(hand) == 5 else 0 for hand in hands], np.int32)
    sizes = np.array([len(hand) for hand in hands])

    odds = np.zeros((len(hands), (sizes < 5).sum()), np.float32)
    # From the showdown backwards, the two hands give back a card in turn.
    for cards in range(9, 1, -1):
        mine = np.flatnonzero(sizes == (cards + 1) // 2)[:, None]
        theirs = np.flatnonzero(sizes == cards // 2)
        for rank in ranks:
            if cards == 9:
                after = (np.sign(strengths[mine] - strengths[growth[theirs, rank]]) + 1) / 2
            elif cards % 2:
                after = odds[mine, growth[theirs, rank]]
            else:
                after = odds[growth[mine, rank], theirs]
            left = np.maximum(4 - counts[mine, rank] - counts[theirs, rank], 0)
            odds[mine, theirs] += after * left / np.float32(deck - cards)
    return RankOdds(odds, growth, strengths)


@kernel(inline=True)
def grown(growth: Growth, ranks: int, rank: int) -> int:
    return whole(growth[ranks & 4095, rank & 15])


@kernel(inline=True)
def showing(growth: Growth, hand: Hand, seat: int, round: int) -> int:
    """The set of ranks that a seat had face up in a round."""
    ranks = 0
    for place in range(1, min(round + 2, 4)):
        ranks = grown(growth, ranks, hand[cards_at(seat) + place] >> 2)
    return ranks


@kernel(inline=True)
def _one(rank: int) -> int:
    """Cards are counted in one number, with four bits for each rank."""
    return 1 << 4 * (rank & 15)


@kernel(inline=True)
def _count(cards: int, rank: int) -> int:
    return cards >> 4 * (rank & 15) & 15


@kernel(inline=True)
def _not_face_up(hand: Hand) -> int:
    cards = 0x4444444444444
    for seat in range(hand[PLAYERS]):
        round = hand[ROUND] if hand[LIVE] >> seat & 1 else hand[FOLDED_IN + seat]
        for place in range(1, min(round + 2, 4)):
            card = hand[cards_at(seat) + place]
            cards -= (card != UNKNOWN) * _one(card >> 2)
    return cards


@kernel(inline=True)
def one_suit(hand: Hand, seat: int, first: int, end: int) -> bool:
    """Whether a seat's cards in some places are all of one suit."""
    suits = 0
    for place in range(first, end):
        suits |= 1 << (hand[cards_at(seat) + place] & 3)
    return suits & suits - 1 == 0


@kernel(inline=True)
def _flush_chance(hand: Hand) -> float:
    """The chance that the seat to act ends with a flush, from the cards that it has seen."""
    you, held = hand[TO_ACT], hand[ROUND] + 2
    if not one_suit(hand, you, 0, held):
        return 0.0
    suit, unseen = hand[cards_at(you)] & 3, 52 - hand[LOWEST_CARD]
    outs, chance = unseen >> 2, 1.0
    for seat in range(hand[PLAYERS]):
        for place in range(held):
            if has_seen(hand, you, seat, place):
                unseen, outs = unseen - 1, outs - (hand[cards_at(seat) + place] & 3 == suit)
    for drawn in range(5 - held):
        chance *= max(outs - drawn, 0) / (unseen - drawn)
    return chance


@kernel(inline=True)
def contested_by(hand: Hand, rival: int) -> float:
    """Of the pot that the seat to act would play for after a call, the share that a rival can win.

    It is less than all only if the rival is all-in and there is a side pot.
    """
    if hand[STACKS + of(rival)]:
        return 1.0
    own, pot, shared = hand[PUT_IN + of(hand[TO_ACT])] + hand[TO_CALL], 0, 0
    for seat in range(hand[PLAYERS]):
        chips = own if seat == hand[TO_ACT] else min(hand[PUT_IN + seat], own)
        pot, shared = pot + chips, shared + min(chips, hand[PUT_IN + of(rival)])
    return float(shared / pot)


@kernel(inline=True)
def _against(
    odds: Odds, growth: Growth, hand: Hand, own: int, flush: float, theirs: int, unseen: int
) -> tuple[float, float, float]:
    """Against one opponent: the chance to win, to be the favourite, and to beat their best card."""
    lowest, wins, leads, worst, cards = hand[LOWEST_CARD] >> 2, 0.0, 0, 1.0, 0
    for rank in range(lowest, ACE + 1):
        count = _count(unseen, rank)
        if count:
            other = grown(growth, theirs, rank) & 1023
            if hand[ROUND] == LAST_ROUND:
                chance = float(odds[own & 4095, other])
            else:
                chance, draws, left = 0.0, 0, unseen - _one(rank)
                for drawn in range(lowest, ACE + 1):
                    chance += _count(left, drawn) * odds[grown(growth, own, drawn) & 4095, other]
                    draws += _count(left, drawn)
                chance /= draws
            if flush:
                # The table has a flush only against four cards. Against fewer it is taken to win.
                flushed = odds[len(odds) - 1, other] if hand[ROUND] >= LAST_ROUND - 1 else 1.0
                chance += flush * (flushed - chance)
            wins += count * chance
            leads += count * (chance > 0.5)
            worst, cards = min(worst, chance), cards + count
    return wins / cards, leads / cards, worst


@kernel
def judge_holding(odds: Odds, growth: Growth, hand: Hand, facts: Facts) -> tuple[float, bool]:
    """Fill in the OWN_FACTS of the seat to act.

    Returns its chance at a showdown, and whether it has none against one who has paid to stay.
    """
    you, round = hand[TO_ACT], hand[ROUND]
    down, flush = hand[cards_at(you)] >> 2, _flush_chance(hand)
    own = grown(growth, showing(growth, hand, you, round), down)
    unseen, last = _not_face_up(hand) - _one(down), -1
    if round == LAST_ROUND:
        last = hand[cards_at(you) + 4] >> 2
        own, unseen = grown(growth, own, last), unseen - _one(last)
    chance, lead, worst, opponents, is_dead = 1.0, 1.0, 1.0, 0, False
    for seat in range(hand[PLAYERS]):
        if seat != you and hand[LIVE] >> seat & 1:
            theirs, share = showing(growth, hand, seat, round), contested_by(hand, seat)
            wins, leads, least = _against(odds, growth, hand, own, flush, theirs, unseen)
            # A hand that loses to this seat can still win the rest of the pot.
            chance, lead = chance * (1 - share + share * wins), lead * (1 - share + share * leads)
            worst, opponents = min(worst, 1 - share + share * least), opponents + 1
            has_paid = hand[BETS + seat] == hand[TOP] or hand[STACKS + seat] == 0
            is_dead |= has_paid and share == 1 and wins == 0
    matches = 0
    for place in range(1, min(round + 2, 4)):
        matches += hand[cards_at(you) + place] >> 2 == down
    # Against several the chances crowd towards nothing, and the root spreads them out again.
    facts[0] = TOP_MARK * (sqrt(chance) if opponents > 1 else chance)
    facts[1] = TOP_MARK * chance**8  # Large pots turn on the best hands.
    facts[2], facts[3] = TOP_MARK * lead, TOP_MARK * worst
    facts[4], facts[5] = ACE - down, min(matches + (last == down), 2) * 4 + _count(unseen, down)
    return chance, is_dead

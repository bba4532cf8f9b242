"""The rules of one hand of stud again, for speed. Tests play them against the engine.

A hand is one array: its rules, the betting, then each seat's chips and all five of its cards, of
which the round says how many it holds yet. Seats are places in the order of play, the button last.
The names are those of the engine's `Betting` and `Price`.
"""

import numpy as np
from numpy.typing import NDArray

from viuda.cards import DECKS
from viuda.cards.arrays import Lookup, hand_strength
from viuda.compiling import kernel, whole
from viuda.games.stud.betting import NOT_ACTED
from viuda.games.stud.hand import StudSetup
from viuda.games.stud.rules import (
    LIMIT,
    MOST_BETS_IN_LIMIT,
    POT_LIMIT,
    ROUNDS,
    after_big_blind,
    blind_seats,
)

Hand = NDArray[np.int64]
Numbers = NDArray[np.int64]

PLAYERS, IS_LIMIT, IS_POT_LIMIT, BIG_BLIND, LOWEST_CARD = range(5)
# ROUND counts from 0. LIVE and WAITING have a bit for each seat. POT includes this round's bets.
ROUND, TO_ACT, LIVE, WAITING, TOP, STEP, FULL_TO, FULL_BETS, POT = range(5, 14)
# Without a raise on offer, MIN_TO is 0. CHECKED is whether anyone has checked in this round.
TO_CALL, MIN_TO, MAX_TO, CHECKED = range(14, 18)
# For each round: how many bets and raises it has had, and the seat that made the last.
RAISES, RAISER = 18, 22
# These have a number for each seat, and CARDS has five. FOLDED_IN is a round.
STACKS, BETS, FACED, PUT_IN, FOLDED_IN, CARDS = range(26, 56, 5)
SIZE = CARDS + 25

NOBODY = UNKNOWN = -1
# Any other move is a bet or raise, to that amount.
FOLD, CALL = -1, 0

LAST_ROUND = len(ROUNDS) - 1
_LIMIT_BETS = tuple(each.bet for each in ROUNDS)


def new_hand(setup: StudSetup) -> Hand:
    """The hand with its blinds posted and no cards. `next_turn` starts it, once it has some."""
    hand, seats, big = np.zeros(SIZE, np.int64), range(len(setup.order)), setup.blinds[1]
    hand[PLAYERS], hand[BIG_BLIND] = len(seats), big
    hand[IS_LIMIT], hand[IS_POT_LIMIT] = setup.limit == LIMIT, setup.limit == POT_LIMIT
    hand[LOWEST_CARD] = DECKS[setup.ranker.deck][0]
    hand[STACKS : STACKS + len(seats)] = [setup.stacks[seat] for seat in setup.order]
    for seat, blind in zip(blind_seats(seats), setup.blinds, strict=True):
        posted = min(blind, hand[STACKS + seat])
        hand[[BETS + seat, PUT_IN + seat, POT]] += posted
        hand[STACKS + seat] -= posted
    hand[[LIVE, WAITING]] = (1 << len(seats)) - 1
    hand[[TOP, STEP, FULL_TO]], hand[FULL_BETS] = big, 1
    hand[TO_ACT] = after_big_blind(seats, ())
    hand[FACED : FACED + 5], hand[CARDS:] = NOT_ACTED, UNKNOWN
    return hand


@kernel(inline=True)
def of(seat: int) -> int:
    """A seat as an index. The mask tells the compiler that it is not negative."""
    return seat & 7


@kernel(inline=True)
def cards_at(seat: int) -> int:
    return CARDS + 5 * (seat & 7)


@kernel(inline=True)
def copy_hand(source: Hand, target: Hand) -> None:
    for at in range(SIZE):
        target[at] = source[at]


@kernel(inline=True)
def strength_of(table: Lookup, hand: Hand, seat: int) -> int:
    at = cards_at(seat)
    return hand_strength(table, hand[at], hand[at + 1], hand[at + 2], hand[at + 3], hand[at + 4])


@kernel(inline=True)
def raise_to(hand: Hand, share_of_pot: float) -> int:
    """The legal bet or raise nearest to this share of the pot, counted after the call."""
    called = hand[BETS + of(hand[TO_ACT])] + hand[TO_CALL]
    wanted = called + whole(share_of_pot * (hand[POT] + hand[TO_CALL]))
    return whole(max(hand[MIN_TO], min(wanted, hand[MAX_TO])))


@kernel(inline=True)
def _is_full(hand: Hand, chips: int) -> bool:
    return bool(chips << hand[IS_LIMIT] >= hand[STEP])


@kernel(inline=True)
def offer_turn(hand: Hand, seat: int) -> bool:
    """Set the price for this seat, and say whether it has anything to decide."""
    bet, stack, top = hand[BETS + of(seat)], hand[STACKS + of(seat)], hand[TOP]
    reach = highest = 0
    for other in range(hand[PLAYERS]):
        can_answer = (hand[LIVE] >> other & 1) & (other != seat) & (hand[STACKS + other] > 0)
        reach = max(reach, can_answer * (hand[BETS + other] + hand[STACKS + other]))
        highest = max(highest, hand[BETS + other])
    owed, faced = (top if reach else highest) - bet, hand[FACED + of(seat)]
    may_raise = (
        (owed < stack) & (reach > top) & ((faced == NOT_ACTED) | _is_full(hand, top - faced))
    )
    if hand[IS_LIMIT]:
        may_raise &= hand[FULL_BETS] < MOST_BETS_IN_LIMIT
        least = most = hand[FULL_TO] + hand[STEP]
    else:
        least = top + hand[STEP]
        most = top + owed + hand[POT] if hand[IS_POT_LIMIT] else bet + stack
    hand[TO_ACT], hand[TO_CALL] = seat, min(owed, stack)
    hand[MIN_TO] = may_raise * min(least, bet + stack)
    hand[MAX_TO] = may_raise * min(most, bet + stack)
    return bool(may_raise | (hand[TO_CALL] > 0))


@kernel(inline=True)
def _best_showing(hand: Hand) -> int:
    best, opener = -1, 0
    for seat in range(hand[PLAYERS]):
        once = twice = thrice = 0
        for place in range(1, min(hand[ROUND] + 2, 4)):
            rank = 1 << (hand[cards_at(seat) + place] >> 2 & 15)
            thrice |= twice & rank
            twice |= once & rank
            once |= rank
        value = (hand[LIVE] >> seat & 1) * ((thrice << 16 | twice) << 16 | once)
        opener, best = seat if value > best else opener, max(value, best)
    return opener


@kernel(inline=True)
def _close_round(hand: Hand) -> None:
    highest = second = bettor = 0
    for seat in range(hand[PLAYERS]):
        bet = hand[BETS + seat]
        bettor = seat if bet > highest else bettor
        highest, second = max(highest, bet), max(second, min(highest, bet))
        hand[BETS + seat], hand[FACED + seat] = 0, NOT_ACTED
    hand[STACKS + of(bettor)] += highest - second
    hand[PUT_IN + of(bettor)] -= highest - second
    hand[POT] -= highest - second
    hand[TOP] = hand[FULL_TO] = hand[FULL_BETS] = hand[CHECKED] = 0


@kernel
def next_turn(hand: Hand) -> None:
    """Find who has a decision, from TO_ACT on, through as many rounds as it takes."""
    seat = hand[TO_ACT]
    while True:
        while hand[WAITING]:
            # Seen twice over, the waiting seats from this one on are in order of play.
            ahead = (hand[WAITING] << hand[PLAYERS] | hand[WAITING]) >> seat
            seat += (ahead & 1 == 0) + (ahead & 3 == 0) + (ahead & 7 == 0) + (ahead & 15 == 0)
            seat -= hand[PLAYERS] * (seat >= hand[PLAYERS])
            if offer_turn(hand, seat):
                return
            hand[WAITING] ^= 1 << seat
        _close_round(hand)
        if hand[ROUND] == LAST_ROUND or not hand[LIVE] & hand[LIVE] - 1:
            hand[TO_ACT] = NOBODY
            return
        hand[ROUND] += 1
        hand[STEP] = hand[BIG_BLIND] * (_LIMIT_BETS[hand[ROUND]] if hand[IS_LIMIT] else 1)
        hand[WAITING] = hand[LIVE]
        seat = _best_showing(hand)


@kernel
def make_move(hand: Hand, move: int) -> None:
    """Make a legal move for TO_ACT, which is NOBODY once the betting is over."""
    seat = of(hand[TO_ACT])
    hand[WAITING] &= ~(1 << seat)
    if move == FOLD:
        hand[LIVE] ^= 1 << seat
        hand[FOLDED_IN + seat] = hand[ROUND]
        hand[WAITING] *= hand[LIVE] & hand[LIVE] - 1 != 0
    else:
        added = hand[TO_CALL]
        if move != CALL:
            added = move - hand[BETS + seat]
            if move > hand[TOP]:
                hand[WAITING] = hand[LIVE] ^ 1 << seat
                if not hand[IS_LIMIT]:
                    hand[STEP] = max(hand[STEP], move - hand[TOP])
                elif _is_full(hand, move - hand[FULL_TO]):
                    hand[FULL_TO] = move
                    hand[FULL_BETS] += 1
                hand[TOP] = move
            hand[RAISES + (hand[ROUND] & 3)] += 1
            hand[RAISER + (hand[ROUND] & 3)] = seat
        hand[CHECKED] |= added == 0
        hand[STACKS + seat] -= added
        hand[BETS + seat] += added
        hand[PUT_IN + seat] += added
        hand[POT] += added
        hand[FACED + seat] = hand[TOP]
    next_turn(hand)


@kernel
def share_pots(table: Lookup, hand: Hand) -> None:
    """Pay the winners of a hand whose betting is over."""
    contenders, floor = hand[LIVE], 0
    while contenders:
        level, best, winners, count = hand[POT], -1, 0, 0
        for seat in range(hand[PLAYERS]):
            if contenders >> seat & 1:
                level = min(level, hand[PUT_IN + seat])
                strength = strength_of(table, hand, seat) if contenders != 1 << seat else 0
                if strength > best:
                    best, winners, count = strength, 0, 0
                if strength == best:
                    winners, count = winners | 1 << seat, count + 1
        chips = 0
        for seat in range(hand[PLAYERS]):
            chips += max(min(hand[PUT_IN + seat], level) - floor, 0)
            contenders &= ~(whole(hand[PUT_IN + seat] <= level) << seat)
        for seat in range(hand[PLAYERS]):
            if winners >> seat & 1:
                # Rounding up gives the odd chips one each from the button's left.
                share = chips if count == 1 else (chips + count - 1) // count
                hand[STACKS + seat] += share
                chips, count = chips - share, count - 1
        floor = level


@kernel(inline=True)
def has_seen(hand: Hand, reader: int, seat: int, place: int) -> bool:
    """Whether the reader has seen this card of a seat. Folded up-cards are remembered."""
    last_round = hand[ROUND] if hand[LIVE] >> seat & 1 else hand[FOLDED_IN + of(seat)]
    dealt = (place < last_round + 2) & (hand[cards_at(seat) + place] != UNKNOWN)
    return bool(dealt & ((seat == reader) | ((place > 0) & (place < 4))))


@kernel
def unseen_cards(hand: Hand, reader: int, unseen: Numbers) -> int:
    """List the cards that a seat has not seen, in the deck's order, and count them."""
    seen = 0
    for seat in range(hand[PLAYERS]):
        for place in range(5):
            if has_seen(hand, reader, seat, place):
                seen |= 1 << hand[cards_at(seat) + place]
    count = 0
    for card in range(hand[LOWEST_CARD], 52):
        unseen[count] = card
        count += 1 - (seen >> card & 1)
    return count

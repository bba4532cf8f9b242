"""A local best response between two players, after Lisý and Bowling (arXiv 1612.07547).

It knows the subject's strategy but not its cards, and keeps the exact odds of each holding. It
makes the move that would gain most if the subject only folded or called, and nobody bet again.
What it wins is a lower bound on what a perfect opponent would.
"""

from copy import copy

import numpy as np

from benchmarks.stud.panel import per_hundred
from viuda.cards.arrays import card_key, key_strength, lookup_table
from viuda.compiling import kernel
from viuda.kernels.chance import draw, fraction, kernel_seed, new_stream
from viuda.kernels.stud.rules import (
    BETS,
    BIG_BLIND,
    CALL,
    FOLD,
    LAST_ROUND,
    LIVE,
    MAX_TO,
    MIN_TO,
    NOBODY,
    POT,
    ROUND,
    STACKS,
    TO_ACT,
    TO_CALL,
    TOP,
    cards_at,
    make_move,
    new_hand,
    raise_to,
    unseen_cards,
)
from viuda.kernels.stud.simulation import deal_hand, new_room

# In pots. Most are sizes that the expert never met in training.
SIZES = (0.0, 0.35, 0.7, 1.0, 1.7, 4.0)
RUN_OUTS = 300
# Solving takes most of the time, and large pots make most of the noise. So a pot of fewer big
# blinds than this is played on from the third round only so often, and then counts for more.
ALWAYS_PLAYED = 16
# It is then played once for each so many big blinds, with new down-cards but the same solutions.
EACH_PLAY, MOST_PLAYS = 5, 16
# With the bets still to come, a better share after an up-card is worth about so many pots.
LEVERAGE = 1.5


def raises_tried(hand):
    if not hand[MIN_TO]:
        return []
    return sorted({int(hand[MAX_TO]), *(raise_to(hand, size) for size in SIZES)})


@kernel
def _showdowns(table, hand, you, round, holdings, unseen, shares, stream):
    """Your share of the pot against each holding, over run-outs from this round."""
    own = theirs = 0
    for place in range(round + 2):
        own += card_key(table, hand[cards_at(you) + place])
        theirs += (0 < place < 4) * card_key(table, hand[cards_at(1 - you) + place])
    if round == LAST_ROUND:
        mine = key_strength(table, own)
        for row in range(len(holdings)):
            down = card_key(table, holdings[row, 0]) + card_key(table, holdings[row, 1])
            other = key_strength(table, theirs + down)
            shares[row, 0], shares[row, 1] = (mine > other) + (mine >= other), 2
        return
    for _run_out in range(RUN_OUTS):
        own_key, their_key, drawn = own, theirs, 0
        for at in range(2 * (LAST_ROUND - round)):
            card = draw(stream, unseen, at, len(unseen))
            own_key += (at & 1) * card_key(table, card)
            their_key += (1 - (at & 1)) * card_key(table, card)
            drawn |= 1 << card
        mine = key_strength(table, own_key)
        for row in range(len(holdings)):
            if not drawn >> holdings[row, 0] & 1:
                other = key_strength(table, their_key + card_key(table, holdings[row, 0]))
                shares[row, 0] += (mine > other) + (mine >= other)
                shares[row, 1] += 2


def holdings_among(cards, both):
    """Rows of (first card, last card). Unless `both` are dealt, the last means nothing."""
    if not both:
        return np.stack([cards, cards], axis=1)
    first, last = np.nonzero(cards[:, None] != cards)
    return np.stack([cards[first], cards[last]], axis=1)


class _Reading:
    """What the responder knows in one round: the subject's holdings, and the weight of each."""

    def __init__(self, table, hand, you, before):
        self.round, unseen = hand[ROUND], np.empty(52, np.int64)
        self.unseen = unseen[: unseen_cards(hand, you, unseen)]
        self.holdings = holdings_among(self.unseen, self.round == LAST_ROUND)
        firsts = np.ones(52)
        if before:
            firsts[before.holdings[:, 0]] = before.weights
        self.weights = firsts[self.holdings[:, 0]]
        self._position = table, hand, you, self.round

    def shares(self, stream):
        counts = np.zeros((len(self.holdings), 2))
        _showdowns(*self._position, self.holdings, self.unseen, counts, stream)
        return counts[:, 0] / counts[:, 1]

    def score(self, stream):
        """Your share, over new run-outs: the ones that chose the moves would flatter them."""
        return self.weights @ self.shares(stream) / self.weights.sum()

    def redealt(self, stream):
        """The third round's hand, with the three down-cards that you have not seen drawn anew."""
        _table, hand, you, _round = self._position
        hand, totals = hand.copy(), self.weights.cumsum()
        row = totals.searchsorted(fraction(stream) * totals[-1], side="right")
        hand[cards_at(1 - you)], rest = self.holdings[row, 0], np.delete(self.holdings[:, 0], row)
        for seat in range(2):
            hand[cards_at(seat) + 4] = draw(stream, rest, seat, len(rest))
        return hand


def _response(subject, hand, moves, reading, shares):
    weights, pot, call = reading.weights / reading.weights.sum(), hand[POT], hand[TO_CALL]
    gains = {CALL: weights @ shares * (pot + call) - call} | ({FOLD: 0} if call else {})
    for move in raises_tried(hand):
        after = hand.copy()
        make_move(after, move)
        folds = subject.replies(after, [*moves, move], reading.holdings)[FOLD]
        cost, more = move - hand[BETS + hand[TO_ACT]], move - hand[TOP]
        gains[move] = weights @ (folds * pot + (1 - folds) * (shares * (pot + cost + more) - cost))
    return max(gains, key=gains.get)


def _worth(hand, you, share):
    """Your last stack with this share of a showdown, if the most bet from here is one call."""
    stack, pot, call = hand[STACKS + you], hand[POT], hand[TO_CALL]
    if hand[LIVE] != 3:
        return stack + pot * (hand[LIVE] >> you & 1)
    if hand[TO_ACT] != you:
        return stack + pot * share
    return stack + max(share * (pot + call) - call, 0)


def _luck_of_move(hand, you, replies, made, weights, shares):
    """What the subject's move was worth to you, less what its moves are worth on average."""
    worths, mean = {}, 0
    for move, odds in replies.items():
        if chance := weights @ odds:
            after = hand.copy()
            make_move(after, move)
            worths[move] = _worth(after, you, weights @ (odds * shares) / chance)
            mean += chance * worths[move]
    return worths[made] - mean / weights.sum()


def _played_on(subject, table, hand, moves, you, from_round, stream, reading, share):
    """The chips that you are left with, from the start of the third round."""
    guess = _worth(hand, you, 0.5 + LEVERAGE * (share - 0.5))
    blinds = hand[POT] / hand[BIG_BLIND]
    played = min(blinds / ALWAYS_PLAYED, 1)
    if fraction(stream) >= played:
        return guess
    plays = min(int(blinds / EACH_PLAY) + 1, MOST_PLAYS)
    hands = [reading.redealt(stream) for _play in range(plays)]
    ends = [
        respond(subject, table, each, moves, you, from_round, stream, copy(reading))
        for each in hands
    ]
    return guess + (np.mean(ends) - guess) / played


def respond(subject, table, hand, moves, you, from_round, stream, reading=None):
    """Play a hand with equal stacks to its end, and return the chips that `you` are left with.

    Before `from_round` the responder only calls. The luck of each new card and of each of the
    subject's moves, whose mean is nought, is taken off, and a showdown is scored against all that
    it may hold. That leaves the same mean and less noise.
    """
    luck, shares = 0, reading and reading.shares(stream)
    while hand[TO_ACT] != NOBODY:
        if not reading or reading.round != hand[ROUND]:
            before, reading = reading, _Reading(table, hand, you, reading)
            shares = reading.shares(stream)
            if before:
                now, then = (each.score(stream) for each in (reading, before))
                luck += hand[POT] * (now - then) * (LEVERAGE if hand[ROUND] < LAST_ROUND else 1)
                if hand[ROUND] == LAST_ROUND - 1:
                    turn = subject, table, hand, moves, you, from_round, stream
                    return _played_on(*turn, reading, now) - luck
        if hand[TO_ACT] != you:
            move = subject.move(hand, moves, stream)
            replies = subject.replies(hand, moves, reading.holdings)
            luck += _luck_of_move(hand, you, replies, move, reading.weights, shares)
            reading.weights = reading.weights * replies[move]
        elif hand[ROUND] >= from_round:
            move = _response(subject, hand, moves, reading, shares)
        else:
            move = CALL
        make_move(hand, move)
        moves = [*moves, move]
    return _worth(hand, you, reading.score(stream) if hand[LIVE] == 3 else 0) - luck


def local_response(subject, setup, hands, seed, from_round=0):
    """What it wins, taking both seats with the same cards. Rounds count from 0."""
    fresh, table, room, stream = (
        new_hand(setup),
        lookup_table(setup.ranker),
        new_room(),
        new_stream(),
    )
    won, seed = np.empty(hands // 2 * 2), kernel_seed(seed)
    for number in range(len(won)):
        deal_hand(fresh, seed, number, room, stream)
        stack = respond(subject, table, room[0], [], number % 2, from_round, stream)
        won[number] = stack - setup.stacks[number % 2]
    return per_hundred(won.reshape(-1, 2).mean(axis=1), setup)

"""Stud shrunk until a best response can be worked out exactly, to check the local one against.

In an ending, two players show three given cards each and have called every round before the
first that counts. Their down-cards are any of the other 26, at random.
"""

import numpy as np

from benchmarks.stud.local_response import holdings_among, raises_tried, respond
from benchmarks.stud.panel import per_hundred
from viuda.cards import DECKS, parse_cards
from viuda.cards.arrays import lookup_table
from viuda.kernels.chance import kernel_seed, new_stream, start
from viuda.kernels.stud.rules import (
    CALL,
    FOLD,
    LAST_ROUND,
    LIVE,
    NOBODY,
    POT,
    ROUND,
    STACKS,
    TO_ACT,
    TO_CALL,
    cards_at,
    make_move,
    new_hand,
    next_turn,
)


class Ending:
    """Both responses give big blinds in 100 hands, over both seats. Rounds count from 0."""

    def __init__(self, setup, up_cards, round=LAST_ROUND - 1):
        self.setup, self.hand = setup, new_hand(setup)
        self.ups = np.array([parse_cards(cards) for cards in up_cards], np.int64)
        self.unseen = np.setdiff1d(np.array(DECKS[32], np.int64), self.ups)
        for seat, cards in enumerate(self.ups):
            self.hand[cards_at(seat) + 1 :][:3] = cards
        next_turn(self.hand)
        while self.hand[ROUND] < round:
            make_move(self.hand, CALL)

    def local(self, subject, hands, seed):
        generator, stream, won = np.random.default_rng(seed), new_stream(), []
        table, downs = (
            lookup_table(self.setup.ranker),
            [cards_at(s) + at for s in (0, 1) for at in (0, 4)],
        )
        start(stream, kernel_seed(seed), 0)
        for _deal in range(hands // 2):
            self.hand[downs] = generator.choice(self.unseen, 4, replace=False)
            ends = [respond(subject, table, self.hand.copy(), [], you, 0, stream) for you in (0, 1)]
            won.append(np.mean(ends) - self.setup.stacks[0])
        return per_hundred(won, self.setup)

    def exact(self, subject):
        """The most that can be won with the sizes of bet that the local response tries."""
        holdings = holdings_among(self.unseen, both=True)
        bits = (1 << holdings).sum(axis=1)
        possible = (bits[:, None] & bits == 0).astype(float)
        first, second = (
            self.setup.ranker.strengths(np.hstack([holdings, np.tile(up, (len(holdings), 1))]))
            for up in self.ups
        )
        wins = possible * (np.sign(first[:, None] - second) + 1) / 2
        shares = wins, (possible - wins).T.copy()

        def values(hand, moves, you, reach):
            """For each of your holdings, the chips won, summed over the subject's."""
            if hand[TO_ACT] == NOBODY:
                share = shares[you] if hand[LIVE] == 3 else possible
                pot = hand[POT] * (hand[LIVE] >> you & 1) * (share @ reach)
                return pot + (hand[STACKS + you] - self.setup.stacks[you]) * (possible @ reach)

            def after(move, reach):
                following = hand.copy()
                make_move(following, move)
                return values(following, [*moves, move], you, reach)

            if hand[TO_ACT] != you:
                replies = subject.replies(hand, moves, holdings).items()
                return sum(
                    after(move, reach * odds) for move, odds in replies if (reach * odds).any()
                )
            options = [FOLD] * bool(hand[TO_CALL]) + [CALL, *raises_tried(hand)]
            each = np.array([after(move, reach) for move in options])
            if hand[ROUND] == LAST_ROUND:
                return each.max(axis=0)
            # The last card is not known yet, so one move must serve for them all.
            each = each.reshape(len(options), len(self.unseen), -1)
            return each[each.sum(axis=2).argmax(axis=0), np.arange(len(self.unseen))].ravel()

        won = [values(self.hand, [], you, np.ones(len(holdings))).sum() for you in (0, 1)]
        return float(100 * np.mean(won) / possible.sum() / self.setup.blinds[1])

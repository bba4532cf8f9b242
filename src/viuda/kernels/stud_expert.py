"""The stud expert: its move, and what any move is worth if all go on to play as it would."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from viuda.cards import Ranker
from viuda.cards.arrays import Lookup, lookup_table
from viuda.compiling import kernel
from viuda.kernels.chance import Stream
from viuda.kernels.stud import (
    CARDS,
    FOLD,
    LIVE,
    NOBODY,
    PLAYERS,
    SIZE,
    STACKS,
    TO_ACT,
    UNKNOWN,
    Hand,
    Numbers,
    cards_at,
    copy_hand,
    has_seen,
    make_move,
    of,
    share_pots,
    unseen_cards,
)
from viuda.kernels.stud_holdings import Growth, Odds, rank_odds
from viuda.kernels.stud_ranges import MOST_LOGGED, MOVE, Ranges, imagine, new_ranges, read_range
from viuda.kernels.stud_spots import CHOICES, NOT_OFFERED, offer_usual
from viuda.kernels.stud_strategy import (
    Thought,
    Weights,
    drawn_move,
    load_strategy,
    new_thought,
    think,
)

Gains = NDArray[np.float64]


@kernel
def _hide(hand: Hand, known: Hand) -> None:
    """Copy a hand, less the cards that the seat to act has not seen."""
    copy_hand(hand, known)
    for seat in range(hand[PLAYERS]):
        for place in range(5):
            if not has_seen(hand, hand[TO_ACT], seat, place):
                known[cards_at(seat) + place] = UNKNOWN


@kernel
def _play_worlds(
    odds: Odds,
    growth: Growth,
    strategy: Weights,
    table: Lookup,
    ranges: Ranges,
    unseen: Numbers,
    moves: Numbers,
    endings: Numbers,
    room: Numbers,
    thought: Thought,
    stream: Stream,
) -> None:
    """Fill in the hand as it ends after each move in each world."""
    known, world, deck = room[0], room[1], room[2]
    you = of(known[TO_ACT])
    for number in range(endings.shape[1]):
        imagine(known, ranges, unseen, world, deck, stream)
        luck = stream[0]
        for row in range(len(moves)):
            # Each move meets the same random numbers as well as the same cards.
            stream[0], move, hand = luck, moves[row], endings[row, number]
            copy_hand(world, hand)
            while move != FOLD or hand[TO_ACT] != you:
                make_move(hand, move)
                if hand[TO_ACT] == NOBODY:
                    share_pots(table, hand)
                    break
                move = drawn_move(odds, growth, strategy, hand, thought, stream)


class Expert:
    """Moves for whoever is to act in a hand. To weigh moves, it must `watch` the hand first."""

    def __init__(self, ranker: Ranker, strategy: Weights | None = None) -> None:
        odds, growth, _strengths = rank_odds(ranker.deck, ranker.ace_low)
        self.tables = odds, growth, load_strategy() if strategy is None else strategy
        self._table = lookup_table(ranker)
        self._thought = new_thought()
        self._ranges = new_ranges()
        self._room = np.zeros((3, SIZE), np.int64)
        self._log = np.zeros((MOST_LOGGED, MOVE + 1), np.int64)
        self._logged = 0
        self._unseen: Numbers = np.zeros(0, np.int64)

    def move(self, hand: Hand, stream: Stream) -> int:
        return drawn_move(*self.tables, hand, self._thought, stream)

    def chances(self, hand: Hand) -> dict[int, float]:
        """How often it makes each of the `sensible_moves` here."""
        think(*self.tables, hand, self._thought)
        chances = zip(self._thought[0].tolist(), self._thought[1].tolist(), strict=True)
        return {move: chance for move, chance in chances if move != NOT_OFFERED}

    def watch(self, hand: Hand, move: int) -> None:
        """Note a move that is about to be made."""
        if self._logged < MOST_LOGGED:
            self._log[self._logged, :CARDS], self._log[self._logged, MOVE] = hand[:CARDS], move
            self._logged += 1

    def read(self, hand: Hand) -> None:
        """Take the place of the seat to act, and judge the others from what it has seen."""
        known, world, you = self._room[0], self._room[1], hand[TO_ACT]
        _hide(hand, known)
        unseen, log = np.empty(52, np.int64), self._log[: self._logged]
        self._unseen = unseen = unseen[: unseen_cards(known, you, unseen)]
        for seat, weights in enumerate(self._ranges):
            if seat != you and hand[LIVE] >> seat & 1:
                read_range(*self.tables, known, seat, log, unseen, world, self._thought, weights)

    def endings(self, moves: Sequence[int], worlds: int, stream: Stream) -> Numbers:
        """After `read`, the hand as it ends after each legal move in each world, with pots paid.

        Where the reader folds, the hand is left as it stood at that turn.
        """
        endings, listed = np.empty((len(moves), worlds, SIZE), np.int64), np.array(moves, np.int64)
        read = self._table, self._ranges, self._unseen
        _play_worlds(*self.tables, *read, listed, endings, self._room, self._thought, stream)
        return endings

    def play_out(self, moves: Sequence[int], worlds: int, stream: Stream) -> Gains:
        """The chips that each of those endings gains. A fold gains none."""
        stack = STACKS + self._room[0, TO_ACT]
        gains = self.endings(moves, worlds, stream)[..., stack] - self._room[0, stack]
        return np.asarray(gains, np.float64)


def sensible_moves(hand: Hand) -> list[int]:
    """The moves that the expert chooses among, the cheapest first."""
    moves = np.zeros(CHOICES, np.int64)
    offer_usual(hand, moves)
    return [move for move in moves.tolist() if move != NOT_OFFERED]

"""The stud expert: its move, and the chance of each move that it might make.

It plays by the strategy that self-play found, until two are left in the last two rounds. From there
it solves the hand, with the ranges that the strategy gives both players (see `ranges.py`).
"""

import numpy as np

from viuda.cards import Ranker
from viuda.cards.arrays import lookup_table
from viuda.compiling import kernel
from viuda.kernels.chance import Stream, fraction
from viuda.kernels.stud.betting_features import CHOICES, NOT_OFFERED, offer_usual
from viuda.kernels.stud.card_features import rank_odds
from viuda.kernels.stud.cfr import WIDTH
from viuda.kernels.stud.endgame import Endgame, begin, is_endgame, new_duel
from viuda.kernels.stud.ranges import MOVE, Ranges, holdings_among, read_range
from viuda.kernels.stud.rules import (
    CALL,
    CARDS,
    NOBODY,
    PLAYERS,
    SIZE,
    TO_ACT,
    UNKNOWN,
    Hand,
    Numbers,
    cards_at,
    copy_hand,
    has_seen,
    unseen_cards,
)
from viuda.kernels.stud.strategy import Weights, load_strategy, new_thought, think

# Each move read costs time. Beyond so many in one hand, the rest tell the expert nothing.
MOST_READ = 64


@kernel
def _hide(hand: Hand, reader: int, known: Hand) -> None:
    """Copy a hand, less the cards that the reader has not seen."""
    copy_hand(hand, known)
    for seat in range(hand[PLAYERS]):
        for place in range(5):
            if not has_seen(hand, reader, seat, place):
                known[cards_at(seat) + place] = UNKNOWN


class Expert:
    """Moves for whoever is to act in a hand, each of whose moves it must `watch`.

    A shallow copy can go on to watch other moves than the original does.
    """

    def __init__(self, ranker: Ranker, strategy: Weights | None = None) -> None:
        odds, growth, _strengths = rank_odds(ranker.deck, ranker.ace_low)
        self.tables = odds, growth, load_strategy() if strategy is None else strategy
        self.table = lookup_table(ranker)
        self._thought = new_thought()
        self.forget()

    def forget(self) -> None:
        """Get ready for a new hand."""
        self.log: tuple[tuple[Hand, int], ...] = ()
        # For each seat, the last turn solved and how many moves came before it. Copies share this,
        # so it is replaced and never changed.
        self._solved: dict[int, tuple[Endgame, int]] = {}

    def watch(self, hand: Hand, move: int) -> None:
        """Note a move that is about to be made."""
        self.log += ((hand.copy(), move),)

    def move(self, hand: Hand, stream: Stream) -> int:
        aim = fraction(stream)
        for move, chance in self.chances(hand).items():
            aim -= chance
            if aim < 0:
                return move
        return CALL

    def chances(self, hand: Hand) -> dict[int, float]:
        """The moves that it chooses among, the cheapest first, and how often it makes each."""
        if endgame := self.endgame(hand, hand[TO_ACT]):
            (moves, chances), at = endgame.strategy(), cards_at(hand[TO_ACT])
            row = endgame.duel.rows_of(hand[TO_ACT], hand)[hand[at], hand[at + 4]]
            return dict(zip(moves, chances[:, row].tolist(), strict=True))
        think(*self.tables, hand, self._thought)
        listed = zip(self._thought[0].tolist(), self._thought[1].tolist(), strict=True)
        return {move: chance for move, chance in listed if move != NOT_OFFERED}

    def endgame(self, hand: Hand, solver: int) -> Endgame | None:
        """A live seat's solution for this turn, if it is one that the expert solves."""
        if not is_endgame(hand) or len(self.log) > MOST_READ:
            return None
        endgame, followed = self._solved.get(solver) or self._first_endgame(hand, solver)
        for _before, move in self.log[followed:]:
            endgame = endgame.after(move)
        self._solved = self._solved | {solver: (endgame, len(self.log))}
        return endgame

    def _range(self, known: Hand, seat: int, is_own: bool, unseen: Numbers, moves: int) -> Ranges:
        """The weight of each holding, by the strategy, after the hand's first so many moves."""
        watched = self.log[:moves]
        log = np.empty((len(watched), MOVE + 1), np.int64)
        for row, (before, move) in zip(log, watched, strict=True):
            row[:CARDS], row[MOVE] = before[:CARDS], move
        weights = np.empty(len(holdings_among(unseen, known)[0]))
        room = known.copy(), self._thought
        read_range(*self.tables, known, seat, is_own, log, unseen, *room, weights)
        return weights

    def _first_endgame(self, hand: Hand, solver: int) -> tuple[Endgame, int]:
        turns = [*(before for before, _move in self.log), hand]
        number = next(number for number, turn in enumerate(turns) if is_endgame(turn))
        known, unseen = seen_by(turns[number], NOBODY)
        duel, reach = new_duel(self.table, known, solver, unseen), np.zeros((2, WIDTH), np.float32)
        firsts, lasts = holdings_among(unseen, known)
        for player, seat in enumerate(duel.seats):
            rows = duel.rows_of(seat, known)[firsts, lasts]
            weights = self._range(known, seat, bool(seat == solver), unseen, number)
            sharing = np.bincount(rows, weights > 0, WIDTH).clip(1)
            reach[player] = np.bincount(rows, weights, WIDTH) / sharing
        return begin(duel, known, reach), number


def seen_by(hand: Hand, reader: int) -> tuple[Hand, Numbers]:
    """The hand with only the cards that the reader has seen, and a list of the others."""
    known, unseen = np.empty(SIZE, np.int64), np.empty(52, np.int64)
    _hide(hand, reader, known)
    return known, unseen[: unseen_cards(known, reader, unseen)]


def sensible_moves(hand: Hand) -> list[int]:
    """The moves that the strategy chooses among, the cheapest first."""
    moves = np.zeros(CHOICES, np.int64)
    offer_usual(hand, moves)
    return [move for move in moves.tolist() if move != NOT_OFFERED]

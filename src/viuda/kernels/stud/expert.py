"""The stud expert: its move, and how any move ends if all go on to play as it would.

It plays by the strategy that self-play found, until two are left in the last two rounds. From there
it solves the hand, with the ranges that the strategy gives both players.
"""

from collections.abc import Sequence
from functools import partial

import numpy as np

from viuda.cards import Ranker
from viuda.cards.arrays import lookup_table
from viuda.compiling import kernel
from viuda.kernels.chance import Stream, below, fraction
from viuda.kernels.stud.betting_features import CHOICES, NOT_OFFERED, offer_usual
from viuda.kernels.stud.card_features import rank_odds
from viuda.kernels.stud.cfr import WIDTH
from viuda.kernels.stud.endgame import Endgame, begin, is_endgame, new_duel
from viuda.kernels.stud.ranges import MOVE, Ranges, holdings_among, read_range
from viuda.kernels.stud.rules import (
    CALL,
    CARDS,
    LIVE,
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
    make_move,
    unseen_cards,
)
from viuda.kernels.stud.strategy import Weights, load_strategy, new_thought, think
from viuda.kernels.stud.worlds import imagine_worlds, play_by_strategy, play_by_tree

# Each move read costs time. Beyond so many in one hand, the rest tell the expert nothing.
_MOST_READ = 64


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
        self._table = lookup_table(ranker)
        self._thought = new_thought()
        self.forget()

    def forget(self) -> None:
        """Get ready for a new hand."""
        self._log: tuple[tuple[Hand, int], ...] = ()
        # The last turn solved, and how many moves came before it.
        self._solved: tuple[Endgame, int] | None = None

    def watch(self, hand: Hand, move: int) -> None:
        """Note a move that is about to be made."""
        self._log += ((hand.copy(), move),)

    def move(self, hand: Hand, stream: Stream) -> int:
        aim = fraction(stream)
        for move, chance in self.chances(hand).items():
            aim -= chance
            if aim < 0:
                return move
        return CALL

    def chances(self, hand: Hand) -> dict[int, float]:
        """The moves that it chooses among, the cheapest first, and how often it makes each."""
        if endgame := self.endgame(hand):
            (moves, chances), at = endgame.strategy(), cards_at(hand[TO_ACT])
            row = endgame.duel.rows_of(hand[TO_ACT], hand)[hand[at], hand[at + 4]]
            return dict(zip(moves, chances[:, row].tolist(), strict=True))
        think(*self.tables, hand, self._thought)
        listed = zip(self._thought[0].tolist(), self._thought[1].tolist(), strict=True)
        return {move: chance for move, chance in listed if move != NOT_OFFERED}

    def endgame(self, hand: Hand) -> Endgame | None:
        """The solution for this turn, if it is one that the expert solves."""
        if not is_endgame(hand) or len(self._log) > _MOST_READ:
            return None
        endgame, followed = self._solved or self._first_endgame(hand)
        for _before, move in self._log[followed:]:
            endgame = endgame.after(move)
        self._solved = endgame, len(self._log)
        return endgame

    def read(self, hand: Hand) -> None:
        """Take the place of the seat to act, and judge the others from what it has seen."""
        known, unseen = _seen_by(hand, hand[TO_ACT])
        firsts, lasts = holdings_among(unseen, hand)
        weights, endgame = np.zeros((hand[PLAYERS], len(firsts))), self.endgame(hand)
        for seat in range(hand[PLAYERS]):
            if seat != hand[TO_ACT] and hand[LIVE] >> seat & 1:
                weights[seat] = (
                    endgame.range_of(seat)[firsts, lasts]
                    if endgame
                    else self._range(known, seat, unseen, _MOST_READ)
                )
        self._known, self._ranges, self._unseen = known, weights.cumsum(axis=1), unseen

    def endings(self, moves: Sequence[int], worlds: int, stream: Stream) -> Numbers:
        """After `read`, the hand as it ends after each legal move in each world, with pots paid.

        Where the reader folds, the hand is left as it stood at that turn.
        """
        endings, deck = np.empty((len(moves), worlds, SIZE), np.int64), np.empty(52, np.int64)
        imagine_worlds(self._known, self._ranges, self._unseen, endings[0], deck, stream)
        endings[1:] = endings[0]
        # Each move meets the same random numbers as well as the same cards.
        luck, endgame = below(stream, 1 << 30), self.endgame(self._known)
        for hands, move in zip(endings, moves, strict=True):
            play, after = partial(play_by_strategy, *self.tables, self._thought), self._known.copy()
            make_move(after, move)
            if endgame and after[TO_ACT] != NOBODY:
                then = endgame.after(move)
                play = partial(play_by_tree, then.tree, then.chances, then.duel.rows, then.node)
            play(self._table, hands, move, luck, stream)
        return endings

    def _range(self, known: Hand, seat: int, unseen: Numbers, moves: int) -> Ranges:
        """The weight of each holding, by the strategy, after the hand's first so many moves."""
        watched = self._log[:moves]
        log = np.empty((len(watched), MOVE + 1), np.int64)
        for row, (before, move) in zip(log, watched, strict=True):
            row[:CARDS], row[MOVE] = before[:CARDS], move
        weights = np.empty(len(holdings_among(unseen, known)[0]))
        read_range(*self.tables, known, seat, log, unseen, known.copy(), self._thought, weights)
        return weights

    def _first_endgame(self, hand: Hand) -> tuple[Endgame, int]:
        turns = [*(before for before, _move in self._log), hand]
        number = next(number for number, turn in enumerate(turns) if is_endgame(turn))
        known, unseen = _seen_by(turns[number], NOBODY)
        duel, reach = new_duel(self._table, known, unseen), np.zeros((2, WIDTH), np.float32)
        firsts, lasts = holdings_among(unseen, known)
        for player, seat in enumerate(duel.seats):
            rows = duel.rows_of(seat, known)[firsts, lasts]
            weights = self._range(known, seat, unseen, number)
            sharing = np.bincount(rows, weights > 0, WIDTH).clip(1)
            reach[player] = np.bincount(rows, weights, WIDTH) / sharing
        return begin(duel, known, reach), number


def _seen_by(hand: Hand, reader: int) -> tuple[Hand, Numbers]:
    """The hand with only the cards that the reader has seen, and a list of the others."""
    known, unseen = np.empty(SIZE, np.int64), np.empty(52, np.int64)
    _hide(hand, reader, known)
    return known, unseen[: unseen_cards(known, reader, unseen)]


def sensible_moves(hand: Hand) -> list[int]:
    """The moves that the strategy chooses among, the cheapest first."""
    moves = np.zeros(CHOICES, np.int64)
    offer_usual(hand, moves)
    return [move for move in moves.tolist() if move != NOT_OFFERED]

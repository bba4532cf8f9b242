"""The stud expert: imagine cards that fit the betting, and play each move out in those worlds."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from viuda.cards import Ranker
from viuda.cards.arrays import Table, lookup_table
from viuda.compiling import kernel
from viuda.kernels.chance import Stream, fraction
from viuda.kernels.stud import (
    CALL,
    CARDS,
    FOLD,
    LIVE,
    MAX_TO,
    MIN_TO,
    NOBODY,
    PLAYERS,
    POT,
    ROUND,
    SIZE,
    STACKS,
    TO_ACT,
    TO_CALL,
    UNKNOWN,
    Hand,
    Numbers,
    cards_at,
    copy_hand,
    has_seen,
    make_move,
    of,
    raise_to,
    share_pots,
    unseen_cards,
)
from viuda.kernels.stud_opponents import (
    LEAST_SIZE,
    TEMPERAMENTS,
    Growth,
    Odds,
    odds_against,
    rank_odds,
)
from viuda.kernels.stud_ranges import (
    MOST_LOGGED,
    MOVE,
    Ranges,
    imagine,
    leanings_in,
    new_ranges,
    read_range,
)

Gains = NDArray[np.float64]

SIZES = (0.5, 1.0, 2.0)  # of the pot
ALL_IN_WITHIN = 4  # pots
USUAL_SIZE = 0.65  # of the pot, for a bet in a play-out

# Moves are played out in so many worlds at a time, and dropped when this many standard errors
# behind the leader.
_WORLDS, _MOST_WORLDS, _BEHIND = 128, 512, 2.0
# The largest bet has the noisiest estimate, and would often lead by luck alone.
_CAUTION = 0.7  # standard errors
# A player who bets only when it pays is easy to read. So now and then, when a check is free, the
# expert bluffs even though that costs up to this share of the pot.
_BOLD_MOODS, _BOLDNESS = 0.15, 0.3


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
    table: Table,
    odds: Odds,
    growth: Growth,
    ranges: Ranges,
    unseen: Numbers,
    moves: Numbers,
    gains: Gains,
    room: Numbers,
    stream: Stream,
) -> None:
    """Fill in each move's gain in each world."""
    known, world, hand, kinds, deck = room[0], room[1], room[2], room[3], room[4]
    you = of(known[TO_ACT])
    for number in range(gains.shape[1]):
        imagine(known, ranges, unseen, world, kinds, deck, stream)
        luck = stream[0]
        for row in range(len(moves)):
            # Each move meets the same whims as well as the same cards.
            stream[0], move = luck, moves[row]
            copy_hand(world, hand)
            while move != FOLD or hand[TO_ACT] != you:
                make_move(hand, move)
                seat = hand[TO_ACT]
                if seat == NOBODY:
                    share_pots(table, hand)
                    break
                against = odds_against(odds, growth, hand, seat, hand[ROUND], hand[LIVE])
                folds, raises = leanings_in(hand, kinds[of(seat)], against)
                whim = fraction(stream)
                move = FOLD if whim >= 1 - folds else CALL
                if whim < raises:
                    least = whim < raises * TEMPERAMENTS[kinds[of(seat)], LEAST_SIZE]
                    move = raise_to(hand, 0.0 if least else USUAL_SIZE)
            gains[row, number] = hand[STACKS + you] - known[STACKS + you]


class Expert:
    """Follows one hand at a time, and can weigh the moves of whoever is to act in it."""

    def __init__(self, ranker: Ranker) -> None:
        self._table = lookup_table(ranker)
        self._odds = rank_odds(ranker.deck, ranker.ace_low)
        self._ranges = new_ranges()
        self._room = np.zeros((5, SIZE), np.int64)
        self._log = np.zeros((MOST_LOGGED, MOVE + 1), np.int64)
        self._logged = 0
        self._unseen: Numbers = np.zeros(0, np.int64)

    def forget(self) -> None:
        self._logged = 0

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
        self._unseen = unseen[: unseen_cards(known, you, unseen)]
        for seat in range(hand[PLAYERS]):
            if seat != you and hand[LIVE] >> seat & 1:
                read_range(*self._odds, known, seat, log, self._unseen, world, self._ranges[seat])

    def play_out(self, moves: Sequence[int], worlds: int, stream: Stream) -> Gains:
        """After `read`, the chips that each move gains in each world. A fold gains none."""
        gains, listed = np.empty((len(moves), worlds)), np.array(moves, np.int64)
        _play_worlds(
            self._table, *self._odds, self._ranges, self._unseen, listed, gains, self._room, stream
        )
        return gains

    def move(self, hand: Hand, stream: Stream) -> int:
        self.read(hand)
        moves = np.array(sensible_moves(hand))
        gains = np.empty((len(moves), 0))
        bold = not hand[TO_CALL] and fraction(stream) < _BOLD_MOODS
        while len(moves) > 1 and gains.shape[1] < _MOST_WORLDS:
            more = self.play_out(moves.tolist(), _WORLDS, stream)
            if bold:
                more[moves != CALL] += _BOLDNESS * hand[POT]
            gains = np.hstack([gains, more])
            lead = gains[gains.sum(axis=1).argmax()] - gains
            close = lead.sum(axis=1) <= _BEHIND * _spread(lead)
            moves, gains = moves[close], gains[close]
        # Of moves that gain the same, the first is the cheapest.
        return int(moves[(gains.sum(axis=1) - _CAUTION * _spread(gains)).argmax()])


def _spread(rows: Gains) -> Gains:
    """The standard error of the sum of each row."""
    squares = (rows * rows).sum(axis=1) - rows.sum(axis=1) ** 2 / rows.shape[1]
    return np.asarray(np.sqrt(np.maximum(squares, 0)))


def sensible_moves(hand: Hand) -> list[int]:
    """The fold, the call and a few sizes of raise, as far as they are legal."""
    moves = [FOLD, CALL] if hand[TO_CALL] else [CALL]
    if not hand[MIN_TO]:
        return moves
    sizes = {raise_to(hand, size) for size in SIZES}
    if raise_to(hand, float(ALL_IN_WITHIN)) == hand[MAX_TO]:
        sizes.add(int(hand[MAX_TO]))
    return moves + sorted(sizes)

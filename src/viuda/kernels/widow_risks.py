"""How often each move ends in paying, over many worlds that fit what a seat has seen.

The hidden cards of the players who have moved on them follow a Markov chain: a few are redrawn,
and the new guess is kept with the odds that it explains that player's moves. Every candidate move
is played out in the same worlds, so the difference between two moves is surer than either's risk.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from viuda.cards.arrays import Lookup, key_strength
from viuda.compiling import kernel
from viuda.kernels.chance import Stream, below, draw, fraction, new_stream, start
from viuda.kernels.widow import (
    HANDS,
    MOST_PLAYERS,
    OPEN,
    PLAYERS,
    SIZE,
    TO_ACT,
    WIDOW,
    Deal,
    copy_deal,
    hand_at,
    make_move,
    pile_key,
)
from viuda.kernels.widow_play import STEADY, Numbers, play_out
from viuda.kernels.widow_reading import GUESSED_STYLES, KINDS, Weights, total, weigh

# For each seat: how many of its cards are hidden, and its rows of clues. Those before SECRET are
# about hands that have since been seen whole.
HIDDEN, FIRST, SECRET, LAST = range(4)

# A row of `weights` weighs the styles of a seat: row `seat` with its guessed cards, row
# `_KNOWN + seat` with only those of its hands that were seen whole, and `_TRIAL` with a new guess.
_KNOWN, _TRIAL = MOST_PLAYERS, 2 * MOST_PLAYERS

_GUESSES_BEFORE_THE_FIRST_WORLD = 1000
_GUESSES_FOR_A_WORLD = 3


class Knowledge(NamedTuple):
    """What the seat to act knows. `deal` has each hand's hidden cards first, as zeros.

    `priors` has a row for each seat, with the weight of each style before any move.
    """

    table: Lookup
    deal: Deal
    unseen: Numbers
    seats: Numbers
    clues: Numbers
    priors: Weights


class Endings(NamedTuple):
    """By world and move: whether the seat pays, the deal as it ends, and the strength of each pile.

    The widow is the first pile. After the last move, `deals` and `strengths` have the world itself.
    """

    paid: Numbers
    deals: NDArray[np.int32]
    strengths: NDArray[np.int32]


def payments(knowledge: Knowledge, moves: Numbers, seed: int, batches: int, size: int) -> Numbers:
    """For each batch of worlds along one chain, in how many of them each move pays."""
    paid, unkept = np.zeros((batches, len(moves)), np.int64), np.zeros((0, 0, 0), np.int32)
    return _played(knowledge, moves, seed, size, Endings(paid, unkept, unkept)).paid


def endings(knowledge: Knowledge, moves: Numbers, seed: int, worlds: int) -> Endings:
    """How each move ends in each of the worlds that `payments` would count."""
    piles = 1 + knowledge.deal[PLAYERS]
    blank = Endings(
        np.zeros((worlds, len(moves)), np.int64),
        np.empty((worlds, len(moves) + 1, WIDOW + 5 * piles), np.int32),
        np.empty((worlds, len(moves) + 1, piles), np.int32),
    )
    return _played(knowledge, moves, seed, 1, blank)


def _played(knowledge: Knowledge, moves: Numbers, seed: int, size: int, into: Endings) -> Endings:
    table, *guessed_in, priors = knowledge
    deal, unseen, seats, clues = (part.copy() for part in guessed_in)
    room, weights = np.zeros((2, SIZE), np.int64), np.zeros((_TRIAL + 1, KINDS))
    weights[_KNOWN : _KNOWN + len(priors)] = priors
    _count_payments(
        table, deal, unseen, seats, clues, weights, moves, seed, size, *into, room, new_stream()
    )
    return into


def warm() -> None:
    none, no_rows = np.zeros(0, np.int64), np.zeros((0, 0), np.int64)
    nobody = Knowledge(
        np.zeros(0, np.int32),
        np.zeros(SIZE, np.int64),
        none,
        no_rows,
        no_rows,
        np.zeros((0, KINDS)),
    )
    payments(nobody, none, 0, 0, 0)


@kernel
def _fit(
    table: Lookup, deal: Deal, seats: Numbers, clues: Numbers, seat: int, weights: Weights
) -> float:
    """Weigh the seat's hand as it stands in `deal`, into the row `_TRIAL`."""
    for row in range(seats[seat, SECRET], seats[seat, LAST]):
        for place in range(seats[seat, HIDDEN]):
            clues[row, HANDS + place] = deal[hand_at(seat) + place]
    for kind in range(KINDS):
        weights[_TRIAL, kind] = weights[_KNOWN + seat, kind]
    return weigh(table, clues, seats[seat, SECRET], seats[seat, LAST], weights[_TRIAL])


@kernel
def _guess_again(
    table: Lookup,
    deal: Deal,
    unseen: Numbers,
    spare: int,
    seats: Numbers,
    clues: Numbers,
    seat: int,
    weights: Weights,
    stream: Stream,
) -> None:
    """Try some of the `spare` unseen cards in a seat's hand, and keep them or put them back."""
    hidden, hand = seats[seat, HIDDEN], hand_at(seat)
    count = hidden if below(stream, 2) else min(hidden, 1 + below(stream, 2))
    # Nine players can leave as few as two cards over.
    count, first = min(count, spare), below(stream, hidden)
    for card in range(count):
        at = hand + (first + card) % hidden
        deal[at], unseen[card] = draw(stream, unseen, card, spare), deal[at]
    before = total(weights[seat])
    if _fit(table, deal, seats, clues, seat, weights) >= fraction(stream) * before:
        for kind in range(KINDS):
            weights[seat, kind] = weights[_TRIAL, kind]
        return
    for card in range(count):
        at = hand + (first + card) % hidden
        deal[at], unseen[card] = unseen[card], deal[at]


@kernel(inline=True)
def _guessed_style(weights: Weights, seat: int, stream: Stream) -> int:
    left = fraction(stream) * total(weights[seat])
    for kind in range(KINDS - 1):
        left -= weights[seat, kind]
        if left < 0:
            return GUESSED_STYLES[kind]
    return GUESSED_STYLES[KINDS - 1]


@kernel
def _keep(table: Lookup, deal: Deal, kept: NDArray[np.int32], strengths: NDArray[np.int32]) -> None:
    for at in range(len(kept)):
        kept[at] = deal[at]
    for pile in range(len(strengths)):
        strengths[pile] = key_strength(table, pile_key(deal, WIDOW + 5 * pile))


@kernel
def _count_payments(
    table: Lookup,
    deal: Deal,
    unseen: Numbers,
    seats: Numbers,
    clues: Numbers,
    weights: Weights,
    moves: Numbers,
    seed: int,
    size: int,
    paid: Numbers,
    deals: NDArray[np.int32],
    strengths: NDArray[np.int32],
    room: Numbers,
    stream: Stream,
) -> None:
    trial, styles, you, spare = room[0], room[1], deal[TO_ACT], len(unseen)
    start(stream, seed, -1)
    for seat in range(deal[PLAYERS]):
        if seats[seat, SECRET] < seats[seat, LAST]:
            for place in range(seats[seat, HIDDEN]):
                deal[hand_at(seat) + place] = draw(stream, unseen, 0, spare)
                spare -= 1
                unseen[0] = unseen[spare]
        weigh(table, clues, seats[seat, FIRST], seats[seat, SECRET], weights[_KNOWN + seat])
        _fit(table, deal, seats, clues, seat, weights)
        for kind in range(KINDS):
            weights[seat, kind] = weights[_TRIAL, kind]

    for world in range(len(paid) * size):
        start(stream, seed, 2 * world)
        for _ in range(_GUESSES_FOR_A_WORLD if world else _GUESSES_BEFORE_THE_FIRST_WORLD):
            for seat in range(deal[PLAYERS]):
                if seats[seat, SECRET] < seats[seat, LAST]:
                    _guess_again(table, deal, unseen, spare, seats, clues, seat, weights, stream)
        drawn = 0
        for seat in range(deal[PLAYERS]):
            styles[seat] = STEADY if seat == you else _guessed_style(weights, seat, stream)
            if seats[seat, SECRET] == seats[seat, LAST]:
                for place in range(seats[seat, HIDDEN]):
                    deal[hand_at(seat) + place] = draw(stream, unseen, drawn, spare)
                    drawn += 1
        if not deal[OPEN]:
            for place in range(5):
                deal[WIDOW + place] = draw(stream, unseen, drawn + place, spare)
        for column in range(len(moves)):
            start(stream, seed, 2 * world + 1)
            copy_deal(deal, trial)
            make_move(trial, moves[column])
            paid[world // size, column] += play_out(table, trial, styles, stream) >> you & 1
            if len(deals):
                _keep(table, trial, deals[world, column], strengths[world, column])
        if len(deals):
            _keep(table, deal, deals[world, -1], strengths[world, -1])

"""How each move turns out over the next few turns, if everybody makes the exchange that ranks best.

The others' hidden cards are guessed in a few ways, the same for every move. Only ranks count from
there, so a flush is kept but never made. A pile is its place among all piles, the weakest first.
"""

from collections.abc import Callable
from functools import cache
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from viuda.kernels.widow.hand_tables import (
    NO_CARD,
    OTHER_FOUR,
    Floats,
    Indices,
    Piles,
    hand_tables,
)
from viuda.kernels.widow.layout import KNOCK, MOST_PLAYERS, NOBODY

Places = NDArray[np.int32]

# So many hands are drawn for each rival, and so many of them kept.
DRAWN, GUESSES = 32, 12
# The turns that are played, unless that is more than two laps or less than one.
TURNS = 7
NEVER = 99
_SPENT = np.int16(20_000)


class Exchanges(NamedTuple):
    """The last three are read at `16 * pile + rank`.

    `ranks` has five rows. `best` is the strongest pile that a card of the rank makes, with the rank
    taken and the rank laid in its low eight bits. `without` gives four cards, which `added` reads.
    """

    ranks: Places
    best: Places
    without: Places
    added: Places


class Start(NamedTuple):
    """Your hand and the widow after each move, and the turn that ends the deal. Yours is turn 0."""

    hands: Places
    widows: Places
    ends: Places


# Gives your hand, the lowest of the others and the last turn, by guess, move and position.
PlayAhead = Callable[[Exchanges, Start, Places, int], Places]


@cache
def _places() -> tuple[Places, Floats]:
    """The place of each row of `hand_tables`, and the scale at each place."""
    tables = hand_tables()
    rows = np.argsort(tables.strengths, kind="stable")
    return np.argsort(rows).astype(np.int32), tables.scales[rows]


def _place_of(piles: Piles) -> Places:
    return _places()[0].take(hand_tables().row(piles))


@cache
def _exchanges() -> Exchanges:
    tables, (places, _scales) = hand_tables(), _places()
    ranks = np.tile(tables.ranks, (2, 1))[np.argsort(places)].T.astype(np.int32, order="C")
    fours = tables.of_ranks(ranks[OTHER_FOUR.T]).astype(np.int32)
    taken, every = np.arange(16, dtype=np.int32), np.arange(len(places))
    added = places[tables.with_a_rank[taken.clip(max=NO_CARD)].T]
    best, without = np.zeros((2, len(places), 16), np.int32)
    for four, laid in zip(fours, ranks, strict=True):
        np.maximum(best, added[four] << 8 | taken << 4 | laid[:, None], out=best)
        without[every, laid] = four
    return Exchanges(ranks, best.ravel(), without.ravel(), added.ravel())


@cache
def _luck(count: int, *kinds: int) -> Floats:
    """For each kind and rival, so many log-odds, evenly spread and in an order of their own."""
    luck, shape = Random(count), (*kinds, MOST_PLAYERS - 1, count, 1)
    order = np.reshape([luck.random() for _each in range(np.prod(shape))], shape).argsort(axis=-2)
    return np.asarray(np.log((order + 0.5) / (count - order - 0.5)), np.float32)


def guessed_hands(odds: Floats, now: Floats, held: Indices, suits: Indices) -> Places:
    """By rival, guess and position. `held` are the ranks in sight, and `suits` count those cards.

    Hands are drawn by the log-odds that each rank is hidden once, and twice. Ranks that are drawn
    one by one fit together too seldom, so those are kept that best follow the curve `now`.
    """
    held = np.sort(held, axis=0)[::-1, :, None]
    ranks = np.where(held == NO_CARD, _hidden_ranks(odds, held[1] == NO_CARD), held)
    drawn = _place_of(Piles(hand_tables().of_ranks(ranks), suits[:, None]))
    steps = (now[:, :, None] > _luck(GUESSES)[: len(drawn)]).sum(axis=0, dtype=np.int16)
    quarters = (4 * _places()[1].take(drawn)).astype(np.int16)
    # A hand's number rides in the low bits. Each guess starts at another, so ties differ.
    number, guess = np.arange(DRAWN, dtype=np.int16), np.arange(GUESSES, dtype=np.int16)[:, None]
    away = abs(quarters[:, :, None] - (4 * steps - 2)[:, None]) * np.int16(DRAWN)
    nearest = (away | number[:, None, None] ^ guess).min(axis=1) % DRAWN ^ guess
    rival, position = np.arange(len(drawn))[:, None, None], np.arange(drawn.shape[2])
    return np.asarray(drawn[rival, nearest, position])


def _hidden_ranks(odds: Floats, has_room: NDArray[np.bool_]) -> NDArray[np.int16]:
    """Five for each hand that is drawn: a pair if it has one, and then the likeliest first."""
    luck = _luck(DRAWN, 2, NO_CARD)[:, :, : odds.shape[2]]
    ranks = np.arange(NO_CARD, dtype=np.int16)[:, None, None, None]
    # The rank rides in the low bits.
    drawn = odds.clip(-30, 30).astype(np.float32)[:, :, :, None] + luck
    singles, pairs = (16 * drawn).astype(np.int16) * 16 | ranks
    pair, likeliest = pairs.max(axis=0), []
    is_paired = (pair >= 16) & has_room
    singles -= (is_paired & (ranks == pair & 15)) * _SPENT
    for _card in range(5):
        likeliest.append(singles.max(axis=0))
        singles -= (singles == likeliest[-1]) * _SPENT
    return np.asarray(np.where(is_paired, [pair, pair, *likeliest[:3]], likeliest) & 15)


def start_of(hands: Piles, widows: Piles, knocker: Indices, is_open: Indices, seats: int) -> Start:
    """Nothing is played with a closed widow."""
    ends = np.empty(hands.ranks.shape, np.int32)
    ends[:] = np.where(knocker == NOBODY, NEVER, knocker) * is_open
    np.minimum(ends[KNOCK], seats, out=ends[KNOCK])
    return Start(_place_of(hands), _place_of(widows), ends)


def play_ahead(tables: Exchanges, start: Start, rivals: Places, turns: int) -> Places:
    """Whoever cannot improve knocks."""
    seats = 1 + len(rivals)
    piles = np.empty((seats + 2, rivals.shape[1], *start.hands.shape), np.int32)
    piles[0], piles[1:seats], piles[-2], piles[-1] = start.hands, rivals[:, :, None], *start[1:]
    hands, widow, ends = piles[:seats], piles[-2], piles[-1]
    for turn in range(1, min(turns + 1, start.ends.max())):
        hand = hands[turn % seats]
        swap = tables.best.take(16 * hand + tables.ranks.take(widow, axis=1)).max(axis=0)
        better = np.maximum(swap >> 8, widow)
        stuck = better <= hand
        if turn < turns:
            four = tables.without.take(16 * widow + (swap >> 4 & 15))
            left = np.where(better == widow, hand, tables.added.take(16 * four + (swap & 15)))
            widow = np.where(stuck, widow, left)
        np.maximum(hand, better * (turn < ends), out=hand)
        np.minimum(ends, turn + seats, out=ends, where=stuck)
    return np.array([hands[0], hands[1:].min(axis=0), ends])


def outlook(start: Start, rivals: Places, play: PlayAhead) -> tuple[Floats, Floats]:
    """For each move the features of its endings, and your hand in them on the scale."""
    seats, scales = 1 + len(rivals), _places()[1]
    turns = min(max(TURNS, seats - 1), 2 * seats)
    mine, lowest, ends = play(_exchanges(), start, rivals, turns)
    mine, lowest = scales.take(mine), scales.take(lowest)
    pays, over = mine <= lowest, ends <= turns + 1
    counted = [pays, pays & over, over, ends == seats + 1, ends < 2 * seats]
    shares = np.array(counted).sum(axis=1, dtype=np.int8) / np.float32(GUESSES)
    lead = np.maximum(np.minimum(mine - lowest, 5), -5)
    means = np.array([each.sum(axis=0) for each in (lead, mine, lowest)]) / np.float32(GUESSES)
    parts = [
        *(2 * shares),
        np.sqrt(shares[0]) * 2,
        (shares[0] - shares[0].min(axis=0)) * 2,
        means[0] / 3,
        (means[0] - means[0].max(axis=0)) / 3,
        *(means[1:] / 12),
    ]
    return np.array(parts) * (start.ends > 0), means[1]

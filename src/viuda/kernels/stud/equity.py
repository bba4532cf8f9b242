"""Each stud hand's share of the pot over the run-outs: all of them, or a sample."""

import numpy as np
from numpy.typing import NDArray

from viuda.cards.arrays import Lookup, card_key, key_strength
from viuda.compiling import kernel
from viuda.kernels.chance import Stream, draw, start

Numbers = NDArray[np.int64]

# The rows of `room`.
_STRENGTH, _AT, _TAKEN = range(3)


@kernel(inline=True)
def _count_winners(room: Numbers, wins: Numbers) -> None:
    """`wins[hand, n]` counts the run-outs in which a hand is one of n that share the pot."""
    best = level = 0
    for hand in range(len(wins)):
        strength = room[_STRENGTH, hand]
        level = (0 if strength > best else level) + (strength >= best)
        best = max(best, strength)
    for hand in range(len(wins)):
        wins[hand, level & 7] += room[_STRENGTH, hand] == best


@kernel
def count_all(
    cards: Numbers, strengths: Numbers, starts: Numbers, room: Numbers, wins: Numbers
) -> None:
    """Try every way to give each hand one of its endings, no two with a card in common.

    An ending has its new cards as bits in `cards`. Those of a hand lie between two of `starts`.
    """
    hand, last = 0, len(wins) - 1
    room[_AT, 0], room[_TAKEN, 0] = starts[0], 0
    while hand >= 0:
        at = room[_AT, hand]
        room[_AT, hand] += 1
        if at == starts[hand + 1]:
            hand -= 1
        elif not cards[at] & room[_TAKEN, hand]:
            room[_STRENGTH, hand] = strengths[at]
            if hand == last:
                _count_winners(room, wins)
            else:
                hand += 1
                room[_AT, hand] = starts[hand]
                room[_TAKEN, hand] = room[_TAKEN, hand - 1] | cards[at]


@kernel
def count_sample(
    table: Lookup,
    keys: Numbers,
    missing: Numbers,
    unseen: Numbers,
    seed: int,
    samples: int,
    room: Numbers,
    wins: Numbers,
    stream: Stream,
) -> None:
    """Deal the `missing` cards at random, to hands whose known cards add up to `keys`."""
    start(stream, seed, 0)
    for _sample in range(samples):
        drawn = 0
        for hand in range(len(wins)):
            key = keys[hand]
            for _card in range(missing[hand]):
                key += card_key(table, draw(stream, unseen, drawn, len(unseen)))
                drawn += 1
            room[_STRENGTH, hand] = key_strength(table, key)
        _count_winners(room, wins)

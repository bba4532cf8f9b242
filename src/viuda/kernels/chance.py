"""Random numbers inside kernels.

Every deal or sample starts a stream of its own from the seed and its number, so a result does not
depend on which thread or machine worked it out. The generator is SplitMix64.
"""

import hashlib

import numpy as np
from numpy.typing import NDArray

from viuda.compiling import kernel, whole

Stream = NDArray[np.uint64]

_STEP = np.uint64(0x9E3779B97F4A7C15)
_FIRST_MIX = np.uint64(0xBF58476D1CE4E5B9)
_SECOND_MIX = np.uint64(0x94D049BB133111EB)


def new_stream() -> Stream:
    """Room for one stream, to `start` before use. Each thread needs its own."""
    # Only one number is used. The rest keeps two threads' streams out of one cache line.
    return np.zeros(16, np.uint64)


def kernel_seed(seed: int) -> int:
    """Any whole number as a seed that fits a kernel's 64 bits."""
    return int.from_bytes(hashlib.sha256(hex(seed).encode()).digest()[:7])


@kernel(inline=True)
def _mixed(bits: np.uint64) -> np.uint64:
    bits = (bits ^ bits >> np.uint64(30)) * _FIRST_MIX
    bits = (bits ^ bits >> np.uint64(27)) * _SECOND_MIX
    return bits ^ bits >> np.uint64(31)


@kernel(inline=True)
def start(stream: Stream, seed: int, number: int) -> None:
    """Go to the start of the stream of deal or sample `number`."""
    stream[0] = _mixed(_mixed(np.uint64(seed)) + np.uint64(number) * _STEP)


@kernel(inline=True)
def below(stream: Stream, limit: int) -> int:
    """A whole number from 0 up to, but not including, `limit`, which is under 2**31."""
    stream[0] += _STEP
    return whole(_mixed(stream[0]) >> np.uint64(32)) * limit >> 32


@kernel(inline=True)
def fraction(stream: Stream) -> float:
    """A number from 0 up to, but not including, 1."""
    return below(stream, 1 << 30) / (1 << 30)


@kernel(inline=True)
def draw(stream: Stream, cards: NDArray[np.integer], drawn: int, size: int) -> int:
    """Move a random one of `cards[drawn:size]` to `cards[drawn]`, and return it.

    The next draws depend on the order of `cards`, so put them back in order with each new stream.
    """
    here, there = np.uint64(drawn), np.uint64(drawn + below(stream, size - drawn))
    card = cards[there]
    cards[there] = cards[here]
    cards[here] = card
    return whole(card)

"""What the games' batches share: the arrays that a step fills in, and how."""

from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from viuda.cards import Category, Ranker
from viuda.compiling import kernel

Floats = NDArray[np.float32]
Numbers = NDArray[np.int64]

# In place of an action: start a new hand.
DEAL = -1


class Seen(NamedTuple):
    """A row for each hand. `observation` and `action_mask` are those of the seat `to_act`.

    Where `finished` is set the step ended a hand, `rewards` has what each seat got from it, and
    the other three are already of the next hand.
    """

    observation: Floats
    action_mask: NDArray[np.int8]
    to_act: Numbers
    rewards: Floats
    finished: NDArray[np.bool_]


class Hands(Protocol):
    """One game's hands in play. `legal` has a number for each, with a bit for each action."""

    legal: Numbers

    @property
    def fixed_parts(self) -> tuple[str, ...]:
        """The parts of an observation that depend only on whose turn it is."""

    def advance(self, actions: Numbers, seed: int, fixed: Floats, seen: Seen) -> None:
        """Make a legal action in each hand, and fill in `seen`. `fixed` has a row for each seat."""


def category_places(ranker: Ranker) -> Numbers:
    """For the top bits of a strength, where its category is marked."""
    return np.array([list(Category).index(each) for each in ranker.dealt_from.order], np.int64)


@kernel(inline=True)
def copy_floats(source: Floats, target: Floats) -> None:
    for at in range(len(source)):
        target[at] = source[at]


@kernel(inline=True)
def spread_bits(bits: int, mask: NDArray[np.int8]) -> None:
    for action in range(len(mask)):
        mask[action] = bits >> action & 1


@kernel(inline=True)
def counted_from(observer: int, seat: int, players: int) -> int:
    return seat - observer + players * (seat < observer)

"""Running totals of a simulation, which take the same room however long it runs."""

from dataclasses import astuple, dataclass
from math import sqrt
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

NINETY_FIVE = 1.959964  # standard errors on each side of a 95% interval


@dataclass(frozen=True)
class Tally:
    """Sums over groups of deals. A group shares its cards, so only groups are independent.

    The last three have an entry for each bot: its groups' scores, their squares, and each score
    times the size of its group, since the last group may be cut short.
    """

    deals: int = 0
    moves: int = 0
    groups: int = 0
    sizes_squared: int = 0
    scores: Any = 0
    squares: Any = 0
    by_size: Any = 0

    @classmethod
    def of(cls, scores: NDArray[np.integer], moves: int, group: int) -> Self:
        """From a row of scores for each bot, with `group` deals in a row to a group."""
        deals = scores.shape[1]
        groups = -(-deals // group)
        last = deals - group * (groups - 1)
        sums = np.zeros((len(scores), groups))
        for turn in range(group):
            rotation = scores[:, turn::group]
            sums[:, : rotation.shape[1]] += rotation
        total = sums.sum(axis=1)
        return cls(
            deals=deals,
            moves=moves,
            groups=groups,
            sizes_squared=group**2 * (groups - 1) + last**2,
            scores=total,
            squares=np.einsum("ij,ij->i", sums, sums),
            by_size=group * total - (group - last) * sums[:, -1],
        )

    def __add__(self, other: Self) -> Self:
        return type(self)(*(a + b for a, b in zip(astuple(self), astuple(other), strict=True)))

    def mean(self, bot: int) -> float:
        return float(self.scores[bot] / self.deals)

    def interval(self, bot: int) -> float | None:
        """Half the 95% interval of the mean. One group alone gives none."""
        if self.groups < 2:
            return None
        mean = self.mean(bot)
        spread = self.squares[bot] - 2 * mean * self.by_size[bot] + mean**2 * self.sizes_squared
        return NINETY_FIVE * sqrt(max(spread, 0) * self.groups / (self.groups - 1)) / self.deals

"""The chance of paying after each move of a widow deal. Numba loads at first use."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from viuda.bots.widow_expert import most_natural_first
from viuda.errors import IllegalError
from viuda.games import Move, WidowView
from viuda.games.widow.rules import REBUY
from viuda.languages import _

BATCHES = 32


class Estimate(NamedTuple):
    """A sampled figure and its standard error."""

    value: float
    error: float


@dataclass(frozen=True)
class MoveRisks:
    """For each legal move, safest first, the share of worlds that it pays in, batch by batch."""

    batches: Mapping[Move, Sequence[float]]
    samples: int

    @property
    def moves(self) -> tuple[Move, ...]:
        """Every legal move, the safest first."""
        return tuple(self.batches)

    def risk(self, move: Move) -> Estimate:
        """The chance of paying after this move."""
        shares = self.batches[move]
        # What never happened in any world might still have happened in the next.
        error = max(stdev(shares) / sqrt(len(shares)), 1 / self.samples)
        return Estimate(fmean(shares), error)


def moves_to_weigh(view: WidowView, only: Collection[Move] = ()) -> list[Move]:
    """The legal moves, or `only` these, by the hand that they leave."""
    if not view.legal_moves or REBUY in view.legal_moves:
        raise IllegalError("no_move_to_judge", _("This player has no cards to play just now."))
    if len(view.hand) < 5:
        raise IllegalError("unknown_card", _("This player's own cards are not known."))
    return [move for move in most_natural_first(view) if move in only or not only]


def move_risks(view: WidowView, seed: int = 0, samples: int = 4096) -> MoveRisks:
    """The chance of paying after each legal move, if the seat then plays on as `steady` would.

    It uses only the view, in which it must be the reader's turn to play (not to rebuy).
    """
    import numpy as np

    from viuda.kernels.widow_knowledge import knowledge_of, move_code
    from viuda.kernels.widow_risks import payments

    moves = moves_to_weigh(view)
    size = max(1, -(-samples // BATCHES))
    codes = np.array([move_code(move, view.hand, view.widow) for move in moves], np.int64)
    knowledge, generator = knowledge_of(view), Random(seed)
    # Worlds along one chain are alike, so honest errors take a chain for each batch.
    paid = np.vstack(
        [payments(knowledge, codes, generator.getrandbits(63), 1, size) for _n in range(BATCHES)]
    )
    safest_first = np.argsort(paid.sum(axis=0), kind="stable")
    shares = {moves[column]: (paid[:, column] / size).tolist() for column in safest_first}
    return MoveRisks(shares, BATCHES * size)

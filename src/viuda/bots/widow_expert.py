"""The widow games' `expert`, and the risks that it goes by. Numba loads at its first move."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from viuda.bots.widow_rebuy import rebuy_return
from viuda.errors import IllegalError
from viuda.games import Move
from viuda.games.view import known
from viuda.games.widow.rules import LEAVE, REBUY, TAKE
from viuda.games.widow.view import WidowView
from viuda.languages import _

BATCHES = 32

# The expert looks at its moves after each of these many more batches, and drops those that are
# worse than the best by DOUBT standard errors.
STAGES = (8, 8, 16, 32, 32)
WORLDS_IN_A_BATCH = 16
DOUBT = 2.0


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
        return self._estimate(self.batches[move])

    def extra_risk(self, move: Move, than: Move) -> Estimate:
        """How much likelier one move is to pay than another.

        Both were played out in the same worlds, so use this error and not those of the two risks.
        """
        pairs = zip(self.batches[move], self.batches[than], strict=True)
        return self._estimate([one - other for one, other in pairs])

    def _estimate(self, shares: Sequence[float]) -> Estimate:
        # What never happened in any world might still have happened in the next.
        error = max(stdev(shares) / sqrt(len(shares)), 1 / self.samples)
        return Estimate(fmean(shares), error)


def move_risks(
    view: WidowView, seed: int = 0, samples: int = 4096, only: Collection[Move] = ()
) -> MoveRisks:
    """The chance of paying after each legal move, if the seat then plays on as `steady` would.

    It uses only the view, in which it must be the reader's turn to play (not to rebuy). With
    `only`, the other moves are left out.
    """
    import numpy as np

    from viuda.kernels.widow_knowledge import knowledge_of, move_code
    from viuda.kernels.widow_risks import payments

    if not view.legal_moves or REBUY in view.legal_moves:
        raise IllegalError("no_move_to_judge", _("This player has no cards to play just now."))
    if len(view.hand) < 5:
        raise IllegalError("unknown_card", _("This player's own cards are not known."))
    moves = [move for move in _most_natural_first(view) if move in only or not only]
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


def expert(view: WidowView, generator: Random) -> Move:
    """Makes the move that pays least often, and rebuys when that wins back more than it costs."""
    if REBUY in view.legal_moves:
        stakes = len(view.stacks) + len(view.rules.rebuys) - len(view.rebuys)
        return REBUY if rebuy_return(view.stacks, view.rebuys, stakes, generator) > 1 else LEAVE
    if len(view.legal_moves) == 1:
        return view.legal_moves[0]

    import numpy as np

    from viuda.kernels.widow_knowledge import knowledge_of, move_code
    from viuda.kernels.widow_risks import payments

    moves = _most_natural_first(view)
    codes = np.array([move_code(move, view.hand, view.widow) for move in moves], np.int64)
    knowledge = knowledge_of(view)
    running, paid = np.arange(len(moves)), np.zeros((0, len(moves)), np.int64)
    for batches in STAGES:
        seed = generator.getrandbits(63)
        more = payments(knowledge, codes[running], seed, batches, WORLDS_IN_A_BATCH)
        paid = np.vstack([paid, more])
        best = paid.sum(axis=0).argmin()
        extra = paid - paid[:, [best]]
        # A move that has never differed from the best goes too: nothing is to be had from it.
        close = extra.mean(axis=0) < DOUBT * extra.std(axis=0, ddof=1) / sqrt(len(extra))
        close[best] = True
        running, paid = running[close], paid[:, close]
        if len(running) == 1:
            break
    return moves[int(running[paid.sum(axis=0).argmin()])]


def _most_natural_first(view: WidowView) -> list[Move]:
    """The legal moves by the hand that they leave, which settles it between equal risks."""

    def strength_after(move: Move) -> int:
        if move == TAKE:
            return view.ranker.strength(known(view.widow)) if view.widow_open else -1
        if not move.cards:
            return view.ranker.strength(view.hand)
        give, take = move.cards
        return view.ranker.strength([take if card == give else card for card in view.hand])

    return sorted(view.legal_moves, key=strength_after, reverse=True)

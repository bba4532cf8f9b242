"""The widow games' `expert`. Numba loads at its first move."""

from math import sqrt
from random import Random

from viuda.bots.widow import strengths_after
from viuda.bots.widow_rebuy import return_at
from viuda.games import Move
from viuda.games.widow.rules import LEAVE, REBUY
from viuda.games.widow.view import WidowView

# The expert looks at its moves after each of these many more batches, and drops those that are
# worse than the best by DOUBT standard errors.
STAGES = (8, 8, 16, 32, 32)
WORLDS_IN_A_BATCH = 16
DOUBT = 2.0


def expert(view: WidowView, generator: Random) -> Move:
    """Makes the move that pays least often, and rebuys when that wins back more than it costs."""
    if REBUY in view.legal_moves:
        price = view.rules.rebuy_stakes
        return REBUY if not price or return_at(view, generator) > price else LEAVE
    if len(view.legal_moves) == 1:
        return view.legal_moves[0]

    import numpy as np

    from viuda.kernels.widow_knowledge import knowledge_of, move_code
    from viuda.kernels.widow_reading import EXPERT_PRIOR
    from viuda.kernels.widow_risks import payments

    moves = most_natural_first(view)
    codes = np.array([move_code(move, view.hand, view.widow) for move in moves], np.int64)
    knowledge = knowledge_of(view, prior=EXPERT_PRIOR)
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


def most_natural_first(view: WidowView) -> list[Move]:
    """The legal moves by the hand that they leave, which settles it between equal risks."""
    return sorted(view.legal_moves, key=strengths_after(view).__getitem__, reverse=True)

"""The widow games' `expert`. NumPy loads at its first move."""

from random import Random

from viuda.games import Move
from viuda.games.widow.rules import LEAVE, REBUY
from viuda.games.widow.view import WidowView


def expert(view: WidowView, generator: Random) -> Move:
    """Makes the move that pays least often, and rebuys when that wins back more than it costs."""
    from viuda.bots.widow_rebuy import pots_won
    from viuda.kernels.widow.layout import RIVAL
    from viuda.kernels.widow.network import judge, shipped_weights
    from viuda.kernels.widow.position import move_code, position_of

    if REBUY in view.legal_moves:
        price = view.rules.rebuy_stakes
        return REBUY if not price or pots_won(view, RIVAL, generator).mean() > price else LEAVE
    safest = int(judge(shipped_weights(), position_of(view, RIVAL)).risks.argmin())
    return next(move for move in view.legal_moves if move_code(move, view) == safest)

"""The expert at stud. It loads Numba when it first moves."""

from random import Random

from viuda.games import Move
from viuda.games.stud.view import StudView


def expert(view: StudView, generator: Random) -> Move:
    """Draws its move from a strategy that was learnt by self-play."""
    from viuda.kernels.stud.from_view import numbered_move, take_seat

    player, hand, stream = take_seat(view, generator.getrandbits(64))
    return numbered_move(player.move(hand, stream))

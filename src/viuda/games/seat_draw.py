"""Drawing seats for more players than one table holds."""

from collections.abc import Iterable
from math import ceil
from random import Random

from viuda.games.game import Game


def tables_for(game: Game, players: int) -> int:
    return ceil(players / game.players[-1])


def draw_seats(
    game: Game, players: Iterable[int], generator: Random
) -> tuple[tuple[int, ...], ...]:
    """As few tables as hold everybody, with sizes that differ by at most one."""
    order = list(players)
    generator.shuffle(order)
    tables = tables_for(game, len(order))
    return tuple(tuple(order[first::tables]) for first in range(tables))

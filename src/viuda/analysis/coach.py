"""A hint for the player whose turn it is."""

from dataclasses import dataclass

from viuda.analysis.prospects import prospects
from viuda.games import Move, View
from viuda.games.stud.rules import CALL, FOLD
from viuda.games.widow.rules import KNOCK, LEAVE, PASS
from viuda.languages import Text

MOST_MOVES = 3
WORLDS = 4096

_DOING_NOTHING = (KNOCK, PASS, LEAVE, FOLD, CALL)


@dataclass(frozen=True)
class Advice:
    """A move, and what to expect of it in plain words."""

    move: Move
    text: Text


def hint(view: View, seed: int = 0) -> list[Advice]:
    """The best few moves, best first, and the one that does nothing if it is not among them."""
    weighed = prospects(view, seed, WORLDS)
    idle = next(move for move in _DOING_NOTHING if move in view.legal_moves)
    moves = dict.fromkeys([*list(weighed.gains)[:MOST_MOVES], idle])
    return [Advice(move, weighed.texts[move]) for move in moves]

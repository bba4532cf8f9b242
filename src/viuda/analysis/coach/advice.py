"""Advice for the player whose turn it is."""

from dataclasses import dataclass

from viuda.analysis.coach.prospects import Prospects
from viuda.analysis.coach.weighing import told_of, weigh
from viuda.games import Move, View
from viuda.games.hand.event import Names
from viuda.games.hand.view import Bots
from viuda.games.stud.rules import CALL, FOLD
from viuda.games.widow.rules import KNOCK, LEAVE, PASS
from viuda.languages import DEFAULT, choose_locale

MOST_MOVES = 3
WORLDS = 4096

_DOING_NOTHING = (KNOCK, PASS, LEAVE, FOLD, CALL)


@dataclass(frozen=True)
class Advice:
    """`value` is the chips that `move` gains from here on, and `error` is its standard error.

    `text` has the figure in words, and `reason` says why. `as_good` is whether there is nothing to
    choose between this move and the best.
    """

    move: Move
    value: float
    error: float
    reason: str
    text: str
    as_good: bool


def advise(
    view: View,
    *,
    names: Names | None = None,
    bots: Bots = (),
    language: str = DEFAULT,
    seed: int = 0,
) -> list[Advice]:
    """What each move is worth to the seat on turn, and why, the best first.

    Of stud's bets it weighs a few sizes. `names` has a name for each seat, and `bots` the level
    of each that is a bot, or None, where `view.bots` does not say so already.
    """
    weighed = weigh(told_of(view, bots), names, seed, WORLDS)
    return _told(weighed, weighed.moves, language)


def hint(
    view: View,
    names: Names | None = None,
    language: str = DEFAULT,
    currency: str | None = None,
) -> list[Advice]:
    weighed = weigh(view, names, 0, WORLDS, currency=currency)
    return _told(weighed, hinted(weighed.moves), language)


def hinted(moves: list[Move]) -> list[Move]:
    """The best few moves, and those that put in nothing more than they must."""
    return [move for move in moves if move in moves[:MOST_MOVES] or move in _DOING_NOTHING]


def _told(weighed: Prospects, moves: list[Move], language: str) -> list[Advice]:
    best, language = moves[0], choose_locale(language)
    return [
        Advice(
            move,
            *weighed.value(move),
            reason=weighed.reason(move, best, with_standing=move == best).say(language),
            text=weighed.figures[move].say(language),
            as_good=weighed.is_as_good(move, best),
        )
        for move in moves
    ]

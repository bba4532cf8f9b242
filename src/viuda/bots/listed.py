"""Which bots play which game."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import Any

from viuda.bots import stud, stud_expert, widow, widow_expert
from viuda.errors import MalformedError, quoted
from viuda.games import Move, View, find_game
from viuda.games.listed import generator_for
from viuda.languages import _, listing

Bot = Callable[[View], str]
Strategy = Callable[[Any, Random], Move]


@dataclass(frozen=True)
class _Player:
    """A class and not a closure, so that a bot can be pickled for another process."""

    strategy: Strategy
    generator: Random

    def __call__(self, view: View) -> Move:
        return self.strategy(view, self.generator)

    @property
    def __name__(self) -> str:
        return "random" if self.strategy is at_random else self.strategy.__name__


def at_random(view: View, generator: Random) -> Move:
    return generator.choice(view.legal_moves)


_WIDOW: dict[str, Strategy] = {
    "easy": widow.easy,
    "steady": widow.steady,
    "expert": widow_expert.expert,
}
_STRATEGIES: dict[str, dict[str, Strategy]] = {
    "viuda-negra": _WIDOW,
    "la-viuda": _WIDOW,
    "stud": {
        "easy": stud.easy,
        "steady": stud.steady,
        "expert": stud_expert.expert,
        "caller": stud.caller,
        "raiser": stud.raiser,
    },
}


def _strategies(game: str) -> dict[str, Strategy]:
    return {"random": at_random, **_STRATEGIES.get(find_game(game).name, {})}


def bot_names(game: str) -> tuple[str, ...]:
    """The bots that play a game."""
    return tuple(_strategies(game))


def needs_compiling(game: str) -> bool:
    """Whether a game's expert and its coach run on Numba."""
    return _strategies(game).get("expert") is stud_expert.expert


def make_bot(name: str, game: str, seed: int | None = None) -> Bot:
    """A function from a view to a move. With a seed, it answers the same views the same way."""
    strategies = _strategies(game)
    if name not in strategies:
        raise MalformedError(
            "unknown_bot",
            _(
                "There is no bot {name} for this game. There are {bots}.",
                name=quoted(name),
                bots=listing(strategies),
            ),
        )
    return _Player(strategies[name], generator_for(seed))

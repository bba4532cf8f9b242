"""The games that Viuda plays, and starting one by name."""

from random import Random
from typing import Any

from viuda.errors import MalformedError, quoted
from viuda.games.game import Game
from viuda.games.match import Match
from viuda.games.state import State
from viuda.games.stud.game import Stud
from viuda.games.widow.game import WidowGame
from viuda.games.widow.rules import LA_VIUDA, VIUDA_NEGRA
from viuda.languages import _, listing

GAMES: dict[str, Game] = {
    game.name: game for game in (WidowGame(VIUDA_NEGRA), WidowGame(LA_VIUDA), Stud())
}


def find_game(name: str) -> Game:
    """The game of this name, however it is spaced or capitalised."""
    key = "-".join(name.lower().replace("_", " ").split()) if isinstance(name, str) else ""
    if key not in GAMES:
        raise MalformedError(
            "unknown_game",
            _(
                "There is no game {name}. There are {games}.",
                name=quoted(name),
                games=listing(GAMES),
            ),
        )
    return GAMES[key]


def deal(game: str, players: int = 4, *, seed: int | Random | None = None, **options: Any) -> State:
    """Shuffle and deal one hand. The last seat deals, so seat 0 is `p1`.

    `options` are the game's house rules. Any game also takes `stacks`, a number for each player,
    and the widow games take `wild` or `centre`, and `rebuys`.
    """
    return find_game(game).setup(players, options).deal(_generator(seed))


def start_match(
    game: str, players: int = 4, *, seed: int | Random | None = None, **options: Any
) -> Match:
    """Start a whole game under these house rules, and deal its first hand."""
    return Match.start(find_game(game), players, options, _generator(seed))


def _generator(seed: int | Random | None) -> Random:
    return seed if isinstance(seed, Random) else Random(seed)

"""The games that Viuda plays, and starting one by name."""

import copyreg
from collections.abc import Sequence
from functools import lru_cache
from numbers import Integral
from random import Random, SystemRandom
from typing import Any

from viuda.errors import MalformedError, quoted
from viuda.games.game import Game
from viuda.games.hand.event import SHARED_KINDS
from viuda.games.hand.named_cards import Named, read_piles
from viuda.games.hand.state import Setup, State
from viuda.games.hand.view import SAMPLERS
from viuda.games.match import Match
from viuda.games.options import as_name
from viuda.games.stud.game import Stud
from viuda.games.widow.game import WidowGame
from viuda.games.widow.rules import LA_VIUDA, VIUDA_NEGRA
from viuda.languages import _, listing

GAMES: dict[str, Game] = {}


def register(game: Game) -> None:
    """Offer a game wherever one can be named: the library, records, commands and tables."""
    taken = {name.lower() for other in GAMES.values() for name in (other.name, *other.variants)}
    if clash := taken & {name.lower() for name in (game.name, *game.variants)}:
        raise ValueError(f"Another game is called {min(clash)}.")
    if shared := SHARED_KINDS & {kind for verb in game.verbs for kind in verb.kinds}:
        raise ValueError(f"An event of the kind {min(shared)} cannot tell of a move.")
    GAMES[game.name] = game
    SAMPLERS[game.name] = lambda view, seed: game.sample(view, generator_for(seed))
    # There is one of each game, so a pickle holds only its name.
    copyreg.pickle(type(game), lambda pickled: (find_game, (pickled.name,)))


register(WidowGame(VIUDA_NEGRA))
register(WidowGame(LA_VIUDA))
register(Stud())


def find_game(name: str) -> Game:
    """The game of this name, however it is spaced or capitalised."""
    key = as_name(name)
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


def deal(
    game: str,
    players: int = 4,
    *,
    seed: int | Random | None = None,
    cards: Sequence[Named] | None = None,
    widow: Named = None,
    **options: Any,
) -> State:
    """Shuffle and deal one hand. The last seat deals, so seat 0 is `p1`.

    `options` are the game's house rules. Any game also takes `stacks`, a number for each player,
    and the widow games take `wild` or `centre`, and `rebuys`.

    `cards` names each seat's cards in the order dealt, and `widow` the widow's. Whatever is None,
    `??` or left off the end falls at random.
    """
    plain = _PLAIN.issuperset(map(type, (game, players, *options.values())))
    setup = (_kept_setup if plain else _setup)(game, players, **options)
    if cards is None and widow is None:
        return setup.deal(generator_for(seed))
    piles = read_piles(setup.ranker.dealt_from, players, cards, widow)
    return setup.deal_named(piles, generator_for(seed))


def start_match(
    game: str, players: int = 4, *, seed: int | Random | None = None, **options: Any
) -> Match:
    """Start a whole game under these house rules, and deal its first hand."""
    return Match.start(find_game(game), players, options, generator_for(seed))


def _setup(game: str, players: int, /, **options: Any) -> Setup:
    return find_game(game).setup(players, options)


# Reading the options takes as long as playing the hand, and a loop gives the same ones each time.
_kept_setup = lru_cache(64, typed=True)(_setup)
_PLAIN = {str, int, bool, type(None)}


class _Unseeded(SystemRandom):
    """Has no state for a copy or a forked process to share, so each deals its own cards."""

    def __reduce__(self) -> tuple[Any, ...]:
        return _Unseeded, ()


def generator_for(seed: int | Random | None) -> Random:
    if seed is None:
        return _Unseeded()
    if isinstance(seed, Random):
        return seed
    # NumPy's integers are no seed to Random.
    return Random(int(seed) if isinstance(seed, Integral) else seed)

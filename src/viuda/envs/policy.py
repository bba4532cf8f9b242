"""A trained policy as a bot."""

from collections.abc import Callable
from random import Random
from typing import Any

import numpy as np
from numpy.typing import NDArray

from viuda.envs.encodings import Observer
from viuda.envs.features import Numbers, action_mask, chosen, seats_from_you
from viuda.errors import MalformedError, quoted
from viuda.games import Move, View, find_game
from viuda.games.options import Options
from viuda.languages import _

Policy = Callable[[Numbers, NDArray[np.int8]], Any]


class PolicyBot:
    """Shows a policy each view as the environment would, and makes the move that it picks."""

    def __init__(
        self, policy: Policy, game: str, players: int, history: bool, options: Options
    ) -> None:
        if not callable(policy):
            text = _("A bot is a name or a function, not {it}.", it=quoted(policy))
            raise MalformedError("bad_argument", text)
        self.__name__ = getattr(policy, "__name__", type(policy).__name__)
        self._policy, self._players = policy, players
        self._observer = Observer(find_game(game), history)
        # The wild rank changes nothing in the layout, and a batch's may be "any".
        rules = {name: value for name, value in options.items() if name != "wild"}
        first = self._observer.game.setup(players, rules).deal(Random(0)).view(0)
        self._kind = type(first)
        self._sizes = {name: len(part) for name, part in self._observer.blocks(first).items()}

    def __call__(self, view: View) -> Move:
        if not isinstance(view, self._kind) or len(view.order) > self._players:
            raise self._misfit()
        encoding, parts = self._observer.encoding, []
        for name, part in self._observer.blocks(view).items():
            parts.append(
                part if len(part) == self._sizes[name] else self._reseated(name, part, view)
            )
        moves = encoding.moves(view)
        return chosen(moves, self._policy(np.concatenate(parts), action_mask(encoding, moves)))

    def _reseated(self, name: str, part: Numbers, view: View) -> Numbers:
        """At a table of another size, those who were dealt in come first, and then empty seats."""
        seats = seats_from_you(view)
        if len(part) * self._players != self._sizes[name] * len(seats):
            raise self._misfit()
        held = part.reshape(len(seats), -1)[[seat in view.order for seat in seats]].ravel()
        return np.pad(held, (0, self._sizes[name] - len(held)))

    def _misfit(self) -> MalformedError:
        text = _(
            "This policy plays {game} with at most {players} players, and with the jokers and"
            " rebuys that as_bot was given.",
            game=self._observer.game.title,
            players=self._players,
        )
        return MalformedError("wrong_table", text)

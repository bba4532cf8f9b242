"""Which games have an environment, and how the parts of an observation are put together."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import accumulate
from typing import Any

from viuda.envs import stud, widow
from viuda.envs.features import Blocks, Encoding, Numbers
from viuda.errors import MalformedError
from viuda.games import Game, View
from viuda.games.options import Option
from viuda.languages import _

_ENCODINGS: dict[str, Encoding] = {"viuda-negra": widow, "la-viuda": widow, "stud": stud}
_HISTORIES: dict[str, Callable[[Any], Numbers]] = {"stud": stud.history}
_HISTORY = Option("history", _("Observations hold the betting history"), False)


@dataclass(frozen=True)
class Observer:
    """Turns one game's views into numbers. With `history`, the betting so far comes last."""

    game: Game
    history: bool

    def __post_init__(self) -> None:
        if self.game.name not in _ENCODINGS:
            text = _("{game} has no environment.", game=self.game.title)
            raise MalformedError("no_environment", text)
        object.__setattr__(self, "history", _HISTORY.read(self.history))
        if self.history and self.game.name not in _HISTORIES:
            text = _("{game} has no betting, and so no history of it.", game=self.game.title)
            raise MalformedError("bad_option", text)

    @property
    def encoding(self) -> Encoding:
        return _ENCODINGS[self.game.name]

    def blocks(self, view: View) -> Blocks:
        blocks = self.encoding.blocks(view)
        return blocks | {"history": _HISTORIES[self.game.name](view)} if self.history else blocks

    def layout(self, view: View) -> dict[str, slice]:
        blocks = self.blocks(view)
        ends = list(accumulate(map(len, blocks.values())))
        return dict(zip(blocks, map(slice, [0, *ends], ends), strict=True))

"""A widow deal as one seat sees it."""

from dataclasses import dataclass

from viuda.cards import Ranker
from viuda.games.event import Cards
from viuda.games.view import View
from viuda.games.widow.rules import WidowRules


@dataclass(frozen=True, kw_only=True, repr=False)
class WidowView(View):
    """`wild` is this deal's wild rank, which anyone can work out from the centre.

    `moves_made` counts the deal's moves so far, and `passes` the passes in a row that end them.
    """

    rules: WidowRules
    widow: Cards
    widow_open: bool
    knocker: int | None
    moves_made: int
    passes: int
    centre: int
    wild: str | None
    rebuys: tuple[int, ...]

    @property
    def ranker(self) -> Ranker:
        return self.rules.ranker(self.wild)

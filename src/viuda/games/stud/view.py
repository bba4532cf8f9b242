"""A stud hand as one seat sees it."""

from dataclasses import dataclass

from viuda.cards import Ranker, shared_ranker
from viuda.errors import IllegalError
from viuda.games.stud.rules import deck_for
from viuda.games.view import View
from viuda.languages import _


@dataclass(frozen=True, kw_only=True, repr=False)
class StudView(View):
    """`round` counts from 1, and `live` lists the seats that have not folded.

    `bets` are this round's, and `pot` is every chip put in so far, those bets included. `call`,
    `min_to` and `max_to` are for the seat to act, and None when it has no such move.
    """

    limit: str
    blinds: tuple[int, int]
    ace_low: bool
    round: int
    live: tuple[int, ...]
    bets: tuple[int, ...]
    pot: int
    call: int | None
    min_to: int | None
    max_to: int | None

    @property
    def deck(self) -> int:
        return deck_for(len(self.order))

    @property
    def ranker(self) -> Ranker:
        return shared_ranker(self.deck, None, self.ace_low)

    def raise_to(self, share_of_pot: float) -> int:
        """The legal bet or raise nearest to this share of the pot, counted after the call."""
        if self.min_to is None or self.max_to is None:
            raise IllegalError("no_raise", _("No bet or raise is allowed now: min_to is None."))
        assert self.to_act is not None and self.call is not None
        wanted = self.bets[self.to_act] + self.call + int(share_of_pot * (self.pot + self.call))
        return max(self.min_to, min(wanted, self.max_to))

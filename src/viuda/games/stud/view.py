"""A stud hand as one seat sees it."""

from dataclasses import dataclass

from viuda.cards import Ranker, shared_ranker
from viuda.errors import IllegalError
from viuda.games.hand.event import Names
from viuda.games.hand.move import Move
from viuda.games.hand.result import Result
from viuda.games.hand.view import View
from viuda.games.stud.betting import Price
from viuda.games.stud.rules import FOLD, TITLE, deck_for
from viuda.games.stud.words import explain
from viuda.languages import Text, _, pgettext


@dataclass(frozen=True, kw_only=True, repr=False)
class StudView(View):
    """`round` counts from 1, and `live` lists the seats that have not folded.

    `bets` are this round's, and `pot` is every chip put in so far, those bets included. `call`,
    `min_to` and `max_to` are for the seat to act, and None when it has no such move. Bets are
    multiples of `step`.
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
    step: int = 1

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
        return max(self.min_to, min(wanted - wanted % self.step, self.max_to))

    def in_steps(self, move: Move) -> Move:
        """A move as it would be played, with a bet between two steps rounded down."""
        return Price(self.call or 0, self.min_to, self.max_to).rounded(move, self.step)

    @property
    def title(self) -> Text:
        return TITLE

    def name_move(self, move: Move) -> Text:
        if move == FOLD:
            return _("Fold")
        if move.amount is None:
            return _("Call {amount}", amount=self.call) if self.call else _("Check")
        if any(self.bets):
            return _("Raise to {amount}", amount=move.amount)
        return _("Bet {amount}", amount=move.amount)

    def describe(self, learning: bool) -> Text:
        return _("Round {round}. Pot: {pot}.", round=self.round, pot=self.pot)

    def _standing(self, seat: int) -> Text | None:
        bet = self.bets[seat]
        if seat not in self.live:
            return pgettext("seat", "folded")
        if self.stacks[seat] or self.finished:
            return pgettext("seat", "bet {amount}", amount=bet) if bet else None
        if bet:
            return pgettext("seat", "all-in for {amount}", amount=bet)
        return pgettext("seat", "all-in")

    def _explain(self, result: Result, names: Names) -> list[Text]:
        return explain(result, names)

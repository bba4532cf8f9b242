"""A widow deal as one seat sees it."""

from collections.abc import Hashable
from dataclasses import dataclass, replace

from viuda.cards import RANKS, Ranker
from viuda.cards.names import MANY
from viuda.games.hand.event import Cards, Event, Names
from viuda.games.hand.move import Move
from viuda.games.hand.result import Result
from viuda.games.hand.view import View, known
from viuda.games.widow.rules import WidowRules
from viuda.games.widow.words import explain
from viuda.languages import Text, _, ngettext, pgettext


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

    def key(self) -> Hashable:
        # The order in which five cards lie means nothing, and neither does a deal that was unseen.
        told = [event for event in self.events if event.kind != "deal" or known(event.down)]
        return View.key(replace(self, widow=(), events=tuple(map(_in_any_order, told))))

    @property
    def title(self) -> Text:
        return self.rules.title

    def name_move(self, move: Move) -> Text:
        match move.verb:
            case "swap":
                return _("Swap {give} for {take}", give=move.cards[0].face, take=move.cards[1].face)
            case "knock":
                return _("Knock") if self.knocker is None else _("Stand")
            case "take":
                return _("Take the widow")
            case "pass":
                return _("Pass")
            case "rebuy" if self.rules.rebuy_stakes == 0:
                return _("Take a spare life")
            case "rebuy" if self.rules.rebuy_stakes > 1:
                return _("Rebuy for {count} stakes", count=self.rules.rebuy_stakes)
            case "rebuy":
                return _("Rebuy")
        return _("Decline the rebuy")

    def describe(self, learning: bool) -> Text:
        if self.wild and learning and not self.result:
            return ngettext(
                "{n} chip in the centre, so {ranks} are wild.",
                "{n} chips in the centre, so {ranks} are wild.",
                self.centre,
                ranks=MANY[RANKS.index(self.wild)],
            )
        return ngettext("{n} chip in the centre.", "{n} chips in the centre.", self.centre)

    def _piles(self) -> list[tuple[Text, Cards]]:
        return [(_("Widow"), self.widow)]

    def _standing(self, seat: int) -> Text | None:
        return pgettext("seat", "knocked") if seat == self.knocker else None

    def _explain(self, result: Result, names: Names) -> list[Text]:
        return explain(result, names)


def _in_any_order(event: Event) -> Event:
    """A swap's two cards keep their order, and so do the two piles of a retake."""
    if event.kind == "swap" or not (event.cards or event.down):
        return event
    first, second, down = (
        sorted(known(pile)) for pile in (event.cards[:5], event.cards[5:], event.down)
    )
    return event._replace(cards=(*first, *second), down=tuple(down))

"""The worlds in which a widow deal was played out, read as hands. Each array has a row a world."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from viuda.analysis.coach.phrases import Grade
from viuda.cards import Card
from viuda.cards.arrays import lookup_table
from viuda.games import Move, WidowView
from viuda.games.view import known
from viuda.games.widow.rules import TAKE
from viuda.kernels.widow import HANDS, KNOCKER, MOVES_MADE, NOBODY, OPEN
from viuda.kernels.widow_risks import Endings

Flags = NDArray[np.bool_]
Strengths = NDArray[np.int32]


@dataclass(frozen=True)
class End:
    """How one move ends. `others` and `keys` have a column for each of `WidowWorlds.rivals`."""

    paid: Flags
    mine: Strengths
    others: Strengths
    keys: NDArray[np.int32]
    moved_again: Flags
    all_passed: Flags

    @property
    def lowest_other(self) -> Strengths:
        return np.asarray(self.others.min(axis=1))


class WidowWorlds:
    """`unseen_widow` is the strength of the widow before the move."""

    def __init__(self, view: WidowView, moves: Sequence[Move], played: Endings) -> None:
        self.view = view
        self.rivals = [seat for seat in view.order if seat != view.you]
        self.unseen_widow: Strengths = played.strengths[:, -1, 0]
        self.ends = {move: self._end(played, column) for column, move in enumerate(moves)}

    def _end(self, played: Endings, column: int) -> End:
        order, deals = self.view.order, played.deals[:, column]
        hands, places = played.strengths[:, column, 1:], list(map(order.index, self.rivals))
        return End(
            paid=played.paid[:, column] > 0,
            mine=hands[:, order.index(self.view.you)],
            others=hands[:, places],
            keys=deals[:, HANDS:].reshape(len(deals), -1, 5)[:, places],
            moved_again=deals[:, MOVES_MADE] > self.view.moves_made + len(order),
            all_passed=(deals[:, KNOCKER] == NOBODY) & (deals[:, OPEN] == 0),
        )

    def grade(self, cards: Sequence[Card]) -> Grade:
        return Grade.of(self.view.ranker, self.view.ranker.strength(cards))

    def grade_at(self, strengths: Strengths, share: float) -> Grade:
        """The grade that this share of some hands do not exceed."""
        return Grade.at(self.view.ranker, strengths.tolist(), share)

    def after(self, move: Move) -> tuple[tuple[Card, ...], tuple[Card, ...]]:
        """Your hand and the widow after a move. One that is face down has no cards here."""
        hand, widow = self.view.hand, known(self.view.widow)
        if move == TAKE:
            return widow, hand
        changed = dict(zip(move.cards, reversed(move.cards), strict=True))
        return (
            tuple(changed.get(card, card) for card in hand),
            tuple(changed.get(card, card) for card in widow),
        )

    def holds(self, move: Move, rival: int, card: Card) -> Flags:
        """Whether the rival in this column ends with a card."""
        key = lookup_table(self.view.ranker)[card]
        return np.asarray((self.ends[move].keys[:, rival] == key).any(axis=1))

    def is_wild(self, card: Card) -> bool:
        return card.joker or repr(card)[0] == self.view.wild

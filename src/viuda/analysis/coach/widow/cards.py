"""What anyone could work out from the cards in sight. Nothing here is a guess."""

from functools import cached_property
from itertools import combinations

import numpy as np

from viuda.analysis.coach.phrases import Grade
from viuda.cards import Card, Category
from viuda.games import Move, WidowView
from viuda.games.hand.state import starting_from
from viuda.games.hand.view import known
from viuda.games.widow.rules import KNOCK, PASS, TAKE
from viuda.kernels.widow.hand_tables import Floats, Indices, hand_tables
from viuda.kernels.widow.layout import wild_number
from viuda.kernels.widow.position import traced_hands, unseen_cards

Pile = tuple[Card, ...]

# With fewer of a hand's cards known than this, its completions are too many to list.
_FEWEST_TRACED = 3


class CardsInSight:
    """`to_move` has the other seats with a move left, in their order, and `done` the rest."""

    def __init__(self, view: WidowView) -> None:
        assert view.you is not None
        self.view, self.traced, self.unseen = view, traced_hands(view), unseen_cards(view)
        rivals = starting_from(view.you, view.order)[1:]
        movers = len(rivals) if view.knocker is None else rivals.index(view.knocker)
        self.to_move, self.done = rivals[:movers], rivals[movers:]

    def grade(self, cards: Pile | list[Card]) -> Grade:
        return Grade.of(self.view.ranker, self.view.ranker.strength(cards))

    def is_wild(self, card: Card) -> bool:
        return card.joker or repr(card)[0] == self.view.wild

    def is_last(self, move: Move) -> bool:
        return move == KNOCK or self.view.knocker is not None or self.ends_deal(move)

    def ends_deal(self, move: Move) -> bool:
        view = self.view
        if view.knocker is not None:
            return not self.to_move
        is_last_pass = move == PASS and view.passes == len(view.order) - 1
        return is_last_pass and (view.widow_open or view.rules.all_pass == "show")

    def after(self, move: Move) -> tuple[Pile, Pile]:
        """Your hand and the widow after a move. One that is face down has no cards here."""
        hand, widow = self.view.hand, known(self.view.widow)
        if move == TAKE:
            return widow, hand
        changed = dict(zip(move.cards, reversed(move.cards), strict=True))
        return (
            tuple(changed.get(card, card) for card in hand),
            tuple(changed.get(card, card) for card in widow),
        )

    def made(self, move: Move) -> Grade | None:
        """None for the hand that is taken unseen."""
        hand, _widow = self.after(move)
        return self.grade(hand) if hand else None

    def seen_below(self, move: Move) -> int | None:
        """A seat whose last hand was seen whole, and is lower than this last move's."""
        strength, (hand, _widow) = self.view.ranker.strength, self.after(move)
        whole = [seat for seat in self.done if hand and len(self.traced[seat]) == 5]
        return next((seat for seat in whole if strength(self.traced[seat]) < strength(hand)), None)

    def completing(self, move: Move, goal: Category) -> list[Card]:
        """The cards, left in the widow or unseen, that would lift a move's hand to the goal."""
        (hand, widow), ranker = self.after(move), self.view.ranker
        fours = [hand[:place] + hand[place + 1 :] for place in range(5)]
        return [
            card
            for card in (*widow, *self.unseen)
            if ranker.category(max(ranker.strength((*four, card)) for four in fours))
            in (goal, Category.STRAIGHT_FLUSH, Category.ROYAL_FLUSH)
        ]

    @cached_property
    def widow_is_better(self) -> float:
        """The share of all hands of five unseen cards that beat yours."""
        return float(self._unseen_above(np.array([self.view.ranker.strength(self.view.hand)]))[0])

    def limits(self) -> dict[Move, tuple[float, float]]:
        """The least and the most that the cards allow for the risk of each last move.

        You cannot pay if a finished hand is below yours whatever its hidden cards are. And nobody
        chooses worse cards than chance would deal them.
        """
        view = self.view
        hands = {move: self.after(move)[0] for move in view.legal_moves}
        moves = [
            move for move, hand in hands.items() if hand and (self.done or self.ends_deal(move))
        ]
        if not moves:
            return {}
        mine = np.array([view.ranker.strength(hands[move]) for move in moves])
        least, most = np.array([float(self.ends_deal(move)) for move in moves]), np.ones(len(mine))
        unknown = len(view.order) - 1
        for seat in self.done or self.to_move:
            if len(held := self.traced[seat]) >= _FEWEST_TRACED:
                rests = combinations(self.unseen, 5 - len(held))
                theirs = np.array([view.ranker.strength((*held, *rest)) for rest in rests])
                least *= (theirs > mine[:, None]).mean(axis=1)
                # Where the whole table ties, nobody pays.
                most *= mine < theirs.max() if len(view.order) == 2 else mine <= theirs.max()
                unknown -= 1
        if unknown and least.any():
            least *= self._unseen_above(mine).clip(0, 1) ** unknown
        return dict(zip(moves, zip(least.tolist(), most.tolist(), strict=True), strict=True))

    def _unseen_above(self, strengths: Indices) -> Floats:
        tables = hand_tables()
        cards = tables.cards(np.array(self.unseen), np.array(wild_number(self.view.wild)))
        return tables.share_beating(cards, strengths)

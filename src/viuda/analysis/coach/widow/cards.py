"""What anyone could work out from the cards in sight. Nothing here is a guess."""

from functools import cached_property

import numpy as np

from viuda.analysis.coach.phrases import Grade
from viuda.cards import Card, Category
from viuda.games import Move, WidowView
from viuda.games.hand.state import starting_from
from viuda.games.hand.view import known
from viuda.games.widow.rules import KNOCK, TAKE
from viuda.kernels.widow.hand_tables import hand_tables
from viuda.kernels.widow.layout import wild_number
from viuda.kernels.widow.position import traced_hands, unseen_cards

Pile = tuple[Card, ...]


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
        return move == KNOCK or self.view.knocker is not None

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
        tables, view = hand_tables(), self.view
        cards = tables.cards(np.array(self.unseen), np.array(wild_number(view.wild)))
        return tables.share_beating(cards, view.ranker.strength(view.hand))

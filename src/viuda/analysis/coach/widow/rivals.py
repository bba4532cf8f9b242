"""What the coach says of the other players: the hand to beat, and what a move leaves them."""

from typing import NamedTuple

import numpy as np

from viuda.analysis.coach.phrases import ANY_RANK, USUALLY, Grade
from viuda.analysis.coach.widow.cards import CardsInSight
from viuda.analysis.coach.widow.risks import MoveRisks
from viuda.cards import Category
from viuda.cards.best_hand import CATEGORY_SHIFT
from viuda.games import Move
from viuda.games.hand.event import Names
from viuda.games.widow.rules import VERBS
from viuda.kernels.widow.hand_tables import STEPS, hand_tables
from viuda.languages import Text, _

# What the network must expect, for "usually" to hold in spite of its error.
_SURE = USUALLY + 0.05


class Usual(NamedTuple):
    """The lowest of the others usually ends at this grade or `above` it, or else at it or below."""

    grade: Grade
    above: bool


def usual_lowest(cards: CardsInSight, weighed: MoveRisks, own: Grade) -> Usual | None:
    """After the safest move, if it lies on one side of your own hand."""
    ranker, strengths = cards.view.ranker, hand_tables().strengths
    reached = max(np.array(STEPS)[weighed.to_beat >= _SURE].tolist(), default=0)
    least = Grade.of(ranker, reached)
    if least > own:
        starts_category = reached % (1 << CATEGORY_SHIFT) == 0
        return Usual(least._replace(rank=ANY_RANK) if starts_category else least, above=True)
    missed = [step for step, odds in zip(STEPS, weighed.to_beat, strict=True) if odds <= 1 - _SURE]
    if missed and missed[0]:
        most = Grade.of(ranker, strengths[strengths < missed[0]].max())
        return Usual(most, above=False) if most < own else None
    return None


def hand_to_beat(cards: CardsInSight, names: Names, usual: Usual) -> Text:
    view, hand = cards.view, usual.grade.name
    hands = _("{hand} or better", hand=hand) if usual.above else _("{hand} or less", hand=hand)
    if len(view.order) > 2:
        return _("the lowest of the others usually ends with {hands}", hands=hands)
    [seat] = (*cards.to_move, *cards.done)
    values = {"name": names[seat], "hands": hands}
    if cards.to_move:
        return _("{name} usually ends with {hands}", **values)
    if sum(event.seat == seat and bool(VERBS.move_of(event)) for event in view.events) == 1:
        return _("{name} knocked at once, which usually means {hands}", **values)
    return _("{name}, who knocked, usually has {hands}", **values)


def gift(cards: CardsInSight, names: Names, move: Move, better: Move) -> Text | None:
    """What a move leaves in plain sight for the others, and a better one does not."""
    (_hand, left), (_kept, rather_left) = cards.after(move), cards.after(better)
    if not cards.to_move or not left:
        return None
    extra = [card for card in left if card not in rather_left]
    if sum(map(cards.is_wild, left)) > sum(map(cards.is_wild, rather_left)):
        card = next(filter(cards.is_wild, extra))
        return _("that leaves a wild card, {card}, in the widow for the others", card=card.face)
    for seat in cards.to_move:
        for seen in cards.traced[seat]:
            for card in extra:
                if card.rank == seen.rank and card.rank not in [at.rank for at in rather_left]:
                    values = {"card": card.face, "name": names[seat], "seen": seen.face}
                    return _("that leaves {card} for {name}, who picked up {seen}", **values)
    widow = cards.grade(left)
    if widow.category != Category.HIGH_CARD and (
        not rather_left or widow.level > cards.grade(rather_left).level
    ):
        return _(
            "that leaves {hand} in the widow, for {name} to take whole",
            hand=widow.name,
            name=names[cards.to_move[0]],
        )
    return None

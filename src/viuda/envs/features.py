"""What the observations of all games are made of. Every number lies between 0 and 1."""

from collections.abc import Iterable
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

from viuda.cards import CARDS, Card, Category
from viuda.errors import IllegalError, quoted
from viuda.games import Move, View
from viuda.languages import _

Numbers = NDArray[np.float32]
Blocks = dict[str, Numbers]


class Encoding(Protocol):
    """A game in numbers. A module meets this, with the game's own type of view."""

    ACTIONS: int

    def moves(self, view: Any) -> dict[int, Move]:
        """The legal actions, and the move that each makes."""

    def blocks(self, view: Any) -> Blocks:
        """The parts of an observation, in order. Their sizes depend only on the seats."""

    def reward(self, view: Any, stack: int) -> float:
        """What a hand that began with this stack was worth to the reader."""


def action_mask(encoding: Encoding, moves: Iterable[int]) -> NDArray[np.int8]:
    return marked(moves, encoding.ACTIONS).astype(np.int8)


def chosen(moves: dict[int, Move], action: object) -> Move:
    """The move of an action, which may be any kind of whole number, if it is in the mask."""
    number = np.asarray(action)
    if number.shape or number.dtype.kind not in "iu" or int(number) not in moves:
        text = _("Action {action} is not in the action mask.", action=quoted(action))
        raise IllegalError("illegal_action", text)
    return moves[int(number)]


def marked(places: Iterable[int | None], size: int = len(CARDS)) -> Numbers:
    """Ones at these places, which by default are cards."""
    marks = np.zeros(size, np.float32)
    for place in places:
        if place is not None:
            marks[place] = 1
    return marks


def marked_cards(view: View, cards: Iterable[Card | None]) -> Numbers:
    """Each joker in the deck adds a place after the 52."""
    return marked(cards, len(CARDS) + view.ranker.jokers)


def fractions(amounts: Iterable[float], whole: float) -> Numbers:
    return np.array([min(amount / whole, 1) for amount in amounts], np.float32)


def seats_from_you(view: View) -> list[int]:
    assert view.you is not None
    return [(view.you + step) % len(view.stacks) for step in range(len(view.stacks))]


def which(view: View, *seats: int | None) -> Numbers:
    return np.array([seat in seats for seat in seats_from_you(view)], np.float32)


def shared_blocks(view: View) -> Blocks:
    hand, ranker = view.hand, view.ranker
    made = [list(Category).index(ranker.category(ranker.strength(hand)))] if len(hand) == 5 else []
    return {
        "hand": marked_cards(view, hand),
        "category": marked(made, len(Category)),
        "dealt_in": which(view, *view.order),
        "dealer": which(view, view.dealer),
        "to_act": which(view, view.to_act),
    }

"""Stud in numbers."""

from collections.abc import Iterator

import numpy as np

from viuda.envs.features import (
    Blocks,
    Numbers,
    fractions,
    marked,
    seats_from_you,
    shared_blocks,
    which,
)
from viuda.games import Event, Move, StudView
from viuda.games.stud.hand import StudState
from viuda.games.stud.rules import CALL, FOLD, HELD_IN_ROUND, RAISE, ROUNDS, VERBS

ACTIONS = 6
# A seat has one turn in a round, and one more for each of the four bets that limit allows.
TURNS_KEPT = 5
_VERBS = (FOLD.verb, CALL.verb, RAISE)


def moves(view: StudView) -> dict[int, Move]:
    """Fold, check or call, and four raises. Of raises that are equal, only the first is legal."""
    listed = {action: move for action, move in enumerate((FOLD, CALL)) if move in view.legal_moves}
    if view.legal_moves and view.min_to and view.max_to:
        sizes = [view.min_to, view.raise_to(0.5), view.raise_to(1), view.max_to]
        listed |= {2 + sizes.index(to): Move(RAISE, amount=to) for to in sizes}
    return listed


def blocks(view: StudView) -> Blocks:
    seats, chips = seats_from_you(view), sum(view.stacks) + view.pot
    showing = [
        [card for place, card in enumerate(view.cards[seat]) if place in StudState.FACE_UP]
        for seat in seats
    ]
    raised: list[list[int]] = [[] for _stack in view.stacks]
    for seat, number, event in _turns(view):
        raised[seat] += [number] if event.kind in VERBS[RAISE].kinds else []
    return shared_blocks(view) | {
        "showing": np.concatenate([marked(cards) for cards in showing]),
        "live": which(view, *view.live),
        "raised": np.concatenate([marked(raised[seat], len(ROUNDS)) for seat in seats]),
        "round": marked([view.round - 1], len(ROUNDS)),
        "stacks": fractions([view.stacks[seat] for seat in seats], chips),
        "bets": fractions([view.bets[seat] for seat in seats], chips),
        "price": fractions([view.pot, view.call or 0, view.blinds[1]], chips),
    }


def history(view: StudView) -> Numbers:
    """For each seat, round and turn: which verb, and the amount. Later turns share the last."""
    chips = sum(view.stacks) + view.pot
    turns = np.zeros((len(view.stacks), len(ROUNDS), TURNS_KEPT, len(_VERBS) + 1), np.float32)
    taken = np.zeros(turns.shape[:2], int)
    for seat, number, event in _turns(view):
        verbs = [event.kind in VERBS[verb].kinds for verb in _VERBS]
        turns[seat, number, min(taken[seat, number], TURNS_KEPT - 1)] = *verbs, event.amount / chips
        taken[seat, number] += 1
    return turns[seats_from_you(view)].ravel()


def reward(view: StudView, stack: int) -> float:
    assert view.you is not None
    return (view.stacks[view.you] - stack) / view.blinds[1]


def _turns(view: StudView) -> Iterator[tuple[int, int, Event]]:
    """Each move so far, after its seat and its round from 0."""
    held = [0] * len(view.stacks)
    for event in view.events:
        if event.seat is not None and event.kind == "deal":
            held[event.seat] += len(event.cards + event.down)
        elif event.seat is not None and VERBS.move_of(event):
            yield event.seat, HELD_IN_ROUND.index(held[event.seat]), event

"""Stud in numbers."""

import numpy as np

from viuda.envs.features import Blocks, fractions, marked, seats_from_you, shared_blocks, which
from viuda.games import Move, StudView
from viuda.games.stud.hand import StudState
from viuda.games.stud.rules import CALL, FOLD, HELD_IN_ROUND, RAISE, ROUNDS

ACTIONS = 6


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
    raised = _rounds_raised(view)
    return shared_blocks(view) | {
        "showing": np.concatenate([marked(cards) for cards in showing]),
        "live": which(view, *view.live),
        "raised": np.concatenate([marked(raised[seat], len(ROUNDS)) for seat in seats]),
        "round": marked([view.round - 1], len(ROUNDS)),
        "stacks": fractions([view.stacks[seat] for seat in seats], chips),
        "bets": fractions([view.bets[seat] for seat in seats], chips),
        "price": fractions([view.pot, view.call or 0, view.blinds[1]], chips),
    }


def reward(view: StudView, stack: int) -> float:
    assert view.you is not None
    return (view.stacks[view.you] - stack) / view.blinds[1]


def _rounds_raised(view: StudView) -> list[list[int]]:
    held = [0] * len(view.stacks)
    raised: list[list[int]] = [[] for _stack in view.stacks]
    for kind, seat, up, down, _amount in view.events:
        if seat is not None and kind == "deal":
            held[seat] += len(up + down)
        elif seat is not None and kind in ("bet", "raise"):
            raised[seat].append(HELD_IN_ROUND.index(held[seat]))
    return raised

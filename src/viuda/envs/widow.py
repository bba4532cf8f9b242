"""The widow games in numbers."""

from operator import attrgetter

import numpy as np

from viuda.cards import RANKS, Card
from viuda.envs.features import (
    Blocks,
    Numbers,
    fractions,
    marked,
    marked_cards,
    seats_from_you,
    shared_blocks,
    which,
)
from viuda.games import Move, WidowView
from viuda.games.widow.house_rules import CHIPS
from viuda.games.widow.rules import KNOCK, LEAVE, MOST_LAPS, PASS, REBUY, TAKE

_WHOLE_MOVES = (KNOCK, TAKE, PASS, REBUY, LEAVE)
ACTIONS = len(_WHOLE_MOVES) + 5 * 5


def moves(view: WidowView) -> dict[int, Move]:
    whole = {at: move for at, move in enumerate(_WHOLE_MOVES) if move in view.legal_moves}
    swaps = sorted([move for move in view.legal_moves if move.cards], key=attrgetter("cards"))
    return whole | dict(enumerate(swaps, len(_WHOLE_MOVES)))


def blocks(view: WidowView) -> Blocks:
    seats, held = seats_from_you(view), _seen_held(view)
    return shared_blocks(view) | {
        "widow": marked_cards(view, view.widow),
        "seen_held": np.concatenate([marked_cards(view, held[seat]) for seat in seats]),
        "wild": marked([RANKS.index(view.wild)] if view.wild else [], len(RANKS)),
        "knocker": which(view, view.knocker),
        "chips": fractions([view.stacks[seat] for seat in seats], CHIPS.most),
        "rebuys": _offers(view),
        "passes": fractions([view.passes], len(view.order)),
        "laps": fractions([view.moves_made], MOST_LAPS * len(view.order)),
    }


def reward(view: WidowView, stack: int) -> float:
    assert view.result is not None
    return -1.0 if view.you in view.result.losers else 0.0


def _offers(view: WidowView) -> Numbers:
    """Two offers of up to two chips hold either sheet's. A family's own may need more of both."""
    places, most = max(2, len(view.rules.rebuys)), max((2, *view.rules.rebuys))
    return fractions([*view.rebuys, *[0] * places][:places], most)


def _seen_held(view: WidowView) -> list[set[Card | None]]:
    """For each seat, the cards that the whole table knows it to hold."""
    held: list[set[Card | None]] = [set() for _stack in view.stacks]
    for kind, seat, cards, _down, _amount in view.events:
        if seat is not None and kind == "swap":
            held[seat] = held[seat] - {cards[0]} | {cards[1]}
        elif seat is not None and kind in ("retake", "show"):
            held[seat] = set(cards[-5:])
    return held

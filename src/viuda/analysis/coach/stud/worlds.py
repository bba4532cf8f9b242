"""The worlds in which a stud hand was played out, read as hands. Each array has a row a world."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from viuda.analysis.coach.phrases import percent
from viuda.cards import Ranker
from viuda.cards.best_hand import CATEGORY_SHIFT
from viuda.cards.category import Category
from viuda.games import Move, StudView
from viuda.kernels.stud.rules import (
    CARDS,
    FOLDED_IN,
    LIVE,
    PUT_IN,
    ROUND,
    STACKS,
    TO_ACT,
    Hand,
    Numbers,
)

Flags = NDArray[np.bool_]

# Of fewer than five cards, by how many ordered pairs of them share a rank.
_BY_MATCHES = {
    0: Category.HIGH_CARD,
    2: Category.PAIR,
    4: Category.TWO_PAIR,
    6: Category.THREE_OF_A_KIND,
    12: Category.FOUR_OF_A_KIND,
}


class Promise(str):
    """A share as it is said. It knows what it is of, so that `make promises` can check it."""

    kind: str
    move: Move | None
    share: float

    def __new__(cls, kind: str, move: Move | None, happens: Flags) -> Self:
        share = float(happens.mean()) if happens.size else 0.0
        promise = super().__new__(cls, percent(share))
        promise.kind, promise.move, promise.share = kind, move, share
        return promise


@dataclass(frozen=True)
class End:
    """How one move ends. `all_fold` and `best` are about this round alone.

    `best` is how often your cards end above those of all who stay, when anybody does.
    """

    gain: Numbers
    wins: Promise
    all_fold: Promise
    best: Promise
    driven_out: Flags


class StudWorlds:
    """Strengths have a column for each of `rivals`: `now` as the cards lie, `last` dealt out."""

    def __init__(self, view: StudView, hand: Hand, moves: Sequence[Move], endings: Numbers) -> None:
        self.view, self._hand = view, hand
        self.rivals = [seat for seat in view.live if seat != view.you]
        places = np.array([view.order.index(seat) for seat in (view.you, *self.rivals)])
        cards = endings[0, :, CARDS:].reshape(-1, 5, 5)[:, places]
        now, last = (strengths(view.ranker, cards[..., :held]) for held in (len(view.hand), 5))
        self.mine_now, self.theirs_now = int(now[0, 0]), now[:, 1:]
        self.ahead = Promise("ahead", None, now[:, 0] >= now[:, 1:].max(axis=1))
        self._places, self._beaten_by = places[1:], last[:, 1:] > last[:, :1]
        self.ends_best: Flags = last[:, 0] >= last[:, 1:].max(axis=1)
        self.ends = dict(zip(moves, map(self._end, moves, endings), strict=True))

    def _end(self, move: Move, ended: Numbers) -> End:
        hand, you, places = self._hand, self._hand[TO_ACT], self._places
        gain = ended[:, STACKS + you] - hand[STACKS + you]
        stay = (ended[:, [LIVE]] >> places & 1 > 0) | (ended[:, FOLDED_IN + places] > hand[ROUND])
        called = stay.any(axis=1)
        return End(
            gain=gain,
            wins=Promise("wins", move, gain > 0),
            all_fold=Promise("all_fold", move, ~called),
            best=Promise("best", move, ~(self._beaten_by & stay).any(axis=1)[called]),
            driven_out=ended[:, TO_ACT] == you,
        )

    @property
    def price(self) -> float:
        """A call, as a share of the pot that it could win."""
        call, put_in = self.view.call or 0, self._hand[PUT_IN : PUT_IN + 5]
        return float(call / (np.minimum(put_in, put_in[self._hand[TO_ACT]] + call).sum() + call))


def strengths(ranker: Ranker, cards: Numbers) -> Numbers:
    """Of hands along the last axis. Fewer than five cards count by groups and kickers alone."""
    held = cards.shape[-1]
    if held == 5:
        return ranker.strengths(cards.reshape(-1, 5)).reshape(cards.shape[:-1]).astype(np.int64)
    ranks = cards >> 2
    alike = (ranks[..., None] == ranks[..., None, :]).sum(axis=-1)
    levels = np.zeros(max(_BY_MATCHES) + 1, np.int64)
    levels[list(_BY_MATCHES)] = list(map(ranker.dealt_from.order.index, _BY_MATCHES.values()))
    in_order = np.sort(alike << 4 | ranks)[..., ::-1] & 15
    shifts = CATEGORY_SHIFT - 4 * np.arange(1, held + 1)
    level = levels[alike.sum(axis=-1) - held]
    return np.asarray(level << CATEGORY_SHIFT | (in_order << shifts).sum(axis=-1))

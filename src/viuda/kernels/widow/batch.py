"""A batch of widow deals and their observations. Tests hold it to `envs/widow.py`."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from viuda.cards.arrays import key_strength
from viuda.cards.best_hand import CATEGORY_SHIFT
from viuda.compiling import kernel, whole
from viuda.games.widow.deal import WidowSetup
from viuda.games.widow.rules import MOST_LAPS
from viuda.kernels.batch import (
    DEAL,
    Floats,
    Numbers,
    Seen,
    category_places,
    copy_floats,
    counted_from,
    spread_bits,
)
from viuda.kernels.chance import Stream, below, new_stream, start
from viuda.kernels.widow.deals import ASKED, NO_MOVE, UNFINISHED, Deals, Tables, lookup_tables
from viuda.kernels.widow.layout import (
    CARDS,
    CLOSED_KNOCKING,
    CLOSED_PASSING,
    HELD,
    KNOCK,
    KNOCKER,
    LEVELS,
    MOVES_MADE,
    NO_WILD,
    NOBODY,
    OPEN,
    OPEN_PASSING,
    PASS,
    PASSES,
    PLAYER,
    PLAYERS,
    RIVAL,
    SWAP,
    TAKE,
    TO_ACT,
    UNSEEN,
    WIDOW,
    WILD,
    Deal,
    Records,
    new_deal,
)
from viuda.kernels.widow.network import shipped_weights
from viuda.kernels.widow.plain_bots import STYLES
from viuda.kernels.widow.rules import card_at, hand_at, must_knock, pile_key

# Knock, take and pass are numbered as the kernel's moves are. Rebuy and leave come before swaps,
# which count each pile's cards from the lowest.
FIRST_SWAP = 5
_EVERY_SWAP = (1 << 25) - 1 << FIRST_SWAP

_PARTS = ("hand", "category", "widow", "seen_held", "wild", "knocker", "passes", "laps")


class WidowHands:
    """`opponents` are the levels of those after the learner, or empty if it plays every seat."""

    fixed_parts = ("dealt_in", "dealer", "to_act", "chips", "rebuys")

    def __init__(
        self,
        setup: WidowSetup,
        size: int,
        layout: dict[str, slice],
        opponents: Sequence[str],
        any_wild: bool,
    ) -> None:
        players = len(setup.order)
        fresh = np.tile(new_deal(setup.rules, players, setup.wild), (size, 1))
        self.legal, self._rows = np.zeros(size, np.int64), np.arange(size)
        self.deals = Deals(fresh, np.full((size, players), ASKED), np.full((size, players), RIVAL))
        if any_wild:
            self.deals.tables = lookup_tables(list(range(NO_WILD + 1)))
        bots = [(STYLES.get(level, ASKED), LEVELS[level]) for level in opponents]
        self._seating = np.array([(ASKED, RIVAL), *bots])
        self._learners = np.zeros(size, np.int64)
        self._any_wild, self._has_experts = any_wild, "expert" in opponents
        self._categories, self._stream = category_places(setup.ranker), new_stream()
        self._parts = np.array([layout[part].start for part in _PARTS], np.int64)

    def advance(self, actions: Numbers, seed: int, fixed: Floats, seen: Seen) -> None:
        deals, rows = self.deals, self._rows
        if actions[0] == DEAL:
            self._learners[:] = rows
        else:
            moves = np.empty_like(actions)
            _read_actions(deals.deals, actions, moves)
            self._play(rows, moves)
            _pay(deals.paid, seen.rewards, seen.finished)
            rows = np.flatnonzero(seen.finished)
        if self._any_wild:
            _draw_wilds(deals.deals, rows, seed, self._stream)
        deals.deal(rows, seed)
        if len(self._seating) > 1:
            _move_round(self._seating, self._learners, deals.styles, deals.records, rows)
            # No deal ends before every seat has had a turn.
            self._play(rows, np.full(len(rows), NO_MOVE))
        _offer(deals.deals, self.legal, seen.action_mask, seen.to_act)
        arrays = deals.tables, self._categories, deals.deals, deals.records
        _observe(*arrays, self._parts, fixed, seen.observation)

    def _play(self, rows: Numbers, moves: Numbers) -> None:
        """These moves, and the opponents' up to the learner's next turn."""
        deals = self.deals
        deals.play(rows, moves)
        while self._has_experts:
            going_on = deals.paid[rows] == UNFINISHED
            rows = rows[going_on & (deals.deals[rows, TO_ACT] != self._learners[rows])]
            if not len(rows):
                return
            deals.play(rows, deals.safest_moves(shipped_weights(), rows))


@kernel(inline=True)
def _place_of(deal: Deal, pile: int, lower: int) -> int:
    """Where the card lies that has so many lower ones in its pile."""
    for place in range(4):
        count = 0
        for other in range(5):
            count += deal[pile + other] < deal[pile + place]
        if count == lower:
            return place
    return 4


@kernel
def _read_actions(deals: Numbers, actions: Numbers, moves: Numbers) -> None:
    for row in range(len(deals)):
        deal, swap = deals[row], actions[row] - FIRST_SWAP
        moves[row] = actions[row]
        if swap >= 0:
            give = _place_of(deal, hand_at(deal[TO_ACT]), swap // 5)
            moves[row] = SWAP + 5 * give + _place_of(deal, WIDOW, swap % 5)


@kernel
def _pay(paid: Numbers, rewards: Floats, finished: NDArray[np.bool_]) -> None:
    for row in range(len(paid)):
        if paid[row] != UNFINISHED:
            finished[row] = True
            for seat in range(rewards.shape[1]):
                rewards[row, seat] = -(paid[row] >> seat & 1)


@kernel
def _draw_wilds(deals: Numbers, rows: Numbers, seed: int, stream: Stream) -> None:
    start(stream, seed, -1)
    for row in rows:
        deals[row, WILD] = below(stream, NO_WILD + 1)


@kernel
def _move_round(
    seating: Numbers, learners: Numbers, styles: Numbers, records: Records, rows: Numbers
) -> None:
    players = len(seating)
    for row in rows:
        learners[row] = (learners[row] + 1) % players
        for seat in range(players):
            after = counted_from(learners[row], seat, players)
            styles[row, seat], records[row, seat, PLAYER] = seating[after, 0], seating[after, 1]


@kernel(inline=True)
def _legal(deal: Deal) -> int:
    if must_knock(deal):
        return 1 << KNOCK
    if deal[OPEN]:
        return whole(1 << KNOCK | 1 << TAKE | deal[OPEN_PASSING] << PASS | _EVERY_SWAP)
    return whole(deal[CLOSED_KNOCKING] << KNOCK | 1 << TAKE | deal[CLOSED_PASSING] << PASS)


@kernel
def _offer(deals: Numbers, legal: Numbers, masks: NDArray[np.int8], to_act: Numbers) -> None:
    for row in range(len(deals)):
        legal[row], to_act[row] = _legal(deals[row]), deals[row, TO_ACT]
        spread_bits(legal[row], masks[row])


@kernel
def _observe(
    tables: Tables,
    categories: Numbers,
    deals: Numbers,
    records: Records,
    parts: Numbers,
    fixed: Floats,
    observations: Floats,
) -> None:
    hand, category, widow, seen_held, wild, knocker, passes, laps = parts
    for row in range(len(deals)):
        deal, seen = deals[row], observations[row]
        you, players, at = deal[TO_ACT], deal[PLAYERS], hand_at(deal[TO_ACT])
        copy_floats(fixed[you], seen)
        for place in range(5):
            seen[hand + card_at(deal, at + place)] = 1
            seen[widow + card_at(deal, WIDOW + place)] = deal[OPEN]
        made = key_strength(tables[deal[WILD]], pile_key(deal, at))
        seen[category + categories[made >> CATEGORY_SHIFT]] = 1
        for seat in range(players):
            first = seen_held + deal[CARDS] * counted_from(you, seat, players)
            for place in range(HELD, HELD + 5):
                if records[row, seat, place] != UNSEEN:
                    seen[first + records[row, seat, place]] = 1
        if deal[WILD] != NO_WILD:
            seen[wild + deal[WILD]] = 1
        if deal[KNOCKER] != NOBODY:
            seen[knocker + counted_from(you, deal[KNOCKER], players)] = 1
        seen[passes] = deal[PASSES] / players
        seen[laps] = min(deal[MOVES_MADE] / (MOST_LAPS * players), 1)

"""A batch of stud hands, and their observations. Tests hold it to `envs/stud.py`."""

from collections.abc import Sequence
from copy import copy

import numpy as np
from numpy.typing import NDArray

from viuda.cards.arrays import Lookup, lookup_table
from viuda.cards.best_hand import CATEGORY_SHIFT
from viuda.compiling import kernel, whole
from viuda.games.stud.hand import StudSetup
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
from viuda.kernels.chance import Stream, draw, new_stream, start
from viuda.kernels.stud.expert import Expert
from viuda.kernels.stud.rules import (
    BETS,
    BIG_BLIND,
    CALL,
    CARDS,
    FOLD,
    FOLDED_IN,
    LAST_ROUND,
    LIVE,
    LOWEST_CARD,
    MAX_TO,
    MIN_TO,
    NOBODY,
    PLAYERS,
    POT,
    PUT_IN,
    ROUND,
    SIZE,
    STACKS,
    TO_ACT,
    TO_CALL,
    Hand,
    cards_at,
    copy_hand,
    make_move,
    new_hand,
    next_turn,
    raise_to,
    share_pots,
    strength_of,
)
from viuda.kernels.stud.simulation import EXPERT, STYLES, chosen_move, new_room

FOLDING, CALLING, LEAST, HALF_POT, WHOLE_POT, MOST = range(6)
ROUNDS = LAST_ROUND + 1
# A turn in the history: a one for a fold, for a check or call, or for a raise; then the amount.
TURN = 4

_LEARNER = -1
_PARTS = ("hand", "category", "showing", "live", "raised", "round", "stacks", "bets", "price")


class StudHands:
    """`opponents` are the levels of those after the learner, or empty if it plays every seat.

    A hand can end before the learner's first turn, as when all fold to its big blind. It is then
    `idle`: the learner is shown it with nothing to do but check, so that no reward goes untold.
    """

    fixed_parts = ("dealt_in", "dealer", "to_act")

    def __init__(
        self, setup: StudSetup, size: int, layout: dict[str, slice], opponents: Sequence[str]
    ) -> None:
        players, history = len(setup.order), layout.get("history", slice(0, 0))
        self.legal, self._rows = np.zeros(size, np.int64), np.arange(size)
        self.hands = np.zeros((size, SIZE), np.int64)
        # For each seat and round: whether it raised, and how many turns it has had.
        self._raised, self._turns = np.zeros((2, size, players, ROUNDS), np.int64)
        each = (history.stop - history.start) // players
        self._history = np.zeros((size, players, each), np.float32)
        self._fresh, self._chips = new_hand(setup), sum(setup.stacks)
        self._table, self._categories = lookup_table(setup.ranker), category_places(setup.ranker)
        self._parts = np.array([layout[part].start for part in _PARTS], np.int64)
        self._room, self._stream = new_room(), new_stream()
        self._seating = np.array([_LEARNER, *(STYLES[level] for level in opponents)])
        self._learners, self._idle = np.zeros(size, np.int64), np.zeros(size, np.bool_)
        self._experts: list[Expert] = []
        if "expert" in opponents:
            expert = Expert(setup.ranker)
            self._experts = [copy(expert) for _row in range(size)]

    def advance(self, actions: Numbers, seed: int, fixed: Floats, seen: Seen) -> None:
        table, hands, new = self._table, self.hands, self._rows
        start(self._stream, seed, -1)
        if actions[0] == DEAL:
            self._learners[:] = new
        else:
            rows, moves = new[~self._idle], np.empty_like(actions)
            hands[self._idle, TO_ACT] = NOBODY
            _read_actions(hands, actions, moves)
            self._make(rows, moves[rows])
            self._play_opponents(rows)
            _pay(table, self._fresh, hands, seen.rewards, seen.finished)
            new = np.flatnonzero(seen.finished)
        self._start(new, seed)
        _offer(hands, self.legal, seen.action_mask, seen.to_act)
        kept = self._chips, self._raised, self._history, self._parts
        _observe(table, self._categories, hands, *kept, fixed, seen.observation)

    def _start(self, rows: Numbers, seed: int) -> None:
        hands = self.hands
        self._raised[rows] = self._turns[rows] = self._history[rows] = 0
        _deal(self._fresh, hands, rows, seed, self._room[1], self._stream)
        if len(self._seating) == 1:
            return
        for row in rows if self._experts else ():
            self._experts[row].forget()
        self._learners[rows] = (self._learners[rows] + 1) % len(self._seating)
        self._play_opponents(rows)
        self._idle[rows] = hands[rows, TO_ACT] == NOBODY
        idle = self._idle
        hands[idle, TO_ACT], hands[idle, TO_CALL], hands[idle, MIN_TO] = self._learners[idle], 0, 0

    def _play_opponents(self, rows: Numbers) -> None:
        """Up to the learner's next turn, or the end of the hand."""
        hands, seating, stream = self.hands, self._seating, self._stream
        while len(seating) > 1:
            to_act = hands[rows, TO_ACT]
            rows = rows[(to_act != NOBODY) & (to_act != self._learners[rows])]
            if not len(rows):
                return
            styles = seating[hands[rows, TO_ACT] - self._learners[rows]]
            moves = np.empty_like(rows)
            _choose(self._table, hands, rows, styles, moves, self._room, stream)
            for at in np.flatnonzero(styles == EXPERT):
                moves[at] = self._experts[rows[at]].move(hands[rows[at]], stream)
            self._make(rows, moves)

    def _make(self, rows: Numbers, moves: Numbers) -> None:
        if self._experts:
            for row, move in zip(rows.tolist(), moves.tolist(), strict=True):
                self._experts[row].watch(self.hands[row], move)
        _move(self.hands, rows, moves, self._chips, self._raised, self._turns, self._history)


@kernel
def _move_of(hand: Hand, action: int) -> int:
    if action < LEAST:
        return FOLD if action == FOLDING else CALL
    if LEAST < action < MOST:
        return raise_to(hand, 0.5 if action == HALF_POT else 1.0)
    return whole(hand[MIN_TO] if action == LEAST else hand[MAX_TO])


@kernel
def _read_actions(hands: Numbers, actions: Numbers, moves: Numbers) -> None:
    for row in range(len(hands)):
        moves[row] = _move_of(hands[row], actions[row])


@kernel
def _choose(
    table: Lookup,
    hands: Numbers,
    rows: Numbers,
    styles: Numbers,
    moves: Numbers,
    room: Numbers,
    stream: Stream,
) -> None:
    for at in range(len(rows)):
        moves[at] = chosen_move(table, hands[rows[at]], styles[at], room, stream)


@kernel
def _move(
    hands: Numbers,
    rows: Numbers,
    moves: Numbers,
    chips: int,
    raised: Numbers,
    turns: Numbers,
    history: Floats,
) -> None:
    """Make a move in each of some hands, and remember it for the observations."""
    kept = history.shape[2] // (ROUNDS * TURN)
    for number in range(len(rows)):
        row, move = rows[number], moves[number]
        hand = hands[row]
        seat, now = hand[TO_ACT], hand[ROUND]
        raised[row, seat, now] |= move > CALL
        if kept:
            at = TURN * (kept * now + min(turns[row, seat, now], kept - 1))
            turns[row, seat, now] += 1
            for kind in range(TURN - 1):
                history[row, seat, at + kind] = kind == min(move - FOLD, LEAST)
            amount = move if move > CALL else hand[TO_CALL] * (move == CALL)
            history[row, seat, at + TURN - 1] = amount / chips
        make_move(hand, move)


@kernel
def _pay(
    table: Lookup, fresh: Hand, hands: Numbers, rewards: Floats, finished: NDArray[np.bool_]
) -> None:
    for row in range(len(hands)):
        hand = hands[row]
        if hand[TO_ACT] == NOBODY:
            share_pots(table, hand)
            finished[row] = True
            for seat in range(hand[PLAYERS]):
                won = hand[STACKS + seat] - fresh[STACKS + seat] - fresh[PUT_IN + seat]
                rewards[row, seat] = won / hand[BIG_BLIND]


@kernel
def _deal(
    fresh: Hand, hands: Numbers, rows: Numbers, seed: int, deck: Numbers, stream: Stream
) -> None:
    size = 52 - fresh[LOWEST_CARD]
    for row in rows:
        hand = hands[row]
        copy_hand(fresh, hand)
        start(stream, seed, row)
        for place in range(size):
            deck[place] = fresh[LOWEST_CARD] + place
        for place in range(5 * fresh[PLAYERS]):
            hand[CARDS + place] = draw(stream, deck, place, size)
        next_turn(hand)


@kernel
def _offer(hands: Numbers, legal: Numbers, masks: NDArray[np.int8], to_act: Numbers) -> None:
    for row in range(len(hands)):
        hand, smaller = hands[row], 0
        bits = (hand[TO_CALL] > 0) << FOLDING | 1 << CALLING
        if hand[MIN_TO]:
            for action in range(LEAST, MOST + 1):
                to = _move_of(hand, action)
                bits, smaller = bits | (to > smaller) << action, to
        legal[row], to_act[row] = bits, hand[TO_ACT]
        spread_bits(bits, masks[row])


@kernel
def _observe(
    table: Lookup,
    categories: Numbers,
    hands: Numbers,
    chips: int,
    raised: Numbers,
    history: Floats,
    parts: Numbers,
    fixed: Floats,
    observations: Floats,
) -> None:
    own, category, showing, live, raises, round_at, stacks, bets, price = parts
    each = history.shape[2]
    for row in range(len(hands)):
        hand, seen = hands[row], observations[row]
        you, players, now = hand[TO_ACT], hand[PLAYERS], hand[ROUND]
        copy_floats(fixed[you], seen)
        for place in range(now + 2):
            seen[own + hand[cards_at(you) + place]] = 1
        if now == LAST_ROUND:
            seen[category + categories[strength_of(table, hand, you) >> CATEGORY_SHIFT]] = 1
        for seat in range(players):
            nth, is_live = counted_from(you, seat, players), hand[LIVE] >> seat & 1
            for place in range(1, min((now if is_live else hand[FOLDED_IN + seat]) + 2, 4)):
                seen[showing + 52 * nth + hand[cards_at(seat) + place]] = 1
            for number in range(ROUNDS):
                seen[raises + ROUNDS * nth + number] = raised[row, seat, number]
            seen[live + nth] = is_live
            seen[stacks + nth] = hand[STACKS + seat] / chips
            seen[bets + nth] = hand[BETS + seat] / chips
            copy_floats(history[row, seat], seen[len(seen) - each * (players - nth) :])
        seen[round_at + now] = 1
        seen[price], seen[price + 1] = hand[POT] / chips, hand[TO_CALL] / chips
        seen[price + 2] = min(hand[BIG_BLIND] / chips, 1)

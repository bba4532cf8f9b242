"""What the network is told of a position, of each rival and of each move.

Every array has its features along the first axis, and the positions along the last.
"""

from itertools import combinations
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from viuda.games.widow.rules import MOST_LAPS
from viuda.kernels.widow import layout as at
from viuda.kernels.widow.hand_tables import (
    LATER,
    LATER_UNIT,
    MADE_FACTS,
    NO_CARD,
    OTHER_FOUR,
    WILD_CARD,
    Floats,
    Indices,
    Piles,
    hand_tables,
)
from viuda.kernels.widow.layout import KNOCK, MOVES, PASS, SWAP, TAKE
from viuda.kernels.widow.lookahead import Start, start_of
from viuda.kernels.widow.position import Positions

Array = NDArray[Any]
Flags = NDArray[np.bool_]

_PAIRS = np.array(list(combinations(range(5), 2)))
_OTHER_THREE = np.array([[place for place in range(5) if place not in pair] for pair in _PAIRS])
_PAIRS_WITH = np.array([np.nonzero(np.equal(_PAIRS, place))[0] for place in range(5)])
# For each of the ten cards, the other four of its pile.
_FOURS = np.vstack([OTHER_FOUR, OTHER_FOUR + 5]).T
_RANKS = np.arange(NO_CARD)[:, None, None]
_IS = {move: (np.arange(MOVES) == move)[:, None] for move in (KNOCK, TAKE, PASS)}


class Features(NamedTuple):
    """Rivals are in their order after the reader, and `to_move` marks those with a move left.

    `clues` are by rank and rival, and `unseen` counts each rank's cards that are not in sight.
    `held` and `suits` are the ranks and suits that each rival is known to hold.

    `hands`, `widows` and `hopes` are on the scale of `hand_tables`: for each move the hand and the
    widow that it leaves, and the hand after one more swap with that widow. `own` and `left` are the
    parts of `moves` that come of the hand, and of the widow.
    """

    position: Floats
    rivals: Floats
    to_move: Flags
    clues: Floats
    unseen: Indices
    held: Indices
    suits: Indices
    start: Start
    own: list[Array]
    left: list[Array]
    hands: Floats
    widows: Floats
    hopes: Floats
    legal: Flags

    @property
    def prospects(self) -> Floats:
        """On the same scale, what each move's hand may grow to."""
        return np.asarray((self.hands + LATER_UNIT * self.own[0][LATER] + self.hopes) / 2)


def features_of(positions: Positions) -> Features:
    return _Reader(positions).features()


def stacked(parts: list[Array], shape: tuple[int, ...]) -> Floats:
    """One array of features. A part with an axis more than `shape` holds several."""
    counts = [len(part) if part.ndim > len(shape) else 1 for part in parts]
    whole, first = np.empty((sum(counts), *shape), np.float32), 0
    for part, count in zip(parts, counts, strict=True):
        whole[first : first + count] = part
        first += count
    return whole


class _Reader:
    def __init__(self, positions: Positions) -> None:
        self.tables = tables = hand_tables()
        self.deal = deal = np.ascontiguousarray(positions.deals.T, np.intp)
        records = np.ascontiguousarray(positions.records.T, np.intp)
        self.mine, self.theirs = records[:, 0], records[:, 1:]
        self.players, self.size = records.shape[1:]
        self.knocked, self.open = deal[at.KNOCKER] != at.NOBODY, deal[at.OPEN] > 0
        self.after_you = np.arange(1, self.players)[:, None]
        self.to_move = ~self.knocked | (self.after_you < deal[at.KNOCKER])
        # The widow's five cards, and then the hand's.
        self.ten = tables.cards(deal[at.WIDOW :], deal[at.WILD])
        self.ranks = tables.rank_of(self.ten)
        self.held = tables.cards(self.theirs[at.HELD : at.LEFT], deal[at.WILD])
        self.held_ranks, self.known = tables.rank_of(self.held), tables.gather(self.held)
        self.holding = (self.held_ranks[:, None] == _RANKS).sum(axis=0)
        in_sight = self.holding.sum(axis=1) + (self.ranks[:, None] == _RANKS[..., 0]).sum(axis=0)
        self.wilds = 4 * (deal[at.WILD] != at.NO_WILD) + deal[at.CARDS] - 52
        self.unseen = 4 * (_RANKS[..., 0] != deal[at.WILD]) - in_sight
        self.unseen[WILD_CARD] = self.wilds - in_sight[WILD_CARD]
        self.marks = self.theirs[at.PASSED_OVER : at.LAID, None] >> _RANKS & 1

    def features(self) -> Features:
        tables, widow, hand = self.tables, self.ten.at(np.s_[:5]), self.ten.at(np.s_[5:])
        hands, widows = self._piles_after(hand, widow)
        made, left = tables.scale(hands), tables.scale(widows)
        own_facts, left_facts = self._facts(hands), self._facts(widows)
        hopes, usual_hopes = self._one_more_swap(hand, widow, made, left)
        best, table = made.max(axis=0), self._table()
        plays_on = ~self.knocked & ~_IS[KNOCK]
        ranks = (self.ranks / 13).astype(np.float32)
        own = [
            *own_facts,
            _above(made, made[KNOCK]),
            _above(made, best),
            plays_on * hopes / 12,
            plays_on * (hopes - made) / 8,
            plays_on * (usual_hopes - made) / 4,
            *_IS.values(),
            _IS[TAKE] & ~self.open,
            _by_move(0, 0, ranks[None, :5]),
        ]
        position = [
            *table,
            *self._rules(),
            *(facts[..., KNOCK, :] for facts in (*own_facts, *left_facts)),
            best / 12,
            hopes.max(axis=0) / 12,
            (self.mine[at.HELD : at.LEFT] != at.UNSEEN).sum(axis=0) / 5,
        ]
        rivals, clues = self._rivals()
        knocker, shape = self.deal[at.KNOCKER], self.to_move.shape
        return Features(
            position=stacked(position, (self.size,)),
            rivals=stacked([*table, *rivals], shape),
            to_move=self.to_move,
            clues=stacked(clues, (NO_CARD, *shape)),
            unseen=self.unseen,
            held=self.held_ranks,
            suits=self.known.suits,
            start=start_of(hands, widows, knocker, self.deal[at.OPEN], self.players),
            own=own,
            left=[*left_facts, _by_move(0, 0, ranks[5:, None]), *self._replies(made, left)],
            hands=made,
            widows=left,
            hopes=hopes,
            legal=self._legal(),
        )

    def _piles_after(self, hand: Piles, widow: Piles) -> tuple[Piles, Piles]:
        tables = self.tables
        fours = tables.gather(self.ten.at(_FOURS))
        wholes = tables.add(fours.at(np.s_[::5]), self.ten.at(np.s_[::5]))
        whole_widow, whole_hand = wholes.at(0), wholes.at(1)
        hands = tables.add(fours.at(np.s_[5:, None]), widow.at(None))
        widows = tables.add(fours.at(np.s_[None, :5]), hand.at(np.s_[:, None]))
        return (
            Piles(*map(_by_move, whole_hand, whole_widow, hands)),
            Piles(*map(_by_move, whole_widow, whole_hand, widows)),
        )

    def _facts(self, piles: Piles) -> list[Array]:
        of_a_suit = self.tables.most_of_a_suit(piles)
        return [self.tables.facts(piles), of_a_suit == 3, of_a_suit == 4]

    def _one_more_swap(
        self, hand: Piles, widow: Piles, made: Floats, left: Floats
    ) -> tuple[Floats, Floats]:
        """After each move, the hand with the best card that it leaves, and with the average one."""
        tables = self.tables
        three = tables.gather(hand.at(_OTHER_THREE.T)).at(np.s_[:, None])
        first, second = (widow.at(places[None]) for places in _PAIRS.T)
        twice = tables.scale(tables.add(tables.add(three, first), second))
        swaps = np.maximum(
            twice[_PAIRS_WITH].max(axis=1)[:, _PAIRS_WITH], made[SWAP:].reshape(5, 5, 1, -1)
        )
        stay = np.maximum(made[SWAP:].reshape(5, 5, -1).max(axis=0), made[KNOCK])
        take = np.maximum(left[SWAP:].reshape(5, 5, -1).max(axis=1), made[TAKE])
        return (
            _by_move(stay.max(axis=0), take.max(axis=0), swaps.max(axis=2)),
            _by_move(stay.sum(axis=0) / 5, take.sum(axis=0) / 5, swaps.sum(axis=2) / 4),
        )

    def _replies(self, made: Floats, left: Floats) -> list[Array]:
        """What each move's widow offers beside its ranks, which the lookahead follows."""
        of_its_suit = self.tables.most_of_a_suit(
            Piles(self.known.ranks, self.known.suits & 7 * self.ten.suits[:, None])
        )
        wanted = (of_its_suit * self.to_move).astype(np.float32) / 3
        suited = _best_left(np.array([wanted[:, 0], wanted.max(axis=1)]).swapaxes(0, 1))
        return [_above(made, left), suited[:, 0], suited[:, 1]]

    def _table(self) -> list[Array]:
        deal = self.deal
        return [
            np.array(2 / self.players),
            np.array(self.players / 6),
            self.wilds / 4,
            self.unseen[WILD_CARD] / 3,
            self.knocked,
            self.open,
            np.minimum(deal[at.MOVES_MADE] / self.players, 6) / 3,
            deal[at.CLOSED_KNOCKING],
            deal[at.CLOSED_PASSING],
        ]

    def _rules(self) -> list[Array]:
        deal = self.deal
        may_all_pass = ~self.open & ~self.knocked & (deal[at.CLOSED_PASSING] > 0)
        return [
            deal[at.TURNING_UP] * may_all_pass,
            deal[at.ALL_BUT_BEST_PAY] * (1 - deal[at.TURNING_UP]) * may_all_pass,
            deal[at.OPEN_PASSING],
            deal[at.PASSES] / (self.players - 1),
            deal[at.PASSES] == self.players - 1,
            deal[at.MOVES_MADE] / (MOST_LAPS * self.players),
            self.to_move.sum(axis=0) / (self.players - 1),
            ~self.to_move[0],
            deal[at.WILD] % at.NO_WILD / 12,
        ]

    def _rivals(self) -> tuple[list[Array], list[Array]]:
        """What is known of each, and the clues to each rank among their hidden cards."""
        tables, theirs, wild = self.tables, self.theirs, self.deal[at.WILD]
        swapped, left = (
            tables.cards(theirs[part], wild)
            for part in (np.s_[at.LAID : at.HELD], np.s_[at.LEFT :])
        )
        laid, picked = tables.rank_of(swapped)
        has_swapped, left_ranks = picked != NO_CARD, tables.rank_of(left)
        left_pile, count = tables.gather(left), self.holding.sum(axis=0)
        highest = (self.marks[1:] * (_RANKS + 1)).max(axis=1)
        clues = [
            _RANKS / 12,
            _RANKS == WILD_CARD,
            self.unseen[:, None] / 3,
            self.holding,
            self.marks,
            picked == _RANKS,
            picked < _RANKS,
            laid > _RANKS,
            highest[0] > _RANKS,
            (left_ranks[:, None] == _RANKS).any(axis=0),
        ]
        rivals = [
            _one_of(theirs[at.PLAYER], range(2 + len(at.LEVELS))),
            _one_of(theirs[at.LAST], range(at.SWAPPED + 1)),
            _one_of(theirs[at.LAST_CLOSED], range(at.KEPT_CLOSED, at.KEPT)),
            np.minimum(theirs[at.TURNS], 6) / 3,
            np.minimum(theirs[at.SWAPS], 6) / 3,
            count / 5,
            count == 5,
            highest / 13,
            self.marks[2:].sum(axis=1) / 2,
            tables.facts(self.known),
            tables.most_of_a_suit(self.known) / 3,
            tables.facts(left_pile, MADE_FACTS),
            has_swapped * np.array([laid, picked]) / 13,
            np.array([laid, picked]) == WILD_CARD,
            has_swapped & (picked < laid),
            has_swapped & (picked < left_ranks.max(axis=0)),
            has_swapped * (left_ranks == picked).sum(axis=0),
            ((picked == _RANKS) * self.unseen[:, None]).sum(axis=0) / 3,
            self.to_move,
            self.after_you == self.deal[at.KNOCKER],
            1 / self.after_you,
        ]
        return rivals, clues

    def _legal(self) -> Flags:
        deal = self.deal
        free = self.knocked | (deal[at.MOVES_MADE] < MOST_LAPS * self.players)
        legal = np.repeat((free & self.open)[None], MOVES, axis=0)
        legal[KNOCK] = self.open | (deal[at.CLOSED_KNOCKING] > 0) | ~free
        legal[TAKE] = free
        legal[PASS] = free & np.where(self.open, deal[at.OPEN_PASSING], deal[at.CLOSED_PASSING])
        return legal


def _by_move(stay: Array | int, take: Array | int, swaps: Array) -> Array:
    """A row for each move. The first two axes of `swaps` are the places given and taken."""
    rows = np.empty((MOVES, *swaps.shape[2:]), swaps.dtype)
    rows[KNOCK], rows[TAKE], rows[PASS] = stay, take, stay
    rows[SWAP:].reshape(5, 5, *swaps.shape[2:])[:] = swaps
    return rows


def _best_left(worth: Array) -> Array:
    """Given the worth of each of the ten cards, that of the best which each move leaves behind."""
    widow, hand = worth[:5], worth[5:]
    swaps = np.maximum(widow[OTHER_FOUR].max(axis=1)[None], hand[:, None])
    return _by_move(widow.max(axis=0), hand.max(axis=0), swaps)


def _above(scale: Floats, other: Floats) -> Floats:
    """From -1 to 1, with a jump where one hand passes the other."""
    lead = scale - other
    return np.asarray((np.sign(lead) + np.maximum(np.minimum(lead / 8, 1), -1)) / 2)


def _one_of(values: Array, choices: range) -> Flags:
    return np.asarray(values == np.arange(choices.start, choices.stop)[:, None, None])

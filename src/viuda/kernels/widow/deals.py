"""Many widow deals in play, where the plain bots move by themselves and other seats are asked."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from viuda.cards import RANKS, shared_ranker
from viuda.cards.arrays import lookup_table
from viuda.compiling import kernel
from viuda.games.widow.rules import MOST_LAPS
from viuda.kernels.chance import Stream, start
from viuda.kernels.widow import layout
from viuda.kernels.widow.compiled_lookahead import play_ahead
from viuda.kernels.widow.layout import (
    HANDS,
    KNOCKER,
    LAID,
    MOVES_MADE,
    NOBODY,
    OPEN,
    PLAYER,
    PLAYERS,
    RECORD,
    SIZE,
    TO_ACT,
    UNSEEN,
    WIDOW,
    WILD,
    Deal,
    Records,
    new_records,
)
from viuda.kernels.widow.network import Judgement, Weights, judge
from viuda.kernels.widow.plain_bots import Numbers, chosen_move
from viuda.kernels.widow.position import Positions, blank_positions
from viuda.kernels.widow.rules import card_at, deal_cards, hand_at, is_over, make_move, payers

# The style of a seat that is no plain bot; no move; and in place of who paid, a deal that goes on.
ASKED, NO_MOVE, UNFINISHED = -1, -1, -1

# To judge more positions at once than this takes more memory, and no less time.
AT_ONCE = 512

Tables = NDArray[np.int32]

_note_move = kernel(inline=True)(layout.note_move)


class Deals:
    """A row for each deal, and all have as many players.

    `styles` says how each seat plays, and `players` who the others are told that it is. `paid` has
    a bit for each seat that paid, and `moves` each move that was made.
    """

    def __init__(self, fresh: Numbers, styles: Numbers, players: Numbers) -> None:
        size, seats = styles.shape
        self.deals, self.styles, self.records = fresh.copy(), styles, new_records(players)
        self.paid = np.full(size, UNFINISHED)
        self.moves = np.zeros((size, (MOST_LAPS + 1) * seats), np.int8)
        self.tables = lookup_tables(np.unique(fresh[:, WILD]).tolist())
        self._streams, self._room = np.zeros((size, 1), np.uint64), np.zeros((2, SIZE), np.int64)

    def deal(self, rows: Numbers, seed: int, first: int = 0) -> None:
        """Deal these rows afresh, each from the stream `first + row`."""
        _deal(self.tables, self.deals, self.records, self._streams, self._room, rows, seed, first)
        self.paid[rows] = UNFINISHED

    def play(self, rows: Numbers, moves: Numbers) -> None:
        """Make a move in each of these rows, or NO_MOVE, and then those of the plain bots."""
        arrays = self.deals, self.records, self.styles, self.moves, self.paid, self._streams
        _play(self.tables, *arrays, self._room, rows, moves)

    def positions(self, rows: Numbers) -> Positions:
        """What the seat on turn knows in each of these rows."""
        seen = blank_positions(len(rows), self.styles.shape[1])
        _look(self.deals, self.records, rows, seen.deals, seen.records)
        return seen

    def judge(self, weights: Weights, rows: Numbers) -> Judgement:
        return judge(weights, self.positions(rows), play_ahead)

    def safest_moves(self, weights: Weights, rows: Numbers) -> Numbers:
        parts = (rows[first : first + AT_ONCE] for first in range(0, len(rows), AT_ONCE))
        return np.concatenate([self.judge(weights, part).risks.argmin(axis=0) for part in parts])

    def play_out(self, choose: Callable[[Numbers], Numbers]) -> None:
        """Play every deal to its end. `choose` is given the rows in which a move is asked for."""
        rows = np.arange(len(self.deals))
        self.play(rows, np.full(len(rows), NO_MOVE))
        while len(rows := np.flatnonzero(self.paid == UNFINISHED)):
            self.play(rows, choose(rows))


def lookup_tables(wilds: list[int]) -> Tables:
    """A row for each value of WILD, of which only these are filled in. They serve any jokers."""
    made = {wild: lookup_table(shared_ranker(52, [*RANKS, None][wild], True, 2)) for wild in wilds}
    tables = np.zeros((len(RANKS) + 1, len(made[wilds[0]])), np.int32)
    tables[wilds] = list(made.values())
    return tables


@kernel
def _deal(
    tables: Tables,
    deals: Numbers,
    records: Records,
    streams: Stream,
    room: Numbers,
    rows: Numbers,
    seed: int,
    first: int,
) -> None:
    for row in rows:
        deal = deals[row]
        for at in range(TO_ACT, WIDOW):
            deal[at] = NOBODY if at == KNOCKER else 0
        for seat in range(deal[PLAYERS]):
            for at in range(PLAYER + 1, RECORD):
                records[row, seat, at] = 0 if at < LAID else UNSEEN
        start(streams[row], seed, first + row)
        deal_cards(tables[deal[WILD]], deal, room[0], streams[row])


@kernel(inline=True)
def _see_widow(deal: Deal, cards: Numbers) -> None:
    for place in range(5):
        cards[place] = card_at(deal, WIDOW + place) if deal[OPEN] else UNSEEN


@kernel
def _play(
    tables: Tables,
    deals: Numbers,
    records: Records,
    styles: Numbers,
    made: NDArray[np.int8],
    paid: Numbers,
    streams: Stream,
    room: Numbers,
    rows: Numbers,
    moves: Numbers,
) -> None:
    before, after = room[0], room[1]
    for number in range(len(rows)):
        row, move = rows[number], moves[number]
        deal, table = deals[row], tables[deals[row, WILD]]
        while move != NO_MOVE or styles[row, deal[TO_ACT]] != ASKED:
            seat, was_open = deal[TO_ACT], deal[OPEN]
            if move == NO_MOVE:
                move = chosen_move(table, deal, styles[row, seat], streams[row])
            made[row, deal[MOVES_MADE]] = move
            _see_widow(deal, before)
            make_move(deal, move)
            _see_widow(deal, after)
            _note_move(records[row, seat], move, was_open, before, after)
            if is_over(deal):
                paid[row] = payers(table, deal)
                break
            move = NO_MOVE


@kernel
def _look(deals: Numbers, records: Records, rows: Numbers, seen: Numbers, known: Records) -> None:
    for number in range(len(rows)):
        deal = deals[rows[number]]
        you, players = deal[TO_ACT], deal[PLAYERS]
        for at in range(WIDOW):
            seen[number, at] = deal[at]
        if deal[KNOCKER] != NOBODY:
            seen[number, KNOCKER] = (deal[KNOCKER] - you + players) % players
        _see_widow(deal, seen[number, WIDOW:])
        for place in range(5):
            seen[number, HANDS + place] = card_at(deal, hand_at(you) + place)
        for seat in range(players):
            for at in range(RECORD):
                known[number, seat, at] = records[rows[number], (you + seat) % players, at]

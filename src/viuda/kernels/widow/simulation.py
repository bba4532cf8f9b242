"""Whole widow deals between Viuda's own bots, and the same deals again in the engine.

In deal number `d`, the bot at place `b` has seat `(b + d) % players`.
"""

from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from viuda.cards.arrays import Lookup, lookup_table
from viuda.cards.card import EVERY_CARD
from viuda.compiling import kernel
from viuda.games import State, WidowView
from viuda.games.listed import generator_for
from viuda.games.widow.deal import WidowSetup
from viuda.kernels.chance import Stream, new_stream, start
from viuda.kernels.widow.deals import ASKED, Deals
from viuda.kernels.widow.layout import LEVELS, MOVES_MADE, SIZE, WIDOW, Deal, new_deal
from viuda.kernels.widow.network import shipped_weights
from viuda.kernels.widow.plain_bots import STYLES, Numbers, play_out
from viuda.kernels.widow.position import move_code
from viuda.kernels.widow.rules import CARD_SHIFT, copy_deal, deal_cards

Payments = tuple[NDArray[np.integer], int]


def play_deals(
    setup: WidowSetup, levels: Sequence[str], seed: int, first: int, count: int
) -> Payments:
    """Who paid, with a row for each bot and a column for each deal, and how many moves it took."""
    if "expert" not in levels:
        return play_styles(setup, [STYLES[level] for level in levels], seed, first, count)
    deals = dealt(setup, levels, seed, first, count)
    _play_with_experts(deals)
    seats = (np.arange(len(levels))[:, None] + np.arange(first, first + count)) % len(levels)
    return deals.paid >> seats & 1, int(deals.deals[:, MOVES_MADE].sum())


def play_styles(
    setup: WidowSetup, styles: Sequence[int], seed: int, first: int, count: int
) -> Payments:
    """`play_deals` among plain bots, which is faster since nobody reads their moves."""
    paid = np.empty((len(styles), count), np.int8)
    fresh, room = new_deal(setup.rules, len(styles), setup.wild), np.zeros((4, SIZE), np.int64)
    table, listed = lookup_table(setup.ranker), np.array(styles, np.int64)
    return paid, _play_styles(table, fresh, listed, seed, first, paid, room, new_stream())


def replay_deals(
    setup: WidowSetup, levels: Sequence[str], seed: int, first: int, count: int
) -> Iterator[State]:
    """The ends of the deals of `play_deals`."""
    deals, owners = dealt(setup, levels, seed, first, count), (None, *setup.order)
    first_cards = deals.deals[:, WIDOW : WIDOW + setup.cards_needed] >> CARD_SHIFT
    _play_with_experts(deals)
    for cards, moves, deal in zip(first_cards, deals.moves, deals.deals, strict=True):
        piles = [tuple(EVERY_CARD[card] for card in pile) for pile in cards.reshape(-1, 5)]
        state: State = setup.deal_named(dict(zip(owners, piles, strict=True)), generator_for(0))
        for code in moves[: deal[MOVES_MADE]]:
            view = state.view(state.to_act)
            assert isinstance(view, WidowView)
            state = state.play(next(at for at in view.legal_moves if move_code(at, view) == code))
        yield state


def _play_with_experts(deals: Deals) -> None:
    deals.play_out(lambda rows: deals.safest_moves(shipped_weights(), rows))


def dealt(setup: WidowSetup, levels: Sequence[str], seed: int, first: int, count: int) -> Deals:
    """The deals of `play_deals`, before any move."""
    players = len(levels)
    bots = np.array([(STYLES.get(level, ASKED), LEVELS[level]) for level in levels])
    seated = (np.arange(players) - np.arange(first, first + count)[:, None]) % players
    fresh = np.tile(new_deal(setup.rules, players, setup.wild), (count, 1))
    deals = Deals(fresh, bots[seated, 0], bots[seated, 1])
    deals.deal(np.arange(count), seed, first)
    return deals


@kernel
def _play_styles(
    table: Lookup,
    fresh: Deal,
    styles: Numbers,
    seed: int,
    first: int,
    paid: NDArray[np.int8],
    room: Numbers,
    stream: Stream,
) -> int:
    deal, deck, seated = room[0], room[1], room[2]
    players, moves = len(styles), 0
    for column in range(paid.shape[1]):
        start(stream, seed, first + column)
        copy_deal(fresh, deal)
        deal_cards(table, deal, deck, stream)
        shift = (first + column) % players
        for bot in range(players):
            seated[bot + shift - (players if bot + shift >= players else 0)] = styles[bot]
        seats = play_out(table, deal, seated, stream)
        bots = (seats << players | seats) >> shift
        for bot in range(players):
            paid[bot, column] = bots >> bot & 1
        moves += deal[MOVES_MADE]
    return moves

"""What the seat on turn knows of a widow deal, as the arrays that the network reads."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from viuda.cards.card import EVERY_CARD, Card
from viuda.games import Move, WidowView
from viuda.games.widow.rules import VERBS, WidowRules
from viuda.kernels.widow.layout import (
    CARDS,
    HANDS,
    HELD,
    KNOCK,
    KNOCKER,
    LEFT,
    LEVELS,
    MOVES_MADE,
    OPEN,
    PASS,
    PASSES,
    RECORD,
    RIVAL,
    SWAP,
    TAKE,
    TO_ACT,
    UNSEEN,
    WIDOW,
    Records,
    new_deal,
    new_records,
    note_move,
)

_WHOLE_MOVES = {"knock": KNOCK, "take": TAKE, "pass": PASS}


class Positions(NamedTuple):
    """A row for each position, and all have as many players.

    `deals` hold card numbers, and end with the reader's own hand. The knocker and the `records` are
    counted from the reader.
    """

    deals: NDArray[np.int64]
    records: Records


def blank_positions(size: int, players: int) -> Positions:
    return Positions(
        np.zeros((size, HANDS + 5), np.int64), np.zeros((size, players, RECORD), np.int16)
    )


def position_of(view: WidowView, unknown: int) -> Positions:
    """The one row of the seat on turn. `unknown` is who it supposes plays where no bot does."""
    order, you = view.order, view.order.index(view.you)
    deal = new_deal(view.rules, len(order), view.wild)[: HANDS + 5]
    deal[TO_ACT], deal[OPEN] = you, view.widow_open
    deal[MOVES_MADE], deal[PASSES] = view.moves_made, view.passes
    if view.knocker is not None:
        deal[KNOCKER] = (order.index(view.knocker) - you) % len(order)
    deal[WIDOW:] = _numbers((*view.widow, *view.hand))
    from_you = [*range(you, len(order)), *range(you)]
    return Positions(deal[None], records_of(view, unknown)[None, from_you])


def first_turns(
    rules: WidowRules, players: int, wilds: Sequence[str | None], luck: np.random.Generator
) -> Positions:
    """The first player's, with a hand dealt at random under each of these wild ranks."""
    deals = np.array([new_deal(rules, players, wild)[: HANDS + 5] for wild in wilds])
    deals[:, WIDOW:HANDS] = UNSEEN
    deals[:, HANDS:] = luck.random((len(wilds), deals[0, CARDS])).argsort(axis=1)[:, :5]
    return Positions(deals, new_records(np.full((len(wilds), players), RIVAL)))


def who_plays(view: WidowView, seat: int, unknown: int) -> int:
    return LEVELS.get(view.level_of(seat) or "", unknown)


def records_of(view: WidowView, unknown: int) -> Records:
    """What each seat has been seen to do, in the order of play."""
    players = [who_plays(view, seat, unknown) for seat in view.order]
    records, widow = new_records(np.array(players)), [UNSEEN] * 5
    for event, following in zip(view.events, [*view.events[1:], None], strict=True):
        if event.seat is None or (move := VERBS.move_of(event)) is None:
            continue
        if move.verb not in _WHOLE_MOVES and not move.cards:
            continue
        before = widow
        if move.cards:
            give, take = move.cards
            code = SWAP + before.index(take)
            widow = [give if card == take else card for card in before]
        elif (code := _WHOLE_MOVES[move]) == TAKE:
            widow = _numbers(event.cards[:5])
        elif following and following.kind == "turn_up":
            widow = _numbers(following.cards)
        record = records[view.order.index(event.seat)]
        note_move(record, code, before[0] != UNSEEN, np.array(before), np.array(widow))
    return records


def traced_hands(view: WidowView) -> dict[int, list[Card]]:
    """For each seat, the cards that it was seen to pick up, and still holds."""
    held = records_of(view, RIVAL)[:, HELD:LEFT].tolist()
    return {
        seat: [EVERY_CARD[card] for card in cards if card != UNSEEN]
        for seat, cards in zip(view.order, held, strict=True)
    }


def unseen_cards(view: WidowView) -> list[Card]:
    seen = {*view.hand, *view.widow}.union(*traced_hands(view).values())
    return [card for card in view.ranker.dealt_from.cards if card not in seen]


def move_code(move: Move, view: WidowView) -> int:
    """The number of one of the view's legal moves."""
    if not move.cards:
        return _WHOLE_MOVES[move]
    give, take = move.cards
    return SWAP + 5 * view.hand.index(give) + view.widow.index(take)


def _numbers(cards: Iterable[Card | None]) -> list[int]:
    return [UNSEEN if card is None else card for card in cards]

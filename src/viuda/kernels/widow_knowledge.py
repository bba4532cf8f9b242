"""Turning a seat's view of a widow deal into the arrays that the kernels take."""

from collections.abc import Iterator, Sequence

import numpy as np

from viuda.cards import Card
from viuda.cards.arrays import Lookup, lookup_table
from viuda.games import Event, Move
from viuda.games.view import known
from viuda.games.widow.rules import MOST_LAPS, VERBS
from viuda.games.widow.view import WidowView
from viuda.kernels import widow
from viuda.kernels.widow import HANDS, WIDOW, Deal, new_deal
from viuda.kernels.widow_reading import BOT_PRIORS, CLUE_MOVE, COACH_PRIOR
from viuda.kernels.widow_risks import Knowledge

Pile = Sequence[Card | None]

_CODES = {"knock": widow.KNOCK, "take": widow.TAKE, "pass": widow.PASS}


def move_code(move: Move, hand: Pile, open_cards: Pile) -> int:
    if not move.cards:
        return _CODES[move]
    give, take = move.cards
    return widow.SWAP + 5 * hand.index(give) + open_cards.index(take)


def knowledge_of(
    view: WidowView, bots: Sequence[str | None] = (), prior: Sequence[float] = COACH_PRIOR
) -> Knowledge:
    """All that the seat to act has seen, and the clues in the other players' moves.

    `bots` has the level of each seat that is known to be a bot, and `prior` is for the others.
    """
    assert view.you is not None
    table, order = lookup_table(view.ranker), view.order
    hands = traced_hands(view)
    hands[view.you] = list(view.hand)
    deal = new_deal(view.rules, len(order))
    deal[widow.TO_ACT] = order.index(view.you)
    deal[widow.MOVES_MADE] = view.moves_made
    deal[widow.PASSES] = view.passes
    deal[widow.KNOCKER] = widow.NOBODY if view.knocker is None else order.index(view.knocker)
    deal[widow.OPEN] = view.widow_open
    cards = [*view.widow, *(card for seat in order for card in hands[seat])]
    deal[WIDOW : WIDOW + len(cards)] = _keys(table, cards)
    unseen = [card for card in view.ranker.dealt_from.cards if card not in cards]

    seats, clues = [], list[Deal]()
    for seat in order:
        found = [] if seat == view.you else list(_clues(view, table, seat, hands[seat]))
        secret = [clue for clue, has_hidden in found if has_hidden]
        first = len(clues)
        clues += [clue for clue, has_hidden in found if not has_hidden] + secret
        seats.append((hands[seat].count(None), first, len(clues) - len(secret), len(clues)))
    known_bots = {seat: BOT_PRIORS[bot] for seat, bot in enumerate(bots) if bot in BOT_PRIORS}
    return Knowledge(
        table,
        deal,
        unseen=np.array(_keys(table, unseen), np.int64),
        seats=np.array(seats, np.int64),
        clues=np.array(clues, np.int64).reshape(-1, len(deal)),
        priors=np.array([known_bots.get(seat, prior) for seat in order]),
    )


def traced_hands(view: WidowView) -> dict[int, list[Card | None]]:
    """Each hand as anyone watching could trace it, with its hidden cards first."""
    taken: dict[int, list[Card]] = {seat: [] for seat in view.order}
    for event in view.events:
        if event.seat is not None and event.kind == "retake":
            taken[event.seat] = list(known(event.cards[5:]))
        elif event.seat is not None and event.kind == "swap":
            give, take = known(event.cards)
            taken[event.seat] = [card for card in taken[event.seat] if card != give] + [take]
    return {seat: [*[None] * (5 - len(cards)), *cards] for seat, cards in taken.items()}


def _clues(view: WidowView, table: Lookup, seat: int, hand: Pile) -> Iterator[tuple[Deal, bool]]:
    """Each of a seat's moves, found by undoing the deal, and whether hidden cards bore on it."""
    moves = [(event, move) for event in view.events if (move := VERBS.move_of(event))]
    kinds = [event.kind for event, _move in moves]
    knocked_at, opened_at = (
        kinds.index(kind) if kind in kinds else len(kinds) for kind in ("knock", "take")
    )
    if any(event.kind == "turn_up" for event in view.events):
        opened_at = len(view.order) - 1
    open_cards: Pile = view.widow
    for number, (event, move) in reversed(list(enumerate(moves))):
        before, open_cards = _undone(event, hand, open_cards)
        forced = MOST_LAPS * len(view.order) <= number == knocked_at
        if event.seat == seat and not forced:
            hand = before
            clue = new_deal(view.rules, 1)
            clue[widow.OPEN] = number > opened_at
            clue[widow.KNOCKER] = 0 if number > knocked_at else widow.NOBODY
            clue[WIDOW : HANDS + 5] = _keys(table, [*open_cards, *hand])
            clue[CLUE_MOVE] = move_code(move, hand, open_cards)
            yield clue, None in hand


def _undone(event: Event, hand: Pile, open_cards: Pile) -> tuple[Pile, Pile]:
    """The mover's hand and the widow before a move, given them after it."""
    if event.kind in ("take", "retake"):
        return event.cards[:5], event.cards[5:] or (None,) * 5
    if event.kind == "swap":
        give, take = event.cards
        return (
            [give if card == take else card for card in hand],
            [take if card == give else card for card in open_cards],
        )
    return hand, open_cards


def _keys(table: Lookup, cards: Pile) -> list[int]:
    return [0 if card is None else int(table[card]) for card in cards]

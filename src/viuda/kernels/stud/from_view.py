"""Seating the compiled expert at a real hand, from a view alone."""

from viuda.games import Move, deal
from viuda.games.stud import rules
from viuda.games.stud.notation import setup_of
from viuda.games.stud.view import StudView
from viuda.kernels.chance import Stream, kernel_seed, new_stream, start
from viuda.kernels.stud.expert import Expert
from viuda.kernels.stud.reading import Reading
from viuda.kernels.stud.rules import (
    CALL,
    FOLD,
    UNKNOWN,
    Hand,
    cards_at,
    make_move,
    new_hand,
    next_turn,
    offer_turn,
)


def take_seat(view: StudView, seed: int) -> tuple[Expert, Hand, Stream]:
    """An expert that has watched the hand so far, the hand as it stands, and a stream to use."""
    assert view.to_act is not None
    hand, expert = new_hand(setup_of(view)), Expert(view.ranker)
    for place, seat in enumerate(view.order):
        for at, card in enumerate(view.cards[seat], cards_at(place)):
            hand[at] = UNKNOWN if card is None else card
    next_turn(hand)
    for event in view.events:
        if move := rules.VERBS.move_of(event):
            # A view may lack the folded cards that decided who opened a round.
            offer_turn(hand, view.order.index(event.seat))
            expert.watch(hand, move_number(move))
            make_move(hand, move_number(move))
    offer_turn(hand, view.order.index(view.to_act))
    stream = new_stream()
    start(stream, kernel_seed(seed), 0)
    return expert, hand, stream


def read_hand(view: StudView, seed: int) -> tuple[Reading, Hand]:
    """The coach's reading for the seat on turn, and the hand as it stands."""
    expert, hand, stream = take_seat(view, seed)
    return Reading(expert, hand, list(map(view.level_of, view.order)), stream), hand


def move_number(move: Move) -> int:
    return move.amount or (FOLD if move == rules.FOLD else CALL)


def numbered_move(number: int) -> Move:
    return {FOLD: rules.FOLD, CALL: rules.CALL}.get(number) or Move(rules.RAISE, amount=number)


def warm() -> None:
    for players in (4, 5):  # one table for each deck
        state = deal("stud", players, seed=0)
        for move in [rules.FOLD] * (players - 2) + [rules.CALL] * 5:  # as far as an endgame
            view = state.view(state.to_act)
            assert isinstance(view, StudView)
            expert, hand, stream = take_seat(view, 0)
            for levels in ((), ["expert"] * players):
                Reading(expert, hand, levels, stream).endings([expert.move(hand, stream)], 1)
            state = state.play(move)
        view.ranker.strengths([view.ranker.dealt_from.cards[:5]])  # for the coach's reasons

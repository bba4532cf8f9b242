"""Replays in the engine of the deals that the kernels simulate, so that they can be recorded."""

from collections.abc import Iterator, Sequence

import numpy as np

from viuda.cards.arrays import lookup_table
from viuda.cards.card import EVERY_CARD
from viuda.games import Move, State
from viuda.games.listed import generator_for
from viuda.games.named_cards import PILE, Piles
from viuda.games.stud.hand import StudSetup
from viuda.games.stud.rules import CALL, FOLD, RAISE
from viuda.games.widow.deal import WidowSetup
from viuda.kernels import widow, widow_play
from viuda.kernels.chance import new_stream, start
from viuda.kernels.stud import rules as stud
from viuda.kernels.stud import simulation
from viuda.kernels.stud.expert import Expert
from viuda.kernels.widow_knowledge import move_code


def widow_deals(
    setup: WidowSetup, styles: Sequence[int], seed: int, first: int, count: int
) -> Iterator[State]:
    """The ends of the deals of `widow_play.play_deals`."""
    table, stream, deck = lookup_table(setup.ranker), new_stream(), np.zeros(widow.SIZE, np.int64)
    for number in range(first, first + count):
        deal = widow.new_deal(setup.rules, len(styles))
        start(stream, seed, number)
        widow_play.deal_cards(table, deal, deck, stream)
        state = setup.deal_named(_piles(deck, (None, *setup.order)), generator_for(0))
        while state.to_act is not None and not state.shown:
            style = styles[(deal[widow.TO_ACT] - number) % len(styles)]
            code = widow_play.chosen_move(table, deal, style, stream)
            widow.make_move(deal, code)
            piles = state.cards[state.to_act], state.widow
            state = state.play(
                next(at for at in state.legal_moves if move_code(at, *piles) == code)
            )
        yield state


def stud_hands(
    setup: StudSetup, styles: Sequence[int], seed: int, first: int, count: int
) -> Iterator[State]:
    """The ends of the hands of `simulation.play_hands`."""
    table, fresh, stream = lookup_table(setup.ranker), stud.new_hand(setup), new_stream()
    room, expert = (
        simulation.new_room(),
        Expert(setup.ranker) if simulation.EXPERT in styles else None,
    )
    hand = room[0]
    for number in range(first, first + count):
        simulation.deal_hand(fresh, seed, number, room, stream)
        state = setup.deal_named(_piles(hand[stud.CARDS :], setup.order), generator_for(0))
        if expert:
            expert.forget()
        while not state.finished:
            style = styles[(hand[stud.TO_ACT] - number) % len(styles)]
            if expert and style == simulation.EXPERT:
                code = expert.move(hand, stream)
            else:
                code = simulation.chosen_move(table, hand, style, room, stream)
            if expert:
                expert.watch(hand, code)
            stud.make_move(hand, code)
            plain = {stud.FOLD: FOLD, stud.CALL: CALL}
            state = state.play(plain.get(code) or Move(RAISE, amount=int(code)))
        yield state


def _piles(cards: stud.Numbers, owners: Sequence[int | None]) -> Piles:
    return {
        owner: tuple([EVERY_CARD[card] for card in cards[PILE * place :][:PILE]])
        for place, owner in enumerate(owners)
    }

"""Replays in the engine of the deals that the kernels simulate, so that they can be recorded."""

from collections.abc import Iterator, Sequence

from viuda.cards.arrays import lookup_table
from viuda.cards.card import EVERY_CARD
from viuda.games import Move, State
from viuda.games.hand.named_cards import PILE, Piles
from viuda.games.listed import generator_for
from viuda.games.stud.hand import StudSetup
from viuda.games.stud.rules import CALL, FOLD, RAISE
from viuda.kernels.chance import new_stream
from viuda.kernels.stud import rules as stud
from viuda.kernels.stud import simulation
from viuda.kernels.stud.expert import Expert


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

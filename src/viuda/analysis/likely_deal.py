"""A whole deal that fits a view, with the hidden cards as the coach reads them from the moves.

Under `view.sample` alone, a player who knocked or raised would hold no more than anyone else.
"""

from dataclasses import replace
from random import Random

from viuda.cards import Card
from viuda.games import State, StudView, View, WidowView


def likely_deal(view: View, seed: int) -> State:
    """For the seat on turn. It depends on its arguments alone."""
    luck = Random(seed)
    if isinstance(view, WidowView):
        from viuda.analysis.coach.widow.hidden_cards import with_hands_shown

        view = with_hands_shown(view, luck)
    elif isinstance(view, StudView):
        view = _with_down_cards(view, luck)
    return view.sample(luck)


def _with_down_cards(view: StudView, luck: Random) -> StudView:
    from viuda.kernels.stud.from_view import read_hand
    from viuda.kernels.stud.rules import CARDS

    reading, _hand = read_hand(view, luck.getrandbits(63))
    hands, _styles = reading.worlds(1)
    world = hands[0, CARDS:].reshape(-1, 5).tolist()
    cards = list(view.cards)
    for seat in view.live:
        cards[seat] = tuple(map(Card, world[view.order.index(seat)][: len(cards[seat])]))
    return replace(view, cards=tuple(cards))

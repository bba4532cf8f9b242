"""Down-cards for the other players, drawn as the coach reads their moves."""

from dataclasses import replace
from random import Random

from viuda.cards import Card
from viuda.games import StudView
from viuda.kernels.stud.from_view import read_hand
from viuda.kernels.stud.rules import CARDS


def with_down_cards(view: StudView, luck: Random) -> StudView:
    reading, _hand = read_hand(view, luck.getrandbits(63))
    hands, _styles = reading.worlds(1)
    world, cards = hands[0, CARDS:].reshape(-1, 5).tolist(), list(view.cards)
    for seat in view.live:
        cards[seat] = tuple(map(Card, world[view.order.index(seat)][: len(cards[seat])]))
    return replace(view, cards=tuple(cards))

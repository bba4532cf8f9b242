"""A whole deal that fits a view, with the hidden cards as the coach reads them from the moves.

Under `view.sample` alone, a player who knocked or raised would hold no more than anyone else.
"""

from dataclasses import replace
from random import Random

from viuda.cards import Card
from viuda.games import Event, State, StudView, View, WidowView


def likely_deal(view: View, seed: int) -> State:
    """For the seat on turn. It depends on its arguments alone."""
    luck = Random(seed)
    if isinstance(view, WidowView):
        view = _with_hands_shown(view, luck)
    elif isinstance(view, StudView):
        view = _with_down_cards(view, luck)
    return view.sample(luck)


def _with_hands_shown(view: WidowView, luck: Random) -> WidowView:
    import numpy as np

    from viuda.kernels.widow import HANDS
    from viuda.kernels.widow_knowledge import knowledge_of, move_code, traced_hands
    from viuda.kernels.widow_risks import endings

    knowledge, hands = knowledge_of(view, view.bots), traced_hands(view)
    any_move = np.array([move_code(view.legal_moves[0], view.hand, view.widow)], np.int64)
    world = endings(knowledge, any_move, luck.getrandbits(63), 1).deals[0, -1]
    seen = {*view.hand, *view.widow, *(card for hand in hands.values() for card in hand)}
    unseen = [card for card in view.ranker.dealt_from.cards if card not in seen]
    luck.shuffle(unseen)

    def card_of(key: int) -> Card:
        # Wild cards of one rank share a key.
        return unseen.pop([knowledge.table[card] for card in unseen].index(key))

    shows = []
    for seat, keys in zip(view.order, world[HANDS:].reshape(-1, 5), strict=True):
        if seat != view.you:
            held = [card or card_of(key) for card, key in zip(hands[seat], keys, strict=True)]
            shows.append(Event("show", seat, tuple(held)))
    return replace(view, events=(*view.events, *shows))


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

"""The simple bots for the widow games."""

from random import Random

from viuda.cards import Category
from viuda.cards.card import ACE
from viuda.games import Move
from viuda.games.hand.view import known
from viuda.games.widow.rules import KNOCK, PASS, REBUY, TAKE
from viuda.games.widow.view import WidowView


def steady(view: WidowView, generator: Random) -> Move:
    """The fixed yardstick. Of equally good moves it makes the first listed."""
    if len(view.legal_moves) == 1 or REBUY in view.legal_moves:
        return view.legal_moves[0]
    if view.widow_open:
        moves = improvements(view)
        return max(moves, key=moves.__getitem__) if moves else KNOCK
    hand = view.ranker.explain(view.hand)
    weak_pair = hand.category == Category.PAIR and hand.ranks[0] != ACE and view.knocker is None
    return TAKE if hand.category == Category.HIGH_CARD or weak_pair else _keep(view)


def easy(view: WidowView, generator: Random) -> Move:
    """Is content with any pair half the time, and takes any improvement rather than the best."""
    if len(view.legal_moves) == 1 or REBUY in view.legal_moves:
        return view.legal_moves[0]
    paired = view.ranker.explain(view.hand).category != Category.HIGH_CARD
    if not view.widow_open:
        return _keep(view) if paired else TAKE
    moves = list(improvements(view))
    if not moves or (paired and view.knocker is None and generator.random() < 0.5):
        return KNOCK
    return generator.choice(moves)


def improvements(view: WidowView) -> dict[Move, int]:
    """Each take or swap that betters the hand, and the strength that it gives."""
    now = view.ranker.strength(view.hand)
    return {move: after for move, after in strengths_after(view).items() if after > now}


def strengths_after(view: WidowView) -> dict[Move, int]:
    """Of the hand that each legal move leaves. Taking a closed widow counts as -1."""
    hand, strength = view.hand, view.ranker.strength
    after = dict.fromkeys(view.legal_moves, strength(hand))
    for move in view.legal_moves:
        if move == TAKE:
            after[move] = strength(known(view.widow)) if view.widow_open else -1
        elif move.cards:
            give, take = move.cards
            after[move] = strength([take if card == give else card for card in hand])
    return after


def _keep(view: WidowView) -> Move:
    return KNOCK if KNOCK in view.legal_moves else PASS

"""A bot for the widow games that imagines the hidden cards, and plays its moves out.

viuda simulate viuda-negra --bots examples/search_bot.py:play,steady --deals 300 --seed 1
"""

import viuda

WORLDS, EXCHANGES = 30, 3

steady = viuda.make_bot("steady", "viuda-negra")


def play(view):
    """Of the likely moves, the one after which it pays in the fewest worlds."""
    if len(view.legal_moves) == 1 or "rebuy" in view.legal_moves:
        return view.legal_moves[0]
    # Every move meets the same worlds, so that luck cancels out.
    worlds = [view.sample(seed) for seed in range(WORLDS)]
    return min(likely(view), key=lambda move: sum(pays(view.you, at.play(move)) for at in worlds))


def likely(view):
    """What `steady` would do, which wins a tie; each move that is no swap; and the best swaps."""
    swaps = [move for move in view.legal_moves if move.cards]
    swaps.sort(key=lambda swap: -view.ranker.strength(list({*view.hand} ^ {*swap.cards})))
    others = [move for move in view.legal_moves if not move.cards]
    return dict.fromkeys([steady(view), *others, *swaps[:EXCHANGES]])


def pays(seat, state):
    while not state.result:
        state = state.play(steady(state.view(state.to_act)))
    return seat in state.result.losers

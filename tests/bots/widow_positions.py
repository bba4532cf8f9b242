"""Widow deals with chosen cards."""

from viuda.cards import parse_cards
from viuda.games import find_game


def position(hands, widow, moves=(), game="viuda-negra", **options):
    state = find_game(game).setup(len(hands), options).begin().dealt(None, parse_cards(widow))
    for seat, hand in enumerate(hands):
        state = state.dealt(seat, parse_cards(hand))
    for move in moves:
        state = state.play(move)
    return state


def on_turn(state):
    return state.view(state.to_act)

"""Hands with chosen cards, written as a record writes them."""

import viuda
from viuda.records.actions import apply_action


def play(state, actions):
    """Apply a record's actions, given with commas between them."""
    for action in actions.split(","):
        state = apply_action(state, action)
    return state


def stud(*hands, **options):
    """A hand of stud in which each player gets these five cards, if nobody folds."""
    setup = viuda.deal("stud", len(hands), **options).setup
    return setup.begin(_round_the_table(hands))


def widow(game, *hands, widow, **options):
    """A deal of a widow game with these hands, the dealer's last."""
    state = viuda.deal(game, len(hands), **options).setup.begin()
    for seat, hand in [*enumerate(hands), (None, widow)]:
        state = state.dealt(seat, viuda.parse_cards(hand))
    return state


def moves(state, *played):
    for move in played:
        state = state.play(move)
    return state


def told(state, reader=None, names="ABCDEFGHI"):
    """The log in English, as a seat or a spectator reads it."""
    words = viuda.games.GAMES[state.setup.game].words
    lines = (words.tell(event, names) for event in state.view(reader).events)
    return [str(line) for line in lines if line]


def _round_the_table(hands):
    return [card for cards in zip(*map(viuda.parse_cards, hands), strict=True) for card in cards]

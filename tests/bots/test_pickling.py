import pickle

import pytest

import viuda
from viuda.games import GAMES


def choices(bot, view):
    return tuple(bot(view) for _turn in range(60))


@pytest.mark.parametrize("game", GAMES)
def test_every_bot_can_be_pickled_and_a_seeded_one_plays_on_alike(game):
    state = viuda.deal(game, seed=1)
    view = state.view(state.to_act)
    for name in viuda.bot_names(game):
        bot = viuda.make_bot(name, game, seed=1)
        copy = pickle.loads(pickle.dumps(bot))
        assert copy.__name__ == name
        if name != "expert":
            assert choices(copy, view) == choices(bot, view)


def test_copies_of_an_unseeded_bot_choose_differently():
    saved, view = pickle.dumps(viuda.make_bot("random", "la-viuda")), viuda.deal("la-viuda").view(0)
    assert choices(pickle.loads(saved), view) != choices(pickle.loads(saved), view)


def test_copies_of_an_unseeded_match_deal_different_cards():
    match = viuda.start_match("viuda-negra", players=2).play("knock").play("knock")
    one, other = (pickle.loads(pickle.dumps(match)).next_hand().state for _copy in range(2))
    assert one.cards != other.cards

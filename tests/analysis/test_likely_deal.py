"""Hidden cards drawn as the moves suggest."""

from random import Random

import pytest

import viuda
from tests.random_play import random_deal, random_states
from tests.table import moves
from viuda.analysis.likely_deal import likely_deal
from viuda.games import GAMES


@pytest.mark.parametrize("game", GAMES)
def test_it_fits_the_view_under_any_house_rules(game):
    generator = Random(1)
    for seed in range(25):
        states = random_states(random_deal(game, generator), generator)
        turns = [state for state in states if not state.result]
        for state in generator.sample(turns, min(2, len(turns))):
            view = state.view(state.to_act, recall=True)
            drawn = likely_deal(view, seed)
            assert drawn.view(view.you, recall=True) == view
            assert drawn == likely_deal(view, seed)


def test_a_player_who_knocked_at_once_seldom_holds_less_than_a_pair():
    view = viuda.deal("viuda-negra", 3, seed=1).play("knock").view(1)

    def unpaired(draw):
        hands = [draw(view, seed).cards[0] for seed in range(60)]
        return sum(view.ranker.explain(hand).category == "high_card" for hand in hands)

    assert unpaired(likely_deal) < 15 < unpaired(viuda.View.sample)


def test_a_player_who_keeps_raising_a_seven_into_an_ace_often_has_another():
    state = viuda.deal("stud", 2, cards=["?? 7h", "Kd As"], seed=1)
    view = moves(state, "cbr 4", "cbr 6").view(1)

    def strong(draw):
        return sum(repr(draw(view, seed).cards[0][0])[0] in "7A" for seed in range(60))

    assert strong(likely_deal) > 1.5 * strong(viuda.View.sample)

"""The positions that a drill deals."""

from random import Random

import pytest

import viuda
from tests.table import moves
from viuda.analysis import drills
from viuda.analysis.drills import DRILLS, dealt, find_position, telling_answer
from viuda.games import GAMES


def view_at(game, position):
    state, seat, levels = dealt(game, position.seed)
    return moves(state, *position.moves).view(seat, recall=True).with_bots(levels)


@pytest.mark.parametrize("game", GAMES)
def test_each_topic_deals_the_learner_a_decision_on_that_topic(game):
    for name, topic in DRILLS[game].topics.items():
        view = view_at(game, find_position(game, name, Random(1)))
        assert len(view.legal_moves) > 1
        assert [each for each in DRILLS[game].topics.values() if each.comes_up(view)] == [topic]


def test_a_move_that_leads_clearly_is_telling_and_an_obvious_one_is_not():
    def answer(hand):
        view = viuda.deal("viuda-negra", 4, cards=[hand, None, None, None]).view(0)
        return telling_answer(view, DRILLS["viuda-negra"].topics["closed"], 1)

    assert answer("4s 4h 6d Jc 3c") is True
    assert answer("Ks Jh 5d 3c 2c") is None


@pytest.mark.parametrize("telling", [None, 3])
def test_a_search_stops_at_its_limit_and_makes_do(monkeypatch, telling):
    weighed = []

    def unwanted(view, _topic, _seed):
        weighed.append(view)
        # This seed wants the answer to be yes.
        return False if len(weighed) == telling else None

    monkeypatch.setattr(drills, "telling_answer", unwanted)
    position = find_position("la-viuda", "last", Random(1))
    assert len(weighed) == drills.MOST_WEIGHED
    assert view_at("la-viuda", position) == weighed[(telling or 1) - 1]

import numpy as np
import pytest

from tools.widow_training import learning
from tools.widow_training.exploiter import AgainstExperts
from tools.widow_training.self_play import play
from tools.widow_training.tables import draw_tables
from viuda.kernels.widow.layout import TURNS
from viuda.kernels.widow.network import read_table, shipped_weights, weigh_moves


def test_a_seed_gives_the_same_weights_in_the_shapes_that_are_shipped(monkeypatch):
    monkeypatch.setattr(learning, "DEALS_A_ROUND", 20)
    [first], [again], [other] = (learning.train(draw_tables, 1, seed, {3: 1}) for seed in (1, 1, 2))
    assert first.keys() == shipped_weights().keys()
    for name, shipped in shipped_weights().items():
        assert first[name].shape == shipped.shape
        assert (first[name] == again[name]).all() and (first[name] != other[name]).any()


@pytest.mark.parametrize(
    "name", ["table", "summary", "usual", "setting", "move", "verdict", "odds"]
)
def test_the_gradient_is_the_slope_of_the_loss(monkeypatch, name):
    monkeypatch.setattr(learning, "CURVES", 0)
    luck, weights = np.random.default_rng(1), shipped_weights()
    lessons = play(draw_tables(3, 10, luck), weights, luck, 0.01, 0.1)
    lessons = lessons._replace(legal=np.zeros_like(lessons.legal))
    way = luck.normal(0, 1e-7, weights[name].shape)

    def loss(weights):
        read = read_table(weights, lessons.position, lessons.rivals, lessons.to_move)
        *_layers, odds = weigh_moves(weights, read.summary, lessons.moves)
        odds = odds[:, 0].sum(axis=0)
        return (np.logaddexp(0, odds) - odds * lessons.risk).sum() / learning.LESSONS_A_STEP

    rise = loss(weights | {name: weights[name] + way}) - loss(weights)
    assert (learning.gradients(weights, lessons)[name] * way).sum() == pytest.approx(rise, rel=0.01)


def test_an_exploiter_learns_at_its_own_seat_only_and_leaves_the_expert_as_it_is(monkeypatch):
    monkeypatch.setattr(learning, "DEALS_A_ROUND", 16)
    deals, before = AgainstExperts(4, 16), shipped_weights()["move"].copy()
    lessons = play(deals, shipped_weights(), np.random.default_rng(1), 0, 0)
    assert len(lessons.risk) == deals.records[range(16), deals.learners, TURNS].sum()
    [weights] = learning.train(AgainstExperts, 1, 1, {4: 1}, shipped_weights())
    assert (weights["move"] != before).any() and (shipped_weights()["move"] == before).all()

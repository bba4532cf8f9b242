"""Stud's batch against bots: every row is the learner's turn."""

import numpy as np
import pytest

import viuda


def results(batch, steps):
    """For each hand that ends while the learner only calls, the rewards from its seat round."""
    seen, rewards = batch.reset(), []
    for _step in range(steps):
        seats, players = seen.to_act, seen.rewards.shape[1]
        seen = batch.step(np.ones(batch.size, int))
        assert (seen.to_act == (seats + seen.finished) % players).all()
        rounded = np.take_along_axis(seen.rewards, (seats[:, None] + range(players)) % players, 1)
        rewards += list(rounded[seen.finished])
    return np.array(rewards)


def test_each_bot_wins_what_it_wins_in_a_simulation():
    opponents = ["easy", "steady", "random"]
    won = 100 * results(viuda.envs.batch("stud", size=200, seed=1, opponents=opponents), 100)
    run = viuda.simulate("stud", ["caller", *opponents], 4000, seed=1)
    assert not won.sum(axis=1).any()
    for bot, column in zip(run.bots, won.T, strict=True):
        assert abs(column.mean() - bot.score) < bot.ci + 3 * column.std() / len(column) ** 0.5


def test_the_expert_beats_a_learner_who_only_calls():
    won = results(viuda.envs.batch("stud", 3, size=24, seed=1, opponents=["expert", "caller"]), 30)
    assert won[:, 1].mean() > 0.3 > won[:, 0].mean()


def test_when_all_fold_to_its_big_blind_the_learner_checks_and_is_paid():
    batch = viuda.envs.batch("stud", 2, size=200, seed=1, opponents="random")
    seen = batch.reset()
    alone = seen.observation[:, batch.layout["live"]].sum(axis=1) == 1
    assert alone.sum() == pytest.approx(100 / 3, abs=15)
    assert (seen.action_mask[alone] == [0, 1, 0, 0, 0, 0]).all()
    after = batch.step(np.ones(200, int))
    assert after.finished[alone].all()
    assert (after.rewards[alone, seen.to_act[alone]] == 0.5).all()


def test_the_learner_observes_what_its_opponents_did():
    batch = viuda.envs.batch("stud", 2, size=2, seed=1, opponents="raiser", history=True)
    seen = batch.reset()
    history = seen.observation[seen.to_act == 0, batch.layout["history"]].reshape(2, 4, 5, 4)
    assert history[1, 0, 0].tolist() == [0, 0, 1, np.float32(4 / 400)]
    assert np.count_nonzero(history) == 2

"""A policy becomes a bot, and sees at any table what it saw in training."""

import pickle
import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import viuda
from tests.command import viuda as command
from viuda.games import GAMES

EXAMPLE = Path(__file__).parents[2] / "examples" / "train_agent.py"


def first_legal(_observation, action_mask):
    return action_mask.argmax()


def shown(view, game, players, **options):
    seen = []

    def policy(observation, action_mask):
        seen.extend((observation, action_mask))
        return action_mask.nonzero()[0][-1]

    return viuda.envs.as_bot(policy, game, players, **options)(view), *seen


@pytest.mark.parametrize(
    ("game", "options"),
    [("viuda-negra", {"jokers": 2}), ("la-viuda", {}), ("stud", {"history": True})],
)
def test_a_policy_is_shown_what_the_environment_shows_and_makes_the_same_move(game, options):
    env = viuda.envs.env(game, 3, episode="hand", **options)
    env.reset(seed=1)
    for agent in env.agent_iter(3):
        move, observation, mask = shown(env.view(agent), game, 3, **options)
        expected, action = env.observe(agent), max(env.moves(agent))
        assert observation.tobytes() == expected["observation"].tobytes()
        assert mask.tobytes() == expected["action_mask"].tobytes()
        assert move == env.moves(agent)[action]
        env.step(action)


@pytest.mark.parametrize("game", GAMES)
def test_a_table_with_gaps_or_fewer_seats_looks_like_one_whose_last_seats_are_empty(game):
    small = viuda.start_match(game, 2, seed=1)
    seats = [1, 4]
    views = [match.state.view(match.state.to_act) for match in (small, small.seated(seats, 5))]
    (_move, near, _mask), (_move, apart, _mask) = (shown(view, game, 3) for view in views)
    assert (near == apart).all()
    assert near[viuda.envs.env(game, 3).layout["dealt_in"]].tolist() == [1, 1, 0]


def test_it_is_measured_under_its_own_name_and_can_be_pickled():
    bot = pickle.loads(pickle.dumps(viuda.envs.as_bot(first_legal, "stud", 2)))
    run = viuda.simulate("stud", [bot, "raiser"], 10, seed=1)
    assert (run.bots[0].name, run.bots[0].score) == ("first_legal", -75)


@pytest.mark.parametrize(
    ("policy", "state", "why"),
    [
        (first_legal, viuda.deal("viuda-negra", 5), "at most 4 players"),
        (first_legal, viuda.deal("viuda-negra", 4, jokers=1), "jokers"),
        (first_legal, viuda.deal("stud", 4), "plays Viuda negra"),
        (lambda *_seen: 2, viuda.deal("viuda-negra", 4), 'Action "2" is not in the action mask'),
        (lambda *_seen: np.zeros(30), viuda.deal("viuda-negra", 4), "not in the action mask"),
    ],
)
def test_a_table_that_does_not_fit_and_an_action_outside_the_mask_are_refused(policy, state, why):
    with pytest.raises(viuda.ViudaError, match=why):
        viuda.envs.as_bot(policy, "viuda-negra", wild="any")(state.view(state.to_act))


def test_the_example_learns_and_what_it_saves_plays_as_a_bot(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    trained = subprocess.run([sys.executable, EXAMPLE, "200"], capture_output=True, check=True)
    # Untrained, it pays in over half of its deals.
    assert float(re.search(rb"pays in ([\d.]+)%", trained.stdout)[1]) < 35
    ran = command("simulate", "viuda-negra", "--bots", f"{EXAMPLE}:play,easy", "--games", "1")
    assert ran.status == 0, ran.err

import pickle
import sys
from random import Random

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import viuda
from tests.random_play import house_rules
from tests.table import moves, stud, widow
from viuda.games import GAMES

each_game = pytest.mark.parametrize("game", GAMES)
SHORT = {"viuda-negra": {"chips": 1}, "la-viuda": {"chips": 1}, "stud": {"stack": 10}}


def episode(env, seed):
    """Each step of random play: who, what they saw, their reward, whether done, and the action."""
    env.reset(seed=seed)
    generator, steps = Random(1), []
    for agent in env.agent_iter():
        seen, reward, terminated, truncated, _info = env.last()
        legal = list(np.flatnonzero(seen["action_mask"]))
        assert env.observation_space(agent).contains(seen)
        assert bool(legal) != (terminated or truncated)
        action = generator.choice(legal) if legal else None
        steps.append((agent, seen["observation"].tobytes(), reward, terminated, action))
        env.step(action)
    return steps


@each_game
@pytest.mark.parametrize("length", ["game", "hand"])
# PettingZoo exempts its own card games from these two, by name.
@pytest.mark.filterwarnings("ignore:Observation is not a NumPy", "ignore:Observation space for")
def test_pettingzoos_own_tests_pass(game, length):
    api_test(viuda.envs.env(game, players=3, episode=length, **SHORT[game]), num_cycles=100)
    seed_test(lambda: viuda.envs.env(game, episode=length), num_cycles=30)


@each_game
def test_a_whole_game_repeats_from_its_seed_and_its_rewards_are_the_stakes(game):
    env = viuda.envs.env(game, players=3, **SHORT[game])
    steps = episode(env, 1)
    assert steps == episode(pickle.loads(pickle.dumps(env)), 1) != episode(env, 2)
    ends = {agent: reward for agent, _seen, reward, done, _action in steps if done}
    assert (len(ends), sum(ends.values())) == (3, 0)
    assert sorted(ends.values())[1] <= -1


@each_game
def test_the_mask_is_all_zero_off_turn(game):
    env = viuda.envs.env(game, players=3)
    env.reset(seed=1)
    masks = {agent: env.observe(agent)["action_mask"].any() for agent in env.agents}
    assert masks == {agent: agent == env.agent_selection for agent in env.agents}


def observed(state):
    env = viuda.envs.env(state.setup.game, len(state.stacks), episode="hand")
    env.reset()
    env._state = state
    env._settle()
    return [env.observe(agent)["observation"] for agent in env.agents], env


def differences(one, other):
    return list(map(lambda a, b: (a != b).any(), observed(one)[0], observed(other)[0]))


HANDS = "2c 4d 6h 8s Tc", "3c 5d 7h 9s Jc", "2d 4h 6s 8c Td"


def test_observations_hide_a_face_down_widow_from_all_but_its_taker():
    one, other = (
        widow("viuda-negra", *HANDS, widow=f"As Ah Ad Ks {card}") for card in ("Kh", "Qh")
    )
    assert differences(one, other) == [False, False, False]
    assert differences(one.play("take"), other.play("take")) == [True, False, False]


def test_observations_hide_down_cards():
    one, other = (
        moves(stud(f"{first} Ah Kd 9c {last}", "Ks Kh Qd 8c 7h"), *["cc"] * 6)
        for first, last in (("As", "7s"), ("Td", "Jd"))
    )
    assert differences(one, other) == [True, False]


def test_a_swap_is_numbered_by_the_places_of_its_cards_from_the_lowest_and_is_remembered():
    state = widow("viuda-negra", *HANDS, widow="As Ah Ad Ks Kh").play("take")
    assert observed(state)[1].moves("player_1")[5 + 5 * 1 + 4] == "swap 5d Tc"
    seen, env = observed(state.play("swap 5d Tc"))
    held = seen[2][env.layout["seen_held"]].reshape(3, 52)
    assert np.argwhere(held).tolist() == [[2, *viuda.parse_cards("Tc")]]


def test_stud_offers_each_usual_size_of_raise_once():
    cards = "As Ah Kd 9c 7s", "Ks Kh Qd 8c 7h"
    env = observed(stud(*cards, limit="no-limit"))[1]
    assert env.moves("player_1") == {0: "f", 1: "cc", 2: "cbr 4", 4: "cbr 6", 5: "cbr 200"}
    assert [env.action_for(move) for move in ("cc", "cbr 7", "cbr 150")] == [1, 4, 5]
    assert list(observed(stud(*cards))[1].moves("player_1")) == [0, 1, 2]


@pytest.mark.parametrize(("move", "ended"), [("rebuy", False), ("leave", True)])
def test_a_seat_that_may_still_rebuy_is_not_terminated(move, ended):
    env = viuda.envs.env("viuda-negra", players=3, chips=1)
    env.reset(seed=1)
    for _player in range(3):
        env.step(env.action_for("knock"))
    loser = env.agent_selection
    assert not any(env.terminations.values())
    assert set(env.moves(loser).values()) == {"rebuy", "leave"}
    env.step(env.action_for(move))
    assert (env.terminations[loser], env.rewards[loser]) == (ended, -ended)
    assert sum(env.terminations.values()) == ended


def test_one_hand_rewards_the_chips_won_or_paid():
    env = viuda.envs.env("stud", players=2, episode="hand")
    env.reset(seed=1)
    env.step(0)
    assert env.rewards == {"player_0": 0.5, "player_1": -0.5}
    steps = episode(viuda.envs.env("viuda-negra", episode="hand", chips=1), 1)
    assert sorted(reward for _agent, _seen, reward, done, _action in steps if done) == [-1, 0, 0, 0]


def test_a_long_game_is_truncated_and_shared_by_chips():
    env = viuda.envs.env("stud", players=2, most_hands=1)
    env.reset(seed=1)
    env.step(0)
    assert all(env.truncations.values()) and not any(env.terminations.values())
    assert sorted(env.rewards.values()) == [-0.01, 0.01]


@pytest.mark.parametrize("action", [2, 30, -1, None, 0.0, "knock"])
def test_an_action_outside_the_mask_is_refused_and_changes_nothing(action):
    env = viuda.envs.env("viuda-negra", render_mode="ansi")
    env.reset(seed=1)
    before = env.render()
    with pytest.raises(viuda.IllegalError, match="action mask"):
        env.step(action)
    assert "Widow" in before and env.render() == before


def test_without_the_extra_the_error_names_the_command(monkeypatch):
    monkeypatch.setitem(sys.modules, "pettingzoo", None)
    with pytest.raises(ImportError, match=r'pip install "\.\[rl\]"'):
        viuda.envs.env("stud")


@each_game
def test_copies_of_an_unseeded_environment_deal_different_cards(game):
    saved, hands = pickle.dumps(viuda.envs.env(game)), set()
    for _copy in range(4):
        env = pickle.loads(saved)
        env.reset()
        hands.add(tuple(env.view(agent).hand for agent in env.agents))
    assert len(hands) == 4


@pytest.mark.parametrize("game", ["viuda-negra", "la-viuda"])
def test_only_jokers_and_more_rebuys_change_the_shape(game):
    def size(**options):
        return viuda.envs.env(game, **options).observation_space("player_0")["observation"].shape

    assert size() == size(closed_moves="both", all_pass="open", rebuys=[]) == (360,)
    assert (size(jokers=2), size(rebuys=[9] * 5)) == ((360 + 2 * 6,), (363,))


@pytest.mark.parametrize("game", ["viuda-negra", "la-viuda"])
def test_an_episode_is_played_under_every_house_rule(game):
    for number, options in enumerate(house_rules(game)):
        steps = episode(viuda.envs.env(game, 9, episode="hand", **options), number)
        assert sum(done for *_seen, done, _action in steps) == 9
    options = {"chips": 1, "jokers": 2, "rebuys": [1, 2, 1], "rebuy_stakes": 3}
    steps = episode(viuda.envs.env(game, 3, **options), 1)
    assert sum(reward for _agent, _seen, reward, done, _action in steps if done) == 0

"""The batch is the PettingZoo environment, many times over."""

import pickle
from random import Random

import numpy as np
import pytest

import viuda
from tests.random_play import house_rules
from tests.soak import sized
from tests.table import moves
from viuda.cards import RANKS, shared_ranker
from viuda.games import GAMES
from viuda.kernels.stud import rules as stud
from viuda.kernels.widow.layout import MOVES_MADE, WIDOW
from viuda.kernels.widow.rules import CARD_SHIFT

each_game = pytest.mark.parametrize("game", GAMES)


def cards_of(batch, row, players):
    """What the batch has just dealt, as arguments for `viuda.deal`."""
    if hasattr(batch._hands, "hands"):
        return {"cards": list(batch._hands.hands[row, stud.CARDS :][: 5 * players].reshape(-1, 5))}
    piles = batch._hands.deals.deals[row, WIDOW:][: 5 + 5 * players].reshape(-1, 5) >> CARD_SHIFT
    return {"widow": piles[0], "cards": list(piles[1:])}


def check_step_for_step(game, players, options, choose, steps, size=2):
    """Returns how many hands ended."""
    batch = viuda.envs.batch(game, players, size=size, seed=1, **options)
    envs = [viuda.envs.env(game, players, episode="hand", **options) for _row in range(size)]
    rules = {name: value for name, value in options.items() if name != "history"}
    seen, ended = batch.reset(), 0
    assert batch.layout == envs[0].layout
    for step in range(steps):
        for row, env in enumerate(envs):
            if step == 0 or seen.finished[row]:
                env.reset()
                env._state = viuda.deal(game, players, **cards_of(batch, row, players), **rules)
                env._settle()
            assert env.agent_selection == f"player_{seen.to_act[row]}"
            for name, expected in env.observe(env.agent_selection).items():
                assert getattr(seen, name)[row].tobytes() == expected.tobytes(), (name, options)
        actions = [choose(list(np.flatnonzero(mask))) for mask in seen.action_mask]
        seen = batch.step(actions)
        for row, env in enumerate(envs):
            env.step(actions[row])
            assert seen.finished[row] == all(env.terminations.values())
            assert (seen.rewards[row] == np.float32(list(env.rewards.values()))).all()
        ended += seen.finished.sum()
    return ended


@pytest.mark.soak
@each_game
def test_it_agrees_with_the_environment_step_for_step_under_any_house_rules(game):
    generator, ended = Random(1), 0

    def choose(legal):
        # Swaps would crowd out the other moves.
        return generator.choice(legal[:3] if generator.random() < 0.4 else legal)

    for setting in house_rules(game) * sized(1, 20):
        players = generator.choice(GAMES[game].players)
        options = GAMES[game].invariants.any_deal(setting, players, generator)
        if viuda.deal(game, players, **options).to_act is not None:
            options |= {"history": generator.random() < 0.7} if game == "stud" else {}
            ended += check_step_for_step(game, players, options, choose, sized(50, 300))
    assert ended > 50


def test_it_agrees_when_a_deal_runs_out_of_laps_or_is_passed_round():
    assert check_step_for_step("viuda-negra", 2, {}, max, 45, size=1) == 1
    for rules in ({"all_but_best_pay": True}, {"all_pass": "open", "open_passing": True}):
        assert check_step_for_step("la-viuda", 3, rules, lambda _legal: 2, 12, size=1) >= 2


def test_it_agrees_when_a_round_has_more_turns_than_the_history_keeps():
    options = {"limit": "no-limit", "history": True, "stacks": [40, 31]}
    assert check_step_for_step("stud", 2, options, lambda legal: min(2, legal[-1]), 30, size=1)


def test_the_history_tells_a_check_raise_from_a_bet_that_was_raised():
    env = viuda.envs.env("stud", 2, episode="hand", history=True)
    env.reset()
    dealt = viuda.deal("stud", 2, cards=["7s Ah Ad", "8s Kh Qd"])
    env._state = moves(dealt, "cc", "cc", "cc", "cbr 2", "cbr 4")
    history = env.observe("player_1")["observation"][env.layout["history"]].reshape(2, 4, 5, 4)
    assert history[0, 1, :2].tolist() == [[0, 0, 1, np.float32(2 / 400)], [0] * 4]
    assert history[1, 1, :2].tolist() == [[0, 1, 0, 0], [0, 0, 1, np.float32(4 / 400)]]
    assert list(env.layout)[:-1] == list(viuda.envs.env("stud", 2).layout)


def test_any_wild_rank_is_drawn_for_each_hand_and_the_hand_is_ranked_by_it():
    batch = viuda.envs.batch("viuda-negra", size=700, seed=1, wild="any")
    first = batch.reset().observation[:, batch.layout["wild"]]
    for _seat in range(4):
        seen = batch.step(np.zeros(700, int))
    parts = {name: seen.observation[:, where] for name, where in batch.layout.items()}
    assert seen.finished.all() and (parts["wild"] != first).any(axis=1).mean() > 0.8
    assert min(*parts["wild"].sum(axis=0), 700 - parts["wild"].sum()) > 25
    for hand, wild, category in zip(parts["hand"], parts["wild"], parts["category"], strict=True):
        ranker = shared_ranker(52, RANKS[wild.argmax()] if wild.any() else None)
        made = ranker.explain(np.flatnonzero(hand).tolist()).category
        assert made == list(viuda.Category)[category.argmax()]


def test_against_opponents_every_row_is_the_learners_turn_and_its_seat_moves_round():
    opponents = ["steady", "random", "expert"]
    batch = viuda.envs.batch("viuda-negra", size=400, seed=1, opponents=opponents)
    seen, paid = batch.reset(), np.zeros(4)
    assert np.bincount(seen.to_act).tolist() == [100] * 4
    assert (batch._hands.deals.deals[:, MOVES_MADE] == seen.to_act).all()
    for _step in range(4):
        seats = seen.to_act
        # The learner takes the widow whenever it may, which is a poor way to play.
        seen = batch.step(seen.action_mask[:, 1].astype(int))
        assert (seen.to_act == (seats + seen.finished) % 4).all()
        paid -= np.take_along_axis(seen.rewards, (seats[:, None] + range(4)) % 4, 1).sum(axis=0)
    learner, steady, at_random, expert = paid
    assert min(learner, at_random) > 3 * max(steady, expert) > 0


def played(batch, seen):
    for _step in range(10):
        seen = batch.step(seen.action_mask.argmax(axis=1))
    return seen.observation.tobytes()


@each_game
def test_a_seed_repeats_it_and_unseeded_copies_go_their_own_ways(game):
    for seed, alike in ((1, True), (None, False)):
        batch = viuda.envs.batch(game, size=8, seed=seed)
        first = batch.reset()
        kept, copy = first.observation.copy(), pickle.loads(pickle.dumps(batch))
        assert (played(batch, first) == played(copy, first)) == alike
        assert (first.observation == kept).all()
        assert played(batch, batch.reset(seed=2)) == played(copy, copy.reset(seed=2))


@each_game
def test_every_card_of_the_deck_is_dealt_as_often(game):
    batch = viuda.envs.batch(game, size=20_000, seed=1)
    counts = batch.reset().observation[:, batch.layout["hand"]].sum(axis=0)
    counts = counts[-len(viuda.deal(game).setup.ranker.dealt_from.cards) :]
    assert (abs(counts - counts.mean()) < 4 * counts.mean() ** 0.5).all()


@pytest.mark.parametrize(
    ("actions", "why"),
    [
        ([0, 2], 'Row 1: Action "2" is not in the action mask'),
        ([-1, 0], "Row 0"),
        ([0, 64], "Row 1"),
        ([0], "each of the 2 hands"),
        ([0, [1]], "each of the 2 hands"),
        ([0.0, 1.0], "whole number"),
    ],
)
def test_a_wrong_action_is_refused_and_no_hand_moves(actions, why):
    batch = viuda.envs.batch("viuda-negra", size=2, seed=1)
    with pytest.raises(viuda.IllegalError, match="reset"):
        batch.step([0, 0])
    batch.reset()
    with pytest.raises(viuda.ViudaError, match=why):
        batch.step(actions)
    assert batch.step([0, 1]).to_act.tolist() == [1, 1]


@pytest.mark.parametrize(
    ("game", "options", "why"),
    [
        ("stud", {"size": 0}, "size"),
        ("stud", {"players": 2, "stacks": [1, 1]}, "nobody a move"),
        ("la-viuda", {"history": True}, "no betting"),
        ("la-viuda", {"opponents": ["steady"]}, "each of the 3 other seats"),
        ("la-viuda", {"opponents": "hard"}, "hard"),
        ("viuda-negra", {"wild": "any", "centre": 2}, "not both"),
    ],
)
def test_a_batch_that_cannot_be_played_is_refused(game, options, why):
    with pytest.raises(viuda.MalformedError, match=why):
        viuda.envs.batch(game, **options)

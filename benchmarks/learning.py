"""Steps a second for a learner: the batch beside the PettingZoo environment."""

from collections.abc import Iterator
from functools import partial

import numpy as np

import viuda
from benchmarks.timing import Row, best_rates, faster

PLAYERS, SIZE = 4, 1024
SETTINGS = {
    "Viuda negra": ("viuda-negra", {}),
    "La Viuda, with house rules": ("la-viuda", {"jokers": 2, "wild": "2", "open_passing": True}),
    "stud": ("stud", {}),
    "no-limit stud, with history": ("stud", {"limit": "no-limit", "history": True}),
}

generator = np.random.default_rng(1)


def rows() -> Iterator[Row]:
    for name, (game, options) in SETTINGS.items():
        batch = viuda.envs.batch(game, PLAYERS, size=SIZE, seed=1, **options)
        env = viuda.envs.env(game, PLAYERS, episode="hand", **options)
        ours, peer = best_rates(partial(_batched, batch), partial(_one_by_one, env), turns=5)
        yield faster(f"`envs.batch`, {name}", "steps", ours, "`envs.env`", peer, 100)
    for name, game in (("Viuda negra", "viuda-negra"), ("stud", "stud")):
        batch = viuda.envs.batch(game, PLAYERS, size=SIZE, seed=1, opponents="steady")
        env = viuda.envs.env(game, PLAYERS, episode="hand")
        beside_bots = partial(_against, env, viuda.make_bot("steady", game, seed=1))
        ours, peer = best_rates(partial(_batched, batch, 60), beside_bots, turns=3)
        yield faster(
            f"`envs.batch`, {name} against `steady`", "steps", ours, "`envs.env`", peer, 300
        )


def _any_action(masks: np.ndarray) -> np.ndarray:
    return (masks * (1 - generator.random(masks.shape, np.float32))).argmax(axis=-1)


def _batched(batch, steps: int = 300) -> int:
    seen = batch.reset()
    for _step in range(steps):
        seen = batch.step(_any_action(seen.action_mask))
    return steps * SIZE


def _one_by_one(env) -> int:
    steps = 0
    while steps < 1500:
        env.reset(seed=steps)
        while not env.terminations[env.agent_selection]:
            env.step(_any_action(env.observe(env.agent_selection)["action_mask"]))
            steps += 1
    return steps


def _against(env, bot) -> int:
    """As in the batch, only the learner observes, and only its moves count as steps."""
    hands = steps = 0
    while steps < 150:
        env.reset(seed=hands)
        learner, hands = env.possible_agents[hands % PLAYERS], hands + 1
        while not env.terminations[agent := env.agent_selection]:
            if agent == learner:
                env.step(_any_action(env.observe(agent)["action_mask"]))
                steps += 1
            else:
                env.step(env.action_for(bot(env.view(agent))))
    return steps

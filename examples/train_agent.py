"""Train an agent for Viuda negra against `steady`, with NumPy alone, and measure it.

    python examples/train_agent.py [STEPS]
    viuda bot INVITATION --bot examples/train_agent.py:play

Each legal action gets a few marks, such as how good a hand it leaves. Its score is the sum of
their weights, which REINFORCE learns. The weights are saved as agent.npy in the current folder.
"""

import sys
from functools import cache

import numpy as np

import viuda

GAME, PLAYERS, SIZE, RATE = "viuda-negra", 4, 1024, 0.05
KNOCK, TAKE, REBUY, SWAPS, ACTIONS = 0, 1, 3, 5, 30
GRADES = 24  # Hands are graded by the share of all hands that they beat.
SHAPE = (4, 4, 3, GRADES)  # the mark, the stage of the deal, the kind of action, the grade

generator = np.random.default_rng(1)
batch = viuda.envs.batch(GAME, PLAYERS, size=SIZE, seed=1, wild="any", opponents="steady")
RANKERS = [viuda.Ranker(wild=wild) for wild in (None, *"23456789TJQKA")]
ANY_HANDS = generator.random((20_000, 52)).argsort()[:, :5].astype(np.uint8)
LADDERS = [np.sort(ranker.strengths(ANY_HANDS)) for ranker in RANKERS]
# Of your five cards and then the widow's, those that each action leaves you, and the others.
KEPT = np.tile(np.arange(10), (ACTIONS, 1))
KEPT[TAKE] = np.roll(KEPT[TAKE], 5)
for swap, (give, take) in enumerate(np.ndindex(5, 5), SWAPS):
    KEPT[swap, [give, 5 + take]] = 5 + take, give


def grades(hands, wilds):
    """Most hands that matter are in the top tenth, so the grades are finer there."""
    beaten = np.empty(hands.shape[:-1])
    for wild in np.unique(wilds):
        these = hands[wilds == wild]
        strengths = RANKERS[wild].strengths(these.reshape(-1, 5)).reshape(these.shape[:-1])
        beaten[wilds == wild] = LADDERS[wild].searchsorted(strengths) / (len(ANY_HANDS) + 1)
    return (GRADES * (1 - (1 - beaten) ** 0.4)).astype(int)


def marks(observations):
    """For each row and action, the places of its weights."""
    part = {name: observations[:, where] for name, where in batch.layout.items()}
    is_open, knocked = part["widow"].any(axis=1), part["knocker"].any(axis=1)
    # Nothing is known of a widow that is face down, so each action is graded by your own cards.
    piles = part["hand"], np.where(is_open[:, None], part["widow"], part["hand"])
    cards = np.hstack([pile.nonzero()[1].reshape(-1, 5) for pile in piles]).astype(np.uint8)
    after = np.where(is_open[:, None, None], cards[:, KEPT], cards[:, None])
    after = after.reshape(-1, ACTIONS, 2, 5)
    wilds = (part["wild"] @ np.arange(1, 14)).astype(int)
    hand, widow = grades(after, wilds).transpose(2, 0, 1)
    behind_the_best = np.minimum(hand.max(axis=1, keepdims=True) - hand, GRADES - 1)
    suited = sum((after[:, :, 0] % 4 == suit).sum(axis=2) == 4 for suit in range(4))
    stage, kind = (2 * is_open + knocked)[:, None], np.minimum(np.arange(ACTIONS), 2)
    found = hand, widow, behind_the_best, suited * (hand // 2 + 1)
    places = [np.ravel_multi_index((at, stage, kind, each), SHAPE) for at, each in enumerate(found)]
    return np.stack(places, axis=2)


def scores(weights, places, masks):
    return np.where(masks, weights[places].sum(axis=2), -np.inf)


def train(steps):
    weights, squares, usual = np.zeros(np.prod(SHAPE)), 0.0, -0.5
    # For each hand in play, the gradient of the log-probability of the agent's moves so far.
    traces, rows, seen = np.zeros((SIZE, len(weights))), np.arange(SIZE), batch.reset()
    for step in range(steps):
        places, seats = marks(seen.observation), seen.to_act
        scored = scores(weights, places, seen.action_mask)
        actions = (scored + generator.gumbel(size=scored.shape)).argmax(axis=1)
        chances = np.exp(scored - scored.max(axis=1, keepdims=True))
        slopes = np.eye(ACTIONS)[actions] - chances / chances.sum(axis=1, keepdims=True)
        flat = (places + len(weights) * rows[:, None, None]).ravel()
        np.add.at(traces.ravel(), flat, slopes.repeat(SHAPE[0]))

        seen = batch.step(actions)
        if seen.finished.any():
            rewards = seen.rewards[rows, seats][seen.finished]
            gradient = (rewards - usual) @ traces[seen.finished]
            traces[seen.finished], usual = 0, 0.95 * usual + 0.05 * rewards.mean()
            squares = 0.99 * squares + 0.01 * gradient**2
            weights += RATE * (1 - step / steps) * gradient / (np.sqrt(squares) + 0.01)
    return weights


@cache
def saved_weights():
    return np.load("agent.npy")


def agent(observation, action_mask):
    if action_mask[REBUY]:  # A batch plays single deals, so it never asks this.
        return REBUY
    return scores(saved_weights(), marks(observation[None]), action_mask).argmax()


play = viuda.envs.as_bot(agent, GAME, PLAYERS)


def main(steps=3000):
    np.save("agent.npy", train(steps))
    table = [play, "steady", "steady", "steady"]
    paid = viuda.simulate(GAME, table, deals=2 * steps, seed=1).bots[0]
    print(f"Against three steady it pays in {paid.score:.1%} ± {paid.ci:.1%} of deals,")
    won = viuda.simulate(GAME, table, games=max(steps // 6, 2), seed=1).bots[0]
    print(f"and wins {won.score:.1%} ± {won.ci:.1%} of games. A fair share of either is 25%.")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))

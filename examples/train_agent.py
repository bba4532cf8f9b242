"""Train an agent for Viuda negra with NumPy alone, and measure it against three random bots.

    python examples/train_agent.py [DEALS]

The policy is one linear layer and a softmax over the legal actions, trained by REINFORCE.
"""

import sys

import numpy as np

import viuda

PLAYERS, BATCH, RATE = 4, 50, 6.0

env = viuda.envs.env("viuda-negra", players=PLAYERS, episode="hand")
generator = np.random.default_rng(1)
# It looks at what kind of hand it has and at who has knocked. More parts take longer to learn.
INPUTS = np.r_[env.layout["category"], env.layout["knocker"], env.layout["to_act"]]


def policy(weights, inputs, mask):
    scores = np.where(mask, weights @ inputs, -np.inf)
    chances = np.exp(scores - scores.max())
    return chances / chances.sum()


def play_deal(weights, seat):
    """The agent's reward, and the gradient of the log-probability of what it did."""
    learner, gradient, outcome = env.possible_agents[seat], np.zeros_like(weights), 0.0
    env.reset()
    for agent in env.agent_iter():
        seen, reward, done, _truncated, _info = env.last(observe=agent == learner)
        if done:
            outcome += reward * (agent == learner)
            action = None
        elif agent == learner:
            inputs = seen["observation"][INPUTS]
            chances = policy(weights, inputs, seen["action_mask"])
            action = generator.choice(len(chances), p=chances)
            gradient += np.outer(np.eye(len(chances))[action] - chances, inputs)
        else:
            legal = list(env.moves(agent))
            action = legal[generator.integers(len(legal))]
        env.step(action)
    return outcome, gradient


def train(weights, deals):
    for _batch in range(deals // BATCH):
        played = [play_deal(weights, deal % PLAYERS) for deal in range(BATCH)]
        usual = np.mean([reward for reward, _gradient in played])
        weights += RATE * sum((reward - usual) * gradient for reward, gradient in played) / BATCH


def measure(name, weights, deals):
    paid = -np.array([play_deal(weights, deal % PLAYERS)[0] for deal in range(deals)])
    print(f"{name} pays in {paid.mean():.1%} ± {1.96 * paid.std() / deals**0.5:.1%} of deals")


def main(deals=20_000):
    env.reset(seed=1)
    weights = np.zeros((env.action_space("player_0").n, len(INPUTS)))
    measure("Untrained, which is random play, it", weights, deals // 5)
    train(weights, deals)
    measure("Trained, it", weights, deals // 5)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))

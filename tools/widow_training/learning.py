"""The network's gradients, and the steps that follow them."""

import numpy as np

from tools.widow_training.self_play import Lessons, play
from tools.widow_training.tables import PLAYERS
from viuda.kernels.widow.features import features_of
from viuda.kernels.widow.hand_tables import STEPS
from viuda.kernels.widow.lookahead import play_ahead
from viuda.kernels.widow.network import chance, move_inputs, read_ranks, read_table, weigh_moves

DEALS_A_ROUND = 32_768
LESSONS_A_STEP = 1024
RATE, DECAY, MOMENTUM = 0.012, 0.04, 0.9
# How much each point of a curve counts, beside the risk.
CURVES = 0.2

# Each layer's size, and the layer that it reads, if it reads no features.
LAYERS = {
    "rival": (64, None),
    "rivals": (32, "rival"),
    "now": (len(STEPS), "rivals"),
    "holder": (16, "rivals"),
    "clue": (16, None),
    "hidden": (2, "clue"),
    "table": (128, None),
    "summary": (80, "table"),
    "lowest": (len(STEPS), "summary"),
    "usual": (2, "summary"),
    "setting": (80, "summary"),
    "move": (80, None),
    "verdict": (32, "move"),
    "odds": (2, "verdict"),
}


def first_weights(draw_tables, luck):
    """The layers that read features are measured on a position."""
    deals, rows, weights = draw_tables(2, 1, luck), np.arange(1), {}
    deals.deal(rows, 0)
    seen = features_of(deals.positions(rows))

    def add(name, width):
        size = LAYERS[name][0]
        spread = (0.1 if size == 2 else 1) / np.sqrt(width)
        weights[name] = luck.normal(0, spread, (size, width + 1)).astype(np.float32)

    for name, (_size, source) in LAYERS.items():
        if source:
            add(name, LAYERS[source][0])
    add("rival", len(seen.rivals))
    add("clue", len(seen.clues))
    add("table", 4 * LAYERS["rivals"][0] + len(seen.position) + len(STEPS) // 2 * 2)
    reading = read_table(weights, seen.position, seen.rivals, seen.to_move)
    add("move", len(move_inputs(weights, seen, reading, play_ahead)))
    return weights


def gradients(weights, lessons):
    """Of the cross-entropy of the risk and the curves. A curve is a given to what reads it."""
    read = read_table(weights, lessons.position, lessons.rivals, lessons.to_move)
    moves, slopes = lessons.moves, {}
    move, verdict, odds = weigh_moves(weights, read.summary, moves)

    def through(name, slope, given, *, further=True):
        slope, flat = slope.reshape(len(slope), -1), given.reshape(len(given), -1)
        slopes[name] = np.column_stack([slope @ flat.T, slope.sum(axis=1)]) / LESSONS_A_STEP
        return (weights[name][:, :-1].T @ slope).reshape(given.shape) if further else None

    def off(curves, hands):
        steps = np.arange(len(STEPS), dtype=np.float32).reshape(-1, *[1] * hands.ndim)
        return (chance(curves) - (hands >= steps)) * CURVES

    risks, exact = chance(odds[0] + odds[1]), lessons.exact & lessons.legal
    error = _compared(risks - lessons.plainly, exact)
    error[0] += risks[0] - lessons.risk
    error = np.array([error + _compared(chance(odds[0]) - lessons.plainly, lessons.legal), error])
    at_verdict = through("odds", error, verdict) * (verdict > 0)
    at_move = through("verdict", at_verdict, move) * (move > 0)
    through("move", at_move, moves, further=False)
    at_summary = through("setting", at_move.sum(axis=1), read.summary)
    at_summary += through("usual", error.sum(axis=1), read.summary)
    at_summary += through("lowest", off(read.lowest, lessons.lowest), read.summary)
    at_table = through("summary", at_summary * (read.summary > 0), read.table)
    at_given = through("table", at_table * (read.table > 0), read.given)
    summed = at_given[: len(read.shares) * len(read.rivals)]
    summed = summed.reshape(len(read.shares), len(read.rivals), -1)
    at_rivals = np.einsum("srb,sfb->frb", read.shares, summed)
    at_rivals += through("now", off(read.now, lessons.now) / len(lessons.now), read.rivals)
    clue, hidden = read_ranks(weights, read.rivals, lessons.clues, lessons.unseen)
    missed = chance(hidden) - np.array([lessons.hidden == 1, lessons.hidden > 1])
    at_clue = through("hidden", missed * CURVES / len(lessons.now), clue) * (clue > 0)
    through("clue", at_clue, lessons.clues, further=False)
    at_rivals += through("holder", at_clue.sum(axis=1), read.rivals)
    at_rival = through("rivals", at_rivals * (read.rivals > 0), read.rival)
    through("rival", at_rival * (read.rival > 0), lessons.rivals, further=False)
    return slopes


def _compared(errors, counted):
    """Moves that share their cards share most of their luck, so their differences count more."""
    count = np.maximum(counted.sum(axis=0, dtype=np.float32), 1)
    shared = (errors * counted).sum(axis=0) / count
    return (errors - shared + shared / (2 * count)) * counted


class Muon:
    """Momentum, made orthogonal for each layer (arXiv 2502.16982)."""

    def __init__(self, weights):
        self.weights = {name: matrix.astype(np.float32) for name, matrix in weights.items()}
        self.speeds = {name: np.zeros_like(matrix) for name, matrix in self.weights.items()}

    def step(self, slopes, rate):
        for name, matrix in self.weights.items():
            self.speeds[name] = MOMENTUM * self.speeds[name] + slopes[name]
            matrix *= 1 - rate * DECAY
            matrix -= rate * 0.2 * max(*matrix.shape, 64) ** 0.5 * _orthogonal(self.speeds[name])


def _orthogonal(matrix):
    matrix = matrix / (np.linalg.norm(matrix) + 1e-12)
    for _step in range(4):
        square = matrix @ matrix.T
        matrix = 3.4445 * matrix + (2.0315 * square @ square - 4.775 * square) @ matrix
    return matrix


def train(draw_tables, rounds, seed, players=PLAYERS, start=None):
    """Yields the weights after each round. `draw_tables(players, count, luck)` makes its deals.

    Weights to `start` from take smaller steps, so as not to lose what they know.
    """
    luck = np.random.default_rng(seed)
    learner = Muon(start or first_weights(draw_tables, luck))
    rate = RATE / 8 if start else RATE
    for number in range(rounds):
        left = 1 - number / rounds
        steps = []
        for seats, share in players.items():
            deals = draw_tables(seats, round(share * DEALS_A_ROUND), luck)
            lessons = play(deals, learner.weights, luck, 0.001 + 0.005 * left, 0.005 + 0.025 * left)
            order = luck.permutation(len(lessons.risk))
            mixed = [part.take(order, axis=-1) for part in lessons]
            steps += [
                Lessons(*(part[..., first : first + LESSONS_A_STEP] for part in mixed))
                for first in range(0, len(order), LESSONS_A_STEP)
            ]
        for step in luck.permutation(len(steps)):
            learner.step(gradients(learner.weights, steps[step]), rate * left)
        yield learner.weights

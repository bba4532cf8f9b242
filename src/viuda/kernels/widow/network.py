"""The network that gives each move's chance of paying. `tools/widow_training` makes its weights.

It reads each rival's hand from their moves, then the table as a whole, and then each move against
both and against its `lookahead`. A curve holds the log-odds that a hand reaches each step of the
scale in `hand_tables`.
"""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from viuda.kernels.widow.features import Features, features_of, stacked
from viuda.kernels.widow.hand_tables import STEPS, Floats, Indices
from viuda.kernels.widow.layout import KNOCK
from viuda.kernels.widow.lookahead import PlayAhead, guessed_hands, outlook, play_ahead
from viuda.kernels.widow.position import Positions

FILE = Path(__file__).with_name("weights.npz")

# Each layer's matrix, with its bias as the last column.
Weights = dict[str, Floats]

# Where the risks are too close to tell apart, the better hand and the knock come first.
_FOR_A_STEP_DOWN, _MOST_STEPS, _FOR_PLAYING_ON = 0.0005, 8, 0.001


class Reading(NamedTuple):
    """Each layer's output before the moves are looked at.

    `now` has a curve for each rival's hand, and `lowest` for the lowest of them at the showdown.
    `shares` says how much each rival counts in each of the ways that they are summed up.
    """

    rival: Floats
    rivals: Floats
    now: Floats
    shares: Floats
    all_reach: Floats
    given: Floats
    table: Floats
    summary: Floats
    lowest: Floats


class Judgement(NamedTuple):
    """`risks` has a row for each move, and is infinite for one that is not legal.

    `guesses` are the same as the network gave them, before any were put in order.
    """

    features: Features
    reading: Reading
    moves: Floats
    guesses: Floats
    risks: Floats


@cache
def shipped_weights() -> Weights:
    return read_weights(FILE)


def read_weights(file: Path) -> Weights:
    """In double precision, so that a position gets the same answer alone as among others."""
    with np.load(file) as stored:
        return {name: stored[name].astype(np.float64) for name in stored}


def judge(weights: Weights, positions: Positions, play: PlayAhead = play_ahead) -> Judgement:
    features = features_of(positions)
    reading = read_table(weights, features.position, features.rivals, features.to_move)
    moves = move_inputs(weights, features, reading, play)
    *_layers, odds = weigh_moves(weights, reading.summary, moves)
    steps_down = np.minimum(features.hands.max(axis=0) - features.hands, _MOST_STEPS)
    nudge = _FOR_A_STEP_DOWN * steps_down + np.float32(_FOR_PLAYING_ON)
    nudge[KNOCK] -= _FOR_PLAYING_ON
    chances = chance(odds[0] + odds[1])
    guesses = np.where(features.legal, chances + nudge * (1 - chances), np.inf).astype(np.float32)
    return Judgement(features, reading, moves, guesses, _in_order(guesses, features))


def _in_order(guesses: Floats, features: Features) -> Floats:
    """After the deal's last move only the hand counts, so a better one is never the riskier."""
    last, risks = np.flatnonzero(features.start.ends[KNOCK] == 1), guesses.copy()
    if len(last):
        legal = features.legal[:, last]
        hands = np.where(legal, features.hands[:, last], -1)
        least = np.where(hands <= hands[:, None], guesses[:, last].clip(max=1), 1).min(axis=1)
        lower = (hands < hands.max(axis=0)) * _FOR_A_STEP_DOWN
        risks[:, last] = np.where(legal, least + lower * (1 - least), np.inf)
    return risks


def read_table(
    weights: Weights, position: Floats, rivals: Floats, to_move: NDArray[np.bool_]
) -> Reading:
    rival = _rectified(_layer(weights["rival"], rivals))
    read = _rectified(_layer(weights["rivals"], rival))
    now = _layer(weights["now"], read)
    reaches = chance(now)
    weak = np.exp(-0.4 * reaches.sum(axis=0))
    is_next = np.arange(len(to_move))[:, None] == 0
    shares = stacked([is_next, np.array(1), weak * to_move, weak * ~to_move], to_move.shape)
    shares /= shares.sum(axis=1, keepdims=True) + 1e-9
    # The chance that every rival with a move left reaches each step, and that every other does.
    all_reach = np.array(
        [np.where(flags, reaches, 1).prod(axis=1) for flags in (to_move, ~to_move)]
    )
    summed = np.einsum("srb,frb->sfb", shares, read)
    given = np.concatenate([*summed, position, *all_reach[:, 1::2]])
    table = _rectified(_layer(weights["table"], given))
    summary = _rectified(_layer(weights["summary"], table))
    lowest = _layer(weights["lowest"], summary)
    return Reading(rival, read, now, shares, all_reach, given, table, summary, lowest)


def read_ranks(
    weights: Weights, read: Floats, clues: Floats, unseen: Indices
) -> tuple[Floats, Floats]:
    """A hidden layer, and the log-odds that each rival hides one card of each rank, and two."""
    clue = _rectified(_layer(weights["clue"], clues, _layer(weights["holder"], read)[:, None]))
    too_few = np.array([unseen < 1, unseen < 2])[:, :, None]
    return clue, _layer(weights["hidden"], clue, too_few * np.float32(-20))


def move_inputs(weights: Weights, features: Features, reading: Reading, play: PlayAhead) -> Floats:
    """Each move's features and endings, and where its hand and its widow lie on the curves."""
    _clue, hidden = read_ranks(weights, reading.rivals, features.clues, features.unseen)
    guesses = guessed_hands(hidden, reading.now, features.held, features.suits)
    endings, ending_hands = outlook(features.start, guesses, play)
    lowest, following = chance(reading.lowest), chance(reading.now[:, 0])
    hand = _along([lowest, following, *reading.all_reach], features.hands)
    placed = [
        hand,
        np.log(hand[[0, 3]] + 0.002) / 3,
        np.log(1.002 - hand[[0, 3]]) / 3,
        _along([lowest], np.array([features.hopes, ending_hands]))[0],
        _along([following, reading.all_reach[0]], features.widows),
    ]
    return stacked([*features.own, *features.left, endings, *placed], features.hands.shape)


def weigh_moves(weights: Weights, summary: Floats, moves: Floats) -> tuple[Floats, Floats, Floats]:
    """The two hidden layers, and the log-odds of paying in two parts.

    The first is for a deal that plain bots finish, and the second is what experts change in that.
    """
    move = _layer(weights["move"], moves, _layer(weights["setting"], summary)[:, None])
    verdict = _rectified(_layer(weights["verdict"], _rectified(move)))
    odds = _layer(weights["odds"], verdict, _layer(weights["usual"], summary)[:, None])
    return move, verdict, odds


def chance(odds: Floats) -> Floats:
    return np.asarray(np.tanh(odds / 2) / 2 + 0.5)


def _layer(matrix: Floats, given: Floats, added: Floats | None = None) -> Floats:
    out = (matrix[:, :-1] @ given.reshape(len(given), -1)).reshape(-1, *given.shape[1:])
    bias = matrix[:, -1].reshape(-1, *[1] * (given.ndim - 1))
    out += bias if added is None else bias + added
    return np.asarray(out)


def _rectified(values: Floats) -> Floats:
    return np.maximum(values, 0, out=values)


def _along(curves: list[Floats], scale: Floats) -> Floats:
    """The chances that some curves give at each point of the scale."""
    size = scale.shape[-1]
    flat = np.zeros((len(curves), len(STEPS) + 1, size), np.float32)
    flat[:, :-1] = curves
    step = scale.astype(np.intp)
    at, rows = step * size + np.arange(size), flat.reshape(len(curves), -1)
    below, above = rows.take(at, axis=1), rows.take(at + size, axis=1)
    return np.asarray(below + (above - below) * (scale - np.floor(scale)))

"""Playing deals with the network, and what each of its moves should have been worth.

A move's target blends the deal's outcome with the risk at the same seat's next turn: DouZero's
regression (arXiv 2106.06135), with λ-returns that stop at a move that was only being tried.

One outcome says little of how two moves differ. So at each turn plain bots also finish the deal
after each of a few likely moves, with the same cards.
"""

from typing import NamedTuple

import numpy as np

from viuda.compiling import kernel
from viuda.kernels.chance import new_stream, start
from viuda.kernels.widow.deals import ASKED, AT_ONCE
from viuda.kernels.widow.hand_tables import NO_CARD, hand_tables
from viuda.kernels.widow.layout import HANDS, KNOCKER, NOBODY, PLAYERS, SIZE, TO_ACT, WILD
from viuda.kernels.widow.plain_bots import SHARP, play_out
from viuda.kernels.widow.rules import CARD_SHIFT, copy_deal, is_over, make_move

LAMBDA = 0.5
# A move that is tried counts as the best one if it is no worse than by this.
CLOSE = 0.01
# How many moves are compared at a turn, and the noise on the risks by which they are picked.
COMPARED, CURIOSITY = 6, 0.04


class Lessons(NamedTuple):
    """What the network saw and played, with the decisions along the last axis.

    `hidden` counts each rank among each rival's cards that were not in sight.
    `now` is each rival's hand at the time and `lowest` the lowest at the showdown, on the scale.
    The first of `moves` was played, and `risk` is its target. `plainly` says whether each pays when
    plain bots finish the deal, and `exact` that they stood in for nobody.
    """

    position: np.ndarray
    rivals: np.ndarray
    to_move: np.ndarray
    clues: np.ndarray
    unseen: np.ndarray
    moves: np.ndarray
    legal: np.ndarray
    plainly: np.ndarray
    exact: np.ndarray
    hidden: np.ndarray
    now: np.ndarray
    lowest: np.ndarray
    risk: np.ndarray


def play(deals, weights, luck, heat, straying):
    """Risks get noise of `heat`, and a share `straying` of the turns far more."""
    seen, turns = [], []

    def choose_some(rows):
        judged = deals.judge(weights, rows)
        risks, features, columns = judged.guesses, judged.features, np.arange(len(rows))
        spread = np.where(luck.random(len(rows)) < straying, 0.3, heat).astype(np.float32)
        noise = np.log(luck.standard_exponential(risks.shape, np.float32) + 1e-20)
        moves = (risks + spread * noise).argmin(axis=0)
        seats, least = deals.deals[rows, TO_ACT], risks.min(axis=0)
        likely = risks + CURIOSITY * noise
        likely[moves, columns] = -np.inf
        compared = likely.argsort(axis=0)[:COMPARED]
        legal = features.legal[compared, columns]
        ends = _finished_plainly(deals, rows, np.where(legal, compared, moves), luck)
        inputs = judged.moves.reshape(len(judged.moves), -1).take(compared * len(rows) + columns, 1)
        table = features.position, features.rivals, features.to_move
        theirs, ranks = _rivals_cards(deals, rows, seats), np.arange(NO_CARD)[:, None, None, None]
        hidden = (hand_tables().rank_of(theirs) == ranks).sum(axis=1, dtype=np.int8)
        hidden -= (features.held == ranks).sum(axis=1, dtype=np.int8)
        clues = features.clues, features.unseen.astype(np.int8)
        seen.append((*table, *clues, inputs, legal, *ends, hidden, _on_the_scale(theirs)))
        turns.append((rows, seats, least, risks[moves, columns] - least))
        return moves

    def choose(rows):
        parts = np.array_split(rows, -(-len(rows) // AT_ONCE))
        return np.concatenate([choose_some(part) for part in parts])

    deals.deal(np.arange(len(deals.deals)), luck.integers(2**62))
    deals.play_out(choose)
    rows, seats = (np.concatenate([turn[part] for turn in turns]) for part in (0, 1))
    return Lessons(
        *(np.concatenate(part, axis=-1) for part in zip(*seen, strict=True)),
        lowest=_on_the_scale(_rivals_cards(deals, rows, seats)).min(axis=0),
        risk=_targets(deals, turns),
    )


def _finished_plainly(deals, rows, moves, luck):
    ends, styles = np.empty((2, *moves.shape), np.bool_), deals.styles[rows]
    given = deals.tables, deals.deals[rows], styles, np.where(styles == ASKED, SHARP, styles)
    _finish(*given, moves, luck.integers(2**62), ends, np.zeros(SIZE, np.int64), new_stream())
    return ends


@kernel
def _finish(tables, deals, styles, stand_ins, moves, seed, ends, trial, stream):
    for row in range(len(deals)):
        deal = deals[row]
        for place in range(len(moves)):
            copy_deal(deal, trial)
            make_move(trial, moves[place, row])
            exact, seat = trial[KNOCKER] != NOBODY, trial[TO_ACT]
            while exact and seat != trial[KNOCKER]:
                exact, seat = styles[row, seat] != ASKED, (seat + 1) % deal[PLAYERS]
            ends[1, place, row] = exact or is_over(trial)
            start(stream, seed, row)
            paid = play_out(tables[deal[WILD]], trial, stand_ins[row], stream)
            ends[0, place, row] = paid >> deal[TO_ACT] & 1


def _rivals_cards(deals, rows, seats):
    tables, players = hand_tables(), deals.styles.shape[1]
    rivals = (seats + np.arange(1, players)[:, None]) % players
    cards = deals.deals[rows, HANDS + 5 * rivals + np.arange(5)[:, None, None]] >> CARD_SHIFT
    return tables.cards(cards, deals.deals[rows, WILD])


def _on_the_scale(cards):
    return hand_tables().scale(hand_tables().gather(cards))


def _targets(deals, turns):
    ahead = (deals.paid[:, None] >> np.arange(deals.styles.shape[1]) & 1).astype(np.float32)
    targets = []
    for rows, seats, least, loss in reversed(turns):
        targets.append(ahead[rows, seats])
        ahead[rows, seats] = least + LAMBDA * (loss < CLOSE) * (targets[-1] - least - loss)
    return np.concatenate(targets[::-1])

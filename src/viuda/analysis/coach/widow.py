"""Playing out each move of a widow deal, for its risk and its reason. This loads Numba."""

from collections.abc import Collection
from random import Random

import numpy as np

from viuda.analysis.coach.phrases import percent
from viuda.analysis.coach.prospects import Prospects
from viuda.analysis.coach.widow_reasons import WidowReasons
from viuda.analysis.coach.widow_worlds import WidowWorlds
from viuda.analysis.move_risks import BATCHES, moves_to_weigh
from viuda.games import Move, WidowView
from viuda.games.event import Names
from viuda.kernels.widow_knowledge import knowledge_of, move_code
from viuda.kernels.widow_risks import Endings, endings
from viuda.languages import _

TRIFLE = 0.03


def weigh_exchanges(
    view: WidowView, names: Names, seed: int, worlds: int, only: Collection[Move]
) -> Prospects:
    moves, knowledge = moves_to_weigh(view, only), knowledge_of(view, view.bots)
    generator = Random(seed)
    codes = np.array([move_code(move, view.hand, view.widow) for move in moves], np.int64)
    # Worlds along one chain are alike, so honest errors take a chain for each batch.
    chains = [
        endings(knowledge, codes, generator.getrandbits(63), worlds // BATCHES)
        for _n in range(BATCHES)
    ]
    played = WidowWorlds(view, moves, Endings(*map(np.concatenate, zip(*chains, strict=True))))
    gains, figures = {}, {}
    for move, end in played.ends.items():
        gains[move] = (0 - end.paid.reshape(BATCHES, -1).mean(axis=1)).tolist()
        values = {"move": view.name_move(move), "share": percent(end.paid.mean())}
        if view.rules.all_but_best_pay and not view.widow_open:
            figures[move] = _("{move}: pays {share} of the time.", **values)
        else:
            figures[move] = _("{move}: lowest {share} of the time.", **values)
    return Prospects(gains, figures, WidowReasons(played, names).why, TRIFLE)

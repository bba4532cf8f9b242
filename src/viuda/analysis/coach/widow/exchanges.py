"""Each move of a widow deal, with its risk and its reason."""

from collections.abc import Collection

from viuda.analysis.coach.phrases import percent
from viuda.analysis.coach.prospects import Prospects
from viuda.analysis.coach.widow.reasons import Reasons
from viuda.analysis.coach.widow.risks import ERROR, MoveRisks
from viuda.games import Move, WidowView
from viuda.games.hand.event import Names
from viuda.languages import _

TRIFLE = 0.03


def weigh_exchanges(view: WidowView, names: Names, only: Collection[Move]) -> Prospects:
    weighed, gains, figures = MoveRisks(view), {}, {}
    for move, risk in weighed.risks.items():
        if move in only or not only:
            gains[move] = [-risk]
            values = {"move": view.name_move(move), "share": percent(risk)}
            if view.rules.all_but_best_pay and not view.widow_open:
                figures[move] = _("{move}: pays {share} of the time.", **values)
            else:
                figures[move] = _("{move}: lowest {share} of the time.", **values)
    return Prospects(gains, figures, Reasons(view, weighed, names).why, TRIFLE, error=ERROR)

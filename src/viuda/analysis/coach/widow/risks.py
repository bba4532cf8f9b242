"""What the network makes of a widow deal: each move's chance of paying, and the hand to beat."""

from viuda.analysis.coach.widow.cards import CardsInSight
from viuda.errors import IllegalError
from viuda.games import Move, WidowView
from viuda.games.widow.rules import REBUY
from viuda.kernels.widow.layout import PERSON
from viuda.kernels.widow.network import chance, judge, shipped_weights
from viuda.kernels.widow.position import move_code, position_of
from viuda.languages import _

# How far the risks were from what followed, as a root mean square over the bands of
# docs/coach/widow.json, and how many risks those bands hold. A test keeps the two in step.
ERROR, CHECKED = 0.007, 321_809


class MoveRisks:
    """`risks` has every legal move, the safest first, for a seat that then plays as the expert.

    For each step of the scale in `hand_tables`, `to_beat` has the chance that the lowest of the
    others ends at it or above, and `holding` the chance that each of them is there now.
    """

    def __init__(self, view: WidowView) -> None:
        if not view.legal_moves or REBUY in view.legal_moves:
            raise IllegalError("no_move_to_judge", _("This player has no cards to play just now."))
        if len(view.hand) < 5:
            raise IllegalError("unknown_card", _("This player's own cards are not known."))
        judged = judge(shipped_weights(), position_of(view, PERSON))
        self._codes = {move: move_code(move, view) for move in view.legal_moves}
        self._prospects = judged.features.prospects[:, 0]
        self.cards = CardsInSight(view)
        risks = {move: float(judged.risks[code, 0]) for move, code in self._codes.items()}
        moves = sorted(risks, key=lambda move: (risks[move], self._codes[move]))
        for move, (least, most) in self.cards.limits().items():
            risks[move] = min(max(risks[move], least), most)
        self.risks = {move: risks[move] for move in sorted(moves, key=risks.__getitem__)}
        self.to_beat = chance(judged.reading.lowest[:, 0])
        rivals = (*self.cards.to_move, *self.cards.done)
        self.holding = dict(zip(rivals, chance(judged.reading.now[..., 0]).T, strict=True))

    def prospect(self, move: Move) -> float:
        """What the hand that a move leaves may grow to. The higher is the better."""
        return float(self._prospects[self._codes[move]])

"""What each move of a decision is worth and why, in one form for every game."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import fmean, stdev

from viuda.analysis.coach.phrases import sentence
from viuda.analysis.move_risks import Estimate
from viuda.games import Move
from viuda.languages import Text, _

# In standard errors. A game has some hundred decisions, and chance alone should condemn none.
SURE = 3.0
_UNSURE = 2.0
_SLIGHT = 0.5  # of a trifle


@dataclass(frozen=True)
class Prospects:
    """For each move, the chips that it gains in each independent batch of worlds.

    `figures` put that in words. `why(move, better)` is a clause, from the same worlds, on what a
    move lacks beside a better one, or without one on what it has. `standing` says how the cards
    lie, if `why` does not. A loss below `trifle` is no mistake, however surely it is measured.
    """

    gains: Mapping[Move, Sequence[float]]
    figures: Mapping[Move, Text]
    why: Callable[[Move, Move | None], Text]
    trifle: float
    standing: Text | None = None

    @property
    def moves(self) -> list[Move]:
        """The best first."""
        return best_first(self.gains)

    def value(self, move: Move) -> Estimate:
        return _estimate(self.gains[move])

    def lead(self, move: Move, over: Move) -> Estimate:
        """How much more one move gains than another."""
        return _estimate([a - b for a, b in zip(self.gains[move], self.gains[over], strict=True)])

    def is_as_good(self, move: Move, best: Move) -> bool:
        lead, error = self.lead(best, over=move)
        return lead <= min(max(_SLIGHT * self.trifle, _UNSURE * error), self.trifle)

    def is_mistake(self, move: Move, best: Move) -> bool:
        lead, error = self.lead(best, over=move)
        return lead > max(SURE * error, self.trifle)

    def reason(self, move: Move, best: Move, *, with_standing: bool) -> Text:
        if move == best:
            why = self.why(move, None)
        elif self.is_as_good(move, best):
            why = _("about as good as the best move: {why}", why=self.why(move, None))
        else:
            why = self.why(move, best)
        if not (with_standing and self.standing):
            return sentence(why)
        return Text("{first} {then}", {"first": sentence(self.standing), "then": sentence(why)})


def best_first(gains: Mapping[Move, Sequence[float]]) -> list[Move]:
    return sorted(gains, key=lambda move: -fmean(gains[move]))


def _estimate(batches: Sequence[float]) -> Estimate:
    return Estimate(fmean(batches), stdev(batches) / sqrt(len(batches)))

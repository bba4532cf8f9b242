"""What each move of a decision is worth and why, in one form for every game."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from viuda.analysis.coach.phrases import sentence
from viuda.games import Move
from viuda.languages import Text, _

# In standard errors. A game has some hundred decisions, and chance alone should condemn none.
SURE = 3.0
_UNSURE = 2.0
_SLIGHT = 0.5  # of a trifle


# How many independent samples a sampled figure is the mean of.
BATCHES = 32


class Estimate(NamedTuple):
    """A figure and its standard error."""

    value: float
    error: float


@dataclass(frozen=True)
class Prospects:
    """For each move, the chips that it gains in each independent batch of worlds.

    `figures` put that in words. `why(move, better)` is a clause, from the same worlds, on what a
    move lacks beside a better one, or without one on what it has. `standing` says how the cards
    lie, if `why` does not. A loss below `trifle` is no mistake, however surely it is measured.

    A gain that is not sampled is one figure, and `error` is what was measured of it.
    """

    gains: Mapping[Move, Sequence[float]]
    figures: Mapping[Move, Text]
    why: Callable[[Move, Move | None], Text]
    trifle: float
    standing: Text | None = None
    error: float | None = None

    @property
    def moves(self) -> list[Move]:
        """The best first."""
        return best_first(self.gains)

    def value(self, move: Move) -> Estimate:
        return self._estimate(self.gains[move])

    def lead(self, move: Move, over: Move) -> Estimate:
        """How much more one move gains than another."""
        pairs = zip(self.gains[move], self.gains[over], strict=True)
        return self._estimate([one - other for one, other in pairs])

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

    def _estimate(self, batches: Sequence[float]) -> Estimate:
        error = stdev(batches) / sqrt(len(batches)) if self.error is None else self.error
        return Estimate(fmean(batches), error)


def best_first(gains: Mapping[Move, Sequence[float]]) -> list[Move]:
    return sorted(gains, key=lambda move: -fmean(gains[move]))

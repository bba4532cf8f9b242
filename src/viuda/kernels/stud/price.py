"""What the price of a call settles, whatever the networks or the solver say.

The networks met few bets that were tiny beside the pot, and fold to them as to ordinary ones. The
solver is content once such a bet gains no more than a large one would. Training does without this.
"""

import numpy as np
from numpy.typing import NDArray

from viuda.compiling import kernel
from viuda.kernels.stud.betting_features import CALLS, FOLDS, at_stake
from viuda.kernels.stud.card_features import one_suit
from viuda.kernels.stud.rules import IS_LIMIT, LIVE, PLAYERS, ROUND, TO_ACT, TO_CALL, Hand

# From this price up, as a share of the pot after the call, a fold is left as it is.
_FAMILIAR, _FAMILIAR_IN_LIMIT = 0.15, 0.06
# The odds are against any cards, and a bettor's are better. So they must be twice the price.
_MARGIN = 2.0
_SURE = 0.9999


@kernel(inline=True)
def _faces_a_flush(hand: Hand) -> bool:
    """The odds leave out the others' flushes, so no hand is sure against up-cards of one suit."""
    suited = False
    for seat in range(hand[PLAYERS]):
        if seat != hand[TO_ACT] and hand[LIVE] >> seat & 1:
            suited |= one_suit(hand, seat, 1, min(hand[ROUND] + 2, 4))
    return suited


@kernel
def folds_kept(hand: Hand, chance: float) -> float:
    """All where the odds only meet the price, down to none where they plainly cover it.

    The margin grows without end as the price nears a familiar one, so no size of bet is a cliff.
    """
    if chance > _SURE and not _faces_a_flush(hand):
        return 0.0
    price = hand[TO_CALL] / at_stake(hand)[0]
    familiar = _FAMILIAR_IN_LIMIT if hand[IS_LIMIT] else _FAMILIAR
    if price >= familiar or chance <= price:
        return 1.0
    plenty = _MARGIN * price / (1 - price / familiar)
    return float(max(plenty - chance, 0.0) / (plenty - price))


@kernel
def heed_price(hand: Hand, chance: float, is_dead: bool, chances: NDArray[np.float64]) -> None:
    """Shift chances between a fold and a call. Raises, and so bluffs, stay as they are."""
    either = chances[FOLDS] + chances[CALLS]
    chances[FOLDS] = either if is_dead else chances[FOLDS] * folds_kept(hand, chance)
    chances[CALLS] = either - chances[FOLDS]

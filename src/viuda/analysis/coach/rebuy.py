"""Whether a rebuy is worth its price."""

from random import Random
from statistics import fmean

from viuda.analysis.coach.phrases import percent
from viuda.analysis.coach.prospects import Prospects
from viuda.analysis.move_risks import BATCHES
from viuda.bots.widow_rebuy import pots_won, stakes_paid
from viuda.games import WidowView
from viuda.games.widow.rules import LEAVE, REBUY
from viuda.languages import _, ngettext

_GAMES_IN_A_BATCH = 64


def weigh_rebuy(view: WidowView, seed: int) -> Prospects:
    price, stakes, generator = view.rules.rebuy_stakes, stakes_paid(view), Random(seed)
    batches = [
        pots_won(view.stacks, view.rebuys, stakes, generator, _GAMES_IN_A_BATCH, price)
        for _n in range(BATCHES)
    ]
    pots = [pot for batch in batches for pot in batch]
    chips_for_a_stake = (sum(view.stacks) + view.rebuys[0]) / (stakes + price)
    gains = {
        REBUY: [(fmean(batch) - price) * chips_for_a_stake for batch in batches],
        LEAVE: [0.0] * BATCHES,
    }
    why = ngettext(
        "with {n} chip against {others} you win the game {share} of the time",
        "with {n} chips against {others} you win the game {share} of the time",
        view.rebuys[0],
        others=sum(view.stacks),
        share=percent(fmean(pot > 0 for pot in pots)),
    )
    rebuy, leave = view.name_move(REBUY), view.name_move(LEAVE)
    if price:
        back = f"{fmean(pots) / price:.0%}"
        figures = {
            REBUY: _(
                "{move}: on average it wins back {share} of its price.", move=rebuy, share=back
            ),
            LEAVE: _("{move}: costs nothing more.", move=leave),
        }
        needed = percent(price / fmean([pot for pot in pots if pot] or [stakes + price]))
        why = _("{wins}, and it takes {needed} to earn back the price", wins=why, needed=needed)
    else:
        figures = {
            REBUY: _("{move}: costs nothing more.", move=rebuy),
            LEAVE: _("{move}: gives up a free chance to win.", move=leave),
        }
    return Prospects(gains, figures, lambda _move, _better: why, trifle=0.1)

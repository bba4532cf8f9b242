"""Whether a rebuy is worth its price."""

from random import Random

from viuda.analysis.coach.phrases import percent
from viuda.analysis.coach.prospects import BATCHES, Prospects
from viuda.bots.widow_rebuy import pots_won, stakes_paid
from viuda.games import WidowView
from viuda.games.widow.rules import LEAVE, REBUY
from viuda.kernels.widow.layout import PERSON
from viuda.languages import _, ngettext


def weigh_rebuy(view: WidowView, seed: int) -> Prospects:
    price, stakes = view.rules.rebuy_stakes, stakes_paid(view)
    pots = pots_won(view, PERSON, Random(seed))
    chips_for_a_stake = (sum(view.stacks) + view.rebuys[0]) / (stakes + price)
    gains = {
        REBUY: ((pots.reshape(BATCHES, -1).mean(axis=1) - price) * chips_for_a_stake).tolist(),
        LEAVE: [0.0] * BATCHES,
    }
    # Nothing is certain here, even if no game that was tried was won.
    wins = min(max((pots > 0).mean(), 0.001), 0.999)
    why = ngettext(
        "with {n} chip against {others} you win the game {share} of the time",
        "with {n} chips against {others} you win the game {share} of the time",
        view.rebuys[0],
        others=sum(view.stacks),
        share=percent(wins),
    )
    rebuy, leave = view.name_move(REBUY), view.name_move(LEAVE)
    if price:
        back = f"{pots.mean() / price:.0%}"
        figures = {
            REBUY: _(
                "{move}: on average it wins back {share} of its price.", move=rebuy, share=back
            ),
            LEAVE: _("{move}: costs nothing more.", move=leave),
        }
        needed = percent(price / (stakes + price * len(view.rebuys)))
        why = _("{wins}, and it takes {needed} to earn back the price", wins=why, needed=needed)
    else:
        figures = {
            REBUY: _("{move}: costs nothing more.", move=rebuy),
            LEAVE: _("{move}: gives up a free chance to win.", move=leave),
        }
    return Prospects(gains, figures, lambda _move, _better: why, trifle=0.1)

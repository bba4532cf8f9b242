"""What a rebuy is worth, to somebody who plays as the expert does.

Each player pays at a pace of their own, so their chips last a time with a gamma distribution, and
whoever lasts longest wins. The next of the others to go out takes the next offer.
"""

from collections.abc import Sequence
from functools import cache
from random import Random

import numpy as np
from numpy.typing import NDArray

from viuda.cards import RANKS
from viuda.games import WidowView
from viuda.games.widow.rules import WidowRules
from viuda.kernels.widow.layout import LEVELS, PLAYER
from viuda.kernels.widow.network import judge, shipped_weights
from viuda.kernels.widow.position import first_turns, who_plays

GAMES = 4096
_HANDS_TRIED = 8  # with each wild rank


def stakes_paid(view: WidowView) -> int:
    """One for each seat, and the price of each rebuy that has been taken."""
    taken = len(view.rules.rebuys) - len(view.rebuys)
    return len(view.stacks) + taken * view.rules.rebuy_stakes


def pots_won(view: WidowView, unknown: int, generator: Random) -> NDArray[np.int64]:
    """`rebuy_pots` for the seat that is being asked. `unknown` is who plays where no bot does."""
    seats = [seat for seat, chips in enumerate(view.stacks) if chips]
    others = [
        (view.stacks[seat], pace(view.rules, who_plays(view, seat, unknown))) for seat in seats
    ]
    return rebuy_pots(others, view.rebuys, stakes_paid(view), view.rules.rebuy_stakes, generator)


def rebuy_pots(
    others: Sequence[tuple[int, float]],
    offers: Sequence[int],
    stakes: int,
    price: int,
    generator: Random,
    games: int = GAMES,
) -> NDArray[np.int64]:
    """The stakes that a player who takes the first of `offers` wins, in each of some games.

    `others` are each other player's chips and pace, and `stakes` those in the pot so far.
    """
    luck, (chips, paces) = np.random.default_rng(generator.getrandbits(64)), np.array(others).T
    lasting = luck.standard_gamma(chips, (games, len(others))) / paces
    for offer in offers[1:]:
        first_out = lasting.argmin(axis=1)
        lasting[np.arange(games), first_out] += luck.standard_gamma(offer, games) / paces[first_out]
    wins = luck.standard_gamma(offers[0], games) > lasting.max(axis=1)
    return np.asarray(wins * (stakes + price * len(offers)))


@cache
def pace(rules: WidowRules, player: int) -> float:
    """How many times as often as the expert somebody pays, by the network's risks heads-up."""
    wilds = [None, *(RANKS if rules.wilds else [None] * len(RANKS))] * _HANDS_TRIED
    positions, odds = first_turns(rules, 2, wilds, np.random.default_rng(0)), []
    for rival in (player, LEVELS["expert"]):
        positions.records[:, 1, PLAYER] = rival
        risk = float(judge(shipped_weights(), positions).risks.min(axis=0).mean())
        odds.append((1 - risk) / risk)
    return odds[0] / odds[1]

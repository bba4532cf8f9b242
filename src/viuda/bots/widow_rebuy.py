"""What a rebuy is worth."""

from collections.abc import Sequence
from random import Random

from viuda.games import WidowView


def stakes_paid(view: WidowView) -> int:
    """One for each seat, and one for each rebuy that has been taken."""
    return len(view.stacks) + len(view.rules.rebuys) - len(view.rebuys)


def rebuy_return(
    others: Sequence[int], offers: Sequence[int], stakes: int, generator: Random, games: int = 1000
) -> float:
    """The stakes that come back, on average, for the one that the first of `offers` costs.

    `others` are the other players' chips, and `stakes` those in the pot so far. Every player is
    taken to pay equally often, and the next of the others to go out to take the next offer.
    """
    won = 0
    for _game in range(games):
        chips, left, pot = [offers[0], *filter(None, others)], list(offers[1:]), stakes + 1
        while len(chips) > 1 and chips[0]:
            payer = int(generator.random() * len(chips))
            chips[payer] -= 1
            if payer and not chips[payer]:
                if left:
                    chips[payer], pot = left.pop(0), pot + 1
                else:
                    del chips[payer]
        won += pot if chips[0] else 0
    return won / games

"""What a rebuy is worth."""

from collections.abc import Sequence
from random import Random

from viuda.games import WidowView


def stakes_paid(view: WidowView) -> int:
    """One for each seat, and the price of each rebuy that has been taken."""
    taken = len(view.rules.rebuys) - len(view.rebuys)
    return len(view.stacks) + taken * view.rules.rebuy_stakes


def return_at(view: WidowView, generator: Random, games: int = 1000) -> float:
    """`rebuy_return` for the seat that is being asked."""
    stakes, price = stakes_paid(view), view.rules.rebuy_stakes
    return rebuy_return(view.stacks, view.rebuys, stakes, generator, games, price)


def rebuy_return(
    others: Sequence[int],
    offers: Sequence[int],
    stakes: int,
    generator: Random,
    games: int = 1000,
    price: int = 1,
) -> float:
    """The stakes that come back, on average, for the `price` that the first of `offers` costs."""
    return sum(pots_won(others, offers, stakes, generator, games, price)) / games


def pots_won(
    others: Sequence[int],
    offers: Sequence[int],
    stakes: int,
    generator: Random,
    games: int,
    price: int,
) -> list[int]:
    """The stakes that a player who takes the first of `offers` wins, in each of some games.

    `others` are the other players' chips, and `stakes` those in the pot so far. Every player is
    taken to pay equally often, and the next of the others to go out to take the next offer.
    """
    won = []
    for _game in range(games):
        chips, left, pot = [offers[0], *filter(None, others)], list(offers[1:]), stakes + price
        while len(chips) > 1 and chips[0]:
            payer = int(generator.random() * len(chips))
            chips[payer] -= 1
            if payer and not chips[payer]:
                if left:
                    chips[payer], pot = left.pop(0), pot + price
                else:
                    del chips[payer]
        won.append(pot if chips[0] else 0)
    return won

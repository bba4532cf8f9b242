"""What holds in every deal and game of the widow."""

from collections.abc import Iterator
from random import Random
from typing import Any

from viuda.games.hand.event import Cards
from viuda.games.match import Match
from viuda.games.options import Options
from viuda.games.widow.deal import WidowState


def any_deal(options: Options, players: int, generator: Random) -> dict[str, Any]:
    stacks = [generator.randint(1, 2) for _seat in range(players)]
    return {**options, "centre": generator.randrange(14), "stacks": stacks}


def face_up(state: WidowState) -> Iterator[Cards]:
    if state.widow_open:
        yield state.widow
    for seat in state.shown:
        yield state.cards[seat]


def of_hand(state: WidowState) -> dict[str, bool]:
    setup, paid = state.setup, len(state.losers)
    bought = sum(setup.rebuys) - sum(state.rebuys)
    removed = setup.centre + paid - state.centre
    return {
        "Only losers pay, and only rebuys bring chips in": (
            sum(state.stacks) == sum(setup.stacks) - paid + bought
        ),
        "Chips leave the centre thirteen at a time, and only with wilds": (
            removed in ((0, 13) if setup.rules.wilds else (0,))
        ),
        "Somebody does not pay": paid < len(setup.order),
    }


def of_match(match: Match) -> dict[str, bool]:
    assert isinstance(match.state, WidowState)
    rebuys = len(match.options["rebuys"]) - len(match.state.rebuys)
    stakes = len(match.stacks) + rebuys * match.options["rebuy_stakes"]
    return {"The pot is a stake each, and the price of each rebuy": sum(match.stakes) == stakes}

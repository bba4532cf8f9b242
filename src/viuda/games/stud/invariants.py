"""What holds in every hand and game of stud."""

from collections.abc import Iterator
from random import Random
from typing import Any

from viuda.games.hand.event import Cards
from viuda.games.match import Match
from viuda.games.options import Options
from viuda.games.stud.hand import StudState
from viuda.games.stud.rules import HAND_OPTIONS


def any_deal(options: Options, players: int, generator: Random) -> dict[str, Any]:
    most = options["blinds"][1] * generator.choice([2, 8, 60])
    stacks = [generator.randint(1, most) for _seat in range(players)]
    return {option.name: options[option.name] for option in HAND_OPTIONS} | {"stacks": stacks}


def face_up(state: StudState) -> Iterator[Cards]:
    live = state.betting.live
    for seat, hand in enumerate(state.cards):
        yield hand if state.finished and len(live) > 1 and seat in live else hand[1:4]


def of_hand(state: StudState) -> dict[str, bool]:
    began = state.setup.stacks
    return {
        "Every chip is in a stack or in the pot": sum(state.stacks) + state.pot == sum(began),
        "Nobody wins more from a player than they could lose": all(
            now <= sum(min(stack, other) for other in began)
            for now, stack in zip(state.stacks, began, strict=True)
        ),
    }


def of_match(match: Match) -> dict[str, bool]:
    bought = sum(match.stakes) * match.options["stack"]
    return {"A closed game keeps its chips": match.open_ended or sum(match.stacks) == bought}

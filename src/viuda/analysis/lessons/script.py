"""What a lesson is made of, and the engine playing it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from random import Random
from typing import Any, NamedTuple

from viuda.games import GAMES, State
from viuda.games.hand.named_cards import read_piles
from viuda.games.options import read_options
from viuda.languages import Text

LEARNER = 0


class Tip(NamedTuple):
    """With a `move` it waits for the learner to make it, and says `otherwise` to any other."""

    title: Text
    text: Text
    move: str | None = None
    otherwise: Text | None = None


@dataclass(frozen=True, kw_only=True)
class Deal:
    """`hands` are by seat, and `script` has the tips and the other players' moves in their order.

    It follows from the deal before, unless `later` gives the table's options, as `deal` takes
    them. The learner then deals. With `learning` off, nothing marks the wild cards.
    """

    hands: tuple[str, ...]
    widow: str | None = None
    script: tuple[Tip | str, ...]
    later: dict[str, Any] | None = None
    learning: bool = True


class Moment(NamedTuple):
    """With no tip, another player is about to move."""

    state: State
    tip: Tip | None


class Lesson(NamedTuple):
    game: str
    deals: tuple[Deal, ...]

    def played(self) -> Iterator[tuple[Deal, list[Moment]]]:
        last = None
        for number, deal in enumerate(self.deals, 1):
            moments = list(_moments(self._dealt(deal, last, number), deal))
            last = moments[-1].state
            yield deal, moments

    def _dealt(self, deal: Deal, last: State | None, number: int) -> State:
        game, players = GAMES[self.game], len(deal.hands)
        if deal.later:
            setup = replace(game.setup(players, deal.later), dealer=LEARNER)
        elif last:
            setup = game.next_hand(read_options(game.options, {}), last.stacks, last, number)
        else:
            setup = game.setup(players, {})
        piles = read_piles(setup.ranker.dealt_from, players, deal.hands, deal.widow)
        return setup.deal_named(piles, Random(number))


def _moments(state: State, deal: Deal) -> Iterator[Moment]:
    for line in deal.script:
        tip, move = (line, line.move) if isinstance(line, Tip) else (None, line)
        yield Moment(state, tip)
        if move:
            state = state.play(move)

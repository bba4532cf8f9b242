"""How each game is scored in a simulation, and which kernel can play it.

A game's `kernel` is given the hand's setup and the bots' names, and imports its module only then.
It returns None unless it plays those rules and all those bots, and the engine plays instead.
Otherwise it returns a `Kernel`, whose `play(seed, first, count)` plays the deals from `first`:

- In deal `d`, bot `b` has place `(b + d) % players` in the order of play.
- The cards come from the stream `(seed, d)`, or `(seed, d // players)` in a duplicate game, where
  `first` is a multiple of `players`. Nothing may depend on `first` or `count` themselves.
- It returns whole-number scores of shape `(players, count)`, a row for each bot, and the number of
  moves made in all.
- `retrace(seed, first, count)` gives the same deals as the engine's states, for their records.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from viuda.games import Setup, State
from viuda.games.stud.hand import StudSetup
from viuda.games.widow.deal import WidowSetup

Played = tuple[NDArray[np.integer], int]


class Kernel(NamedTuple):
    """`batch` is how many deals to play at a time: some hundredths of a second's worth."""

    play: Callable[[int, int, int], Played]
    retrace: Callable[[int, int, int], Iterable[State]]
    batch: int


class Scoring(NamedTuple):
    """`measure` is a bot's mean `score(finished_state, seat)`, times `scale(setup)`.

    A `duplicate` game deals the same cards once for each rotation of the bots.
    """

    measure: str
    score: Callable[[Any, int], int]
    scale: Callable[[Any], float] = lambda setup: 1
    duplicate: bool = False
    kernel: Callable[[Any, Sequence[str]], Kernel | None] = lambda setup, names: None


def _chips_won(state: Any, seat: int) -> int:
    return int(state.stacks[seat] - state.setup.stacks[seat])


def _widow_kernel(setup: WidowSetup, names: Sequence[str]) -> Kernel | None:
    from viuda.kernels.widow.layout import supports
    from viuda.kernels.widow.simulation import play_deals, replay_deals

    if not supports(setup.rules, len(names)):
        return None
    batch = 500 if "expert" in names else 20_000
    return Kernel(partial(play_deals, setup, names), partial(replay_deals, setup, names), batch)


def _stud_kernel(setup: StudSetup, names: Sequence[str]) -> Kernel | None:
    from viuda.kernels.replay import stud_hands
    from viuda.kernels.stud.simulation import STYLES, play_hands

    if not all(name in STYLES for name in names):
        return None
    batch = 60 if "expert" in names else 1200 if "steady" in names else 60_000
    given = setup, [STYLES[name] for name in names]
    return Kernel(partial(play_hands, *given), partial(stud_hands, *given), batch)


_SCORINGS: dict[type[Setup], Scoring] = {
    WidowSetup: Scoring(
        "loss_rate", lambda state, seat: seat in state.losers, kernel=_widow_kernel
    ),
    StudSetup: Scoring(
        "bb_per_100",
        _chips_won,
        scale=lambda setup: 100 / setup.blinds[1],
        duplicate=True,
        kernel=_stud_kernel,
    ),
}


# Players who end level share the win. Any number of them up to ten divides this.
_A_WIN = 2520
WHOLE_GAMES = Scoring(
    "win_rate",
    lambda match, seat: _A_WIN // len(match.winners) * (seat in match.winners),
    scale=lambda setup: 1 / _A_WIN,
)


def scoring_for(setup: Setup) -> Scoring:
    return _SCORINGS.get(type(setup), Scoring("chips_per_deal", _chips_won))

"""Many hands at once, each moving one step a call, played by the kernels."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

import numpy as np
from numpy.typing import ArrayLike, NDArray

from viuda.bots import bot_names
from viuda.envs.encodings import Observer
from viuda.errors import IllegalError, MalformedError, quoted
from viuda.games import Setup, find_game
from viuda.games.listed import generator_for
from viuda.games.options import Options, one_of, whole_number
from viuda.games.stud.hand import StudSetup
from viuda.games.widow.deal import WidowSetup
from viuda.kernels.batch import DEAL, Hands, Seen
from viuda.kernels.stud.batch import StudHands
from viuda.kernels.widow.batch import WidowHands
from viuda.languages import _

LARGEST = 2**18


class Batch:
    """`size` hands, with the observations, actions and rewards of `env(episode="hand")`.

    `layout` says where each named part lies in a row of the observation.
    """

    def __init__(
        self,
        game: str,
        players: int,
        size: int,
        seed: int | Random | None,
        history: bool,
        opponents: str | Sequence[str] | None,
        options: Options,
    ) -> None:
        observer = Observer(find_game(game), history)
        any_wild = str(options.get("wild")).strip().lower() == "any"
        setup = observer.game.setup(players, {**options, "wild": "A"} if any_wild else options)
        levels = [] if opponents is None else _levels(setup, opponents)
        first = setup.deal(Random(0))
        if first.to_act is None:
            text = _("With these stacks the blinds leave nobody a move to make.")
            raise MalformedError("bad_option", text)
        self.size = whole_number("size", size, 1, LARGEST)
        self.layout = observer.layout(first.view(0))
        self._hands: Hands
        if isinstance(setup, WidowSetup):
            self._hands = WidowHands(setup, self.size, self.layout, levels, any_wild)
        else:
            assert isinstance(setup, StudSetup)
            self._hands = StudHands(setup, self.size, self.layout, levels)
        self._actions = observer.encoding.ACTIONS
        self._generator = generator_for(seed)
        self._dealt = False
        # What a seat observes alike at each of its turns comes from the environment's own code.
        turns = [observer.blocks(replace(first.view(at), to_act=at)) for at in setup.order]
        self._fixed = np.zeros((players, sum(map(len, turns[0].values()))), np.float32)
        for part in self._hands.fixed_parts:
            self._fixed[:, self.layout[part]] = [turn[part] for turn in turns]

    def reset(self, seed: int | Random | None = None) -> Seen:
        """Deal every hand afresh."""
        if seed is not None:
            self._generator = generator_for(seed)
        self._dealt = True
        return self._advance(np.full(self.size, DEAL))

    def step(self, actions: ArrayLike) -> Seen:
        """One move in each hand. A hand that this ends is paid out, and dealt again.

        Raises IllegalError if any action is outside its mask, and then no hand has moved.
        """
        if not self._dealt:
            raise IllegalError("cards_due", _("Call reset() before the first step."))
        return self._advance(self._checked(actions))

    def _checked(self, actions: ArrayLike) -> NDArray[np.int64]:
        try:
            given = np.asarray(actions)
        except ValueError:
            given = np.empty(0)
        if given.shape != (self.size,) or given.dtype.kind not in "iu":
            text = _("A step takes a whole number for each of the {size} hands.", size=self.size)
            raise MalformedError("bad_argument", text)
        numbers = given.astype(np.int64)
        # A shift by less than 0 or more than 63 leaves nothing in NumPy.
        allowed = self._hands.legal >> numbers & 1
        if not allowed.all():
            row = int(allowed.argmin())
            why = _("Action {action} is not in the action mask.", action=quoted(given[row]))
            raise IllegalError("illegal_action", _("Row {row}: {why}", row=row, why=why))
        return numbers

    def _advance(self, actions: NDArray[np.int64]) -> Seen:
        # New arrays each time, so that a learner can keep them without copying.
        players, width = self._fixed.shape
        seen = Seen(
            observation=np.empty((self.size, width), np.float32),
            action_mask=np.empty((self.size, self._actions), np.int8),
            to_act=np.empty(self.size, np.int64),
            rewards=np.zeros((self.size, players), np.float32),
            finished=np.zeros(self.size, np.bool_),
        )
        self._hands.advance(actions, self._generator.getrandbits(62), self._fixed, seen)
        return seen


def _levels(setup: Setup, opponents: str | Sequence[str]) -> list[str]:
    others = len(setup.order) - 1
    listed = list(opponents) if isinstance(opponents, list | tuple) else [opponents] * others
    if len(listed) != others:
        text = _("Give a bot's level for each of the {count} other seats.", count=others)
        raise MalformedError("wrong_bot_count", text)
    return [one_of("opponents", level, bot_names(setup.game)) for level in listed]

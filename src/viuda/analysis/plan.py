"""What a simulation plays, and playing one batch of its deals, by kernel or by the engine."""

import random
import threading
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass
from random import Random

import numpy as np

from viuda.analysis.scoring import Kernel, Played, scoring_for
from viuda.analysis.tally import Tally
from viuda.bots import Bot, make_bot
from viuda.bots.own import BotError, described
from viuda.bots.playing import bot_error
from viuda.errors import ViudaError, quoted
from viuda.games import Setup, State
from viuda.languages import Text, _
from viuda.records import Record

ENGINE_BATCH = 10

_own_bots_turn = threading.Lock()


@dataclass(frozen=True)
class Plan:
    """Each of `bots` is the name of one of Viuda's, or a user's own function."""

    setup: Setup
    bots: tuple[str | Bot, ...]
    names: tuple[str, ...]
    seed: int

    @property
    def has_own_bots(self) -> bool:
        return not all(isinstance(bot, str) for bot in self.bots)

    def batches(self, deals: int) -> Iterator[range]:
        """The deals' numbers, in the same batches whoever plays them. No group is split."""
        size = -(-self._kernel().batch // self._group) * self._group
        return (range(first, min(first + size, deals)) for first in range(0, deals, size))

    def warm(self) -> None:
        """Compile or load whatever `play` needs, so that the clock does not count it."""
        kernel = self._kernel()
        if kernel.play != self._by_engine:
            kernel.play(self.seed, 0, 1)
            return
        state = self.setup.deal(Random(0))
        if state.to_act is None:  # The blinds have put everyone all-in.
            return
        for name in {bot for bot in self.bots if isinstance(bot, str)}:
            make_bot(name, self.setup.game, 0)(state.view(state.to_act, recall=True))

    def play(self, batch: range) -> Tally:
        return Tally.of(*self._kernel().play(self.seed, batch.start, len(batch)), self._group)

    @property
    def _group(self) -> int:
        return len(self.bots) if scoring_for(self.setup).duplicate else 1

    def _kernel(self) -> Kernel:
        scoring = scoring_for(self.setup)
        compiled = None if self.has_own_bots else scoring.kernel(self.setup, self.names)
        return compiled or Kernel(self._by_engine, ENGINE_BATCH)

    def _by_engine(self, seed: int, first: int, count: int) -> Played:
        players, score = len(self.bots), scoring_for(self.setup).score
        scores, moves = np.empty((players, count), np.int64), 0
        with _borrowed_generator() if self.has_own_bots else nullcontext():
            for column, number in enumerate(range(first, first + count)):
                seats = [self.setup.order[(bot + number) % players] for bot in range(players)]
                state, made = self._play_deal(seed, number, seats)
                scores[:, column] = [score(state, seat) for seat in seats]
                moves += made
        return scores, moves

    def _play_deal(self, seed: int, number: int, seats: list[int]) -> tuple[State, int]:
        state = self.setup.deal(Random(f"cards {seed} {number // self._group}"))
        bot_seeds = Random(f"bots {seed} {number}")
        if self.has_own_bots:
            random.seed(bot_seeds.getrandbits(64))
        bots = [
            make_bot(bot, self.setup.game, bot_seeds.getrandbits(64))
            if isinstance(bot, str)
            else bot
            for bot in self.bots
        ]
        moves = 0
        # Each deal stands alone, so nobody is asked about a rebuy.
        while state.to_act is not None and not state.stake_due:
            bot = seats.index(state.to_act)
            values = {"bot": quoted(self.names[bot], 200), "number": number + 1}
            try:
                move = bots[bot](state.view(state.to_act, recall=True))
            except (Exception, SystemExit) as error:
                text = _("In deal {number}, {bot} raised {why}", why=described(error), **values)
                raise self._fault("bot_raised", text, state, seats) from error
            try:
                state = state.play(move)
            except ViudaError as error:
                values |= {"move": quoted(move), "why": error.text}
                text = _("In deal {number}, {bot} played {move}: {why}", **values)
                raise self._fault("bot_move", text, state, seats) from None
            moves += 1
        return state, moves

    def _fault(self, code: str, text: Text, state: State, seats: list[int]) -> BotError:
        names = [name for _seat, name in sorted(zip(seats, self.names, strict=True))]
        return bot_error(code, text, Record.of(state, names))


@contextmanager
def _borrowed_generator() -> Iterator[None]:
    """A short bot calls `random.choice`, so that generator is seeded for each deal too."""
    with _own_bots_turn:
        before = random.getstate()
        try:
            yield
        finally:
            random.setstate(before)

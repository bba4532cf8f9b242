"""What a simulation plays, and playing one batch of its deals, by kernel or by the engine."""

import random
import threading
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

import numpy as np

from viuda.analysis.scoring import Kernel, scoring_for
from viuda.analysis.tally import Tally
from viuda.bots import Bot, make_bot
from viuda.bots.own import described
from viuda.bots.playing import bot_error, level_of, listener
from viuda.errors import ViudaError, quoted
from viuda.games import Setup, State
from viuda.games.view import Bots
from viuda.languages import _
from viuda.records import Record

ENGINE_BATCH = 10
RECORDED_BATCH = 100

_own_bots_turn = threading.Lock()


class Outcome(NamedTuple):
    tally: Tally
    records: list[Record]


@dataclass(frozen=True)
class Plan:
    """Each of `bots` is the name of one of Viuda's, or a user's own function."""

    setup: Setup
    bots: tuple[str | Bot, ...]
    names: tuple[str, ...]
    seed: int
    recorded: bool = False

    @property
    def has_own_bots(self) -> bool:
        return not all(isinstance(bot, str) for bot in self.bots)

    def batches(self, deals: int) -> Iterator[range]:
        """The deals' numbers, in the same batches whoever plays them. No group is split."""
        kernel = self._kernel()
        wanted = ENGINE_BATCH if kernel is None else kernel.batch
        wanted = min(wanted, RECORDED_BATCH) if self.recorded else wanted
        size = -(-wanted // self._group) * self._group
        return (range(first, min(first + size, deals)) for first in range(0, deals, size))

    def warm(self) -> None:
        """Compile or load whatever `play` needs, so that the clock does not count it."""
        if self._kernel():
            self.play(range(1))
            return
        state = self.setup.deal(Random(0))
        if state.to_act is None:  # The blinds have put everyone all-in.
            return
        for name in {bot for bot in self.bots if isinstance(bot, str)}:
            make_bot(name, self.setup.game, 0)(state.view(state.to_act, recall=True))

    def play(self, batch: range) -> Outcome:
        kernel = self._kernel()
        if kernel is None:
            with _borrowed_generator() if self.has_own_bots else nullcontext():
                return self._outcome(batch, list(map(self._play_deal, batch)))
        if self.recorded:
            return self._outcome(batch, list(kernel.retrace(self.seed, batch.start, len(batch))))
        return Outcome(Tally.of(*kernel.play(self.seed, batch.start, len(batch)), self._group), [])

    @property
    def _group(self) -> int:
        return len(self.bots) if scoring_for(self.setup).duplicate else 1

    def _kernel(self) -> Kernel | None:
        scoring = scoring_for(self.setup)
        return None if self.has_own_bots else scoring.kernel(self.setup, self.names)

    def _seats(self, number: int) -> list[int]:
        """Where each bot sits in this deal."""
        players = len(self.bots)
        return [self.setup.order[(bot + number) % players] for bot in range(players)]

    def _outcome(self, batch: range, ends: list[State]) -> Outcome:
        score, deals = scoring_for(self.setup).score, list(zip(batch, ends, strict=True))
        scores = [[score(end, seat) for seat in self._seats(number)] for number, end in deals]
        moves = sum(bool(end.VERBS.move_of(event)) for end in ends for event in end.events)
        records = [self._record(end, number) for number, end in deals if self.recorded]
        return Outcome(Tally.of(np.array(scores, np.int64).T, moves, self._group), records)

    def _play_deal(self, number: int) -> State:
        state = self.setup.deal(Random(f"cards {self.seed} {number // self._group}"))
        bot_seeds = Random(f"bots {self.seed} {number}")
        if self.has_own_bots:
            random.seed(bot_seeds.getrandbits(64))
        bots = {
            seat: make_bot(bot, self.setup.game, bot_seeds.getrandbits(64))
            if isinstance(bot, str)
            else bot
            for seat, bot in zip(self._seats(number), self.bots, strict=True)
        }
        by_seat = dict(zip(self._seats(number), map(level_of, self.bots), strict=True))
        levels = list(map(by_seat.get, range(len(state.stacks))))
        # Each deal stands alone, so nobody is asked about a rebuy.
        while (seat := state.to_act) is not None and not state.stake_due:
            move = self._asked(bots[seat], seat, state, number, levels)
            try:
                state = state.play(move)
            except ViudaError as error:
                values = {"move": quoted(move), "why": error.text, **self._who(seat, number)}
                text = _("In deal {number}, {bot} played {move}: {why}", **values)
                raise bot_error("bot_move", text, self._record(state, number)) from None
        for seat, bot in bots.items():
            if told := listener(bot):
                self._asked(told, seat, state, number, levels)
        return state

    def _asked(self, bot: Bot, seat: int, state: State, number: int, levels: Bots) -> str:
        try:
            return bot(state.view(seat, recall=True).with_bots(levels))
        except (Exception, SystemExit) as error:
            values = {"why": described(error), **self._who(seat, number)}
            text = _("In deal {number}, {bot} raised {why}", **values)
            raise bot_error("bot_raised", text, self._record(state, number)) from error

    def _who(self, seat: int, number: int) -> dict[str, object]:
        name = self.names[self._seats(number).index(seat)]
        return {"bot": quoted(name, 200), "number": number + 1}

    def _record(self, state: State, number: int) -> Record:
        seated = sorted(zip(self._seats(number), self.names, strict=True))
        return Record.of(state, [name for _seat, name in seated])


@contextmanager
def _borrowed_generator() -> Iterator[None]:
    """A short bot calls `random.choice`, so that generator is seeded for each deal too."""
    with _own_bots_turn:
        before = random.getstate()
        try:
            yield
        finally:
            random.setstate(before)

"""What a simulation plays, deals or whole games, and playing one batch of them."""

import random
import threading
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

import numpy as np

from viuda.analysis.simulation.scoring import WHOLE_GAMES, Kernel, Scoring, scoring_for
from viuda.analysis.simulation.tally import Tally
from viuda.bots import Bot, make_bot
from viuda.bots.loading import described
from viuda.bots.playing import bot_error, level_of, listener, played_hands
from viuda.errors import ViudaError, quoted
from viuda.games import Match, Setup, State, find_game
from viuda.games.hand.view import Bots
from viuda.games.options import Options
from viuda.languages import _
from viuda.records import Record

ENGINE_BATCH = 10
RECORDED_BATCH = 100
# Stud between timid bots can go on for ever. A game that lasts so long goes to the chip leader.
MOST_HANDS = 1000

_own_bots_turn = threading.Lock()


class Outcome(NamedTuple):
    tally: Tally
    records: list[Record]
    hands: int


@dataclass(frozen=True)
class Plan:
    """Independent deals. Each of `bots` is the name of one of Viuda's, or a user's own function."""

    setup: Setup
    bots: tuple[str | Bot, ...]
    names: tuple[str, ...]
    seed: int
    recorded: bool = False

    @property
    def scoring(self) -> Scoring:
        return scoring_for(self.setup)

    @property
    def has_own_bots(self) -> bool:
        return not all(isinstance(bot, str) for bot in self.bots)

    def batches(self, count: int) -> Iterator[range]:
        """The deals' numbers, in the same batches whoever plays them. No group is split."""
        kernel = self._kernel()
        wanted = ENGINE_BATCH if kernel is None else kernel.batch
        wanted = min(wanted, RECORDED_BATCH) if self.recorded else wanted
        size = -(-wanted // self._group) * self._group
        return (range(first, min(first + size, count)) for first in range(0, count, size))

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
                return self._by_engine(batch)
        if self.recorded:
            return self._outcome(batch, list(kernel.retrace(self.seed, batch.start, len(batch))))
        scores, moves = kernel.play(self.seed, batch.start, len(batch))
        return Outcome(Tally.of(scores, moves, self._group), [], len(batch))

    @property
    def _group(self) -> int:
        return len(self.bots) if self.scoring.duplicate else 1

    def _kernel(self) -> Kernel | None:
        return None if self.has_own_bots else self.scoring.kernel(self.setup, self.names)

    def _seats(self, number: int) -> list[int]:
        """Where each bot sits in this deal."""
        players = len(self.bots)
        return [self.setup.order[(bot + number) % players] for bot in range(players)]

    def _outcome(self, batch: range, ends: list[State]) -> Outcome:
        score, deals = self.scoring.score, list(zip(batch, ends, strict=True))
        scores = [[score(end, seat) for seat in self._seats(number)] for number, end in deals]
        records = [self._record(end, number) for number, end in deals if self.recorded]
        tally = Tally.of(np.array(scores, np.int64).T, sum(map(_moves_in, ends)), self._group)
        return Outcome(tally, records, len(batch))

    def _seated(self, number: int) -> tuple[list[Bot], Bots]:
        """Each seat's bot in this deal or game, and what the others are told of it."""
        seeds = Random(f"bots {self.seed} {number}")
        if self.has_own_bots:
            random.seed(seeds.getrandbits(64))
        made = [
            make_bot(bot, self.setup.game, seeds.getrandbits(64)) if isinstance(bot, str) else bot
            for bot in self.bots
        ]
        seats = self._seats(number)
        sitting = sorted(range(len(seats)), key=seats.__getitem__)
        return [made[at] for at in sitting], [level_of(self.bots[at]) for at in sitting]

    def _by_engine(self, batch: range) -> Outcome:
        return self._outcome(batch, list(map(self._play_deal, batch)))

    def _play_deal(self, number: int) -> State:
        state = self.setup.deal(Random(f"cards {self.seed} {number // self._group}"))
        bots, levels = self._seated(number)
        # Each deal stands alone, so nobody is asked about a rebuy.
        while (seat := state.to_act) is not None and not state.stake_due:
            move = self._asked(bots[seat], seat, state, number, levels)
            try:
                state = state.play(move)
            except ViudaError as error:
                values = {"move": quoted(move), "why": error.text, **self._who(seat, number)}
                text = _("In deal {number}, {bot} played {move}: {why}", **values)
                raise bot_error("bot_move", text, self._record(state, number)) from None
        for seat, bot in enumerate(bots):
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


@dataclass(frozen=True)
class GamesPlan(Plan):
    """Whole games under these `options`, one to a batch. `setup` is that of a first hand."""

    options: Options = field(default_factory=dict)

    @property
    def scoring(self) -> Scoring:
        return WHOLE_GAMES

    def batches(self, count: int) -> Iterator[range]:
        return (range(number, number + 1) for number in range(count))

    def _by_engine(self, batch: range) -> Outcome:
        [number], game = batch, find_game(self.setup.game)
        cards = Random(f"cards {self.seed} {number}")
        match = start = Match.start(game, len(self.bots), self.options, cards)
        (bots, levels), moves, records = self._seated(number), 0, []
        for match in played_hands(start, bots, levels, MOST_HANDS):
            moves += _moves_in(match.state)
            records += [self._record(match.state, number)] if self.recorded else []
        scores = [[self.scoring.score(match, seat)] for seat in self._seats(number)]
        return Outcome(Tally.of(np.array(scores), moves, 1), records, match.number)


def _moves_in(state: State) -> int:
    return sum(bool(state.VERBS.move_of(event)) for event in state.events)


@contextmanager
def _borrowed_generator() -> Iterator[None]:
    """A short bot calls `random.choice`, so that generator is seeded for each deal too."""
    with _own_bots_turn:
        before = random.getstate()
        try:
            yield
        finally:
            random.setstate(before)

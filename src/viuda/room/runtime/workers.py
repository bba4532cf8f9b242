"""Bots and the coach think on threads, so that no request waits for them."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from viuda import kernels
from viuda.bots import bot_names, make_bot, needs_compiling
from viuda.errors import NO_NUMBA
from viuda.languages import Text, _
from viuda.room.model.refusals import TooManyError
from viuda.room.model.table import Table
from viuda.room.play.clock import STAND_IN
from viuda.room.runtime.log import UnavailableError

Answer = TypeVar("Answer")

LANES = ("hints", "reviews", "practice")
MOST_WAITING = 32  # in each lane

logger = logging.getLogger("viuda")


class Workers:
    def __init__(self) -> None:
        # Apart, so that a long review or a drill holds up neither a bot nor a hint.
        self._threads = {
            "bots": ThreadPoolExecutor(2, "bots"),
            **{lane: ThreadPoolExecutor(1, lane) for lane in LANES},
        }
        self._lanes = {lane: asyncio.Lock() for lane in LANES}
        self._waiting = dict.fromkeys(LANES, 0)

    def prepare_for(self, table: Table) -> None:
        """Start compiling as soon as a table may come to need it."""
        experts = any(person.bot == "expert" for person in table.people.values())
        if needs_compiling(table.game.name) and (experts or table.options["learning"]):
            kernels.ready()

    async def bot_move(self, level: str, table: Table) -> str | None:
        """None if the bot fails, so that the table can go on without it."""
        state, bots = table.playing.match.state, table.bots_of(table.playing.hand.dealt)
        view = state.view(state.to_act, recall=True).with_bots(bots)
        if level == "expert" and needs_compiling(view.game) and not kernels.ready():
            level = STAND_IN
        try:
            bot = make_bot(level if level in bot_names(view.game) else "random", view.game)
            move = await asyncio.wrap_future(self._threads["bots"].submit(bot, view))
            state.play(move)
        except Exception:
            logger.exception("The %s bot failed, and makes the idle move.", level)
            return None
        return move

    async def coach(
        self,
        lane: str,
        game: str,
        jobs: Iterable[Callable[[], Answer]],
        gone: Callable[[], Awaitable[bool]],
    ) -> list[Answer]:
        """The answers to some jobs. Those that are left when the asker has `gone` are dropped."""
        if needs_compiling(game) and kernels.failed():
            raise UnavailableError("no_numba", NO_NUMBA)
        if needs_compiling(game) and not kernels.ready():
            raise UnavailableError("coach_not_ready", _warming_up())
        if self._waiting[lane] >= MOST_WAITING:
            raise TooManyError("coach_busy", _("The coach is busy. Try again in a few seconds."))
        self._waiting[lane] += 1
        try:
            answers = []
            async with self._lanes[lane]:
                for job in jobs:
                    if await gone():
                        raise UnavailableError(
                            "coach_stopped", _("The coach has stopped. Try again later.")
                        )
                    answers.append(await asyncio.wrap_future(self._threads[lane].submit(job)))
            return answers
        finally:
            self._waiting[lane] -= 1

    def close(self) -> None:
        for threads in self._threads.values():
            threads.shutdown(wait=False, cancel_futures=True)


def _warming_up() -> Text:
    if not (share := kernels.progress()):
        return _("The coach is warming up. One moment…")
    return kernels.first_use(share)

"""Where bots and the coach think. The room is handed this by the program that runs it."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterable
from typing import TypeVar

from viuda.bots import bot_names, make_bot
from viuda.languages import _
from viuda.room.model.refusals import TooManyError
from viuda.room.model.table import Table
from viuda.room.play.clock import STAND_IN
from viuda.room.runtime.log import UnavailableError

Answer = TypeVar("Answer")

# Each waits by itself, so that practice never queues ahead of a table.
LANES = ("hints", "reviews", "practice")
MOST_WAITING = 32  # in each lane

logger = logging.getLogger("viuda")


class Workers:
    """These think inline, on the event loop. A server overrides the first four methods."""

    def __init__(self) -> None:
        self._lanes = {lane: asyncio.Lock() for lane in LANES}
        self._waiting = dict.fromkeys(LANES, 0)

    async def run(self, lane: str, job: Callable[[], Answer]) -> Answer:
        """`lane` is "bots", "books" or one of the coach's `LANES`."""
        await asyncio.sleep(0)
        return job()

    def unready(self, game: str) -> UnavailableError | None:
        """Why this game's expert and coach cannot be asked just now."""
        return None

    def prepare_for(self, table: Table) -> None:
        """The table has changed, and may soon want its expert or its coach."""

    def close(self) -> None:
        pass

    async def bot_move(self, level: str, table: Table) -> str | None:
        """None if the bot fails, so that the table can go on without it."""
        state, bots = table.dealing.match.state, table.bots_of(table.dealing.hand.dealt)
        view = state.view(state.to_act, recall=True).with_bots(bots)
        if level == "expert" and self.unready(view.game):
            level = STAND_IN
        try:
            bot = make_bot(level if level in bot_names(view.game) else "random", view.game)
            move = await self.run("bots", lambda: bot(view))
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
        if refusal := self.unready(game):
            raise refusal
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
                    answers.append(await self.run(lane, job))
            return answers
        finally:
            self._waiting[lane] -= 1

"""Since when the server has been able to hear people. Time before that counts against nobody."""

import asyncio
import time

BEAT_SECONDS = 0.25
STALL_SECONDS = 2


class ServerUptime:
    """Its times are on the monotonic clock, which nobody can set."""

    def __init__(self) -> None:
        self._since = self._beat = time.monotonic()
        self._wall = time.time()

    @property
    def since(self) -> float:
        # A stopped process misses its beats. A sleeping laptop stops the monotonic clock too, and
        # only the wall clock shows the gap.
        now, wall = time.monotonic(), time.time()
        if max(now - self._beat, wall - self._wall) > STALL_SECONDS:
            self._since = now
        self._beat, self._wall = now, wall
        return self._since

    def restart(self) -> None:
        self._since = time.monotonic()

    async def keep_beating(self) -> None:
        while True:
            await asyncio.sleep(BEAT_SECONDS)
            self.since  # noqa: B018 - reading it is the beat


def monotonic_at(wall_time: float) -> float:
    """A stored time on the monotonic clock. One in the future is from before the clock was set."""
    return time.monotonic() - max(time.time() - wall_time, 0)

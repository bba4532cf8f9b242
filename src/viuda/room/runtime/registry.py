"""The live tables, or the live clubs, that one process has in memory: never two for one id."""

import time
from collections.abc import Callable
from typing import Any, Generic, TypeVar

from viuda.room.model.secrets import is_table_id
from viuda.room.runtime.live import Live

Held = TypeVar("Held", bound=Live[Any])


class Registry(Generic[Held]):
    def __init__(self, make: Callable[[str], Held]) -> None:
        self.held: dict[str, Held] = {}
        self._make = make

    async def find(self, key: str) -> Held:
        """Caught up with its stream."""
        live = self.held.get(key) or self._make(key)
        if not is_table_id(key):
            raise live.missing()
        self.held[key], live.used = live, time.monotonic()
        await live.refresh()
        if not live.exists:
            self.forget(live)
            raise live.missing()
        # It was missing for another request a moment ago.
        return live if self._holds(live) else await self.find(key)

    async def open(self, key: str, value: object) -> Held:
        live = self._make(key)
        await live.open(value)
        # One whose id was known beforehand may have been found while it was being opened.
        if self._holds(live):
            return live
        await self.held[key].refresh(changed=True)
        return await self.find(key)

    def forget(self, live: Held) -> None:
        if self.held.get(live.id) is live:
            del self.held[live.id]
        live.close()

    def idle(self, seconds: float) -> list[Held]:
        since = time.monotonic() - seconds
        return [live for live in self.held.values() if live.used < since and not live.busy]

    def _holds(self, live: Held) -> bool:
        if self.held.setdefault(live.id, live) is not live:
            live.close()
        return self.held[live.id] is live

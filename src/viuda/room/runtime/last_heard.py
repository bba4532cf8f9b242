"""When each person was last heard from, by this process or by another that shares the log."""

import time
from collections.abc import Iterable

from viuda.room.runtime.log import Present


class LastHeard:
    def __init__(self) -> None:
        self._heard: dict[tuple[str, int], float] = {}
        self._untold: dict[str, set[int]] = {}

    def note(self, table: str, people: Iterable[int], *, elsewhere: bool = False) -> None:
        now = time.monotonic()
        for who in people:
            self._heard[table, who] = now
            if not elsewhere:
                self._untold.setdefault(table, set()).add(who)

    def of(self, table: str, who: int) -> float | None:
        return self._heard.get((table, who))

    def news(self) -> Present:
        """Those whom this process has heard since it was last asked."""
        untold, self._untold = self._untold, {}
        return {table: sorted(people) for table, people in untold.items()}

    def forget_before(self, then: float) -> None:
        self._heard = {key: heard for key, heard in self._heard.items() if heard >= then}

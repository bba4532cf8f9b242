"""The one clock that raises the blinds at all of a tournament's tables."""

from dataclasses import dataclass, replace
from itertools import accumulate
from math import inf
from typing import NamedTuple, Self

# The clock is read this often. Of a longer gap little counts, since the server was not running.
READ_SECONDS = 10
LONGEST_GAP = 20


class Level(NamedTuple):
    """One without blinds is a break. Its length is in the clock's unit."""

    length: float
    blinds: tuple[int, int] | None


@dataclass(frozen=True)
class Clock:
    """It counts seconds, or `by_hands` the hands of the fastest table. Its last level never ends.

    `read_at` is None while it stands still. One that goes `by_the_wall` runs on while the server
    sleeps, so it need not be read.
    """

    levels: tuple[Level, ...]
    by_hands: bool = False
    elapsed: float = 0
    read_at: float | None = None
    by_the_wall: bool = False

    @property
    def place(self) -> int:
        """The present level's place among the levels."""
        return sum(end <= self.elapsed for end in self._ends)

    @property
    def number(self) -> int:
        """Breaks have none of their own, so in a break it is that of the next level."""
        return 1 + sum(bool(level.blinds) for level in self.levels[: self.place])

    @property
    def in_break(self) -> bool:
        return self.levels[self.place].blinds is None

    @property
    def blinds(self) -> tuple[int, int]:
        """Those of the next hand."""
        return next(level.blinds for level in self.levels[self.place :] if level.blinds)

    @property
    def left(self) -> float:
        return self._ends[self.place] - self.elapsed

    @property
    def due(self) -> float | None:
        """When it must next be read."""
        if self.read_at is None or self.left == inf or self.by_the_wall:
            return None
        return self.read_at + min(self.left, READ_SECONDS)

    def is_due(self, now: float) -> bool:
        """So it is if the computer's clock has been set back."""
        return self.due is not None and not (self.read_at or 0) <= now < self.due

    def read(self, now: float) -> Self:
        if self.read_at is None:
            return self
        gap = min(max(now - self.read_at, 0), inf if self.by_the_wall else LONGEST_GAP)
        return replace(self, elapsed=self.elapsed + gap, read_at=now)

    def started(self, now: float) -> Self:
        return self if self.by_hands else replace(self.read(now), read_at=now)

    def stopped(self, now: float) -> Self:
        return replace(self.read(now), read_at=None)

    def after_hands(self, played: int) -> Self:
        return replace(self, elapsed=max(self.elapsed, played)) if self.by_hands else self

    @property
    def _ends(self) -> list[float]:
        return [*accumulate(level.length for level in self.levels[:-1]), inf]

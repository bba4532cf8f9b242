"""Telling a sheet's totals from its games by their sums."""

from collections import Counter
from collections.abc import Iterable, Mapping

from viuda.club.imports.cells import Cell
from viuda.club.imports.dates_and_amounts import own_words
from viuda.club.imports.headings import is_total


class Sums:
    """Of the games so far: all of them, and those since the last total.

    `doubtful` are the lines of the games that equal several before them.
    """

    def __init__(self) -> None:
        self._all, self._before = Counter[str](), Counter[str]()
        self._games = self._games_before = 0
        self.doubtful: list[int] = []

    def is_game(
        self, line: int, nets: Mapping[str, int], dated: Cell, beside: Iterable[Cell]
    ) -> bool:
        """A game may equal those before it by chance, so a total with a date must be called one."""
        whole = all(self._all[name] == net for name, net in nets.items())
        part = all(self._all[name] - self._before[name] == net for name, net in nets.items())
        games = self._games if whole else self._games - self._games_before if part else 0
        sums = games > 0 and any(nets.values())
        undated = not any(map(str.isdigit, str(dated)))
        called = sums and any(map(is_total, (*own_words(dated), *beside)))
        if called or (whole and dated == "") or (sums and undated and games > 1):
            self._before, self._games_before = Counter(self._all), self._games
            return False
        if sums and games > 1:
            self.doubtful.append(line)
        for name, net in nets.items():
            self._all[name] += net
        self._games += 1
        return True

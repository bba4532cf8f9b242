"""Telling a sheet's totals from its games by their sums, whatever they are called."""

from collections import Counter
from collections.abc import Mapping

from viuda.club.imports.cells import Cell
from viuda.club.imports.headings import is_total
from viuda.club.imports.values import is_of_the_calendar, words_in


class Sums:
    """Of the games so far: all of them, and those since the last total."""

    def __init__(self) -> None:
        self._all, self._before = Counter[str](), Counter[str]()
        self._games = self._games_before = 0
        self._words = set[str]()

    def add(self, nets: Mapping[str, int], dated: Cell) -> None:
        self._all.update(nets)
        self._games += 1
        self._words.update(words_in(dated))

    def take_as_total(self, nets: Mapping[str, int], dated: Cell, beside: list[Cell]) -> bool:
        """A game may equal those before it by chance, so a total must also be marked out.

        It has no date, or a total's name `beside` it, or a word by its date that no game has.
        """
        own = [word for word in words_in(dated) if word not in self._words]
        named = any(map(is_total, (*own, *beside)))
        if not (named or dated == "" or not all(map(is_of_the_calendar, own))):
            return False
        if dated != "" and not any(nets.values()):
            return False
        fewest = 1 if named else 2
        whole = all(self._all[name] == net for name, net in nets.items())
        part = all(self._all[name] - self._before[name] == net for name, net in nets.items())
        found = (whole and (dated == "" or self._games >= fewest)) or (
            part and dated != "" and self._games - self._games_before >= fewest
        )
        if found:
            self._before, self._games_before = Counter(self._all), self._games
        return found

"""The shelf: the pocket's storage, as rows of text in the order of their keys."""

import json
from collections.abc import Awaitable, Callable, Iterable, Mapping
from typing import Protocol

from viuda.languages import _
from viuda.room.runtime.log import UnavailableError

Rows = dict[str, str]
# The first key and the last.
Span = tuple[str, str]


def under(prefix: str) -> Span:
    return prefix, prefix + "\uffff"


class Shelf(Protocol):
    async def read(self, span: Span, last: int | None = None) -> Rows:
        """The rows of a span in order, or only its `last` few."""

    async def write(
        self, expected: Mapping[str, str | None], cleared: Iterable[Span], rows: Rows
    ) -> bool:
        """Clear spans and then put rows, all or nothing. False unless the `expected` are there."""


class MemoryShelf:
    def __init__(self, rows: Rows) -> None:
        self.rows = dict(rows)

    async def read(self, span: Span, last: int | None = None) -> Rows:
        keys = sorted(key for key in self.rows if span[0] <= key <= span[1])
        return {key: self.rows[key] for key in keys[-(last or 0) :]}

    async def write(
        self, expected: Mapping[str, str | None], cleared: Iterable[Span], rows: Rows
    ) -> bool:
        if any(self.rows.get(key) != text for key, text in expected.items()):
            return False
        for span in cleared:
            for key in await self.read(span):
                del self.rows[key]
        self.rows |= rows
        return True


class BrowserShelf:
    """IndexedDB. `call` takes the name of a function in shelf.js and its arguments, as JSON."""

    def __init__(self, call: Callable[[str], Awaitable[str]]) -> None:
        self._call = call

    async def read(self, span: Span, last: int | None = None) -> Rows:
        rows = await self._ask("read", span, last)
        assert isinstance(rows, list)
        return dict(rows)

    async def write(
        self, expected: Mapping[str, str | None], cleared: Iterable[Span], rows: Rows
    ) -> bool:
        return bool(await self._ask("write", expected, list(cleared), rows))

    async def _ask(self, *asked: object) -> object:
        answer = json.loads(await self._call(json.dumps(asked)))
        if "failed" in answer:
            raise UnavailableError("no_storage", NO_STORAGE)
        return answer["done"]


NO_STORAGE = _(
    "This browser’s storage is full or turned off, so play cannot go on. Make room on the device,"
    " or allow this site to store data. What was played before is kept."
)

"""A value in memory, such as a table, that changes only after its log has committed the change."""

import asyncio
import contextlib
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from typing import Any, Generic, TypeVar

from viuda.errors import ViudaError
from viuda.games.wire import Json
from viuda.room.codec.documents import LogEntry, Versioned
from viuda.room.runtime.log import Log, OvertakenError, UnavailableError

Value = TypeVar("Value", bound=Versioned)


class Live(ABC, Generic[Value]):
    """`changed` is given the old value and the new, whichever process made the change.

    Its times are on the monotonic clock.
    """

    # The name of its stream is this and its id.
    prefix = ""

    def __init__(
        self, key: str, log: Log, changed: Callable[[Value | None, Value | None], None]
    ) -> None:
        self.used = self.loaded = time.monotonic()
        self.id, self._stream, self._log, self._tell = key, self.prefix + key, log, changed
        self._value: Value | None = None
        self._document: Json = {}
        # Whether the log may hold more than memory does.
        self._behind = True
        self._lock = asyncio.Lock()
        self._watchers: dict[asyncio.Event, str | None] = {}

    @property
    def value(self) -> Value:
        if self._value is None:
            raise self.missing()
        return self._value

    @property
    def exists(self) -> bool:
        return self._value is not None

    @property
    def busy(self) -> bool:
        return bool(self._watchers or self._lock.locked())

    async def refresh(self, *, changed: bool = False) -> None:
        """Catch up with the log. While it is out of reach, what is in memory stands."""
        self._behind |= changed
        try:
            await self.catch_up()
        except UnavailableError:
            if self._value is None:
                raise

    async def catch_up(self) -> None:
        if self._behind or self._log.shared:
            async with self._lock:
                await self._catch_up()

    async def open(self, value: Value) -> None:
        """Start the log with version 1."""
        async with self._lock:
            await self._commit({}, None, value)

    async def change(self, change: Callable[[Value], Value]) -> Value:
        """Commit a change, which is tried again if another process got there first."""
        async with self._lock:
            return await self._change(change)

    async def delete(self, check: Callable[[Value], object] | None = None) -> None:
        """With a `check`, only a version that passes it is deleted."""
        async with self._lock:
            while True:
                if check:
                    await self._catch_up()
                    check(self.value)
                self._behind = True
                with contextlib.suppress(OvertakenError):
                    await self._log.delete(self._stream, self.value.version if check else None)
                    return self._adopt(None, {})

    @contextlib.contextmanager
    def watching(self, digest: str | None) -> Iterator[asyncio.Event]:
        """An event that is set now and at every change, for the token that has this hash."""
        changed = asyncio.Event()
        changed.set()
        self._watchers[changed] = digest
        try:
            yield changed
        finally:
            del self._watchers[changed]
            self.used = time.monotonic()

    def wake_watchers(self) -> None:
        for event in self._watchers:
            event.set()

    def close(self) -> None:
        """It leaves memory."""

    @abstractmethod
    def missing(self) -> ViudaError:
        """The refusal if the log has no such value."""

    @abstractmethod
    def _advanced(self, old: Value, change: Callable[[Value], Value]) -> Value:
        """The next version, or `old` itself if the change makes none."""

    @abstractmethod
    async def _entry(self, document: Json, old: Value | None, new: Value) -> tuple[LogEntry, Json]:
        """The entry that turns `old`, stored as `document`, into `new`, and the next document."""

    @abstractmethod
    async def _rebuild(self, entries: list[LogEntry]) -> None:
        """Adopt what these entries make of the document."""

    async def _change(
        self, change: Callable[[Value], Value], reading: "Live[Any] | None" = None
    ) -> Value:
        """At each try, `reading` is at least as new as the version that is changed."""
        while True:
            if self._behind or self._log.shared:
                await self._catch_up()
            if reading:
                await reading.catch_up()
            old = self.value
            new = self._advanced(old, change)
            if new is old:
                return old
            with contextlib.suppress(OvertakenError):
                return await self._commit(self._document, old, new)

    async def _commit(self, document: Json, old: Value | None, new: Value) -> Value:
        entry, document = await self._entry(document, old, new)
        # If the append fails, only the log can say whether it was committed.
        self._behind = True
        await self._log.append(self._stream, entry)
        self._adopt(new, document)
        return new

    async def _catch_up(self) -> None:
        known = self._value.version if self._value else 0
        entries = await self._log.read(self._stream, known)
        if entries and entries[-1].sequence == known:
            self._behind = False
        elif entries:
            await self._rebuild([entry for entry in entries if entry.sequence > known])
        elif known and (entries := await self._log.read(self._stream)):
            # The database was put back to an earlier copy, and the log is what counts.
            await self._rebuild(entries)
        else:
            self._adopt(None, {})

    def _adopt(self, value: Value | None, document: Json) -> None:
        old = self._value
        self._value, self._document, self._behind = value, document, False
        self.wake_watchers()
        self._tell(old, value)

"""What the room needs of a store: append-only streams of entries, whose text is opaque to it.

A table's stream is named by its id, and a club's by `CLUB` and its id.
"""

import contextlib
import logging
from collections.abc import Iterator, Mapping, Sequence
from typing import Protocol

from viuda.errors import ViudaError
from viuda.languages import _
from viuda.room.codec.documents import LogEntry

Present = Mapping[str, Sequence[int]]

CLUB = "club:"


class OvertakenError(Exception):
    """Another entry has this sequence already, or the stream has been deleted."""


class UnavailableError(ViudaError):
    """The store cannot be used just now. An append may or may not have been committed."""


class DamagedTableError(ViudaError):
    """What is stored of one table cannot be read. The other tables are not affected."""


def damaged_table() -> DamagedTableError:
    return DamagedTableError(
        "damaged_table", _("What was stored of this table is damaged, so it cannot go on.")
    )


@contextlib.contextmanager
def decoding(key: str) -> Iterator[None]:
    """Whatever goes wrong in making values of a log's text, that log is damaged."""
    try:
        yield
    except (ValueError, LookupError, TypeError, AttributeError, AssertionError) as fault:
        logging.getLogger("viuda").error("Table %s cannot be read from the log: %r", key, fault)
        raise damaged_table() from None


class Listener(Protocol):
    """Hears of other processes that share the log. It is called on the event loop."""

    def stream_changed(self, stream: str) -> None: ...

    def people_present(self, present: Present) -> None: ...

    def log_recovered(self) -> None:
        """The store was out of reach and is back. Any stream may have changed meanwhile."""


class Log(Protocol):
    """Every method may raise UnavailableError, and none blocks the event loop."""

    @property
    def shared(self) -> bool:
        """Whether other processes may append too."""

    async def start(self, listener: Listener) -> None: ...

    async def close(self) -> None: ...

    async def check(self) -> None:
        """Raise UnavailableError unless the store answers."""

    async def append(self, stream: str, entry: LogEntry) -> None:
        """Commit an entry, durably, or raise OvertakenError. Sequence 1 makes a new stream."""

    async def read(self, stream: str, since: int = 0) -> list[LogEntry]:
        """The entries from sequence `since` on, or from the last whole one if that is later.

        They come in order, and `attachment` may be left out. An unknown stream has none.
        If any is missing or unreadable, raise DamagedTableError.
        """

    async def attachments(self, stream: str, first: int, last: int) -> list[str]:
        """The attachments numbered `first` to `last`, in order."""

    async def last_attachments(self, stream: str, first: int, last: int, most: int) -> list[str]:
        """The last few of those, last first, from a stream that uses no number twice."""

    async def sheets(self, stream: str, names: Sequence[str]) -> dict[str, str]:
        """Those of these sheets that there are."""

    async def sheet_names(self, stream: str, first: str, before: str, most: int) -> list[str]:
        """The last few names from `first` on and before another, last first."""

    async def due_streams(self, before: float) -> list[str]:
        """The streams whose last entry is due before this time."""

    async def count_tables(self) -> int: ...

    async def count_clubs(self) -> int: ...

    async def delete(self, stream: str, sequence: int | None = None) -> None:
        """Remove a stream with all that is its own. Raise OvertakenError if past a `sequence`."""

    async def claim_code(self, code: str, table: str, now: float, until: float) -> bool:
        """Give a room code to a table, unless another holds it and it has not expired."""

    async def find_code(self, code: str, now: float) -> str | None: ...

    async def tell_present(self, present: Present) -> None:
        """Tell the other processes who is connected to this one, by table. Nothing is stored."""

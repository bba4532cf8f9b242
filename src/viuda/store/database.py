"""What the log needs from SQLite or PostgreSQL."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager
from typing import Any, Protocol

from sqlalchemy import Connection

Notice = Mapping[str, Any]


class Notices(Protocol):
    """How the servers that share a database talk to each other."""

    def tell_changed(self, connection: Connection, tables: Sequence[str]) -> None:
        """The others hear of it if the transaction commits, and not before."""

    def tell_present(
        self, connection: Connection, present: Mapping[str, Sequence[int]]
    ) -> None: ...

    def listen(self, heard: Callable[[Notice], None]) -> None:
        """Call `heard` from another thread, with `changed`, `present` or `missed`."""

    def stop(self) -> None: ...


class Database(Protocol):
    """Its methods block. `reading` and `writing` raise UnavailableError in an outage."""

    @property
    def where(self) -> str:
        """Its path, or its address without the password."""

    @property
    def notices(self) -> Notices | None:
        """None if it is for one server, and then also for one thread at a time."""

    def open_to_serve(self) -> None:
        """Create, check and migrate it."""

    def open_as_guest(self) -> None:
        """Use it as it is, whether a server is running or not."""

    def close(self) -> None: ...

    def reading(self) -> AbstractContextManager[Connection]: ...

    def writing(self) -> AbstractContextManager[Connection]:
        """A transaction that is durable once the block ends."""

    def snapshot(self) -> AbstractContextManager[Connection]:
        """A long read, which sees one moment and holds no writer up."""

    def building(self) -> AbstractContextManager[Connection]:
        """A long transaction that may change the schema. Only one runs at a time."""

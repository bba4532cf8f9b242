"""What the log needs from SQLite or PostgreSQL."""

from collections.abc import Mapping
from contextlib import AbstractContextManager
from typing import TYPE_CHECKING, Any, Protocol

from sqlalchemy import Connection

if TYPE_CHECKING:  # It needs psycopg, which only an extra brings.
    from viuda.store.postgres_notices import PostgresNotices

Notice = Mapping[str, Any]


class Database(Protocol):
    """Its methods block. `reading` and `writing` raise UnavailableError in an outage."""

    @property
    def where(self) -> str:
        """Its path, or its address without the password."""

    @property
    def notices(self) -> "PostgresNotices | None":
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

"""What the log needs from SQLite or PostgreSQL."""

from contextlib import AbstractContextManager
from typing import Protocol

from sqlalchemy import Connection


class Database(Protocol):
    """Its methods block. Once it is open, its transactions raise UnavailableError in an outage."""

    @property
    def where(self) -> str:
        """Its path, or its address without the password."""

    def open_to_serve(self) -> None:
        """Create, check and migrate it."""

    def close(self) -> None: ...

    def reading(self) -> AbstractContextManager[Connection]: ...

    def writing(self) -> AbstractContextManager[Connection]:
        """A transaction that is durable once the block ends."""

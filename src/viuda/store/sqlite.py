"""A SQLite file, served by one process."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import Connection, NullPool, create_engine

from viuda.store.migrating import Age, age_of, migrate


class SqliteFile:
    def __init__(self, path: Path) -> None:
        self.path = path.expanduser().resolve()
        self.where = str(self.path)

    def open_to_serve(self) -> None:
        self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        self.path.touch(mode=0o600)
        raw = sqlite3.connect(self.path, timeout=1.5, isolation_level=None, check_same_thread=False)
        raw.executescript("PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA foreign_keys=1")
        engine = create_engine("sqlite://", creator=lambda: raw, poolclass=NullPool)
        self._connection = engine.connect()
        with self.writing() as connection:
            if age_of(connection, self.where) is not Age.CURRENT:
                migrate(connection)

    def close(self) -> None:
        self._connection.close()

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        with self._connection.begin():
            yield self._connection

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        with self._connection.begin():
            self._connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield self._connection

"""A SQLite file, served by one process."""

import logging
import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path

from sqlalchemy import Connection

from viuda.errors import ViudaError
from viuda.store import faults
from viuda.store.migrating import latest_revision, migrate, revision_of
from viuda.store.sqlite_claim import Claim
from viuda.store.sqlite_files import (
    ERRORS,
    HEADER_BYTES,
    beside,
    connect,
    copy_pages,
    drafted,
    driver,
    examine,
    has_wal,
    result_code,
    uses_wal,
)

logger = logging.getLogger("viuda.store")

# Milliseconds to wait for another program's lock. Once it is known to be held, a server gives
# up at once, since every table's reads queue behind the wait.
_SERVER_WAITS, _LOCKED_OUT_WAITS, _GUEST_WAITS = 1500, 10, 30_000
# Only with fullfsync does macOS put a commit on the disk itself.
_SETTINGS = """
    PRAGMA synchronous = FULL;
    PRAGMA fullfsync = ON;
    PRAGMA foreign_keys = ON;
    PRAGMA secure_delete = ON;
    PRAGMA journal_size_limit = 16777216;
"""
_OUTAGES = {
    sqlite3.SQLITE_BUSY: faults.locked,
    sqlite3.SQLITE_FULL: faults.disk_full,
    sqlite3.SQLITE_IOERR: faults.disk_full,
    sqlite3.SQLITE_READONLY: faults.disk_full,
    sqlite3.SQLITE_CANTOPEN: faults.out_of_reach,
    sqlite3.SQLITE_NOTADB: faults.out_of_reach,
    sqlite3.SQLITE_PROTOCOL: faults.out_of_reach,
}


class SqliteFile:
    notices = None

    def __init__(self, path: Path) -> None:
        self.path = path
        self.where = str(path)
        self._connection: Connection | None = None
        self._claim: Claim | None = None
        self._lost = False
        self._patience = 0

    def open_to_serve(self) -> None:
        with self._explaining():
            self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            if not self.path.exists():
                self.path.touch(mode=0o600)
            self._serve(may_be_empty=True)

    def open_as_guest(self) -> None:
        with self._explaining():
            if not self.path.is_file():
                raise faults.absent(self.where)
            had_wal = has_wal(self.path)
            with self.path.open("rb") as file:
                stale = had_wal and not uses_wal(file.read(HEADER_BYTES))
            if examine(self.path, self.where, with_wal=not stale) is None:
                raise faults.absent(self.where)
            # Only a server, which holds the lock, may set a stale write-ahead log aside.
            self._connect("immutable=1" if stale else "mode=rw", _GUEST_WAITS)

    def close(self) -> None:
        claim, connection = self._claim, self._connection
        if claim is not None and connection is not None and claim.settled and not claim.holds():
            self._save_what_is_left(claim, connection)
        self._let_go()
        self._lost = False

    def reading(self) -> AbstractContextManager[Connection]:
        return self._guarded(None)

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        with self._guarded("BEGIN IMMEDIATE") as connection:
            yield connection
        if self._claim is not None:
            self._wait_for_locks(_SERVER_WAITS)
        self._make_sure_it_is_there()

    def snapshot(self) -> AbstractContextManager[Connection]:
        return self._transaction("BEGIN")

    @contextmanager
    def building(self) -> Iterator[Connection]:
        assert self._connection is not None
        # SQLite alters a table by dropping it, which would cascade to every entry.
        raw = driver(self._connection)
        raw.execute("PRAGMA foreign_keys = OFF")
        try:
            with self._transaction("BEGIN IMMEDIATE") as connection:
                yield connection
        finally:
            raw.execute("PRAGMA foreign_keys = ON")

    def _serve(self, *, may_be_empty: bool) -> None:
        if not self.path.is_file():
            raise faults.unreadable(self.where)
        self._claim = claim = Claim(self.path)
        stale = has_wal(self.path) and not claim.uses_wal()
        revision = examine(self.path, self.where, with_wal=not stale)
        if revision is None and not may_be_empty:
            raise faults.absent(self.where)
        if stale:
            # An earlier file of this name left it. SQLite would mix it into this one.
            beside(self.path, "-wal").replace(self._dated("-wal.stale"))
        connection = self._connect("mode=rw", _SERVER_WAITS)
        if revision not in (None, latest_revision()):
            backup = beside(self.path, f".backup-{revision}")
            with drafted(backup) as draft:
                copy_pages(connection, draft)
            logger.warning("Upgrading the database. It is kept as it was in %s", backup)
        (mode,) = driver(connection).execute("PRAGMA journal_mode = WAL").fetchone()
        if mode != "wal":
            raise sqlite3.NotSupportedError("its disk does not allow a write-ahead log")
        with self.building():
            if revision_of(connection, self.where) != latest_revision():
                migrate(connection)
        claim.settle()

    def _dated(self, ending: str) -> Path:
        return beside(self.path, f"{ending}-{time.strftime('%Y%m%d-%H%M%S')}")

    def _connect(self, how: str, patience: int) -> Connection:
        self._connection, self._patience = connect(self.path, how), 0
        self._wait_for_locks(patience)
        driver(self._connection).executescript(_SETTINGS)
        return self._connection

    def _wait_for_locks(self, milliseconds: int) -> None:
        if self._connection is not None and milliseconds != self._patience:
            driver(self._connection).execute(f"PRAGMA busy_timeout = {milliseconds}")
            self._patience = milliseconds

    @contextmanager
    def _explaining(self) -> Iterator[None]:
        try:
            yield
        except ERRORS as error:
            raise faults.unusable(self.where, error) from None

    @contextmanager
    def _transaction(self, begin: str | None) -> Iterator[Connection]:
        if self._connection is None:
            raise faults.out_of_reach()
        raw = driver(self._connection)
        try:
            with self._connection.begin():
                if begin is not None:
                    raw.execute(begin)
                yield self._connection
        except ERRORS:
            if raw.in_transaction:  # SQLAlchemy does not roll back after a failed commit.
                raw.rollback()
            raise

    @contextmanager
    def _guarded(self, begin: str | None) -> Iterator[Connection]:
        if self._lost:
            self._find_again()
        self._make_sure_it_is_there()
        try:
            with self._transaction(begin) as connection:
                yield connection
        except ERRORS as error:
            outage = _OUTAGES.get(result_code(error))
            if outage is None:
                raise
            if outage is faults.locked and self._claim is not None:
                self._wait_for_locks(_LOCKED_OUT_WAITS)
            raise outage() from error

    def _make_sure_it_is_there(self) -> None:
        if self._claim is not None and not self._claim.holds():
            self.close()
            self._lost = True
            raise faults.vanished()

    def _find_again(self) -> None:
        try:
            self._serve(may_be_empty=False)
        except (ViudaError, *ERRORS) as error:
            self._let_go()
            raise faults.vanished() from error
        self._lost = False

    def _save_what_is_left(self, claim: Claim, connection: Connection) -> None:
        with suppress(*ERRORS):
            if not claim.uses_wal():
                # Closing would otherwise write our last pages into whatever was copied over it.
                os.truncate(beside(self.path, "-wal"), 0)
                return
            # The file is then whole wherever it went, and leaves nothing behind for its successor.
            driver(connection).execute("PRAGMA wal_checkpoint(TRUNCATE)")
        if claim.deleted():
            rescued = self._dated(".rescued")
            with suppress(*ERRORS):
                with drafted(rescued) as draft:
                    copy_pages(connection, draft)
                logger.warning("The database was deleted. All that it held is in %s", rescued)

    def _let_go(self) -> None:
        connection, claim = self._connection, self._claim
        self._connection = self._claim = None
        if connection is not None:
            with suppress(*ERRORS):
                connection.close()
        if claim is not None:
            claim.release()

"""A SQLite file, served by one process."""

import os
import sqlite3
import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from datetime import datetime
from pathlib import Path

from sqlalchemy import Connection

from viuda.errors import ViudaError
from viuda.languages import Text, _
from viuda.store import faults
from viuda.store.migrating import latest_revision, migrate, revision_of
from viuda.store.queries import count
from viuda.store.sqlite.backups import Backups
from viuda.store.sqlite.claim import Claim
from viuda.store.sqlite.files import (
    ERRORS,
    HEADER_BYTES,
    beside,
    commits_of,
    connect,
    connect_to_read,
    copy_pages,
    dated,
    drafted,
    driver,
    examine,
    has_wal,
    result_code,
    uses_wal,
)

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
_DAMAGE = ("database_damaged", "not_a_database")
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
    """One thread at a time may use it, and another may keep its backups meanwhile."""

    notices = None

    def __init__(self, path: Path) -> None:
        self.path = path
        self.where = str(path)
        self._connection: Connection | None = None
        self._claim: Claim | None = None
        self._lost = False
        self._damaged = False
        self._patience = 0
        self._commits = 0
        self._told: Text | None = None
        # Held while the claim is given up or taken, and while the other thread relies on it.
        self._claiming = threading.RLock()
        self.backups = Backups(beside(path, ".backups"))
        self.on_close: Callable[[], None] = lambda: None

    def open_to_serve(self) -> None:
        with self._explaining():
            self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            if not (self.path.exists() and self.path.stat().st_size):
                if backup := self.backups.newest_sound():
                    raise faults.emptied(self.where, backup.path)
                self.path.touch(mode=0o600)
            self._serve(at_start=True)

    def open_as_guest(self) -> None:
        with self._explaining():
            if not self.path.is_file():
                raise faults.absent(self.where)
            had_wal = has_wal(self.path)
            with self.path.open("rb") as file:
                stale = had_wal and not uses_wal(file.read(HEADER_BYTES))
            if examine(self.path, self.where, with_wal=not stale) is None:
                raise faults.absent(self.where)
            # Only a server, which holds the lock, may set a stale write-ahead log aside. On a
            # read-only disk, SQLite could not make a new one.
            as_it_is = stale or not (had_wal or os.access(self.path.parent, os.W_OK))
            connection = self._connect("immutable=1" if as_it_is else "mode=rw", _GUEST_WAITS)
            # Before SQLite 3.51.3, a checkpoint that races another program's can lose a commit.
            driver(connection).execute("PRAGMA wal_autocheckpoint = 0")

    def close(self) -> None:
        with self._claiming:
            if self._connection is not None and self._held():
                # First, since Windows gives a closed window only five seconds.
                with suppress(*ERRORS):
                    driver(self._connection).execute("PRAGMA wal_checkpoint(TRUNCATE)")
                self.on_close()
            self._give_up()
            self._lost = False

    def renew_backup(self) -> None:
        """If anything has changed since the last. It reads one moment, and holds no writer up."""
        with self._claiming:
            if self._damaged or not self._held():
                return
            now, newest = datetime.now(), self.backups.newest_sound()
            with connect_to_read(self.path, with_wal=True) as reader:
                reader.exec_driver_sql("BEGIN")
                changed = commits_of(reader) != newest.commits if newest else count(reader)
                if changed:
                    newest = self.backups.add(reader, now)
            if newest:
                self.backups.thin_out(newest, now.date())

    def written_by_others(self) -> bool:
        with self._claiming:
            return self._claim is not None and self._claim.written_by_others()

    def look_for_damage(self) -> None:
        """Play stops on a damaged file, since whatever was played on it would be lost."""
        with self._claiming:
            if self._damaged or not self._held():
                return
            try:
                with self._explaining():
                    examine(self.path, self.where, with_wal=True)
            except ViudaError as error:
                if error.code in _DAMAGE and self._held():
                    self._damaged = True
                    faults.tell_operator(error.text)

    def reading(self) -> AbstractContextManager[Connection]:
        return self._guarded(None)

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        with self._guarded("BEGIN IMMEDIATE") as connection:
            yield connection
            commits = commits_of(connection) + 1
            driver(connection).execute(f"PRAGMA user_version = {commits}")
        if self._claim is not None:
            self._wait_for_locks(_SERVER_WAITS)
        self._make_sure_it_is_there()
        self._commits = commits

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

    def _serve(self, *, at_start: bool) -> None:
        if not self.path.is_file():
            raise faults.unreadable(self.where)
        self._claim = claim = Claim(self.path)
        was_served = uses_wal(claim.header())
        stale = has_wal(self.path) and not was_served
        revision = examine(self.path, self.where, with_wal=not stale)
        if revision is None and not at_start:
            raise faults.absent(self.where)
        with connect_to_read(self.path, with_wal=not stale) as reader:
            commits = commits_of(reader)
        later = self.backups.newest_sound(since=commits + 1)
        # Whoever starts a server on a backup, or comes from an older release, means to go back.
        meant = at_start and not (was_served and revision == latest_revision())
        if commits < self._commits or (later and not meant):
            raise faults.older(self.where, later.path if later else None)
        self.backups.set_aside(after=commits)
        if stale:
            # An earlier file of this name left it. SQLite would mix it into this one.
            beside(self.path, "-wal").replace(dated(self.path, "-wal.stale"))
        connection = self._connect("mode=rw", _SERVER_WAITS)
        if revision not in (None, latest_revision()):
            backup = beside(self.path, f".backup-{revision}")
            with drafted(backup) as draft:
                copy_pages(connection, draft)
            text = _("Upgrading the database. It is kept as it was in {file}", file=backup)
            faults.tell_operator(text)
        (mode,) = driver(connection).execute("PRAGMA journal_mode = WAL").fetchone()
        if mode != "wal":
            raise sqlite3.NotSupportedError("its disk does not allow a write-ahead log")
        with self.building():
            if revision_of(connection, self.where) != latest_revision():
                migrate(connection)
        claim.settle()
        self._commits, self._damaged = commits, False

    def _held(self) -> bool:
        return self._claim is not None and self._claim.settled and self._claim.holds()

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
        except ViudaError as error:
            if error.code in _DAMAGE and (backup := self.backups.newest_sound()):
                raise faults.RestorableError(
                    error.code, error.text, self.where, backup.path
                ) from None
            raise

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
        if self._damaged:
            raise faults.stopped_by_damage()
        try:
            with self._transaction(begin) as connection:
                yield connection
        except ERRORS as error:
            if result_code(error) == sqlite3.SQLITE_CORRUPT:
                self.look_for_damage()
            if self._damaged:
                raise faults.stopped_by_damage() from error
            outage = _OUTAGES.get(result_code(error))
            if outage is None:
                raise
            if outage is faults.locked and self._claim is not None:
                self._wait_for_locks(_LOCKED_OUT_WAITS)
            raise outage() from error

    def _make_sure_it_is_there(self) -> None:
        if self._claim is not None and not self._claim.holds():
            self._give_up()
            self._lost = True
            raise faults.vanished()

    def _find_again(self) -> None:
        with self._claiming:
            try:
                with self._explaining():
                    self._serve(at_start=False)
            except ViudaError as error:
                self._let_go()
                if error.code in ("database_older", *_DAMAGE) and error.text != self._told:
                    self._told = error.text
                    faults.tell_operator(error.text)
                raise faults.vanished() from error
            self._lost, self._told = False, None

    def _give_up(self) -> None:
        with self._claiming:
            claim, connection = self._claim, self._connection
            if claim is not None and connection is not None and claim.settled and not claim.holds():
                self._save_what_is_left(claim, connection)
            self._let_go()

    def _save_what_is_left(self, claim: Claim, connection: Connection) -> None:
        with suppress(*ERRORS):
            if claim.overwritten():
                # Closing would otherwise write our last pages into whatever was copied over it.
                os.truncate(beside(self.path, "-wal"), 0)
                return
            # The file is then whole wherever it went, and leaves nothing behind for its successor.
            driver(connection).execute("PRAGMA wal_checkpoint(TRUNCATE)")
        if claim.deleted():
            rescued = dated(self.path, ".rescued")
            with suppress(*ERRORS):
                with drafted(rescued) as draft:
                    copy_pages(connection, draft)
                text = _(
                    "The database was deleted or replaced. All that it held is in {file}",
                    file=rescued,
                )
                faults.tell_operator(text)
        # So that a restart, too, knows an older file for what it is.
        with suppress(ViudaError, *ERRORS):
            self.backups.add(connection, datetime.now())

    def _let_go(self) -> None:
        connection, claim = self._connection, self._claim
        self._connection = self._claim = None
        if connection is not None:
            with suppress(*ERRORS):
                connection.close()
        if claim is not None:
            claim.release()

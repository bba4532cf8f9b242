"""SQLite files on disk: connecting to one, examining one and copying one."""

import os
import sqlite3
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from urllib.parse import quote

from sqlalchemy import Connection, NullPool, create_engine
from sqlalchemy.exc import DBAPIError

from viuda.store import faults
from viuda.store.migrating import revision_of

ERRORS = (OSError, sqlite3.Error, DBAPIError)
HEADER_BYTES = 64
_PAGES_AT_ONCE = 1000
_MAGIC = b"SQLite format 3\0"


def beside(path: Path, ending: str) -> Path:
    return path.with_name(path.name + ending)


def dated(path: Path, ending: str) -> Path:
    """A name beside the file that nothing has yet."""
    found = beside(path, f"{ending}-{time.strftime('%Y%m%d-%H%M%S')}")
    while found.exists():
        found = beside(found, "+")
    return found


def has_wal(path: Path) -> bool:
    """Whether a write-ahead log with anything in it lies beside the file."""
    try:
        return beside(path, "-wal").stat().st_size > 0
    except FileNotFoundError:
        return False


def uses_wal(header: bytes) -> bool:
    """A served file does. A backup does not, so it is whole without any other file."""
    return header.startswith(_MAGIC) and header[18:19] == b"\2"


def commits_in(header: bytes) -> int:
    """Every commit counts itself in SQLite's `user_version`, so of two copies one is the later."""
    return max(int.from_bytes(header[60:64], signed=True), 0)


def commits_of(connection: Connection) -> int:
    return max(_pragma(connection, "user_version"), 0)


def size_of(connection: Connection) -> int:
    return _pragma(connection, "page_count") * _pragma(connection, "page_size")


def _pragma(connection: Connection, name: str) -> int:
    return int(driver(connection).execute(f"PRAGMA {name}").fetchone()[0])


def result_code(error: BaseException) -> int:
    code: int = getattr(getattr(error, "orig", error), "sqlite_errorcode", 0)
    return code & 0xFF


def connect(path: Path, how: str = "mode=rw") -> Connection:
    """Never creates the file. Transactions are begun by hand, so they can hold schema changes."""
    uri = f"file://{quote(os.fsencode('/' + path.as_posix().removeprefix('/')), '/:')}?{how}"
    return create_engine(
        "sqlite://",
        creator=lambda: sqlite3.connect(
            uri, uri=True, isolation_level=None, check_same_thread=False
        ),
        poolclass=NullPool,
        hide_parameters=True,  # They hold cards.
    ).connect()


def connect_to_read(path: Path, *, with_wal: bool) -> Connection:
    # A merely read-only connection would leave a new write-ahead log behind.
    return connect(path, "mode=ro" if with_wal and beside(path, "-wal").exists() else "immutable=1")


def driver(connection: Connection) -> sqlite3.Connection:
    raw = connection.connection.driver_connection
    assert isinstance(raw, sqlite3.Connection)
    return raw


def examine(path: Path, where: str, *, with_wal: bool) -> str | None:
    """Read every page without changing a byte, and give the revision, or None if it is empty."""
    try:
        with connect_to_read(path, with_wal=with_wal) as connection:
            connection.exec_driver_sql("BEGIN")
            revision = revision_of(connection, where)
            if connection.exec_driver_sql("PRAGMA quick_check(1)").scalar() != "ok":
                raise faults.damaged(where)
            # SQLite reads what is missing of a last page as zeros.
            if revision and path.stat().st_size % _pragma(connection, "page_size"):
                raise faults.damaged(where)
    except UnicodeDecodeError:  # SQLite's complaint quotes the damaged bytes.
        raise faults.damaged(where) from None
    except ERRORS as error:
        if result_code(error) == sqlite3.SQLITE_CORRUPT:
            raise faults.damaged(where) from None
        if result_code(error) == sqlite3.SQLITE_NOTADB:
            raise faults.unreadable(where) from None
        raise faults.unusable(where, error) from None
    # SQLite takes a file of one byte for an empty one.
    if path.stat().st_size == 1:
        raise faults.unreadable(where)
    return revision


@contextmanager
def drafted(path: Path) -> Iterator[Path]:
    """A new private file, which takes this name only when it is complete and on disk."""
    handle, name = tempfile.mkstemp(prefix=f"{path.name}.", suffix=".part", dir=path.parent)
    os.close(handle)
    draft = Path(name)
    try:
        yield draft
        with draft.open("rb+") as written:
            os.fsync(written.fileno())
        draft.replace(path)
        _sync_folder(path.parent)
    finally:
        for ending in ("", "-journal", "-wal", "-shm"):
            beside(draft, ending).unlink(missing_ok=True)


def copy_pages(source: Connection, path: Path) -> None:
    """Copy one moment of an open database into one self-contained file."""
    with path.open("rb+") as file, closing(sqlite3.connect(path)) as copy:
        # A move's commit would wait behind the whole copy, if that went to the disk all at once.
        driver(source).backup(copy, pages=_PAGES_AT_ONCE, progress=lambda *_: os.fsync(file))
        copy.execute("PRAGMA journal_mode = DELETE")


def _sync_folder(folder: Path) -> None:
    if os.name == "posix":
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)

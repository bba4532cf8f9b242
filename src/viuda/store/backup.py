"""Copying one moment of a database, live or not, into a new one of either kind."""

import time
from contextlib import closing
from pathlib import Path

from sqlalchemy import Connection, MetaData, insert, select

from viuda.store import faults, queries
from viuda.store.address import as_guest, database_at
from viuda.store.migrating import migrate, revision_of
from viuda.store.sqlite.database import SqliteFile
from viuda.store.sqlite.files import ERRORS, beside, connect, copy_pages, drafted, has_wal

_ROWS_AT_ONCE = 500


def back_up(db: str | None, destination: str) -> tuple[str, int, int]:
    """Say where the copy went, and with how many tables and clubs. A folder gets a dated file."""
    with (
        closing(database_at(destination)) as copy,
        as_guest(db) as source,
        source.snapshot() as original,
    ):
        revision = revision_of(original, source.where)
        assert revision is not None
        counts = queries.count(original, ~queries.IS_CLUB), queries.count(original, queries.IS_CLUB)
        if isinstance(copy, SqliteFile):
            folder = destination.endswith(("/", "\\"))
            return str(_into_file(original, revision, copy.path, folder)), *counts
        with copy.building() as connection:
            if revision_of(connection, copy.where) is not None:
                raise faults.taken(copy.where)
            _copy_rows(original, revision, connection)
        return copy.where, *counts


def _into_file(original: Connection, revision: str, path: Path, folder: bool) -> Path:
    try:
        if folder or path.is_dir():
            path /= time.strftime("viuda-%Y%m%d-%H%M%S.sqlite")
        _require_free(path)
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with drafted(path) as draft:
            if original.dialect.name == "sqlite":
                copy_pages(original, draft)
            else:
                with connect(draft) as connection, connection.begin():
                    connection.exec_driver_sql("BEGIN")
                    _copy_rows(original, revision, connection)
            _require_free(path)
    except ERRORS as error:
        raise faults.unusable(str(path), error) from None
    return path


def _require_free(path: Path) -> None:
    if path.exists():
        raise faults.taken(str(path))
    if has_wal(path):
        raise faults.taken(str(beside(path, "-wal")))


def _copy_rows(original: Connection, revision: str, copy: Connection) -> None:
    """The copy has the original's revision, and is migrated when it is first served."""
    migrate(copy, revision)
    schema = MetaData()
    schema.reflect(copy, only=lambda name, _schema: name != "alembic_version")
    for table in schema.sorted_tables:
        with original.execute(select(table).execution_options(yield_per=_ROWS_AT_ONCE)) as found:
            for rows in found.mappings().partitions():
                copy.execute(insert(table), [dict(row) for row in rows])

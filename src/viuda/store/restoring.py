"""Putting a backup in a SQLite database's place, and working out what that changes."""

from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import func, select

from viuda.club.model.club import Club
from viuda.errors import ViudaError
from viuda.languages import _
from viuda.room.runtime.log import CLUB, DamagedTableError
from viuda.store import faults, queries
from viuda.store.address import as_guest, database_at
from viuda.store.clubs import all_clubs
from viuda.store.schema import card_tables
from viuda.store.sqlite.backups import Backups
from viuda.store.sqlite.claim import lock_on
from viuda.store.sqlite.database import SqliteFile
from viuda.store.sqlite.files import ERRORS, beside, copy_pages, dated, drafted


class Contents(NamedTuple):
    """`ends` has the number of the last entry of each table and club."""

    ends: dict[str, int]
    clubs: dict[str, Club]
    last_change: float | None

    @property
    def tables(self) -> set[str]:
        return {key for key in self.ends if not key.startswith(CLUB)}


class Restored(NamedTuple):
    """`before` is None if what was there could not be read, and `kept` if nothing was."""

    backup: Path
    database: Path
    kept: Path | None
    before: Contents | None
    after: Contents


def restore(db: str | None, backup: str | None) -> Restored:
    """`backup` is a file or a folder of backups. By default, the database's own folder."""
    database = _file_at(db)
    path = database.path
    source = _file_at(backup).path if backup is not None else database.backups.folder
    try:
        if backup is None or source.is_dir():
            if not (newest := Backups(source).newest_sound()):
                text = _(
                    "There is no sound backup in {folder}. Name the file to restore.", folder=source
                )
                raise ViudaError("no_backup", text)
            source = newest.path
        after = _checked(source)
        if path.is_dir():
            raise faults.unreadable(database.where)
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with lock_on(path), drafted(path) as draft:
            with as_guest(str(source)) as original, original.snapshot() as connection:
                copy_pages(connection, draft)
            before = None
            with suppress(ViudaError, *ERRORS):
                before = _contents(path)
            kept = _move_aside(path)
    except ERRORS as error:
        raise faults.unusable(database.where, error) from None
    return Restored(source, path, kept, before, after)


def _file_at(address: str | None) -> SqliteFile:
    with closing(database_at(address)) as database:
        if not isinstance(database, SqliteFile):
            text = _(
                "viuda restore is for SQLite files. "
                "To fill an empty PostgreSQL database, run: {command}",
                command="viuda backup postgresql://… --db BACKUP",
            )
            raise ViudaError("not_a_file", text)
        return database


def _checked(backup: Path) -> Contents:
    if not backup.exists():
        raise ViudaError("no_backup", _("There is no backup at {backup}.", backup=backup))
    try:
        return _contents(backup)
    except ViudaError as error:
        if error.code in ("database_too_new", "database_unusable"):
            raise
        text = _(
            "{backup} is empty, damaged or not a Viuda backup, so nothing was restored.",
            backup=backup,
        )
        raise ViudaError("bad_backup", text) from None


def _contents(path: Path) -> Contents:
    with as_guest(str(path)) as database, database.snapshot() as connection:
        there = queries.IS_THERE
        ends = connection.execute(select(card_tables.c.id, card_tables.c.sequence).where(there))
        last = connection.scalar(select(func.max(card_tables.c.at)).where(there))
        found = {row.id: row.sequence for row in ends}
    clubs = {}
    # One club that cannot be read must not keep everything else from being restored.
    with suppress(DamagedTableError):
        clubs = {CLUB + club.id: club for club in all_clubs(str(path))}
    return Contents(found, clubs, last)


def _move_aside(path: Path) -> Path | None:
    """With its write-ahead log, which holds its last moves and would corrupt its successor."""
    kept = dated(path, ".replaced")
    for ending in ("", "-wal"):
        with suppress(FileNotFoundError):
            beside(path, ending).rename(beside(kept, ending))
    beside(path, "-shm").unlink(missing_ok=True)
    return kept if kept.exists() else None

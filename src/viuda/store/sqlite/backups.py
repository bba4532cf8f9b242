"""The folder of backups beside a database: adding one, finding the best, and thinning them out."""

import errno
import os
import shutil
from collections.abc import Hashable
from contextlib import suppress
from datetime import date, datetime
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import Connection

from viuda.errors import ViudaError
from viuda.store.sqlite.files import (
    HEADER_BYTES,
    commits_in,
    commits_of,
    copy_pages,
    drafted,
    examine,
    size_of,
)

DAILY_DAYS, WEEKLY_DAYS, MONTHLY_DAYS = 14, 90, 365
MOST_BYTES = 10**9
# What a backup must leave free on the disk, for play to go on.
SPARE_BYTES = 50 * 10**6

_STAMP = "%Y-%m-%d-%H%M%S"
_USUAL, _SET_ASIDE = ".sqlite", ".before-restore.sqlite"


class Backup(NamedTuple):
    """They sort by their commits, which a wrong clock cannot put out of order."""

    commits: int
    made: datetime
    path: Path


class Backups:
    """A file of any other name in the folder is left alone."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def newest_sound(self, since: int = 0) -> Backup | None:
        """Among those with at least so many commits."""
        for backup in self._listed(_USUAL):
            with suppress(ViudaError, OSError):
                if backup.commits >= since and examine(backup.path, "", with_wal=False):
                    return backup
        return None

    def add(self, source: Connection, now: datetime) -> Backup:
        """The day's earlier backup goes only once this one is checked and on the disk."""
        self.folder.mkdir(mode=0o700, exist_ok=True)
        for unfinished in self.folder.glob(f"*{_USUAL}.*.part*"):
            unfinished.unlink()
        if shutil.disk_usage(self.folder).free < size_of(source) + SPARE_BYTES:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        path = self.folder / f"{now:{_STAMP}}{_USUAL}"
        with drafted(path) as draft:
            copy_pages(source, draft)
            examine(draft, str(path), with_wal=False)
        for backup in self._listed(_USUAL):
            if backup.made.date() == now.date() and backup.path != path:
                backup.path.unlink()
        return Backup(commits_of(source), now, path)

    def set_aside(self, after: int) -> None:
        """Those that a restored database is behind must neither count as newest nor be renewed."""
        for backup in self._listed(_USUAL):
            if backup.commits > after:
                backup.path.replace(backup.path.with_suffix(_SET_ASIDE))

    def thin_out(self, newest: Backup, today: date) -> None:
        """The newest always stays, and the one before it is not given up for its size."""
        listed = self._listed(_USUAL) + self._listed(_SET_ASIDE)
        others = [each for each in listed if each.path != newest.path]
        filled: set[Hashable] = set()
        size = newest.path.stat().st_size
        for backup in sorted(others, key=lambda each: each.made, reverse=True):
            place, with_it = _place(backup, today), size + backup.path.stat().st_size
            if place is None or place in filled or (filled and with_it > MOST_BYTES):
                backup.path.unlink()
            else:
                filled.add(place)
                size = with_it

    def _listed(self, ending: str) -> list[Backup]:
        found = []
        for path in self.folder.glob(f"*{ending}"):
            with suppress(ValueError, OSError):
                made = datetime.strptime(path.name, _STAMP + ending)
                with path.open("rb") as file:
                    found.append(Backup(commits_in(file.read(HEADER_BYTES)), made, path))
        return sorted(found, reverse=True)


def _place(backup: Backup, today: date) -> Hashable | None:
    """One backup is kept for each place, and none that has no place."""
    made = backup.made
    age = (today - made.date()).days
    if age <= DAILY_DAYS:
        return backup.path
    if age <= WEEKLY_DAYS:
        return f"{made:%G week %V}"
    return f"{made:%Y-%m}" if age <= MONTHLY_DAYS else None

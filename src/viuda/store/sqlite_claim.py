"""One server's hold on a SQLite file, and noticing when the file is no longer the one held."""

import os
from contextlib import suppress
from io import FileIO
from pathlib import Path

from filelock import FileLock, Timeout

from viuda.store import faults
from viuda.store.sqlite_files import HEADER_BYTES, beside, uses_wal

_ENDINGS = ("", "-wal", "-shm", ".lock")


class Claim:
    """The operating system holds the lock, so it ends with the process, however that ends."""

    def __init__(self, path: Path) -> None:
        self._paths = [beside(path, ending) for ending in _ENDINGS]
        self._identities: list[tuple[int, int] | None] = []
        self._lock = FileLock(beside(path, ".lock"), mode=0o600, thread_local=False)
        try:
            self._lock.acquire(timeout=0)
        except Timeout:
            raise faults.in_use(str(path)) from None
        try:
            # Closing any handle on a file drops SQLite's locks on it, so this one stays open.
            self._file = FileIO(path)
        except OSError:
            self._lock.release()
            raise
        self._opened = _identity(path)

    def release(self) -> None:
        self._file.close()
        self._lock.release()

    def settle(self) -> None:
        """Make the files private and remember them, once SQLite has them all open."""
        for path in self._paths:
            with suppress(OSError):  # Somebody else's file, or a disk that has no permissions.
                path.chmod(path.stat().st_mode & 0o700)
        self._identities = [self._opened, *map(_identity, self._paths[1:])]

    @property
    def settled(self) -> bool:
        return bool(self._identities)

    def holds(self) -> bool:
        """Whether a commit goes where the next start will look for it."""
        return list(map(_identity, self._paths)) == self._identities and self.uses_wal()

    def uses_wal(self) -> bool:
        """Once served, a file that says no has had a backup or something else copied over it."""
        self._file.seek(0)
        return uses_wal(self._file.read(HEADER_BYTES))

    def deleted(self) -> bool:
        return os.fstat(self._file.fileno()).st_nlink == 0


def _identity(path: Path) -> tuple[int, int] | None:
    try:
        found = path.stat()
    except OSError:
        return None
    return found.st_dev, found.st_ino

"""One server's hold on a SQLite file, and noticing when the file is no longer the one held."""

import os
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from io import FileIO
from pathlib import Path

from filelock import FileLock, Timeout

from viuda.errors import ViudaError
from viuda.languages import _
from viuda.store.sqlite.files import HEADER_BYTES, beside, commits_in, uses_wal

_ENDINGS = ("", "-wal", "-shm", ".lock")


@contextmanager
def lock_on(path: Path) -> Iterator[None]:
    """The operating system holds the lock, so it ends with the process, however that ends."""
    lock = FileLock(beside(path, ".lock"), mode=0o600, thread_local=False)
    try:
        held = lock.acquire(timeout=0)
    except Timeout:
        text = _(
            "Another Viuda server is using {database}. Stop it, or name another file with --db.",
            database=path,
        )
        raise ViudaError("database_in_use", text) from None
    with held:
        yield


class Claim:
    def __init__(self, path: Path) -> None:
        self._paths = [beside(path, ending) for ending in _ENDINGS]
        self._identities: list[tuple[int, int] | None] = []
        self._reading = threading.RLock()
        self._commits_in_file = 0
        with ExitStack() as held:
            held.enter_context(lock_on(path))
            # Closing any handle on a file drops SQLite's locks on it, so this one stays open.
            self._file = held.enter_context(FileIO(path))
            self.release = held.pop_all().close
        self._opened = _identity(path)
        self._last_seen = (0, 0)

    def settle(self) -> None:
        """Make the files private and remember them, once SQLite has them all open."""
        for path in self._paths:
            with suppress(OSError):  # Somebody else's file, or a disk that has no permissions.
                path.chmod(path.stat().st_mode & 0o700)
        self._identities = [self._opened, *map(_identity, self._paths[1:])]
        self.written_by_others()

    @property
    def settled(self) -> bool:
        return bool(self._identities)

    def holds(self) -> bool:
        """Whether a commit goes where the next start will look for it."""
        return list(map(_identity, self._paths)) == self._identities and not self.overwritten()

    def overwritten(self) -> bool:
        """Whether a backup, an older copy or something else has been copied into the file."""
        with self._reading:
            header = self.header()
            if not uses_wal(header) or commits_in(header) < self._commits_in_file:
                return True
            self._commits_in_file = commits_in(header)
            return False

    def written_by_others(self) -> bool:
        """Whether the file has changed since this was last asked, and gained no commit by it."""
        was = self._last_seen
        self._last_seen = os.fstat(self._file.fileno()).st_mtime_ns, commits_in(self.header())
        return self._last_seen[0] != was[0] and self._last_seen[1] == was[1]

    def header(self) -> bytes:
        with self._reading:
            self._file.seek(0)
            return self._file.read(HEADER_BYTES)

    def deleted(self) -> bool:
        return os.fstat(self._file.fileno()).st_nlink == 0


def _identity(path: Path) -> tuple[int, int] | None:
    try:
        found = path.stat()
    except OSError:
        return None
    return found.st_dev, found.st_ino

"""Keeping hands in a new file as they are played."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from os import PathLike
from pathlib import Path

from viuda.errors import MalformedError
from viuda.languages import _
from viuda.records.files import numbered
from viuda.records.record import Record

Keep = Callable[[Record], object]


@contextmanager
def saving(name: str | PathLike[str]) -> Iterator[Keep]:
    """Gives a function that adds a hand to this `.phhs` file. It never overwrites one."""
    path, numbers = Path(name), count(1)
    with _writing(path):
        if path.is_file() and path.stat().st_size:
            text = _("{file} already exists. Choose a new name, so that it is kept.", file=path)
            raise MalformedError("file_exists", text)
        file = path.open("w", encoding="utf-8", errors="replace")

    def keep(record: Record) -> None:
        with _writing(path):
            print(numbered(record, next(numbers)), file=file, flush=True)

    try:
        yield keep
    finally:
        # All that closing could fail to write is what `keep` has already failed to.
        with suppress(OSError):
            file.close()


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        text = _("{file} cannot be written: {why}.", file=path, why=error.strerror)
        raise MalformedError("unwritable_file", text) from None

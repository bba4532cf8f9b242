"""Reading `--db`: which database does it name?"""

import re
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from urllib.parse import unquote

from platformdirs import user_data_path

from viuda.errors import require_extra
from viuda.store import faults
from viuda.store.database import Database
from viuda.store.sqlite.database import SqliteFile

_URL = re.compile(r"([a-z][a-z0-9]+)(?:\+\w+)?://(.*)", re.IGNORECASE | re.DOTALL)
# A mistyped address must not become a file with a password in its name.
_NO_PATH = re.compile(r"\0|://|password\s*=|^\w\w+:.*@|^\s*(:memory:)?\s*$")


def database_at(db: str | None) -> Database:
    """The database at a path or URL. Nothing is opened yet."""
    if db is None:
        return SqliteFile(user_data_path("viuda", appauthor=False) / "viuda.sqlite")
    url = _URL.fullmatch(db.strip())
    if url is None:
        return _file(db)
    kind, rest = url[1].lower(), url[2]
    if kind == "sqlite" and rest.startswith("/"):
        return _file(unquote(rest[1:].partition("?")[0]))
    if kind in ("postgresql", "postgres"):
        require_extra("postgres", "psycopg")
        from viuda.store.postgres import Postgres

        return Postgres(rest)
    raise faults.bad_address()


@contextmanager
def as_guest(db: str | None) -> Iterator[Database]:
    """That database as it is, whether a server is running or not."""
    with closing(database_at(db)) as database:
        database.open_as_guest()
        yield database


def _file(path: str) -> SqliteFile:
    if _NO_PATH.search(path):
        raise faults.bad_address()
    try:
        return SqliteFile(Path(path).expanduser().resolve())
    except (OSError, RuntimeError) as error:  # An unknown ~user, or a loop of links.
        raise faults.unusable(path, error) from None

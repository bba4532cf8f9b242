"""Reading `--db`: which database does it name?"""

import re
from pathlib import Path
from urllib.parse import unquote

from platformdirs import user_data_path

from viuda.errors import MalformedError
from viuda.languages import _
from viuda.store.database import Database
from viuda.store.sqlite import SqliteFile

_URL = re.compile(r"([a-z][a-z0-9]+)(?:\+\w+)?://(.*)", re.IGNORECASE | re.DOTALL)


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
    raise _unreadable()


def _file(path: str) -> SqliteFile:
    # A mistyped URL must not become a file with a password in its name.
    if path.strip() in ("", ":memory:") or re.search(r"\0|password=|^\w\w+:.*@", path):
        raise _unreadable()
    return SqliteFile(Path(path))


def _unreadable() -> MalformedError:
    return MalformedError(
        "bad_database_address",
        _(
            "A database is named by the path of a file, or by an address such as {example}.",
            example="postgresql://user:password@host/name",
        ),
    )

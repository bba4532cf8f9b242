"""The room's log, kept in SQLite or PostgreSQL."""

from viuda.store.address import database_at
from viuda.store.log import SqlLog

__all__ = ["SqlLog", "open_log"]


def open_log(db: str | None) -> SqlLog:
    """Create, check and migrate the database at a path or URL, or the user's own for None."""
    database = database_at(db)
    try:
        database.open_to_serve()
    except BaseException:
        database.close()
        raise
    return SqlLog(database)

"""The outages and errors of a database that several parts of the store raise.

Players read the outages, so those name no path or host. The others are for whoever runs Viuda.
"""

import logging
from pathlib import Path

from viuda.errors import MalformedError, ViudaError
from viuda.languages import Text, _, terminal_language
from viuda.room.runtime.log import UnavailableError


class RestorableError(ViudaError):
    """A database that cannot be served, and the backup that could take its place."""

    def __init__(self, code: str, fault: Text, where: str, backup: Path) -> None:
        text = _(
            "{fault} The newest sound backup is {backup}. "
            "To put it in place, stop Viuda and run: {command}",
            fault=fault,
            backup=backup,
            command=f'viuda restore --db "{where}"',
        )
        super().__init__(code, text)
        self.fault, self.backup = fault, backup


def tell_operator(text: Text) -> None:
    logging.getLogger("viuda.store").warning("%s", text.say(terminal_language()))


def disk_full() -> UnavailableError:
    return UnavailableError(
        "disk_full",
        _("The server's disk is full or cannot be written. Play goes on once that is put right."),
    )


def locked() -> UnavailableError:
    return UnavailableError(
        "database_locked", _("Another program has locked the database. Try again in a moment.")
    )


def vanished() -> UnavailableError:
    return UnavailableError(
        "database_missing",
        _("The database file has been moved, replaced or deleted. Play goes on once it is back."),
    )


def stopped_by_damage() -> UnavailableError:
    return UnavailableError(
        "database_damaged",
        _("The database is damaged. Whoever runs Viuda can start it again and restore a backup."),
    )


def out_of_reach() -> UnavailableError:
    return UnavailableError(
        "database_unavailable",
        _("The server cannot use its database just now. Try again in a moment."),
    )


def bad_address() -> MalformedError:
    return MalformedError(
        "bad_database_address",
        _(
            "A database is named by the path of a file, or by an address such as {example}.",
            example="postgresql://user:password@host/name",
        ),
    )


def damaged(where: str) -> ViudaError:
    return ViudaError(
        "database_damaged",
        _(
            "{database} is damaged, and has been left as it is. "
            "Use a backup, or start afresh with another --db.",
            database=where,
        ),
    )


def unreadable(where: str) -> ViudaError:
    return ViudaError(
        "not_a_database",
        _(
            "{database} is not a database, or is badly damaged, and has been left as it is. "
            "Use a backup, or name another file with --db.",
            database=where,
        ),
    )


def not_ours(where: str) -> ViudaError:
    return ViudaError(
        "not_a_viuda_database",
        _(
            "{database} is not a Viuda database, and has been left as it is. "
            "Name another with --db.",
            database=where,
        ),
    )


def too_new(where: str) -> ViudaError:
    return ViudaError(
        "database_too_new",
        _(
            "{database} comes from a newer release of Viuda, and has been left as it is. "
            "Upgrade Viuda to use it.",
            database=where,
        ),
    )


def too_old(where: str) -> ViudaError:
    return ViudaError(
        "database_too_old",
        _(
            "{database} comes from an older release of Viuda. "
            "Run viuda serve on it once, which brings it up to date.",
            database=where,
        ),
    )


def absent(where: str) -> ViudaError:
    return ViudaError(
        "no_such_database",
        _("There is no Viuda database at {database}. Name one with --db.", database=where),
    )


def taken(where: str) -> ViudaError:
    return ViudaError(
        "destination_taken",
        _(
            "{database} already exists, and a backup never overwrites. "
            "Name a new file or an empty PostgreSQL database.",
            database=where,
        ),
    )


def unusable(where: str, error: BaseException) -> ViudaError:
    return ViudaError(
        "database_unusable",
        _(
            "Cannot use {database}: {cause}. Put that right, or name another database.",
            database=where,
            cause=_cause(error),
        ),
    )


def emptied(where: str, backup: Path) -> ViudaError:
    fault = _(
        "{database} is missing or empty. To start afresh, first move {folder} away.",
        database=where,
        folder=backup.parent,
    )
    return RestorableError("database_missing", fault, where, backup)


def older(where: str, later: Path | None) -> ViudaError:
    fault = _(
        "{database} has been replaced by an older copy of itself, and is not played on.",
        database=where,
    )
    if later is None:
        return ViudaError("database_older", fault)
    return RestorableError("database_older", fault, where, later)


def no_backup(folder: str, error: BaseException) -> Text:
    return _(
        "No backup could be made in {folder}: {cause}. Play goes on, and Viuda will try again.",
        folder=folder,
        cause=error.text if isinstance(error, ViudaError) else _cause(error),
    )


def _cause(error: BaseException) -> str:
    # SQLAlchemy's wrapper adds the statement, and OSError the path.
    cause = getattr(error, "orig", None) or getattr(error, "strerror", None) or error
    return " ".join(str(cause).partition("\n")[0].split()).rstrip(".")

"""What can go wrong with a database, in words.

Players read the outages, so those name no path or host. The others are for whoever runs Viuda.
"""

from viuda.errors import MalformedError, ViudaError
from viuda.languages import _
from viuda.room.log import UnavailableError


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


def in_use(where: str) -> ViudaError:
    return ViudaError(
        "database_in_use",
        _(
            "Another Viuda server is using {database}. Stop it, or name another file with --db.",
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
    # SQLAlchemy's wrapper adds the statement, and OSError the path.
    cause = getattr(error, "orig", None) or getattr(error, "strerror", None) or error
    return ViudaError(
        "database_unusable",
        _(
            "Cannot use {database}: {cause}. Put that right, or name another database.",
            database=where,
            cause=" ".join(str(cause).partition("\n")[0].split()).rstrip("."),
        ),
    )

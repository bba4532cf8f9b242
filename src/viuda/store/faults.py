"""What can go wrong with a database, in words.

Players read the outages, so those name no path or host. The others are for whoever runs Viuda.
"""

from viuda.errors import ViudaError
from viuda.languages import _
from viuda.room.log import UnavailableError


def disk_full() -> UnavailableError:
    return UnavailableError(
        "disk_full", _("The server's disk is full. Play goes on as soon as there is space.")
    )


def locked() -> UnavailableError:
    return UnavailableError(
        "database_locked", _("Another program has locked the database. Try again in a moment.")
    )


def vanished() -> UnavailableError:
    return UnavailableError(
        "database_missing",
        _("The database file has been moved or deleted. Play goes on as soon as it is back."),
    )


def out_of_reach() -> UnavailableError:
    return UnavailableError(
        "database_unavailable",
        _("The server cannot use its database just now. Try again in a moment."),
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


def unusable(where: str, cause: object) -> ViudaError:
    return ViudaError(
        "database_unusable",
        _(
            "Cannot use {database}: {cause}. Put that right, or name another database.",
            database=where,
            cause=cause,
        ),
    )

"""`viuda backup`: copy the database, even while a server is using it."""

from typing import Annotated

import typer

from viuda.cli.flags import DbOption
from viuda.cli.output import say
from viuda.languages import ngettext


def backup(
    destination: Annotated[
        str,
        typer.Argument(
            metavar="DEST",
            help="A new file, a folder for a dated file, or an empty PostgreSQL database.",
        ),
    ],
    db: DbOption = None,
) -> None:
    """Copy the database, even while a server is using it. Nothing is ever overwritten.

    viuda restore puts a copy back. A server also keeps backups of a SQLite file by itself.

    Example: viuda backup friday.sqlite
    """
    from viuda.store.backup import back_up

    where, tables, clubs = back_up(db, destination)
    say(
        ngettext(
            "Copied {n} table to {database}",
            "Copied {n} tables to {database}",
            tables,
            database=where,
        )
    )
    if clubs:
        say(ngettext("The copy also holds {n} club.", "The copy also holds {n} clubs.", clubs))

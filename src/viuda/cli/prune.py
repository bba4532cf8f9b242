"""`viuda prune`: delete old tables."""

import time
from typing import Annotated

import typer

from viuda.cli.flags import DbOption
from viuda.cli.output import say
from viuda.languages import ngettext

_DAY = 24 * 60 * 60


def prune(
    older_than: Annotated[
        int,
        typer.Option(
            metavar="DAYS", min=0, max=100_000, help="Days since anything happened at a table."
        ),
    ],
    db: DbOption = None,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Count the tables, and delete nothing.")
    ] = False,
) -> None:
    """Delete old tables with their hands, chat and ledger, even while a server is running.

    Example: viuda prune --older-than 90 --dry-run
    """
    from viuda.store import pruning

    gone, kept = pruning.prune(db, time.time() - older_than * _DAY, dry_run=dry_run)
    if dry_run:
        say(
            ngettext(
                "Would delete {n} table and keep {kept}.",
                "Would delete {n} tables and keep {kept}.",
                gone,
                kept=kept,
            )
        )
    else:
        say(
            ngettext(
                "Deleted {n} table and kept {kept}.",
                "Deleted {n} tables and kept {kept}.",
                gone,
                kept=kept,
            )
        )

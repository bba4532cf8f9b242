"""`viuda prune`: delete old tables."""

import time
from typing import Annotated

import typer

from viuda.cli.flags import DbOption
from viuda.cli.output import say
from viuda.languages import Text, ngettext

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
    clubs: Annotated[
        bool, typer.Option("--clubs", help="Also delete clubs that old, with their ledgers.")
    ] = False,
) -> None:
    """Delete old tables with their hands, chat and ledger, even while a server is running.

    A club keeps the results of its tables, and first gets any game that was left in play.
    A tournament that is still being played keeps its tables and its club.

    Example: viuda prune --older-than 90 --dry-run
    """
    from viuda.store import pruning_tables

    before = time.time() - older_than * _DAY
    gone, kept = pruning_tables.prune(db, before, dry_run=dry_run)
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
    gone, kept = pruning_tables.prune(
        db, before if clubs else 0, dry_run=dry_run or not clubs, clubs=True
    )
    if gone + kept:
        say(_clubs_told(gone, kept, dry_run))


def _clubs_told(gone: int, kept: int, dry_run: bool) -> Text:
    if dry_run:
        return ngettext(
            "Would delete {n} club and keep {kept}.",
            "Would delete {n} clubs and keep {kept}.",
            gone,
            kept=kept,
        )
    return ngettext(
        "Deleted {n} club and kept {kept}.", "Deleted {n} clubs and kept {kept}.", gone, kept=kept
    )

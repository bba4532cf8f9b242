"""`viuda restore`: put a backup in the database's place, and say what that changes."""

import time
from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated

import typer

from viuda.cli.flags import DbOption
from viuda.cli.output import say
from viuda.languages import Text, _, listing

if TYPE_CHECKING:
    from viuda.store.restoring import Contents


def restore(
    backup: Annotated[
        str | None,
        typer.Argument(
            metavar="[BACKUP]",
            help="A backup, or a folder of them. By default, the database's newest sound one.",
        ),
    ] = None,
    db: DbOption = None,
) -> None:
    """Put a backup in the database's place, and keep what was there beside it.

    Stop the server first.

    Example: viuda restore friday.sqlite
    """
    from viuda.store import restoring

    done = restoring.restore(db, backup)
    say(_("Restored {backup} to {database}", backup=done.backup, database=done.database))
    if done.after.last_change is not None:
        text = _(
            "Tables: {tables}. Clubs: {clubs}. Last change: {when}.",
            tables=len(done.after.tables),
            clubs=len(done.after.ends) - len(done.after.tables),
            when=time.strftime("%Y-%m-%d %H:%M", time.localtime(done.after.last_change)),
        )
        say(text)
    text = _(
        "Later games and payments are not in it. Deleted tables, removed members, "
        "and old invitations and phones are back as they were then."
    )
    say(text)
    for line in _differences(done.before, done.after) if done.before else ():
        say(line)
    if done.kept:
        say(_("What was there is kept as {file}", file=done.kept))


def _differences(before: "Contents", after: "Contents") -> Iterator[Text]:
    if back := after.tables - before.tables:
        yield _("Tables that are back: {count}.", count=len(back))
    if behind := [key for key in before.tables if before.ends[key] > after.ends.get(key, 0)]:
        yield _("Tables that lose their later play: {count}.", count=len(behind))
    for key, club in after.clubs.items():
        if key not in before.ends:
            yield _("{club}: the club is back.", club=club.title)
        if not (later := before.clubs.get(key)):
            continue
        removed = {who for who, member in later.people.items() if not member.belongs}
        if names := [each.name for each in club.everybody() if each.belongs and each.id in removed]:
            yield _(
                "{club}: removed members are back: {names}.", club=club.title, names=listing(names)
            )
        if club.invitation != later.invitation:
            yield _("{club}: an earlier invitation works again.", club=club.title)
    for key, club in before.clubs.items():
        if key not in after.ends:
            yield _("{club}: the club is not in this backup.", club=club.title)

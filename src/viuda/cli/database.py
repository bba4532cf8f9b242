"""The `--db` option, which every command that opens the database shares."""

from typing import Annotated

import typer

DbOption = Annotated[
    str | None,
    typer.Option(
        "--db",
        metavar="PATH_OR_URL",
        envvar="VIUDA_DB",
        help="A SQLite file or a postgresql:// address. By default, a file in your data folder.",
    ),
]

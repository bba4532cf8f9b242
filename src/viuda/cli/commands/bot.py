"""`viuda bot`: seat a bot at a live table."""

import sys
from typing import Annotated

import typer

from viuda.cli.output import complain, say
from viuda.languages import Text, _, listing, terminal_language


def bot(
    url: Annotated[str, typer.Argument(help="The table's invitation.")],
    spec: Annotated[
        str,
        typer.Option("--bot", metavar="BOT", help="mybot.py:play, or a name such as steady."),
    ],
    name: Annotated[str | None, typer.Option(help="What the table calls it.")] = None,
    token: Annotated[
        str | None,
        typer.Option(envvar="VIUDA_TOKEN", help="Take back the seat that has this token."),
    ] = None,
) -> None:
    """Seat your own bot at a live table for one game. Its code runs here, not on the server.

    Example: viuda bot http://localhost:8000/t/TABLE --bot mybot.py:play
    """
    from pathlib import PureWindowsPath
    from random import Random

    from viuda.bots.loading import BotError
    from viuda.bots.playing import find_bot
    from viuda.bots.remote_table import RemoteTable
    from viuda.bots.seated_bot import SeatedBot

    table = RemoteTable(url, terminal_language(), token)
    # The bot is loaded first, so that one that cannot be takes no seat.
    before = table.ask()
    player = find_bot(spec, before["game"], Random())
    if token is None:
        name = name or PureWindowsPath(spec).name.split(":")[0].removesuffix(".py")[:20]
        joining = {"key": table.key} if table.key else {"name": name}
        table.token = table.ask("/seats", joining)["token"]
    _at_once(_("Joined the table. Ctrl-C stops the bot."))
    try:
        end = SeatedBot(table, player, _at_once, before).play()
    except (BotError, KeyboardInterrupt):
        complain(_("The seat is kept. To take it back, add: {flag}", flag=f"--token={table.token}"))
        raise
    # A winner may have left their seat, and a game whose stakes went back has none.
    if winners := [row["name"] for row in end["standings"] if row["won"]]:
        say(_("The game is over. Won by: {names}.", names=listing(winners)))
    else:
        say(_("The game is over."))


def _at_once(text: Text | str) -> None:
    say(text)
    sys.stdout.flush()

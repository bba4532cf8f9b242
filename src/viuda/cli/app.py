"""The list of commands, and what happens when one fails."""

import errno
import os
import sys
from typing import Annotated

import typer

from viuda.cli.commands.backup import backup
from viuda.cli.commands.bot import bot
from viuda.cli.commands.frequencies import frequencies
from viuda.cli.commands.odds import odds
from viuda.cli.commands.organiser import organiser
from viuda.cli.commands.play import play
from viuda.cli.commands.prune import prune
from viuda.cli.commands.rank import rank
from viuda.cli.commands.replay import replay
from viuda.cli.commands.restore import restore
from viuda.cli.commands.review import review
from viuda.cli.commands.serve import serve
from viuda.cli.commands.simulate import simulate
from viuda.cli.output import complain, prepare_streams, report
from viuda.errors import ViudaError

app = typer.Typer(
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
_HOSTING = (serve, backup, restore, prune, organiser)
_PLAYING = (play, bot, rank, replay, review, odds, frequencies, simulate)
for command in (*_HOSTING, *_PLAYING):
    app.command()(command)


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"viuda {version('viuda')}")
        raise typer.Exit


@app.callback()
def _flags(
    version: Annotated[
        bool,
        typer.Option(
            "--version", help="Print the version.", is_eager=True, callback=_print_version
        ),
    ] = False,
) -> None:
    """A card room and a library for Viuda negra, La Viuda and five-card stud.

    Example: viuda serve
    """


def main() -> None:
    prepare_streams()
    try:
        try:
            app(prog_name="viuda")
        finally:
            sys.stdout.flush()
    except ViudaError as error:
        report(error)
        sys.exit(1)
    except KeyboardInterrupt:
        sys.exit(130)
    except OSError as error:
        # A pipe whose reader has gone gives EINVAL on Windows.
        if error.errno != errno.EPIPE and (error.errno, os.name) != (errno.EINVAL, "nt"):
            complain(str(error))
        # Python flushes once more as it exits, and would complain again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        sys.exit(1)

"""The list of commands, and what happens when one fails."""

import sys

import typer

from viuda.cli.backup import backup
from viuda.cli.frequencies import frequencies
from viuda.cli.output import complain, prepare_streams
from viuda.cli.prune import prune
from viuda.cli.rank import rank
from viuda.cli.replay import replay
from viuda.cli.serve import serve
from viuda.cli.simulate import simulate
from viuda.errors import ViudaError

app = typer.Typer(
    help="A card room and a library for Viuda negra, La Viuda and five-card stud.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.command()(serve)
app.command()(backup)
app.command()(prune)
app.command()(rank)
app.command()(replay)
app.command()(frequencies)
app.command()(simulate)


def main() -> None:
    prepare_streams()
    try:
        app(prog_name="viuda")
    except ViudaError as error:
        complain(error.text)
        sys.exit(1)

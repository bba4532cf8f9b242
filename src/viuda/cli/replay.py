"""`viuda replay`: check records, and tell their hands."""

from typing import Annotated

import typer

from viuda.cli.flags import FileArgument, JsonFlag
from viuda.cli.output import complain, print_json, say
from viuda.cli.record_file import fault_in, fault_json, load_records
from viuda.errors import ViudaError
from viuda.languages import Text, terminal_language


def replay(
    file: FileArgument,
    seat: Annotated[
        str | None, typer.Option(metavar="pN", help="Show only what this player saw.")
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Check every action of a record, and tell each hand.

    Example: viuda replay friday.phhs --seat p2
    """
    from viuda.games.wire import view_json
    from viuda.records.actions import read_player
    from viuda.records.telling import summary, told

    try:
        records = load_records(file)
    except ViudaError as error:
        _report(error, error.text, as_json)
        raise typer.Exit(1) from None
    faults = False
    for number, record in enumerate(records, 1):
        try:
            state = record.replay()
            reader = None if seat is None else read_player(seat, len(state.stacks))
        except ViudaError as error:
            faults = True
            _report(error, fault_in(file, number, error), as_json)
            continue
        if not as_json:
            for line in told(state, record.names, number, reader):
                say(line)
            say()
        elif reader is None:
            print_json(summary(state))
        else:
            print_json(view_json(state.view(reader), record.names, terminal_language()))
    if faults:
        raise typer.Exit(1)


def _report(error: ViudaError, text: Text, as_json: bool) -> None:
    if as_json:
        print_json(fault_json(error, text))
    else:
        complain(text)

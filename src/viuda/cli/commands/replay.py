"""`viuda replay`: check records, and tell their hands."""

import re
from typing import TYPE_CHECKING, Annotated

import typer

from viuda.cli.flags import FileArgument, JsonFlag
from viuda.cli.output import complain, print_json, say
from viuda.cli.record_file import check_dealt_in, fault_in, fault_json, load_records, seat_in
from viuda.errors import ViudaError
from viuda.languages import Text, terminal_language

if TYPE_CHECKING:
    from viuda.records import Record


def replay(
    file: FileArgument,
    seat: Annotated[
        str | None,
        typer.Option(metavar="PLAYER", help="Show only what this player saw: p1, p2 … or a name."),
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Check every action of a record, and tell each hand.

    Example: viuda replay friday.phhs --seat Ana
    """
    from viuda.records.telling import seen, summary, told

    try:
        records = load_records(file)
        if seat is not None and not _is_place(seat):
            check_dealt_in(records, seat)
    except ViudaError as error:
        _report(error, error.text, as_json)
        raise typer.Exit(1) from None
    faults = False
    for number, record in enumerate(records, 1):
        try:
            state = record.replay()
            reader = None if seat is None else _reader(record, seat)
        except ViudaError as error:
            faults = True
            _report(error, fault_in(file, number, error), as_json)
            continue
        names, unit = record.names, record.unit
        if not as_json:
            # A player who is not dealt in sees the hand as any spectator does.
            events = state.events if seat is None else state.view(reader, recall=True).events
            for line in told(state, names, number, events, unit):
                say(line)
            say()
        elif seat is None:
            print_json(summary(state, unit))
        else:
            print_json(seen(state, names, reader, terminal_language(), unit))
    if faults:
        raise typer.Exit(1)


def _reader(record: "Record", player: str) -> int | None:
    """A name follows a player, who may sit a hand out. A place such as `p3` must be there."""
    from viuda.records.actions import read_player

    seat = seat_in(record, player)
    if seat is None and _is_place(player):
        return read_player(player, len(record.names))
    return seat


def _is_place(player: str) -> bool:
    return bool(re.fullmatch(r"[pP][0-9]+", player.strip()))


def _report(error: ViudaError, text: Text, as_json: bool) -> None:
    if as_json:
        print_json(fault_json(error, text))
    else:
        complain(text)

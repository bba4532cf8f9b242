"""Opening the record file that a command was given."""

import sys
from typing import TYPE_CHECKING

from viuda.cli.output import error_json
from viuda.errors import MalformedError, ViudaError
from viuda.languages import Text, _

if TYPE_CHECKING:
    from viuda.records import Record


def load_records(file: str) -> "list[Record]":
    from viuda.records import parse_records, read_records
    from viuda.records.files import LARGEST

    try:
        return (
            parse_records(sys.stdin.buffer.read(LARGEST + 1)) if file == "-" else read_records(file)
        )
    except OSError as error:
        text = _("{file} cannot be read: {why}.", file=file, why=error.strerror)
        raise MalformedError("unreadable_file", text) from None
    except ViudaError as error:
        text = Text("{file}: {why}", {"file": _called(file), "why": error.text})
        raise MalformedError(error.code, text) from None


def fault_in(file: str, number: int, error: ViudaError) -> Text:
    """An error with its place: the file, the hand and, if it has one, the action."""
    if getattr(error, "action", None):
        return _("{file}, hand {number}, {why}", file=_called(file), number=number, why=error.text)
    return _("{file}, hand {number}: {why}", file=_called(file), number=number, why=error.text)


def fault_json(error: ViudaError, text: Text) -> dict[str, object]:
    return error_json(error, text, action=getattr(error, "action", None))


def _called(file: str) -> Text | str:
    return _("Standard input") if file == "-" else file

"""Opening the record file that a command was given, and finding a player in it."""

import sys
from typing import TYPE_CHECKING
from unicodedata import normalize

from viuda.cli.output import error_json
from viuda.errors import MalformedError, ViudaError, quoted
from viuda.languages import Text, _

if TYPE_CHECKING:
    from viuda.records import Record


def load_records(file: str) -> "list[Record]":
    from viuda.records import parse_records, read_records
    from viuda.records.limits import LARGEST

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


def seat_in(record: "Record", player: str) -> int | None:
    """The seat of `p2` or of a name. None if there is no such player in this hand."""
    names = record.names
    places = [f"p{place}" for place in range(1, len(names) + 1)]
    if _spelt(player) in places:
        return places.index(_spelt(player))
    alike = [seat for seat, name in enumerate(names) if _spelt(name) == _spelt(player)]
    seats = [seat for seat in alike if names[seat] == player] or alike
    if len(seats) > 1:
        text = _("More than one player is called {name}. Give p1, p2 …", name=quoted(player))
        raise MalformedError("ambiguous_player", text)
    return seats[0] if seats else None


def check_dealt_in(records: "list[Record]", player: str) -> None:
    """Refuse a player whom no hand has. One whom some lack has come late, or gone."""
    for record in records:
        try:
            if seat_in(record, player) is not None:
                return
        except ViudaError:
            return  # The hand's own fault is told in its turn.
    text = _("No hand here has a player {name}. Give p1, p2 … or a name.", name=quoted(player))
    raise MalformedError("no_such_player", text)


def _spelt(name: str) -> str:
    # In an ASCII locale, the UTF-8 that a terminal sends reaches Python undecoded.
    typed = name.encode("utf-8", "surrogateescape").decode("utf-8", "replace")
    return " ".join(normalize("NFKC", typed).casefold().split())


def fault_in(file: str, number: int, error: ViudaError) -> Text:
    """An error with its place: the file, the hand and, if it has one, the action."""
    if getattr(error, "action", None):
        return _("{file}, hand {number}, {why}", file=_called(file), number=number, why=error.text)
    return _("{file}, hand {number}: {why}", file=_called(file), number=number, why=error.text)


def fault_json(error: ViudaError, text: Text) -> dict[str, object]:
    return error_json(error, text, action=getattr(error, "action", None))


def _called(file: str) -> Text | str:
    return _("Standard input") if file == "-" else file

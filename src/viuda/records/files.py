"""Record files: one hand in a `.phh`, or the tables `[1]`, `[2]` … of a `.phhs`."""

import re
import tomllib
from collections.abc import Iterable, Mapping
from os import PathLike
from pathlib import Path
from typing import Any

import tomli_w

from viuda.errors import MalformedError, quoted
from viuda.languages import _
from viuda.languages.decoding import decoded
from viuda.records.limits import LARGEST, check_shape, check_size, pieces, too_many_hands
from viuda.records.record import Record


def read_records(path: str | PathLike[str]) -> list[Record]:
    """The hands in a file, in its order. Raises OSError if it cannot be opened."""
    with Path(path).open("rb") as file:
        return parse_records(file.read(LARGEST + 1))


def parse_records(content: str | bytes) -> list[Record]:
    """The hands in a file's text or bytes, however it was saved."""
    if not isinstance(content, str | bytes | bytearray):
        why = _("parse_records takes a file's text or bytes. For a path, use read_records.")
        raise MalformedError("bad_argument", why)
    check_size(len(content))
    text = content if isinstance(content, str) else _decoded(content)
    text = text.lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")
    try:
        parsed = _parsed(_unfenced(text))
    except MemoryError:
        raise too_many_hands() from None
    document = {name: value for name, value in parsed.items() if not name.startswith("_")}
    if not document:
        raise MalformedError("no_hands", _("There is no hand in this file."))
    if all(isinstance(value, dict) for value in document.values()):
        if "house_rules" in document:
            raise MalformedError(
                "mixed_file", _("Each hand has its own house rules, as in [1.house_rules].")
            )
        return [Record(fields) for fields in document.values()]
    if any(name.isdigit() and isinstance(value, dict) for name, value in document.items()):
        raise MalformedError(
            "mixed_file", _("Some fields stand before the first hand. Put them under a [1].")
        )
    return [Record(document)]


def write_records(records: Record | Iterable[Record]) -> str:
    """One record as the text of a `.phh` file, or a list of them as that of a `.phhs`."""
    if isinstance(records, Record):
        return _dumped(records.fields)
    hands = records if isinstance(records, Iterable) else [records]
    return "\n".join(numbered(record, number) for number, record in enumerate(hands, 1))


def numbered(record: Record, number: int) -> str:
    if not isinstance(record, Record):
        raise MalformedError("bad_argument", _("Only records can be written: see Record.of."))
    return _dumped({str(number): record.fields})


def _dumped(document: Mapping[str, Any]) -> str:
    """Lists of numbers go on one line each."""
    return re.sub(
        r"\[\n((?: +[\d.]+,\n)+)\]",
        lambda numbers: f"[{' '.join(numbers[1].split()).rstrip(',')}]",
        tomli_w.dumps(document),
    )


def _decoded(content: bytes) -> str:
    try:
        return decoded(bytes(content))
    except UnicodeDecodeError:
        raise MalformedError("not_text", _("This is not a text file. Save it as UTF-8.")) from None


def _unfenced(text: str) -> str:
    """A record copied from a chat or a page, less its fence. Its lines keep their numbers."""
    opening, rest = re.match(r"(\s*+)```\w*+", text), text.rstrip()
    if opening and rest.endswith("\n```"):
        return opening[1] + rest[opening.end() : -3]
    return text


def _parsed(text: str) -> dict[str, Any]:
    check_shape(text)
    document: dict[str, Any] = {}
    for start, end in list(pieces(text)):
        _add(document, _parsed_piece(text[start:end], text, start))
    return document


def _add(document: dict[str, Any], piece: dict[str, Any]) -> None:
    """A hand's house rules may stand in another piece than the hand."""
    for name, value in piece.items():
        had = document.setdefault(name, value)
        if had is value:
            continue
        if not (isinstance(had, dict) and isinstance(value, dict)) or had.keys() & value.keys():
            text = _("This file has the hand {name} twice.", name=quoted(name))
            raise MalformedError("bad_toml", text)
        had |= value


def _parsed_piece(piece: str, text: str, start: int) -> dict[str, Any]:
    try:
        return tomllib.loads(piece)
    except ValueError as error:
        # Text pasted from a page or a letter has spaces that TOML does not know, and nobody sees.
        if (spaced := re.sub("[\u00a0\u2007\u202f]", " ", piece)) != piece:
            check_shape(spaced)
            return _parsed_piece(spaced, text, start)
        fault = _with_line(str(error)[:200], piece, text.count("\n", 0, start))
        why = _("This is not a record in TOML: {why}.", why=fault)
    except RecursionError:
        why = _("This is not a record: its lists are nested too deeply.")
    raise MalformedError("bad_toml", why)


def _with_line(fault: str, piece: str, lines_before: int) -> str:
    place = re.search(r"at line (\d+)", fault)
    if place is None:
        return fault
    number = int(place[1])
    line = piece.split("\n", number)[number - 1]
    fault = fault.replace(place[0], f"at line {lines_before + number}")
    return f"{fault}: {quoted(line.strip())}"

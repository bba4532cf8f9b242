"""The cells of a workbook, a CSV file or pasted text."""

import csv
import io
import warnings
import zipfile
from collections.abc import Callable, Iterable, Sequence
from datetime import date
from itertools import islice
from typing import NamedTuple

from viuda.club.model.limits import LARGEST_UNPACKED, MOST_COLUMNS, MOST_ROWS
from viuda.errors import MalformedError, ViudaError
from viuda.languages import _
from viuda.languages.decoding import decoded

# An empty one is "".
Cell = str | float | date

# The headings lie within so many rows.
TOP = 50
_LAST_ROW_OF_A_WORKBOOK = 2**20


class Line(NamedTuple):
    """A row that is not empty."""

    number: int
    cells: Sequence[Cell]

    def at(self, column: int | None) -> Cell:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


class Tab(NamedTuple):
    """It has a `name` if the workbook has several. Its lines are columns if it was `turned`."""

    name: str = ""
    turned: bool = False


class Grid(NamedTuple):
    """A hidden tab's has no lines."""

    tab: Tab
    lines: list[Line]


def read_grids(content: bytes, sense: Callable[[list[Line]], int]) -> list[Grid]:
    """`sense` says how much is understood of some first rows, which settles the separator."""
    try:
        return (
            _of_a_workbook(content) if content.startswith(b"PK\3\4") else _of_text(content, sense)
        )
    except ViudaError:
        raise
    except Exception:  # openpyxl lets through whatever a damaged file makes its parsers raise.
        text = _("This file cannot be read. Save it as .xlsx or .csv, or paste its cells.")
        raise MalformedError("bad_file", text) from None


def _of_text(content: bytes, sense: Callable[[list[Line]], int]) -> list[Grid]:
    text = decoded(content)

    def rows(separator: str) -> Iterable[list[str]]:
        source = io.StringIO(text, newline=None)
        return csv.reader(source, delimiter=separator, skipinitialspace=True)

    separator = max("\t;,|", key=lambda each: sense(_lines(islice(rows(each), TOP), TOP)))
    return [Grid(Tab(), _lines(rows(separator), MOST_ROWS))]


def _of_a_workbook(content: bytes) -> list[Grid]:
    from openpyxl import load_workbook

    with zipfile.ZipFile(io.BytesIO(content)) as packed:
        if sum(each.file_size for each in packed.infolist()) > LARGEST_UNPACKED:
            text = _(
                "This workbook unpacks to more than {size} MB. Import it in parts.",
                size=LARGEST_UNPACKED // 2**20,
            )
            raise MalformedError("too_large", text)
    grids, left = [], MOST_ROWS
    with warnings.catch_warnings(action="ignore"):  # Of styles and charts, which we do not read.
        book = load_workbook(io.BytesIO(content), read_only=True, data_only=True)
        for tab in book.worksheets:
            # The size that a file states is often wrong.
            rows = tab.iter_rows(1, _LAST_ROW_OF_A_WORKBOOK, 1, MOST_COLUMNS, values_only=True)
            hidden = tab.sheet_state != "visible"
            if (lines := [] if hidden else _lines(rows, left)) or hidden:
                grids.append(Grid(Tab(tab.title if len(book.worksheets) > 1 else ""), lines))
            left -= len(lines)
    return grids


def _lines(rows: Iterable[Sequence[object]], most: int) -> list[Line]:
    lines: list[Line] = []
    for number, row in enumerate(rows, 1):
        filled, cells = len(row) - row.count(None), list[Cell]()
        for value in row[:MOST_COLUMNS]:
            if not filled:
                break
            filled -= value is not None
            cells.append("" if value is None or value == "" else _cell(value))
        if cells.count("") < len(cells):
            lines.append(Line(number, cells))
        if len(lines) > most + TOP:
            text = _("A file has at most {most} rows. Import it in parts.", most=MOST_ROWS)
            raise MalformedError("too_large", text)
    return lines


def _cell(value: object) -> Cell:
    if isinstance(value, date):
        return date(value.year, value.month, value.day)
    if isinstance(value, int | float) and not isinstance(value, bool):
        return value
    return str(value).strip().strip("\ufeff\u200b")

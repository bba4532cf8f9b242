"""Dates, amounts and names as people write them in cells."""

import contextlib
import re
import unicodedata
from collections.abc import Callable, Iterable
from datetime import date, datetime, timedelta
from decimal import Decimal
from functools import cache, lru_cache
from math import isfinite
from typing import TYPE_CHECKING

from viuda.club.imports.cells import Cell
from viuda.club.model.limits import LARGEST_AMOUNT
from viuda.languages import LANGUAGES
from viuda.languages.money import typed_hundredths

if TYPE_CHECKING:
    from dateutil.parser import parserinfo

ORDERS = ("dmy", "mdy", "ymd")

_IN_FIGURES = re.compile(r"(?:[^\W\d]+\W+)?(\d{1,4}) ?([-/.]) ?(\d\d?) ?\2 ?(\d{1,4})(?:\D.*)?")
# A workbook counts its days from here, and shows the count in a cell that has lost its format.
_DAY_ZERO = date(1899, 12, 30)
_DAY_COUNTS = range(26_000, 80_000)
_WORD = re.compile(r"[^\W\d_]{3,}")
_GUARD = re.compile(r"^'(?![^\W\d_])|(?<=[,;])'(?=\s*[=+\-@])")
_MINUS = "[-−–—]"
_SIGN = re.compile(rf"\((?P<a>.*)\)(?P<b>.*)|(?P<c>\D*?){_MINUS}(?P<d>.*)|(?P<e>.*\d) ?{_MINUS}")
_SURELY_DECIMAL = re.compile(r"([.,])(?:\d\d?|\d{4,})(?![\d.,])|\b0([.,])\d")
_NOTHING = re.compile(rf"[€$£]? ?{_MINUS}* ?(€|kr)?|x|n/?a|null|none|nan|\.")


@lru_cache(maxsize=4096)
def bare(text: str) -> str:
    """Without case or accents."""
    if text.isascii():
        return " ".join(text.lower().split())
    letters = unicodedata.normalize("NFKD", " ".join(text.split()).casefold())
    return re.sub("[\u0300-\u036f]", "", letters).replace("’", "'")


def written(cell: Cell) -> str:
    """Without the apostrophes that keep a spreadsheet from taking text for a formula."""
    return _GUARD.sub("", str(cell))


def own_words(cell: Cell) -> list[str]:
    """Those of three letters or more that are no part of a date."""
    words = _WORD.findall(cell) if isinstance(cell, str) else []
    return [word for word in map(bare, words) if not _is_of_the_calendar(word)]


def _is_of_the_calendar(word: str) -> bool:
    words = _calendar()
    return bool(words.jump(word) or words.month(word)) or words.weekday(word) is not None


def is_blank(cell: Cell) -> bool:
    return cell == "" or (isinstance(cell, str) and bool(_NOTHING.fullmatch(cell.lower())))


def read_date(cell: Cell, order: str) -> date | None:
    """`order` is only for a date in figures that does not begin with its year."""
    if isinstance(cell, date):
        return cell
    text = bare(written(cell))[:80]
    with contextlib.suppress(ValueError, OverflowError):
        if found := _IN_FIGURES.fullmatch(text):
            first, between, *others = found.groups()
            if len(first) < 4 and order == "ymd" and between != "-":
                return None
            parts = dict(zip("ymd" if len(first) == 4 else order, (first, *others), strict=True))
            year = int(parts["y"])
            if len(parts["y"]) < 4:
                year = datetime.strptime(parts["y"], "%y").year
            return date(year, int(parts["m"]), int(parts["d"]))
        if re.fullmatch(r"\d{5}(\.\d+)?", text) and int(text[:5]) in _DAY_COUNTS:
            return _DAY_ZERO + timedelta(int(text[:5]))
        if re.fullmatch(r"\d{8}|.*[a-z]{3}.*", text) and re.search(r"\d", text):
            return _date_in_words(text)
    return None


@lru_cache(maxsize=4096)
def _date_in_words(text: str) -> date | None:
    """A part that it lacks would come from the default, so two defaults must give one date."""
    from dateutil.parser import parse

    words = re.sub(r"\bd'|^(mar|ma)\W+(?=\d.*[a-z]{3})", " ", text)
    defaults = (datetime(year, year - 2003, year - 2003) for year in (2004, 2008))
    one, other = (
        parse(words, _calendar(), default=each, dayfirst=not words.isdigit(), ignoretz=True).date()
        for each in defaults
    )
    return one if one == other else None


@cache
def _calendar() -> "parserinfo":
    from babel.dates import get_day_names, get_month_names
    from dateutil import parser

    def names(get: Callable[..., dict[int, str]], number: int) -> set[str]:
        found = (
            get(w, "stand-alone", code)[number]
            for w in ("wide", "abbreviated")
            for code in LANGUAGES
        )
        return {bare(each).rstrip(".") for each in found}

    months = [names(get_month_names, number) for number in range(1, 13)]  # type: ignore[arg-type]
    days = {name for number in range(7) for name in names(get_day_names, number)}  # type: ignore[arg-type]

    class Words(parser.parserinfo):
        MONTHS = [tuple(each) for each in months]  # type: ignore[misc]  # noqa: RUF012
        JUMP = [*parser.parserinfo.JUMP, "de", "del", "den", *days.difference(*months)]  # noqa: RUF012

    return Words()


def decimal_mark(cells: Iterable[Cell]) -> str:
    """The one that this file surely uses, if any. Otherwise 1.500 is fifteen hundred."""
    texts = {cell for cell in cells if isinstance(cell, str)}
    marks = {found[1] or found[2] for text in texts if (found := _SURELY_DECIMAL.search(text))}
    return marks.pop() if len(marks) == 1 else ""


def read_amount(cell: Cell, currency: str, mark: str) -> int | None:
    """In hundredths. A loss has a minus before or after it, or brackets."""
    if isinstance(cell, str):
        amount = _typed(cell[:80], currency, mark)
    else:
        amount = None if isinstance(cell, date) or not isfinite(cell) else round(cell * 100)
    return amount if amount is not None and abs(amount) <= LARGEST_AMOUNT else None


@lru_cache(maxsize=2**15)
def _typed(text: str, currency: str, mark: str) -> int | None:
    text, sign = text.lstrip("'"), 1
    before, bracket, rest = text.partition("(")
    if found := _SIGN.fullmatch(f"({before}{rest}" if bracket else text):
        text, sign = "".join(filter(None, found.groups())), -1
    if mark and (long := re.search(rf"(?<=\d){re.escape(mark)}(\d{{3,}})", text)):
        rounded = round(100 * Decimal(f"0.{long[1]}"))
        whole = typed_hundredths(text.replace(long[0], "").replace("+", "", 1), currency)
        return None if whole is None else sign * (whole + rounded)
    amount = typed_hundredths(text.replace("+", "", sign > 0), currency, fractions=True)
    return None if amount is None else sign * amount

"""Amounts as each language writes them, and as people type them."""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from decimal import Decimal
from functools import cache, lru_cache

# Spanish writes 1000 and 10.000. Browsers know that, and Babel does not.
_LEAST_GROUPED = {"es": 10_000}
_UNIT = re.compile(r":-$|^(kr\.?|[a-z]{3})|(kr\.?|kronor|euros?|[a-z]{3})$", re.IGNORECASE)
_NUMBER = re.compile(
    r"(?P<whole>\d{0,15}|[1-9]\d{0,2}(?P<group>[.,])\d{3}(?:(?P=group)\d{3}){0,3})"
    r"(?:(?P<point>[.,])(?P<part>\d{0,2}))?",
    re.ASCII,
)


@dataclass(frozen=True, slots=True)
class Money:
    """A value for a `Text`. Without a currency it is a plain number."""

    hundredths: int
    currency: str | None = None

    def say(self, language: str) -> str:
        return _written(self.hundredths, self.currency, language)


def chips_written(currency: str | None) -> Callable[[int], Money]:
    """Chips are hundredths of a currency, or without one, whole."""
    return lambda chips: Money(chips if currency else 100 * chips, currency)


@lru_cache(maxsize=10_000)
def _written(hundredths: int, currency: str | None, language: str) -> str:
    """With two decimals or none, as the pages write it."""
    from babel.numbers import format_currency, format_decimal

    number = Decimal(abs(hundredths)) / 100
    grouped = number >= _LEAST_GROUPED.get(language, 0)
    pattern = "#,##0.00" if hundredths % 100 else "#,##0"
    words = format_decimal(number, pattern, language, group_separator=grouped)
    if currency:
        sample = format_currency(0, currency, locale=language)
        before, after = re.split(r"0(?:[.,]0+)?", sample)
        gap = "\N{NO-BREAK SPACE}" if before[-1:].isalpha() else ""
        words = before + gap + words + after
    return f"\N{MINUS SIGN}{words}" if hundredths < 0 else words


def is_currency(code: str) -> bool:
    from babel.numbers import is_currency

    return is_currency(code)


@cache
def step_of(currency: str | None) -> int:
    """The hundredths that amounts are multiples of: 100 for yen, and 1 for euros or no currency."""
    from babel.numbers import get_currency_precision

    return 100 if currency and get_currency_precision(currency) == 0 else 1


def typed_hundredths(typed: str) -> int | None:
    """One amount is typed 0,50, 0.5 or 0,50 €, and another 1000, 1 000 or 1.000."""
    letters = unicodedata.normalize("NFKC", typed)
    bare = "".join(
        each
        for each in letters
        if not (each.isspace() or each in "'’" or unicodedata.category(each) == "Sc")
    )
    bare = _UNIT.sub(_without_currency, bare)
    parts = _NUMBER.fullmatch(bare)
    if not parts or not bare.strip(".,") or (parts["group"] and parts["group"] == parts["point"]):
        return None
    return int(re.sub(r"\D", "", parts["whole"]) + (parts["part"] or "").ljust(2, "0"))


def _without_currency(unit: re.Match[str]) -> str:
    """Other letters may change the amount, as in "2 mil", so they stay and spoil it."""
    letters = unit[0].rstrip(".")
    return unit[0] if len(letters) == 3 and not is_currency(letters.upper()) else ""

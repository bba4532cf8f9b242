"""Amounts as each language and region writes them, and as people type them."""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from decimal import Decimal
from functools import cache, lru_cache

# Spain writes 1000 and 10.000. Browsers know that, and Babel does not.
_LEAST_GROUPED = dict.fromkeys(("es", "es_EA", "es_GQ", "es_IC", "es_PH"), 10_000)

# `page/amounts.js` reads amounts in the same way, and the tests hold the two together.
_AMOUNT = re.compile(
    r"(?P<before>[^\d.,']*(?:kr|fr|s/)\.|[^\d.,']*) ?"
    r"(?P<whole>\d{0,15}|[1-9]\d?(?:,\d\d){1,5},\d{3}"
    r"|[1-9]\d{0,2}(?P<group>[.,' ])\d{3}(?:(?P=group)\d{3}){0,3})"
    r"(?: ?[.,:]-|(?P<point>[.,']) ?(?P<part>\d{0,2}))?"
    r"(?P<after>[^\d.,']*\.?)",
    re.ASCII,
)
_LONGEST = 60
# What may stand beside an amount, and in which currencies. Anything else may change it: "2 mil".
_MARKS = {
    "€|euros?": "EUR",
    "£|pounds?|libras?|pund|lliur(a|es)": "GBP",
    "[$]": "USD CAD AUD NZD SGD HKD TWD MXN ARS CLP COP UYU DOP CUP BRL",
    "dollars?|d[oóò]lar(e?s)?": "USD CAD AUD NZD SGD HKD TWD",
    "pesos?": "MXN ARS CLP COP UYU DOP CUP",
    "kr|kron(a|or|er?)|krónur|coron(as?|es)": "SEK NOK DKK ISK",
    "¥|円|[yi]en(e?s)?": "JPY",
    "fr|francs?|francos?": "CHF",
    "r[$]|real|reais|reales": "BRL",
    "s/|sol(es)?": "PEN",
    "zł": "PLN",
    "kč": "CZK",
    "₹": "INR",
    "s|secs?|seg|seconds?|segundos?|segons?|sekunder": "",
}
_LISTED = " ".join(_MARKS.values()).split()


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
    from babel import Locale
    from babel.numbers import format_currency, format_decimal

    number = Decimal(abs(hundredths)) / 100
    grouped = number >= _LEAST_GROUPED.get(language, 0)
    whole = Locale.parse(language).decimal_formats[None].pattern.partition(".")[0]
    pattern = f"{whole}.00" if hundredths % 100 else whole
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


def decimals_of(currency: str) -> int:
    from babel.numbers import get_currency_precision

    return get_currency_precision(currency)


@cache
def step_of(currency: str | None) -> int:
    """The hundredths that amounts are multiples of: 100 for yen, and 1 for euros or no currency."""
    return 100 if currency and decimals_of(currency) == 0 else 1


def typed_hundredths(
    typed: str, currency: str | None = None, *, fractions: bool = False
) -> int | None:
    """One amount is typed 0,50, 0'5 or 0,50 €, and another 1000, 1 000 or 1.000.

    None if it might mean another amount, names another currency, or lies between two of this
    one's steps. With `fractions` it may lie there.
    """
    plain = unicodedata.normalize("NFKC", re.sub("[’‘´`]", "'", typed)).lower()
    text = re.sub("[–—]", "-", " ".join(plain.split()))
    parts = _AMOUNT.fullmatch(text) if len(text) <= _LONGEST else None
    if not parts or (parts["group"] and parts["group"] == parts["point"]):
        return None
    whole, part = re.sub(r"\D", "", parts["whole"]), parts["part"] or ""
    marks = f"{parts['before']} {parts['after']}".replace(".", " ").split()
    if not whole + part or not all(_fits(mark, currency) for mark in marks):
        return None
    hundredths = int(whole + part.ljust(2, "0"))
    return hundredths if fractions or hundredths % step_of(currency) == 0 else None


@lru_cache(maxsize=256)
def _fits(mark: str, currency: str | None) -> bool:
    """Whether a sign or a word may stand for this currency, or without one, for any."""
    for spelling, users in _MARKS.items():
        if re.fullmatch(spelling, mark):
            return not currency or currency in users.split()
    codes = [currency] if currency else _LISTED
    # A country may stand before a sign that several share, as in MX$ or Dkr.
    if shared := re.fullmatch("([a-z]{1,2})([$¥]|kr)", mark):
        return any(code.startswith(shared[1].upper()) and _fits(shared[2], code) for code in codes)
    if len(mark) == 1 and unicodedata.category(mark) == "Sc":
        return mark != "¢" and currency not in _LISTED
    return mark.upper() in codes

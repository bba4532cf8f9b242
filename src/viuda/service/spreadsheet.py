"""A ledger or its games as CSV that a spreadsheet opens as plain text and numbers."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cache
from typing import NamedTuple

from babel import Locale, UnknownLocaleError
from babel.numbers import get_decimal_symbol

from viuda.games.wire import Json
from viuda.languages import Text, _, pgettext

COLUMNS = {
    "name": _("Player"),
    "games": pgettext("number played", "Games"),
    "wins": pgettext("number won", "Wins"),
    "stakes": _("Stakes"),
    "rebuys": _("Rebuys"),
    "paid": _("Paid in"),
    "taken": _("Taken out"),
    "balance": _("Balance"),
}
CLUB_COLUMNS = {name: title for name, title in COLUMNS.items() if name != "balance"} | {
    "corrected": _("Corrections"),
    "balance": COLUMNS["balance"],
    "settled": _("Payments made"),
    "other_nights": _("From other nights"),
    "not_owed": _("With bots, or paid on the night"),
    "due": _("Left to settle"),
    "points": _("Points"),
}
_PAYMENTS = {"from": _("Who pays"), "to": _("To whom"), "amount": _("Amount")}
_IF_USED = ("other_nights", "not_owed", "points")
_BOT = _("Bot")
_NO_AMOUNTS = ("name", "games", "wins", "stakes", "rebuys", "points", "from", "to")


class Section(NamedTuple):
    columns: Mapping[str, Text]
    rows: Iterable[Json]


@dataclass(frozen=True)
class Spreadsheet:
    """To be saved as a file of this name."""

    name: str
    sections: Sequence[Section]


def ledger_sections(ledger: Json, columns: Mapping[str, Text]) -> list[Section]:
    def headed(columns: Mapping[str, Text]) -> dict[str, Text]:
        """The cells stay bare numbers, which a spreadsheet can add up."""
        currency = ledger.get("currency")
        return {
            name: _noted(title, currency) if currency and name not in _NO_AMOUNTS else title
            for name, title in columns.items()
        }

    def marked(row: Json) -> Json:
        """A bot has a balance, but pays nobody."""
        return row | {"name": _noted(row["name"], _BOT)} if row["bot"] else row

    unused = {name for name in _IF_USED if not any(row.get(name) for row in ledger["people"])}
    shown = {name: title for name, title in columns.items() if name not in unused}
    return [
        Section(headed(shown), map(marked, ledger["people"])),
        Section(headed(_PAYMENTS), ledger["payments"]),
    ]


def _noted(words: object, note: object) -> Text:
    return Text("{words} ({note})", {"words": words, "note": note})


def writes_decimal_commas(accept_language: str) -> bool:
    """Where decimals have a comma, spreadsheets expect semicolons between columns."""
    try:
        locale = Locale.parse(re.split("[,;]", accept_language[:40])[0].strip(), sep="-")
    except (ValueError, UnknownLocaleError):
        return False
    return get_decimal_symbol(locale) == ","


def as_csv(sections: Iterable[Section], language: str, *, semicolons: bool) -> str:
    @cache
    def cell(value: str | float | date | None) -> str:
        if isinstance(value, str):
            return _text(value)
        plain = "" if value is None else str(value)
        return plain.replace(".", ",") if semicolons else plain

    def line(cells: Iterable[Text | str | float | date | None]) -> str:
        said = (each.say(language) if isinstance(each, Text) else each for each in cells)
        return (";" if semicolons else ",").join(map(cell, said)) + "\r\n"

    texts = (
        line(columns.values()) + "".join(line(row[name] for name in columns) for row in rows)
        for columns, rows in sections
    )
    # Without the byte order mark, Excel reads the file in the machine's own code page.
    return "\ufeff" + "\r\n".join(texts)


def _text(text: str) -> str:
    """Quoted, with an apostrophe wherever a formula, number or date could be taken to start."""
    marked = re.sub(r"^(?![^\W\d_])|(?<=[,;])(?=\s*[=+\-@])", "'", text)
    return '"' + marked.replace('"', '""') + '"'

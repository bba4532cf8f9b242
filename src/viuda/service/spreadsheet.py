"""The ledger as CSV that a spreadsheet opens as plain text and numbers."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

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
}
_PAYMENTS = {"from": _("Who pays"), "to": _("To whom"), "amount": _("Amount")}
_IF_USED = ("other_nights", "not_owed")
_BOT = _("Bot")
_NO_AMOUNTS = ("name", "games", "wins", "stakes", "rebuys", "from", "to")


@dataclass(frozen=True)
class Spreadsheet:
    """A ledger to be saved as a file of this name."""

    name: str
    ledger: Json
    columns: dict[str, Text]


def writes_decimal_commas(accept_language: str) -> bool:
    """Where decimals have a comma, spreadsheets expect semicolons between columns."""
    try:
        locale = Locale.parse(re.split("[,;]", accept_language[:40])[0].strip(), sep="-")
    except (ValueError, UnknownLocaleError):
        return False
    return get_decimal_symbol(locale) == ","


def ledger_csv(ledger: Json, language: str, columns: dict[str, Text], *, semicolons: bool) -> str:
    def cell(value: str | float) -> str:
        if isinstance(value, str):
            return _text(value)
        return str(value).replace(".", ",") if semicolons else str(value)

    def heading(name: str, title: Text) -> str:
        """The cells stay bare numbers, which a spreadsheet can add up."""
        currency = name not in _NO_AMOUNTS and ledger.get("currency")
        return f"{title.say(language)} ({currency})" if currency else title.say(language)

    def marked(row: Json) -> Json:
        """A bot has a balance, but pays nobody."""
        return row | {"name": f"{row['name']} ({_BOT.say(language)})"} if row["bot"] else row

    def section(columns: dict[str, Text], rows: Iterable[Json]) -> str:
        lines = [[heading(name, title) for name, title in columns.items()]]
        lines += [[row[name] for name in columns] for row in rows]
        return "".join(
            (";" if semicolons else ",").join(map(cell, line)) + "\r\n" for line in lines
        )

    unused = {name for name in _IF_USED if not any(row.get(name) for row in ledger["people"])}
    shown = {name: title for name, title in columns.items() if name not in unused}
    sections = (
        section(shown, map(marked, ledger["people"])),
        section(_PAYMENTS, ledger["payments"]),
    )
    # Without the byte order mark, Excel reads the file in the machine's own code page.
    return "\ufeff" + "\r\n".join(sections)


def _text(text: str) -> str:
    """Quoted, with an apostrophe wherever a formula, number or date could be taken to start."""
    marked = re.sub(r"^(?![^\W\d_])|(?<=[,;])(?=\s*[=+\-@])", "'", text)
    return '"' + marked.replace('"', '""') + '"'

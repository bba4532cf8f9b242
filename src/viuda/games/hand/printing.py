"""A table laid out as rows, as plain text or as HTML for a notebook."""

from collections.abc import Sequence
from html import escape
from typing import NamedTuple

from viuda.cards import Card, show_cards
from viuda.games.hand.event import Cards
from viuda.languages import Text
from viuda.languages.console import printable

_CARD = "display:inline-block;width:2.6em;margin:1px;padding:.5em 0;border:1px solid #888;"
_CARD += "border-radius:.3em;text-align:center;font-weight:bold"


class Row(NamedTuple):
    """A seat, or with None a pile in the middle of the table."""

    seat: int | None
    name: object
    cards: Cards
    chips: int | None = None
    notes: tuple[Text, ...] = ()


def as_text(heading: str, table: Sequence[Row], ending: Sequence[str]) -> str:
    cells = [(str(row.name), _chips(row), show_cards(row.cards), _notes(row)) for row in table]
    names, chips, cards, _last = (max(map(len, column)) for column in zip(*cells, strict=True))
    lines = [f"{a:<{names}}  {b:>{chips}}  {c:<{cards}}  {d}".rstrip() for a, b, c, d in cells]
    return printable("\n".join([heading, *lines, *ending]))


def as_html(heading: str, table: Sequence[Row], ending: Sequence[str]) -> str:
    lines = [
        f"<tr><th>{escape(str(row.name))}</th><td>{_chips(row)}</td>"
        f'<td style="text-align:left">{"".join(map(_card_html, row.cards))}</td>'
        f'<td style="text-align:left">{escape(_notes(row))}</td></tr>'
        for row in table
    ]
    why = "".join(f"<p>{escape(sentence)}</p>" for sentence in ending)
    return f"<p><b>{escape(heading)}</b></p><table>{''.join(lines)}</table>{why}"


def _chips(row: Row) -> str:
    return "" if row.chips is None else str(row.chips)


def _notes(row: Row) -> str:
    return ", ".join(map(str, row.notes))


def _card_html(card: Card | None) -> str:
    if card is None:
        return f'<span style="{_CARD};background:#35507a;color:#fff">??</span>'
    ink = "#b3141c" if card.red else "#111"
    return f'<span style="{_CARD};background:#fff;color:{ink}">{card.face}</span>'

"""Finding a sheet's headings, and what each column holds."""

import re
import unicodedata
from collections import Counter
from collections.abc import Mapping
from functools import cache
from itertools import takewhile
from typing import NamedTuple

from viuda.club.imports.cells import TOP, Cell, Grid, Line, Tab
from viuda.club.imports.dates_and_amounts import (
    ORDERS,
    bare,
    decimal_mark,
    own_words,
    read_amount,
    read_date,
)
from viuda.club.model.limits import MOST_COLUMNS
from viuda.errors import MalformedError
from viuda.languages import LANGUAGES, Text, _, pgettext

# The columns of `games.csv`. Each is known by its heading in any of our languages.
EXPORTED: dict[str, Text] = {
    "date": _("Date"),
    "game": pgettext("one that was played", "Game"),
    "kind": _("Kind of entry"),
    "name": _("Player"),
    "role": _("Role"),
    "bot": _("Bot"),
    "result": _("Result"),
    "currency": _("Currency"),
    "place": pgettext("in a game", "Place"),
    "games": pgettext("number played", "Games"),
    "wins": pgettext("number won", "Wins"),
    "stakes": _("Stakes"),
    "rebuys": _("Rebuys"),
    "paid": _("Paid in"),
    "taken": _("Taken out"),
}
# What else people call them, without accents. Of two such columns, the earlier word counts.
_CALLED = {
    "date": "date, night, day, evening, session, when, fecha, noche, dia, jornada, sesion, datum,"
    " kvall, dag, spelkvall, data, nit, vetllada, sessio",
    "name": "name, player, member, who, person, nombre, jugador, jugadora, socio, persona, namn,"
    " spelare, medlem, nom, soci, membre, miembro",
    "result": "result, net, profit, winnings, win loss, won lost, profit loss, p l, +, amount,"
    " balance, resultado, neto, ganancia, ganancias, beneficio, importe, saldo, resultat, netto,"
    " vinst, vinst forlust, belopp, guany, guanys, benefici, import, balanc",
    "paid": "buy in, buyin, buy ins, in, paid, compra, entrada, inkop, insats",
    "taken": "cash out, cashout, out, prize, payout, salida, premio, utbetalt, uttag,"
    " sortida, premi",
    "place": "place, position, rank, finish, puesto, posicion, plats, placering, posicio,"
    " final position, posicion final, posicio final, slutplacering, clasificacion, classificacio,"
    " classification, placing, placement, ranking, ranquing, rankning, rang, pos, lugar, lloc",
    "game": "game, table, no, n, nr, id, #, partida, mesa, parti, spel, bord, taula",
    "currency": "currency, divisa",
    "total": "total, totals, totales, totalt, sum, suma, summa, subtotal, grand total, delsumma,"
    " totalsumma, sammanlagt, acumulado, acumulat, ackumulerat, cumulative, average, media,"
    " mitjana, medel, snitt, hittills",
    "other": "check, control, kontroll, diff, difference, diferencia, differens, players,"
    " jugadores, jugadors, antal, pot, bote, pott, note, notes, notas, nota, anteckning, comment,"
    " comments, kommentar, year, ano, any, ar, week, semana, setmana, vecka,"
    " season, temporada, sasong",
}


class Layout(NamedTuple):
    """`columns` go by what they hold. With a row for each night, `people` go by their columns.

    `header` is the row of headings, if there is one.
    """

    columns: Mapping[str, int]
    people: Mapping[int, Cell]
    lines: list[Line]
    header: Line | None = None

    def twins(self) -> list[Cell]:
        """The headings that two columns have, where it matters which is which."""
        if self.header is None:
            return []
        read = [at for field, at in self.columns.items() if field not in ("total", "other")]
        cells = list(self.people.values()) or self.header.cells
        times = Counter(map(_spelling, cells))
        used = {_spelling(cell): cell for cell in map(self.header.at, self.people or read)}
        return [cell for spelling, cell in used.items() if spelling and times[spelling] > 1]


def _spelling(cell: Cell) -> str:
    return unicodedata.normalize("NFKC", " ".join(str(cell).split())).casefold()


def _words(cell: Cell) -> str:
    """Without a unit, as in "Result (€)" or "Resultat, kr"."""
    plain = re.sub(r"[(\[].*|\b(en|in|i)? ?(euros?|eur|kr|sek|usd|gbp)\W*$", "", bare(str(cell)))
    return " ".join(re.findall(r"[^\W_]+|[+#]", plain))


@cache
def _meanings() -> dict[str, tuple[int, str]]:
    called = {
        word: (rank, field)
        for field, words in _CALLED.items()
        for rank, word in enumerate(words.split(", "))
    }
    own = {_words(text.say(code)): (0, f) for f, text in EXPORTED.items() for code in LANGUAGES}
    return called | own


def meaning(cell: Cell) -> tuple[int, str] | None:
    if not (cell and isinstance(cell, str)) or not (words := _words(cell)):
        return None
    if found := _meanings().get(words):
        return found
    # "Total 2025" is a total and "Nom del soci" a name, but "Pot Luck" and "Player 2" are people.
    first, _space, rest = words.partition(" ")
    found = _meanings().get(first)
    begun = ("total", "date", "result") if rest.isdigit() else ("total", "date", "result", "name")
    return found if found and found[1] in begun else None


def is_total(cell: Cell) -> bool:
    found = meaning(cell)
    return found is not None and found[1] in ("total", "result")


def says_total(cell: Cell) -> bool:
    """And nothing else but its date, since "Media Luna" is a bar."""
    return {_meanings().get(word, (0, ""))[1] for word in own_words(cell)} == {"total"}


def _is_date(cell: Cell) -> bool:
    return not isinstance(cell, int | float) and any(read_date(cell, each) for each in ORDERS)


def _is_amount(cell: Cell) -> bool:
    return cell != "" and read_amount(cell, "", decimal_mark([cell])) is not None


def _is_name(cell: Cell) -> bool:
    return isinstance(cell, str) and cell != "" and not _is_amount(cell)


def _under(header: Line, lines: list[Line]) -> Layout | None:
    columns: dict[str, int] = {}
    known = {at: found for at, cell in enumerate(header.cells) if (found := meaning(cell))}
    for at in sorted(known, key=known.__getitem__):
        columns.setdefault(known[at][1], at)
    if not lines or any(map(_is_date, header.cells)):
        return None
    lines = [each for each in lines if each.cells != header.cells]
    if "date" not in columns:
        dated = (at for at, cell in enumerate(lines[0].cells if lines else ()) if _is_date(cell))
        if (first := next(dated, None)) is None:
            return None
        columns["date"] = first
    if "name" in columns and ("result" in columns or {"paid", "taken"} <= columns.keys()):
        return Layout(columns, {}, lines, header)
    people = {
        at: cell
        for at, cell in enumerate(header.cells)
        # Dag is a day, and also a name.
        if (at not in known or known[at][1] == "date")
        and at != columns["date"]
        and _is_name(cell)
        and any(_is_amount(each.at(at)) for each in lines)
    }
    return Layout(columns, people, lines, header) if len(people) > 1 else None


def _without_headings(lines: list[Line]) -> Layout | None:
    """Pasted cells: a date, a name and a result."""
    for number, line in enumerate(lines[:2]):
        filled = [at for at, cell in enumerate(line.cells) if cell != ""]
        dates = [at for at in filled if _is_date(line.cells[at])]
        names = [at for at in filled if at not in dates and _is_name(line.cells[at])]
        if len(filled) == 3 and len(dates) == len(names) == 1:
            [result] = set(filled) - {*dates, *names}
            return Layout(
                {"date": dates[0], "name": names[0], "result": result}, {}, lines[number:]
            )
    return None


def find_layout(lines: list[Line]) -> Layout | None:
    """Under the first row that can be headings, since a title may lie above."""
    found = (_under(line, lines[at + 1 :]) for at, line in enumerate(lines[:TOP]))
    return next(filter(None, found), None) or _without_headings(lines)


def turned(grid: Grid) -> Grid:
    """Its columns as lines, for a sheet with its dates along the top and a row for each person."""
    dates = [sum(map(_is_date, line.cells)) for line in grid.lines[:TOP]]
    if not any(dates):
        return grid
    rows = grid.lines[dates.index(max(dates)) :]
    if len(rows[0].cells) == MOST_COLUMNS and rows[0].cells[-1] != "":
        text = _("This sheet has too many columns. Import it in parts.")
        raise MalformedError("too_large", text)
    width = max(len(each.cells) for each in rows)
    columns = [[row.at(at) for row in rows] for at in range(width)]
    if before := list(takewhile(lambda cells: not _is_date(cells[0]), columns)):
        max(before, key=lambda cells: sum(map(_is_name, cells)))[0] = "Date"
    lines = [Line(number, cells) for number, cells in enumerate(columns, 1) if any(cells)]
    return Grid(grid.tab._replace(turned=True), lines)


def sense(lines: list[Line]) -> int:
    layout = find_layout(lines) or find_layout(turned(Grid(Tab(), lines)).lines)
    return len(layout.columns) + len(layout.people) if layout else 0

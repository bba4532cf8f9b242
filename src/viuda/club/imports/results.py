"""The games in a file, by name, and whatever is wrong with them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from datetime import date
from itertools import chain
from string import ascii_uppercase
from typing import NamedTuple

from viuda.club.imports import dates_and_amounts
from viuda.club.imports.cells import Cell, Line, Tab, read_grids
from viuda.club.imports.headings import Layout, find_layout, is_total, says_total, sense, turned
from viuda.club.imports.totals import Sums
from viuda.club.ledger.periods import FIRST_NIGHT
from viuda.club.model.bookings import Row
from viuda.errors import MalformedError, ViudaError, quoted
from viuda.languages import Text, _, listing
from viuda.languages.money import Money, step_of
from viuda.room.model.names import LONGEST_NUMBERED, read_name
from viuda.room.model.options import CURRENCY

KINDS = ("game", "correction", "totals")


class Problem(NamedTuple):
    code: str
    row: int | None
    text: Text


class Part(NamedTuple):
    """Somebody's part in a game. Only our own export has their `role`, `bot` and whole `row`."""

    name: str
    net: int
    place: int | None = None
    role: str = ""
    bot: str = ""
    row: Row | None = None


@dataclass
class Result:
    """`tab` and `lines` say where it is, and `over` is what its parts add up to."""

    tab: Tab
    lines: list[int]
    night: date
    currency: str
    kind: str = "game"
    parts: list[Part] = field(default_factory=list)
    names: set[str] = field(default_factory=set)
    over: int = 0

    def add(self, *parts: Part) -> None:
        self.parts += parts
        self.names.update(dates_and_amounts.bare(each.name) for each in parts)
        self.over += sum(each.net for each in parts)


class Read(NamedTuple):
    """`remarks` tell of what was passed over, and of doubts. They do not stop an import."""

    results: list[Result]
    problems: list[Problem]
    remarks: list[Text]


def _at(tab: Tab, lines: list[int], text: Text) -> Text:
    if tab.turned:
        letters = (divmod(each - 1, 26) for each in lines)
        columns = (f" {ascii_uppercase}"[a].strip() + ascii_uppercase[b] for a, b in letters)
        said = _("Column {column}: {problem}", column=listing(columns), problem=text)
    else:
        said = _("Row {row}: {problem}", row=listing(map(str, lines)), problem=text)
    return _("Sheet {name}. {problem}", name=tab.name, problem=said) if tab.name else said


def problem_at(tab: Tab, line: int, code: str, text: Text) -> Problem:
    return Problem(code, line, _at(tab, [line], text))


def read_results(content: bytes, currency: str, order: str | None, tonight: date) -> Read:
    """`currency` is for rows that name none, and `order` for dates that could be read two ways."""
    grids = read_grids(content, sense)
    tabs = [(each, layout) for each in grids if (layout := find_layout(each.lines))]
    # Beside other results, a tab with its dates along the top is most likely their summary.
    tabs = tabs or [
        (each, found) for each in map(turned, grids) if (found := find_layout(each.lines))
    ]
    if not tabs:
        text = _(
            "No results were found. The sheet needs the headings Date, Player and Result, "
            "or Date and a column for each player."
        )
        raise MalformedError("no_results", text)
    cells = (line.at(each.columns["date"]) for _tab, each in tabs for line in each.lines)
    nights = _nights(dict.fromkeys(cells), order, tonight)
    if isinstance(nights, Problem):
        return Read([], [nights], [])
    results, problems = list[Result](), list[Problem]()
    remarks = [
        _("Sheet {name} is passed over: it is hidden, or not in a known shape.", name=each.tab.name)
        for each in grids
        if all(each.tab.name != read.tab.name for read, _layout in tabs)
    ]
    for (tab, lines), layout in tabs:
        if layout.header and (twins := layout.twins()):
            for cell in twins:
                text = _("{name} is a heading twice. Give each its own.", name=quoted(cell))
                problems.append(problem_at(tab, layout.header.number, "twin_columns", text))
            continue
        reader = _Reader(tab, layout, currency, nights, tonight)
        results += reader.results()
        problems += sorted(reader.problems, key=lambda each: each.row or 0)
        remarks += reader.remarks(lines)
    return Read(results, problems, remarks)


def _nights(
    cells: Iterable[Cell], order: str | None, tonight: date
) -> dict[Cell, date | None] | Problem:
    """In the order that makes sense of the most cells. If two do, somebody must say which."""
    ways = [
        {cell: dates_and_amounts.read_date(cell, each) for cell in cells}
        for each in ([order] if order else dates_and_amounts.ORDERS)
    ]
    good = [sum(night is not None for night in way.values()) for way in ways]
    best = [way for way, count in zip(ways, good, strict=True) if count == max(good)]
    past = [way for way in best if all(night <= tonight for night in way.values() if night)]
    first, *others = past or best
    for cell, night in first.items():
        if other := next((way[cell] for way in others if way[cell] != night), None):
            text = _(
                "{value} could be {one} or {other}. Say in which order the dates are written.",
                value=quoted(cell),
                one=str(night),
                other=str(other),
            )
            return Problem("ambiguous_dates", None, text)
    return first


class _Reader:
    def __init__(
        self,
        tab: Tab,
        layout: Layout,
        currency: str,
        nights: dict[Cell, date | None],
        tonight: date,
    ) -> None:
        self.problems: list[Problem] = []
        self._tab, self._layout, self._currency = tab, layout, currency
        self._nights, self._tonight = nights, tonight
        sums = (layout.columns.get(each) for each in ("result", "paid", "taken"))
        self._amounts = list(layout.people) or [at for at in sums if at is not None]
        self._mark = dates_and_amounts.decimal_mark(
            line.at(at) for line in layout.lines for at in self._amounts
        )
        self._names: dict[Cell, str] = {}
        # A night with a row that cannot be read would not add up either.
        self._spoilt: set[date | None] = set()
        self._sums, self._taken = Sums(), set[int]()

    def results(self) -> Iterator[Result]:
        for result in self._by_night() if self._layout.people else self._by_player():
            self._taken.update(result.lines)
            if result.over and result.night not in self._spoilt:
                text = _(
                    "The results of {night} add up to {amount}, and not to 0.",
                    night=result.night.isoformat(),
                    amount=Money(result.over, result.currency),
                )
                self.problems.append(
                    problem_at(self._tab, result.lines[0], "does_not_add_up", text)
                )
            elif not result.over and any(
                each.net or each.place or each.row for each in result.parts
            ):
                yield result

    def remarks(self, lines: list[Line]) -> Iterator[Text]:
        """Any line with an amount is in a result, or has a problem, or is named here."""
        told = self._taken | {each.row for each in self.problems}
        if passed := [
            line.number
            for line in lines
            if line.number not in told
            and any(
                dates_and_amounts.read_amount(line.at(at), "", self._mark) for at in self._amounts
            )
        ]:
            yield _at(self._tab, passed, _("Taken for a total, and passed over."))
        if self._sums.doubtful:
            text = _(
                "Read as a game, though it is the sum of the games before it. If it is a total, "
                "write “Total” by its date."
            )
            yield _at(self._tab, self._sums.doubtful, text)

    def _cell(self, line: Line, column: str) -> Cell:
        return line.at(self._layout.columns.get(column))

    def _lines(self) -> Iterator[Line]:
        """Without totals, and without notes that have no amount."""
        under_total = False
        for line in self._layout.lines:
            night = self._cell(line, "date")
            dated = self._nights[night] is not None
            if night != "":
                under_total = says_total(night) or (not dated and is_total(night))
            if under_total:
                # With a row for each person, one label may stand for several.
                under_total = not self._layout.people
                continue
            labels = [self._cell(line, "name")] if dated else line.cells
            labels = [] if self._cell(line, "kind") in KINDS else labels
            place = "" if self._layout.people else self._cell(line, "place")
            figures = chain(map(line.at, self._amounts), [place])
            if not (any(map(is_total, labels)) or all(map(dates_and_amounts.is_blank, figures))):
                yield line

    def _by_night(self) -> list[Result]:
        found, people = list[Result](), self._layout.people
        for line in self._lines():
            try:
                currency = self._currency_of(line)
                parts = [
                    Part(self._name(people[at]), self._amount(cell, currency))
                    for at, cell in enumerate(line.cells)
                    if cell != "" and at in people and not dates_and_amounts.is_blank(cell)
                ]
                nets, dated = _nets(parts), self._cell(line, "date")
                if not self._sums.is_game(line.number, nets, dated, self._beside(line)):
                    continue
                night = self._night(line, found[-1].night if found else None)
            except ViudaError as error:
                self.problems.append(problem_at(self._tab, line.number, error.code, error.text))
                continue
            found.append(Result(self._tab, [line.number], night, currency))
            found[-1].add(*parts)
        return found

    def _beside(self, line: Line) -> Iterator[Cell]:
        """Its cells that are neither amounts nor a name."""
        taken = {*self._amounts, self._layout.columns["date"], self._layout.columns.get("name")}
        yield from (cell for at, cell in enumerate(line.cells) if at not in taken)

    def _without_totals(self, results: list[Result]) -> Iterator[Result]:
        lines = {each.number: each for each in self._layout.lines}
        for result in results:
            line, nets = lines[result.lines[0]], _nets(result.parts)
            dated = self._cell(line, "date") or result.night
            if result.parts[0].row or self._sums.is_game(
                line.number, nets, dated, self._beside(line)
            ):
                yield result

    def _by_player(self) -> list[Result]:
        """A name that comes again in a night that adds up begins its next game."""
        found, games, night = list[Result](), dict[object, Result](), None
        for line in self._lines():
            if self._cell(line, "name") == self._cell(line, "date") == "":
                continue
            try:
                night = self._night(line, night)
                currency, kind = self._currency_of(line), str(self._cell(line, "kind"))
                part = self._part(line, currency, exported=kind in KINDS)
            except ViudaError as error:
                self.problems.append(problem_at(self._tab, line.number, error.code, error.text))
                self._spoilt.add(night)
                continue
            key = night, currency, self._cell(line, "game")
            game = games.get(key)
            if game is None or (not part.row and _begins_another(game, part)):
                kind = kind if kind in KINDS else "game"
                game = games[key] = Result(self._tab, [], night, currency, kind)
                found.append(game)
            game.add(part)
            game.lines.append(line.number)
        return list(self._without_totals(found))

    def _part(self, line: Line, currency: str, *, exported: bool) -> Part:
        def amount(column: str) -> int:
            cell = self._cell(line, column)
            return (
                0
                if dates_and_amounts.is_blank(cell)
                else self._amount(cell, currency, old=exported)
            )

        given = not dates_and_amounts.is_blank(self._cell(line, "result"))
        net = amount("result") if given else amount("taken") - abs(amount("paid"))
        digits = (
            dates_and_amounts.written(self._cell(line, "place"))
            .partition(".")[0]
            .rstrip("abcdehnorstºª°:è")
        )
        place = int(digits) if digits.isdecimal() and len(digits) < 4 else None
        part = Part(self._name(self._cell(line, "name")), net, place or None)
        if not exported:
            return part
        counts = (self._count(line, each) for each in ("games", "wins", "stakes", "rebuys"))
        # The result counts, if somebody has changed it in the sheet.
        row = Row(*counts)._replace(paid=amount("paid"), taken=amount("paid") + net)
        role, bot = (str(self._cell(line, each)) for each in ("role", "bot"))
        return part._replace(role=role, bot=bot, row=row)

    def _count(self, line: Line, column: str) -> int:
        return abs(self._amount(self._cell(line, column) or 0, "")) // 100

    def _night(self, line: Line, above: date | None) -> date:
        """An empty cell repeats the one above, as merged cells do."""
        cell = self._cell(line, "date")
        night = above if cell == "" else self._nights[cell]
        if night is None:
            text = _("{value} is not a date with its day, month and year.", value=quoted(cell))
            raise MalformedError("bad_date", text)
        if not FIRST_NIGHT <= night <= self._tonight:
            text = _("{value} is in the future, or too long ago.", value=quoted(cell))
            raise MalformedError("bad_date", text)
        return night

    def _name(self, cell: Cell) -> str:
        if cell not in self._names:
            self._names[cell] = (
                read_name(dates_and_amounts.written(cell), LONGEST_NUMBERED) if cell != "" else ""
            )
        if not self._names[cell]:
            raise MalformedError("bad_name", _("A name is missing."))
        return self._names[cell]

    def _currency_of(self, line: Line) -> str:
        """In our own export, an empty cell is no currency."""
        named = self._cell(line, "currency")
        if named == "" and self._cell(line, "kind") not in KINDS:
            return self._currency
        return CURRENCY.read(named or None) or ""

    def _amount(self, cell: Cell, currency: str, *, old: bool = False) -> int:
        """An `old` one may have a fraction of a yen."""
        amount = dates_and_amounts.read_amount(cell, currency, self._mark)
        if amount is not None and (old or amount % step_of(currency) == 0):
            return amount
        text = _("{value} is not an amount.", value=quoted(cell))
        if currency:
            text = _(
                "{value} is not an amount of {currency}.", value=quoted(cell), currency=currency
            )
        raise MalformedError("bad_amount", text)


def _nets(parts: Iterable[Part]) -> dict[str, int]:
    nets: dict[str, int] = {}
    for each in parts:
        nets[each.name] = nets.get(each.name, 0) + each.net
    return nets


def _begins_another(game: Result, part: Part) -> bool:
    return not game.over and dates_and_amounts.bare(part.name) in game.names

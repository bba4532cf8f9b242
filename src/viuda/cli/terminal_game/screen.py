"""The terminal during a game: the table in colour, the log, and the keyboard."""

import sys
import time
from collections.abc import Iterable, Sequence

from rich.console import Console
from rich.table import Table
from rich.text import Text as Styled

from viuda.cards import Card
from viuda.cli.output import plain
from viuda.games.hand.printing import Row
from viuda.languages import Text
from viuda.languages.decoding import decoded_lines


class Screen:
    def __init__(self, language: str, pace: float) -> None:
        self.language = language
        self.attended = sys.stdin.isatty()
        self._console = Console(highlight=False)
        self._pace = pace if self.attended else 0
        self._piped = decoded_lines(sys.stdin.buffer)

    def tell(self, text: Text | str = "", style: str = "") -> None:
        self._console.print(_suited(plain(text), style), soft_wrap=True)

    def warn(self, text: Text) -> None:
        self.tell(text, "yellow")

    def heading(self, text: Text) -> None:
        self._console.print()
        self._console.rule(Styled(plain(text), "bold"), style="green", align="left")

    def table(self, rows: Iterable[Row], you: int) -> None:
        grid = Table.grid(padding=(0, 2))
        grid.add_column(no_wrap=True)
        grid.add_column(justify="right", no_wrap=True, style="yellow")
        grid.add_column(no_wrap=True)
        grid.add_column()
        for row in rows:
            name = Styled(("> " if row.seat == you else "  ") + plain(row.name))
            name.stylize("bold" if row.seat == you else "")
            notes = _suited(", ".join(map(plain, row.notes)), "")
            chips = "" if row.chips is None else str(row.chips)
            grid.add_row(name, chips, Styled(" ").join(map(_card, row.cards)), notes)
        self._console.print()
        self._console.print(grid)
        self._console.print()

    def menu(self, choices: Sequence[tuple[str, str]]) -> None:
        parts = [Styled.assemble((f"[{keys}] ", "cyan"), _suited(label)) for keys, label in choices]
        self._console.print(Styled("   ").join(parts), soft_wrap=True)

    def read(self, question: Text) -> str:
        """Raises EOFError at the end of the input."""
        if self.attended:
            return input(f"{plain(question)} ").strip()
        print(plain(question), end=" ", flush=True)
        line = next(self._piped, None)
        if line is None:
            raise EOFError
        # Nothing echoes a pipe, and the transcript should show what was answered.
        self.tell(line.strip())
        return line.strip()

    def pause(self) -> None:
        time.sleep(self._pace)


def _suited(words: str, style: str = "") -> Styled:
    line = Styled(words, style)
    line.highlight_regex(r"\w+[♦♥]", "bold red")
    line.highlight_regex(r"\w+[♣♠]", "bold")
    return line


def _card(card: Card | None) -> Styled:
    if card is None:
        return Styled.assemble((" ?? ", "bright_white on blue"))
    ink = "red3" if card.red else "grey0"
    face = "JKR" if card.joker else card.face
    return Styled.assemble((f"{face:>3} ", f"{ink} on bright_white"))

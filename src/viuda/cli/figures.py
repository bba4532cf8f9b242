"""Tables of figures, and a progress bar while they are worked out."""

import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager

from viuda import kernels
from viuda.cli.output import complain, plain
from viuda.languages import Text


def print_table(headings: Sequence[Text | str], rows: Iterable[Sequence[Text | str]]) -> None:
    """The first column names each row, and the others hold its figures."""
    from rich import box
    from rich.console import Console
    from rich.table import Table

    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for place, heading in enumerate(headings):
        table.add_column(plain(heading), justify="right" if place else "left", overflow="fold")
    for row in rows:
        table.add_row(*map(plain, row))
    Console(markup=False, emoji=False, highlight=False).print(table)


@contextmanager
def progress_bar(title: Text, total: int) -> Iterator[Callable[[int], None]]:
    """Yields a function to tell how much is done. The bar shows only if stderr is a terminal."""
    from rich.console import Console
    from rich.progress import Progress

    console = Console(stderr=True)
    with Progress(
        console=console, transient=True, redirect_stdout=False, disable=not console.is_terminal
    ) as bar:
        task = bar.add_task(plain(title), total=total)
        yield lambda done: bar.update(task, completed=done)


@contextmanager
def first_use_notice(games: Iterable[str]) -> Iterator[None]:
    """If these games' kernels are compiled meanwhile, tell a terminal how far that has come."""
    from viuda.bots import needs_compiling

    if not any(map(needs_compiling, games)):
        yield
        return
    from viuda.compiling import telling_progress

    told = set[int]()

    def tell(share: float) -> None:
        if sys.stderr.isatty() and share and int(4 * share) not in told:
            told.add(int(4 * share))
            complain(kernels.first_use(share))

    with telling_progress(tell):
        yield

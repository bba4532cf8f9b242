"""What a person who starts the server sees first: a QR code, and the browser."""

import os
import sys
import threading
import webbrowser

QUIET_BORDER = 4

_HALVES = " ▄▀█"


def person_at_a_desktop() -> bool:
    """False for a script's pipes, a service, and a login from another computer."""
    try:
        # Windows calls its null device a terminal too, but gives it no size.
        os.get_terminal_size(1)
    except OSError:
        return False
    variables = {name for name, value in os.environ.items() if value}
    screen = sys.platform in ("win32", "darwin") or variables & {"DISPLAY", "WAYLAND_DISPLAY"}
    return bool(screen) and sys.stdin.isatty() and not variables & {"CI", "SSH_CONNECTION"}


def open_browser(url: str) -> None:
    # With some browsers the call lasts until they are closed.
    threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()


def print_qr(url: str) -> None:
    """Black on white whatever the terminal's colours. With no colour, for a dark background."""
    import segno
    from rich.console import Console

    console = Console(highlight=False, markup=False)
    coloured = console.color_system is not None and not console.no_color
    squares = [list(row) for row in segno.make_qr(url).matrix_iter(border=QUIET_BORDER)]
    squares.append([0] * len(squares))
    inked = [[bool(dark) == coloured for dark in row] for row in squares]
    for upper, lower in zip(inked[::2], inked[1::2], strict=True):
        line = "".join(_HALVES[2 * top + bottom] for top, bottom in zip(upper, lower, strict=True))
        console.print(line, style="#000000 on #ffffff", soft_wrap=True)

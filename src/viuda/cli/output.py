"""Writing to the terminal or to a pipe."""

import io
import json
import os
import sys

from viuda.errors import ViudaError
from viuda.languages import Text, terminal_language


def prepare_streams() -> None:
    """A pipe on Windows uses a code page without suits, so pipes and files get UTF-8."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        # A closed stream is None. Left closed, its number would go to the next file or socket.
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode))  # noqa: PTH123, SIM115
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")


def plain(text: object) -> str:
    """A line in the user's language. Names come from files, so control characters are blanked."""
    words = text.say(terminal_language()) if isinstance(text, Text) else str(text)
    return "".join(letter if letter.isprintable() else " " for letter in words)


def say(text: Text | str = "") -> None:
    print(plain(text))


def complain(text: Text | str) -> None:
    print(plain(text), file=sys.stderr)


def report(error: ViudaError) -> None:
    """An error, and after a bot's, the record of its hand."""
    complain(error.text)
    if record := getattr(error, "record", ""):
        for line in ("", *record.splitlines()):
            complain(line)


def print_json(data: object) -> None:
    print(json.dumps(data))


def error_json(error: ViudaError, text: Text | None = None, **more: object) -> dict[str, object]:
    """`text` is the error's own with its place added, if it has one."""
    return {"error": {"code": error.code, **more, "message": plain(text or error.text)}}

"""The `viuda` command, run in this process, which saves starting Python for every case."""

import io
import json
import os
import sys
from typing import NamedTuple
from unittest import mock

from viuda.cli import main


class Ran(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def lines(self):
        return [json.loads(line) for line in self.out.splitlines()]


def viuda(*arguments, typed=b""):
    """`typed` is the standard input."""
    piped = io.BytesIO(typed.encode() if isinstance(typed, str) else typed)
    out, err, status = io.StringIO(), io.StringIO(), 0
    streams = {"stdin": io.TextIOWrapper(piped), "stdout": out, "stderr": err}
    with (
        mock.patch.multiple(sys, argv=["viuda", *map(str, arguments)], **streams),
        mock.patch.dict(os.environ, LANGUAGE="en", COLUMNS="100"),
    ):
        try:
            main()
        except SystemExit as stop:
            status = stop.code or 0
    return Ran(status, out.getvalue(), err.getvalue())

"""Whole commands: the memory of `viuda simulate`, and how soon `viuda rank` is done."""

import os
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import suppress
from functools import partial

import psutil

from benchmarks.timing import Row, best_rates

VIUDA = [sys.executable, "-m", "viuda"]
FEW_DEALS, MANY_DEALS = 1_000_000, 20_000_000
MOST_MEGABYTES = 400
FLAT = 1.1


def rows() -> Iterator[Row]:
    for game, bot in (("stud", "random"), ("viuda-negra", "steady")):
        command = [*VIUDA, "simulate", game, "--bots", ",".join([bot] * 4), "--threads", "2"]
        few, many = (_megabytes([*command, "--deals", str(n)]) for n in (FEW_DEALS, MANY_DEALS))
        yield Row(
            f"Memory of `simulate {game}`",
            f"{many:.0f} MB for {MANY_DEALS // 10**6} M deals",
            f"{FEW_DEALS // 10**6} M deals: {few:.0f} MB",
            many / few,
            f"≤ {FLAT}×, < {MOST_MEGABYTES} MB",
            many / few <= FLAT and many < MOST_MEGABYTES,
        )

    with tempfile.TemporaryDirectory() as bytecode:
        # Both sides keep their bytecode, as an installed program does.
        variables = {**os.environ, "PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": bytecode}
        commands = [*VIUDA, "rank", "As Kd 7h 7c 2s"], [sys.executable, "-c", "import typer, rich"]
        runs = [partial(_run, command, variables) for command in commands]
        ours, empty = (1000 / rate for rate in best_rates(*runs, clock=_childrens_time))
    peer = f"`import typer, rich`: {empty:.0f} ms"
    ratio = ours / empty
    yield Row("`viuda rank`, start to exit", f"{ours:.0f} ms", peer, ratio, "≤ 4×", ratio <= 4)


def _megabytes(command: list[str]) -> float:
    """Watched from outside: the peak that the system reports would start from this process's."""
    peak = 0
    with psutil.Popen(command, stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            with suppress(psutil.NoSuchProcess):
                peak = max(peak, process.memory_info().rss)
            time.sleep(0.01)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, command)
    return peak / 1e6


def _run(command: list[str], variables: dict[str, str]) -> int:
    subprocess.run(command, env=variables, stdout=subprocess.DEVNULL, check=True)
    return 1


def _childrens_time() -> float:
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    return used.ru_utime + used.ru_stime

"""Timing two pieces of work fairly on a machine that may be doing other things."""

import time
from collections.abc import Callable
from typing import NamedTuple

# Does some work, and returns how many things it did.
Work = Callable[[], float]


class Row(NamedTuple):
    """`met` is None for a figure that has no target."""

    work: str
    ours: str
    peer: str
    ratio: float
    target: str = ""
    met: bool | None = None


def best_rates(
    *works: Work, turns: int = 9, clock: Callable[[], float] = time.process_time
) -> list[float]:
    """Things a second for each work, at its best. They take turns, after one turn to warm up."""
    rates = [0.0] * len(works)
    for turn in range(turns + 1):
        for place, work in enumerate(works):
            began = clock()
            done = work()
            if turn:
                rates[place] = max(rates[place], done / (clock() - began))
    return rates


def faster(
    work: str, unit: str, rate: float, peer: str, peer_rate: float, target: float | None = None
) -> Row:
    ratio = rate / peer_rate
    row = Row(work, f"{_short(rate)} {unit}/s", f"{peer}: {_short(peer_rate)}", ratio)
    return row if target is None else row._replace(target=f"≥ {target}×", met=ratio >= target)


def _short(rate: float) -> str:
    return f"{rate / 1e6:.3g} M" if rate >= 999_500 else f"{rate / 1e3:.3g} k"

"""How a hand ended, and why."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from viuda.cards import Card, Explanation, Ranker


class Pot(NamedTuple):
    """Chips that `contenders` played for. Each of `winners` took the matching one of `shares`."""

    chips: int
    contenders: tuple[int, ...]
    winners: tuple[int, ...]
    shares: tuple[int, ...]


@dataclass(frozen=True)
class Result:
    """`reason` is `showdown`, `all_passed` or `all_folded`. `hands` is in the order shown.

    A deal with real cards is `declared`, and has only its losers.
    """

    reason: str
    hands: Mapping[int, Explanation]
    winners: tuple[int, ...] = ()
    losers: tuple[int, ...] = ()
    pots: tuple[Pot, ...] = ()
    wild: str | None = None


@lru_cache(maxsize=4_000)
def explained(ranker: Ranker, hand: tuple[Card, ...]) -> Explanation:
    """Every view of a showdown has the same hands."""
    return ranker.explain(hand)


def even_shares(chips: int, count: int, step: int) -> tuple[int, ...]:
    """In multiples of `step`. The odd ones go to the first, one each."""
    each, odd = divmod(chips, count * step)
    return tuple([each * step + min(step, max(0, odd - at * step)) for at in range(count)])

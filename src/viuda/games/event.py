"""Something that happened in a hand."""

from typing import NamedTuple

from viuda.cards import Card

Cards = tuple[Card | None, ...]


class Event(NamedTuple):
    """Everyone sees `cards`. Only `seat` sees `down`, and with no seat, nobody does."""

    kind: str
    seat: int | None = None
    cards: Cards = ()
    down: Cards = ()
    amount: int = 0

"""Something that happened in a hand."""

from collections.abc import Sequence
from typing import NamedTuple

from viuda.cards import Card

Cards = tuple[Card | None, ...]
# What to call each seat, when an event is told.
Names = Sequence[object]

# A table tells these with a hand, but they are the match's: the draw for dealer, a rise in the
# blinds, and the number.
PRELUDE_KINDS = frozenset({"draw", "blinds", "hand"})
# These mean the same in every game.
SHARED_KINDS = PRELUDE_KINDS | {"deal", "show", "muck"}


class Event(NamedTuple):
    """Everyone sees `cards`. Only `seat` sees `down`, and with no seat, nobody does."""

    kind: str
    seat: int | None = None
    cards: Cards = ()
    down: Cards = ()
    amount: int = 0

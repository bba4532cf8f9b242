"""A move, which is its own text in record notation."""

from functools import lru_cache
from typing import Self

from viuda.cards import Card


class Move(str):
    """Equal to its notation, such as `"knock"`, `"swap 3c Qd"` or `"cbr 12"`, and in its parts.

    `unknown` counts the cards of a secret move that its reader did not see.
    """

    verb: str
    cards: tuple[Card, ...]
    amount: int | None
    unknown: int

    def __new__(
        cls, verb: str, cards: tuple[Card, ...] = (), amount: int | None = None, unknown: int = 0
    ) -> Self:
        rest = [*map(repr, cards), *["??"] * unknown] if amount is None else [str(amount)]
        move = super().__new__(cls, " ".join([verb, *rest]))
        move.__dict__.update(verb=verb, cards=cards, amount=amount, unknown=unknown)
        return move

    def __reduce__(self) -> tuple[object, ...]:
        return Move, (self.verb, self.cards, self.amount, self.unknown)

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError("A move cannot be changed.")


# The same as `Move`, without building again the ones that every hand lists.
shared_move = lru_cache(maxsize=4096)(Move)

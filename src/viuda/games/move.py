"""A move, which is its own text in record notation."""

import re
import unicodedata
from collections.abc import Mapping
from functools import lru_cache
from typing import Self

from viuda.cards import Card, parse_cards
from viuda.errors import MalformedError, quoted
from viuda.languages import _, listing

LONGEST = 100


class Move(str):
    """Equal to its notation, such as `"knock"`, `"swap 3c Qd"` or `"cbr 12"`, and in its parts."""

    verb: str
    cards: tuple[Card, ...]
    amount: int | None

    def __new__(cls, verb: str, cards: tuple[Card, ...] = (), amount: int | None = None) -> Self:
        words = [verb, *map(repr, cards)] if amount is None else [verb, str(amount)]
        move = super().__new__(cls, " ".join(words))
        move.__dict__.update(verb=verb, cards=cards, amount=amount)
        return move

    def __reduce__(self) -> tuple[object, ...]:
        return Move, (self.verb, self.cards, self.amount)

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError("A move cannot be changed.")


@lru_cache(maxsize=4096)
def shared_move(verb: str, cards: tuple[Card, ...] = (), amount: int | None = None) -> Move:
    """The same as `Move`, without building again the ones that every hand lists."""
    return Move(verb, cards, amount)


def read_move(text: object, forms: Mapping[str, str]) -> Move:
    """Read a move of a game whose verbs are written as in `forms`: `{"cbr": "cbr 12"}`."""
    words = []
    if isinstance(text, str) and len(text) <= LONGEST:
        words = unicodedata.normalize("NFKC", text).split()
    verb = words[0].lower() if words else ""
    if verb not in forms:
        raise MalformedError(
            "unknown_move",
            _(
                "{move} is not a move in this game. Its moves are written like {moves}.",
                move=quoted(text),
                moves=listing(f'"{form}"' for form in forms.values()),
            ),
        )
    rest, model = " ".join(words[1:]), forms[verb].split()[1:]
    if not rest and not model:
        return shared_move(verb)
    if rest and model and model[0].isdigit():
        return Move(verb, amount=_chips(rest))
    if rest and model and len(cards := parse_cards(rest)) == len(model):
        return Move(verb, cards)
    raise MalformedError(
        "bad_move",
        _('{move} should be written like "{form}".', move=quoted(text), form=forms[verb]),
    )


def _chips(word: str) -> int:
    # "12.0" is how some programs write 12. "1.000" may well mean a thousand, so it is refused.
    if whole := re.fullmatch(r"([0-9]{1,18})(\.00?)?", word):
        return int(whole[1])
    raise MalformedError(
        "bad_amount", _("{amount} is not a whole number of chips.", amount=quoted(word))
    )

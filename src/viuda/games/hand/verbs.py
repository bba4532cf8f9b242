"""The kinds of move that a game has: how each is written, and who sees the cards that it names."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass

from viuda.cards import parse_cards, parse_with_unknowns
from viuda.errors import MalformedError, quoted
from viuda.games.hand.event import Event
from viuda.games.hand.move import Move, shared_move
from viuda.games.hand.view import known
from viuda.languages import Text, _, listing

LONGEST = 100


@dataclass(frozen=True)
class Verb:
    """`example` is a move of this kind, such as `"swap 3c Qd"`, and `label` its usual name.

    `kinds` are those of the events that tell of it. A move may name as many `cards` as the range
    allows, or an `amount`, which a view bounds with `min_to` and `max_to`. Everyone sees a move's
    cards, unless it is `secret`: then only its player does, and a record has `??` for each.
    """

    example: str
    label: Text
    kinds: tuple[str, ...]
    cards: range = range(1)
    amount: bool = False
    secret: bool = False

    @property
    def name(self) -> str:
        return self.example.split()[0]

    def event(self, seat: int, move: Move) -> Event:
        """What tells of a move, with its cards face up or face down."""
        cards = (*move.cards, *(None,) * move.unknown)
        up, down = ((), cards) if self.secret else (cards, ())
        return Event(self.kinds[0], seat, up, down, move.amount or 0)


class Verbs:
    """All of a game's verbs, in the order that a menu offers them."""

    def __init__(self, *verbs: Verb) -> None:
        self._named = {verb.name: verb for verb in verbs}
        self._told = {kind: verb for verb in verbs for kind in verb.kinds}

    def __iter__(self) -> Iterator[Verb]:
        return iter(self._named.values())

    def __getitem__(self, name: str) -> Verb:
        return self._named[name]

    def read(self, text: object) -> Move:
        """A move as somebody typed it. Whether it is legal is for the state to say."""
        words = []
        if isinstance(text, str) and len(text) <= LONGEST:
            words = unicodedata.normalize("NFKC", text).split()
        verb, rest = self._named.get(words[0].lower() if words else ""), " ".join(words[1:])
        if verb is None:
            raise MalformedError(
                "unknown_move",
                _(
                    "{move} is not a move in this game. Its moves are written like {moves}.",
                    move=quoted(text),
                    moves=listing(f'"{each.example}"' for each in self),
                ),
            )
        if verb.amount:
            if rest:
                return Move(verb.name, amount=_chips(rest))
        elif not rest or verb.cards[-1]:
            cards = parse_with_unknowns(rest) if verb.secret else parse_cards(rest)
            if len(cards) in verb.cards:
                return Move(verb.name, known(cards), unknown=cards.count(None))
        raise MalformedError(
            "bad_move",
            _('{move} should be written like "{form}".', move=quoted(text), form=verb.example),
        )

    def move_of(self, event: Event) -> Move | None:
        """The move that an event tells of, as far as the event shows it."""
        verb = self._told.get(event.kind)
        if verb is None:
            return None
        cards = (event.down if verb.secret else event.cards) if verb.cards[-1] else ()
        amount = event.amount if verb.amount else None
        return shared_move(verb.name, known(cards), amount, cards.count(None))


def _chips(word: str) -> int:
    # "12.0" is how some programs write 12. "1.000" may well mean a thousand, so it is refused.
    if whole := re.fullmatch(r"([0-9]{1,18})(\.00?)?", word):
        return int(whole[1])
    raise MalformedError(
        "bad_amount", _("{amount} is not a whole number of chips.", amount=quoted(word))
    )

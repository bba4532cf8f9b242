"""A card, and the two ways to print cards."""

from collections.abc import Iterable

RANKS = "23456789TJQKA"
SUITS = "cdhs"
SUIT_SIGNS = "♣♦♥♠"
ACE = RANKS.index("A")
JOKER = len(RANKS)
UNKNOWN = "??"

_CODES = (*(rank + suit for rank in RANKS for suit in SUITS), "X1", "X2")


class Card(int):
    """A card is the number `rank * 4 + suit`, from 2♣ = 0 to A♠ = 51, and prints as `As`.

    The jokers, `X1` and `X2`, are 52 and 53.
    """

    __slots__ = ()

    @property
    def rank(self) -> int:
        """From 0 for a two to 12 for an ace. A joker's is 13."""
        return self >> 2

    @property
    def suit(self) -> int:
        """From 0 to 3: clubs, diamonds, hearts, spades. It means nothing for a joker."""
        return self & 3

    @property
    def joker(self) -> bool:
        return self.rank == JOKER

    @property
    def red(self) -> bool:
        return SUITS[self.suit] in "dh"

    @property
    def face(self) -> str:
        """As people are shown it: `10♦`, or `Joker`."""
        if self.joker:
            return "Joker"
        return RANKS[self.rank].replace("T", "10") + SUIT_SIGNS[self.suit]

    def __repr__(self) -> str:
        return _CODES[self]

    def __bool__(self) -> bool:
        # The two of clubs is number 0, and as much a card as any other.
        return True


EVERY_CARD = tuple(map(Card, range(len(_CODES))))
CARDS, JOKERS = EVERY_CARD[:52], EVERY_CARD[52:]
_BY_CODE = dict(zip(_CODES, EVERY_CARD, strict=True))


def card_codes(cards: Iterable[Card | None]) -> list[str]:
    return [UNKNOWN if card is None else _CODES[card] for card in cards]


def cards_from_json(codes: Iterable[str]) -> tuple[Card | None, ...]:
    """The reverse of `card_codes`."""
    return tuple(map(_BY_CODE.get, codes))


def write_cards(cards: Iterable[Card | None]) -> str:
    """As records hold them: `AsTd??`."""
    return "".join(card_codes(cards))


def show_cards(cards: Iterable[Card | None]) -> str:
    """As people are shown them: `A♠ 10♦ ??`."""
    return " ".join(UNKNOWN if card is None else card.face for card in cards)

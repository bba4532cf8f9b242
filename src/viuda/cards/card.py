"""A card, the three decks, and the two ways to print cards."""

from collections.abc import Collection, Iterable

RANKS = "23456789TJQKA"
SUITS = "cdhs"
SUIT_SIGNS = "♣♦♥♠"
ACE = RANKS.index("A")
UNKNOWN = "??"

_CODES = tuple(rank + suit for rank in RANKS for suit in SUITS)


class Card(int):
    """A card is the number `rank * 4 + suit`, from 2♣ = 0 to A♠ = 51, and prints as `As`."""

    __slots__ = ()

    @property
    def rank(self) -> int:
        """From 0 for a two to 12 for an ace."""
        return self >> 2

    @property
    def suit(self) -> int:
        """From 0 to 3: clubs, diamonds, hearts, spades."""
        return self & 3

    @property
    def red(self) -> bool:
        return SUITS[self.suit] in "dh"

    @property
    def face(self) -> str:
        """As people are shown it: `10♦`."""
        return RANKS[self.rank].replace("T", "10") + SUIT_SIGNS[self.suit]

    def __repr__(self) -> str:
        return _CODES[self]

    def __bool__(self) -> bool:
        # The two of clubs is number 0, and as much a card as any other.
        return True


CARDS = tuple(Card(number) for number in range(52))
DECKS = {size: CARDS[-size:] for size in (52, 36, 32)}
_BY_CODE = dict(zip(_CODES, CARDS, strict=True))


def smallest_deck(cards: Collection[Card]) -> int:
    return min(size for size, deck in DECKS.items() if set(cards) <= set(deck))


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

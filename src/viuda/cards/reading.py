"""Reading cards and ranks as people type them."""

import re
import unicodedata

from viuda.cards.card import CARDS, RANKS, SUITS, Card
from viuda.errors import MalformedError, quoted
from viuda.languages import _

LONGEST = 1000

_SIGNS = {
    **str.maketrans("♣♦♥♠♧♢♡♤❤", "cdhscdhsh"),
    # What comes along unseen with an emoji or a paste.
    **dict.fromkeys(map(ord, "\ufe0e\ufe0f\ufeff\u200b\u200c\u200d\u200e\u200f\u2060")),
    # Unicode's playing cards, which have a knight between the jack and the queen.
    **{
        0x1F0A1 + 16 * row + column: rank + suit
        for row, suit in enumerate("shdc")
        for column, rank in enumerate("A23456789TJ QK")
        if rank != " "
    },
}
_GAP = r"""[\s,;\-\[\]()'"“”‘’]"""
_TOKEN = re.compile(
    rf"{_GAP}+|(?P<unknown>\?\?)|(?P<rank>10|[2-9tjqka])\s*(?P<suit>[cdhs])", re.IGNORECASE | re.A
)


def _plain(text: object) -> str:
    if not isinstance(text, str):
        raise MalformedError(
            "bad_card", _('Cards are written as text, such as "As Td", not {it}.', it=quoted(text))
        )
    if len(text) > LONGEST:
        raise MalformedError(
            "too_long", _("Cards are read from at most {most} characters.", most=LONGEST)
        )
    return unicodedata.normalize("NFKC", text).translate(_SIGNS)


def _rank(letters: str) -> int:
    return RANKS.index(letters.upper().replace("10", "T"))


def parse_with_unknowns(text: str) -> tuple[Card | None, ...]:
    """Like `parse_cards`, with `??` read as None."""
    plain = _plain(text)
    cards: list[Card | None] = []
    place = 0
    while place < len(plain):
        token = _TOKEN.match(plain, place)
        if token is None:
            word = re.split(_GAP, plain[place:])[0] or plain[place]
            raise MalformedError(
                "bad_card",
                _(
                    "{word} is not a card. Write a rank and a suit, such as As, 10d or Q♥.",
                    word=quoted(word, 12),
                ),
            )
        place = token.end()
        if token["unknown"]:
            cards.append(None)
        elif token["rank"]:
            card = CARDS[_rank(token["rank"]) * 4 + SUITS.index(token["suit"].lower())]
            if card in cards:
                raise repeated(card)
            cards.append(card)
    return tuple(cards)


def parse_cards(text: str) -> tuple[Card, ...]:
    """Read `As`, `AS`, `10s`, `Ts` or `A♠`, with spaces, commas or nothing between cards."""
    cards = parse_with_unknowns(text)
    if None in cards:
        raise MalformedError("unknown_card", _("Every card must be named here: ?? will not do."))
    return tuple(card for card in cards if card is not None)


def parse_rank(text: str) -> int:
    """Read `7`, `10`, `T` or `k` as a rank from 0 to 12."""
    letters = _plain(text if isinstance(text, str) else quoted(text)[1:-1]).strip().upper()
    if letters != "10" and letters not in tuple(RANKS):
        raise MalformedError(
            "bad_rank", _("{word} is not a rank. Use 2 to 10, J, Q, K or A.", word=quoted(text))
        )
    return _rank(letters)


def repeated(card: Card) -> MalformedError:
    return MalformedError("repeated_card", _("{card} appears twice.", card=card.face))

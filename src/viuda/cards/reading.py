"""Reading cards and ranks as people type them, in any of Viuda's languages."""

import re
import unicodedata
from collections.abc import Collection, Iterable

from viuda.cards.card import CARDS, JOKERS, Card
from viuda.errors import MalformedError, quoted
from viuda.languages import _

LONGEST = 1000


def _spellings(*lines: str) -> dict[str, int]:
    return {word: number for number, line in enumerate(lines) for word in line.split()}


# E, D and Kn are on Swedish cards, and R on Spanish and Catalan ones. Suits have only their
# English letters, since C is also corazones, and K and R are also klöver and ruter.
_RANK_LETTERS = _spellings(*"23456789", "10 t", "j kn", "q d", "k r", "a e")
_SUIT_LETTERS = _spellings("c ♣", "d ♦", "h ♥", "s ♠")
_RANK_WORDS = _spellings(
    "two dos tva tvaa",
    "three tres tre trea",
    "four cuatro quatre fyra",
    "five cinco cinc fem femma",
    "six seis sis sex sexa",
    "seven siete set sju sjua",
    "eight ocho vuit atta",
    "nine nueve nou nio nia",
    "ten diez deu tio tia",
    "jack jota sota knekt",
    "queen reina dama dam",
    "king rey rei kung",
    "ace as ess",
)
_SUIT_WORDS = _spellings(
    "♣ club clubs trebol treboles trevol trevols klover",
    "♦ diamond diamonds diamante diamantes diamant diamants ruter",
    "♥ heart hearts corazon corazones cor cors hjarter",
    "♠ spade spades pica picas piques espada espadas spader",
)
_RANKS, _SUITS = _RANK_LETTERS | _RANK_WORDS, _SUIT_LETTERS | _SUIT_WORDS

_SIGNS = {
    **str.maketrans("♧♢♡♤❤", "♣♦♥♠♥"),
    # What comes along unseen with an emoji or a paste.
    **dict.fromkeys(map(ord, "\ufeff\u200b\u200c\u200d\u200e\u200f\u2060")),
    # Unicode's playing cards, which have a knight between the jack and the queen.
    **{
        0x1F0A1 + 16 * row + column: rank + suit
        for row, suit in enumerate("shdc")
        for column, rank in enumerate("a23456789tj qk")
        if rank != " "
    },
    **dict.fromkeys(map(ord, "🃏🂿🃟"), " joker "),
}


def _any(name: str, words: Iterable[str]) -> str:
    return f"(?P<{name}>{'|'.join(sorted(words, key=len, reverse=True))})"


_GAP = r"""[\s,;\-\[\]()'"“”‘’]"""
_START, _END = rf"(?:^|(?<={_GAP}))", rf"(?=$|{_GAP})"

# The first that fits is taken. A form with words, or with a gap after its suit, must stand apart,
# so that a slip of the finger is not read as other cards.
_FORMS = tuple(
    re.compile(form.format(rank=_any("rank", ranks), suit=_any("suit", suits)))
    for form, ranks, suits in (
        (_START + r"{rank}\s*(?:of\s+|de\s+)?{suit}" + _END, _RANKS, _SUIT_WORDS),
        (_START + r"{suit}\s*{rank}" + _END, _RANKS, _SUIT_WORDS),
        (r"{rank}\s*{suit}", _RANK_LETTERS, _SUIT_LETTERS),
        ("{suit}{rank}", _RANK_LETTERS, _SUIT_LETTERS),
        (_START + r"{suit}\s+{rank}" + _END, _RANK_LETTERS, _SUIT_LETTERS),
    )
)
_SOME_JOKER = "joker|jkr|joquer|comodin|comodi"
_NO_SUIT = re.compile(rf"{_GAP}+|(?P<unknown>\?\?)|x(?P<number>[12])|(?P<joker>{_SOME_JOKER})")


def _plain(text: object) -> tuple[str, list[int]]:
    """Text in small letters without accents, and where each of them was typed."""
    if not isinstance(text, str):
        raise MalformedError(
            "bad_card", _('Cards are written as text, such as "As Td", not {it}.', it=quoted(text))
        )
    if len(text) > LONGEST:
        raise MalformedError(
            "too_long", _("Cards are read from at most {most} characters.", most=LONGEST)
        )
    letters = [
        (letter, place)
        for place, typed in enumerate(text)
        for letter in unicodedata.normalize("NFKD", typed).lower().translate(_SIGNS)
        if unicodedata.category(letter) != "Mn"
    ]
    return "".join(letter for letter, _place in letters), [place for _letter, place in letters]


def _card_at(plain: str, place: int) -> tuple[Card, int] | None:
    for form in _FORMS:
        if found := form.match(plain, place):
            return CARDS[_RANKS[found["rank"]] * 4 + _SUITS[found["suit"]]], found.end()
    return None


def _not_a_card(text: str, place: int) -> MalformedError:
    """Quote the word that was typed, or from the fault on if several cards run together."""
    before = re.split(_GAP, text[:place])[-1]
    word = re.split(_GAP, text[place:])[0] or text[place]
    return MalformedError(
        "bad_card",
        _(
            "{word} is not a card. Write a rank and a suit, such as As, 10d or Q♥.",
            word=quoted(before + word if len(before + word) <= 12 else word, 12),
        ),
    )


def parse_with_unknowns(text: str, beside: Collection[Card | None] = ()) -> tuple[Card | None, ...]:
    """Like `parse_cards`, with `??` read as None.

    The word `joker` is the first joker that is neither among these cards nor `beside` them.
    """
    plain, typed_at = _plain(text)
    cards: list[Card | None] = []
    unnumbered, place = [], 0
    while place < len(plain):
        if token := _NO_SUIT.match(plain, place):
            place = token.end()
            if token["joker"]:
                unnumbered.append(len(cards))
            if token.lastgroup:
                cards.append(JOKERS[int(token["number"]) - 1] if token["number"] else None)
        elif found := _card_at(plain, place):
            card, place = found
            cards.append(card)
        else:
            raise _not_a_card(text, typed_at[place])
    for place, named in enumerate(cards):
        if named is not None and named in cards[:place]:
            raise repeated(named)
    free = [joker for joker in JOKERS if joker not in cards and joker not in beside]
    if len(unnumbered) > len(free):
        raise MalformedError("repeated_card", _("A deck has at most two jokers."))
    for place, joker in zip(unnumbered, free, strict=False):
        cards[place] = joker
    return tuple(cards)


def parse_cards(text: str) -> tuple[Card, ...]:
    """Read `As`, `10s`, `A♠`, `♠A`, `E♠`, `as de picas` or `joker`, with or without gaps."""
    return _all_named(parse_with_unknowns(text))


def parse_hands(texts: Collection[str]) -> list[tuple[Card, ...]]:
    """Several hands from one deck, so that a `joker` in each of two is not the same card."""
    numbers = re.findall("x([12])", " ".join(_plain(text)[0] for text in texts))
    held = {JOKERS[int(number) - 1] for number in numbers}
    hands: list[tuple[Card, ...]] = []
    for text in texts:
        hand = _all_named(parse_with_unknowns(text, held))
        hands.append(hand)
        held.update(hand)
    return hands


def says_joker(text: str) -> bool:
    """Whether this names a joker without saying which."""
    return bool(re.search(_SOME_JOKER, _plain(text)[0]))


def _all_named(cards: tuple[Card | None, ...]) -> tuple[Card, ...]:
    if None in cards:
        raise MalformedError("unknown_card", _("Every card must be named here: ?? will not do."))
    return tuple(card for card in cards if card is not None)


def parse_rank(text: str) -> int:
    """Read `7`, `10`, `T`, `k`, `Kn` or `rey` as a rank from 0 to 12."""
    word = _plain(text if isinstance(text, str) else quoted(text)[1:-1])[0].strip()
    if word not in _RANKS:
        raise MalformedError(
            "bad_rank", _("{word} is not a rank. Use 2 to 10, J, Q, K or A.", word=quoted(text))
        )
    return _RANKS[word]


def repeated(card: Card) -> MalformedError:
    name = repr(card) if card.joker else card.face
    return MalformedError("repeated_card", _("{card} appears twice.", card=name))

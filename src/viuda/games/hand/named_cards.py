"""A deal in which some cards are given, and the others fall at random."""

from collections.abc import Iterable, Mapping, Sequence
from numbers import Integral
from random import Random

from viuda.cards import Card, parse_with_unknowns, write_cards
from viuda.cards.card import EVERY_CARD
from viuda.cards.deck import Deck
from viuda.cards.reading import repeated, says_joker
from viuda.errors import MalformedError, quoted
from viuda.games.hand.event import Cards
from viuda.games.hand.view import known
from viuda.languages import _

# Each seat's cards in the order dealt, and under None those that go to the table.
Piles = Mapping[int | None, Cards]
Named = str | Iterable[Card | str | None] | None

PILE = 5


def read_piles(
    deck: Deck, players: int, hands: Sequence[Named] | None, widow: Named
) -> dict[int | None, Cards]:
    """The cards that a caller names, checked against the deck and each other."""
    listed = [None] * players if hands is None else hands
    if not isinstance(listed, list | tuple) or len(listed) != players:
        text = _(
            'cards needs an entry for each of the {count} players, such as "As Kd" or None.',
            count=players,
        )
        raise MalformedError("bad_option", text)
    given = [*enumerate(listed), (None, widow)]
    texts = {seat: _as_text(pile) for seat, pile in given if pile is not None}
    piles: dict[int | None, Cards] = {}
    taken: list[Card] = []
    # A plain "joker" is whichever one nobody has asked for by its number.
    for seat in sorted(texts, key=lambda seat: says_joker(texts[seat])):
        piles[seat] = pile = parse_with_unknowns(texts[seat], beside=taken)
        if len(pile) > PILE:
            text = _("A deal gives five cards, not {count}.", count=len(pile))
            raise MalformedError("wrong_count", text)
        for card in known(pile):
            if card not in deck.cards:
                raise deck.refusal(card)
            if card in taken:
                raise repeated(card)
            taken.append(card)
    return piles


def filled(
    piles: Piles, owners: Iterable[int | None], deck: Deck, generator: Random
) -> dict[int | None, tuple[Card, ...]]:
    """Five cards for each owner: those that are named, and any others of the deck in the gaps."""
    padded = {owner: (*piles.get(owner, ()), *(None,) * PILE)[:PILE] for owner in owners}
    named = {card for pile in padded.values() for card in pile}
    gaps = sum(pile.count(None) for pile in padded.values())
    drawn = generator.sample([card for card in deck.cards if card not in named], gaps)
    return {
        owner: tuple([drawn.pop() if card is None else card for card in pile])
        for owner, pile in padded.items()
    }


def _as_text(pile: object) -> str:
    if isinstance(pile, str):
        return pile
    if not isinstance(pile, Iterable):
        text = _('Cards are named like "As Kd", or as a list, not {it}.', it=quoted(pile))
        raise MalformedError("bad_option", text)
    return " ".join(map(_code, pile))


def _code(card: object) -> str:
    if isinstance(card, Integral) and 0 <= int(card) < len(EVERY_CARD):
        return write_cards([EVERY_CARD[int(card)]])
    return write_cards([None]) if card is None else str(card)

"""A hand explained: its name, and what each wild stood for."""

from collections.abc import Sequence
from dataclasses import dataclass

from viuda.cards.card import CARDS, JOKER, Card, card_codes, show_cards
from viuda.cards.category import Category
from viuda.cards.names import hand_name
from viuda.languages import Text
from viuda.languages.console import printable
from viuda.view_types.board import Explained

_FLUSHES = (Category.FLUSH, Category.STRAIGHT_FLUSH, Category.ROYAL_FLUSH)


@dataclass(frozen=True, slots=True)
class Explanation:
    """`cards` come in the order that they count, and `stands_for` says what each plays as."""

    cards: tuple[Card, ...]
    stands_for: tuple[Card, ...]
    category: Category
    strength: int

    @property
    def ranks(self) -> tuple[int, ...]:
        return tuple(card.rank for card in self.stands_for)

    @property
    def name(self) -> Text:
        return hand_name(self.category, self.ranks)

    @property
    def wilds(self) -> dict[Card, Card]:
        """Each wild that plays as another card, and that card."""
        pairs = zip(self.cards, self.stands_for, strict=True)
        return {card: other for card, other in pairs if card != other}

    def __str__(self) -> str:
        return printable(f"{show_cards(self.cards)}: {self.name}")


def arrange(
    cards: Sequence[Card], wild: int | None, category: Category, ranks: Sequence[int], strength: int
) -> Explanation:
    """Lay a hand's cards against the ranks of the best hand that they make."""
    plain = sorted((card for card in cards if card.rank not in (wild, JOKER)), reverse=True)
    wilds = sorted((card for card in cards if card not in plain), reverse=True)
    flush_suit = plain[0].suit if category in _FLUSHES else None
    laid: list[Card] = []
    stands_for: list[Card] = []
    for rank in ranks:
        card = next((card for card in plain if card.rank == rank), None)
        if card is not None:
            plain.remove(card)
            other = card
        else:
            suits = range(4) if flush_suit is None else (flush_suit,)
            choices = [CARDS[rank * 4 + suit] for suit in suits]
            free = [choice for choice in choices if choice not in stands_for] or choices
            # A wild that is needed as itself stays itself; any other keeps its suit if it can.
            card = next((card for card in wilds if card in free), None) or next(
                (card for card in wilds if card.suit != flush_suit), wilds[0]
            )
            wilds.remove(card)
            other = next((choice for choice in free if choice.suit == card.suit), free[-1])
        laid.append(card)
        stands_for.append(other)
    return Explanation(tuple(laid), tuple(stands_for), category, strength)


def explanation_json(hand: Explanation, language: str) -> Explained:
    return {
        "cards": card_codes(hand.cards),
        "stands_for": card_codes(hand.stands_for),
        "category": hand.category.value,
        "strength": hand.strength,
        "name": hand.name.say(language),
    }

"""Cards and decks, reading what people type, ranking hands and explaining them."""

from viuda.cards.card import CARDS, JOKERS, RANKS, SUITS, Card, show_cards, write_cards
from viuda.cards.category import Category
from viuda.cards.deck import DECKS, Deck
from viuda.cards.explanation import Explanation
from viuda.cards.ranker import Ranker, shared_ranker
from viuda.cards.reading import parse_cards, parse_rank, parse_with_unknowns

__all__ = [
    "CARDS",
    "DECKS",
    "JOKERS",
    "RANKS",
    "SUITS",
    "Card",
    "Category",
    "Deck",
    "Explanation",
    "Ranker",
    "parse_cards",
    "parse_rank",
    "parse_with_unknowns",
    "shared_ranker",
    "show_cards",
    "write_cards",
]

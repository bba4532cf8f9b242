"""Viuda negra, La Viuda and five-card stud: a card room and a library."""

from viuda.cards import Ranker, parse_cards
from viuda.games import deal

__all__ = ["Ranker", "deal", "parse_cards"]

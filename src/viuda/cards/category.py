"""The categories of hand, and their order in each deck."""

from enum import StrEnum


class Category(StrEnum):
    HIGH_CARD = "high_card"
    PAIR = "pair"
    TWO_PAIR = "two_pair"
    THREE_OF_A_KIND = "three_of_a_kind"
    STRAIGHT = "straight"
    FLUSH = "flush"
    FULL_HOUSE = "full_house"
    FOUR_OF_A_KIND = "four_of_a_kind"
    STRAIGHT_FLUSH = "straight_flush"
    ROYAL_FLUSH = "royal_flush"
    FIVE_OF_A_KIND = "five_of_a_kind"


_FULL_DECK = tuple(Category)
# With few ranks a flush is the rarer hand, and beats a full house.
_STRIPPED = (*_FULL_DECK[:5], Category.FULL_HOUSE, Category.FLUSH, *_FULL_DECK[7:])

ORDER = {52: _FULL_DECK, 36: _STRIPPED, 32: _STRIPPED}

"""One sentence on why a hand is the lowest or the best, down to the kicker."""

from collections.abc import Mapping
from typing import TypeVar

from viuda.cards.category import Category
from viuda.cards.explanation import Explanation
from viuda.cards.names import CATEGORIES, ONE
from viuda.languages import Text, _, listing, ngettext

Holder = TypeVar("Holder")

_NAMED_BY_TOP_CARD = (
    Category.HIGH_CARD,
    Category.STRAIGHT,
    Category.FLUSH,
    Category.STRAIGHT_FLUSH,
)


def extremes(hands: Mapping[Holder, Explanation], *, lowest: bool) -> list[Holder]:
    """Who holds the lowest hand, or the best."""
    strength = (min if lowest else max)(hand.strength for hand in hands.values())
    return [holder for holder, hand in hands.items() if hand.strength == strength]


def comparison(hand: Explanation, other: Explanation) -> Text:
    """Why a hand beats another or loses to it. Its own side comes first, as its holder is named."""

    def against(own: Text, others: Text) -> Text:
        if hand.strength > other.strength:
            return _("{better} beats {worse}", better=own, worse=others)
        return _("{worse} loses to {better}", worse=own, better=others)

    alike = hand.category == other.category and hand.category in _NAMED_BY_TOP_CARD
    if hand.name != other.name and not alike:
        return against(hand.name, other.name)
    pairs = zip(hand.ranks, other.ranks, strict=True)
    cards = next(against(ONE[own], ONE[others]) for own, others in pairs if own != others)
    if not alike:
        return _("{hand} on both sides, and the kicker decides: {why}", hand=hand.name, why=cards)
    shared = hand.name if hand.name == other.name else CATEGORIES[hand.category]
    return _("{hand} on both sides, and then {why}", hand=shared, why=cards)


def verdict(
    hands: Mapping[Holder, Explanation], names: Mapping[Holder, object], *, lowest: bool
) -> Text:
    """Name the lowest or the best of two or more hands, and set it against the nearest other."""
    holders = extremes(hands, lowest=lowest)
    hand = hands[holders[0]]
    others = [other for holder, other in hands.items() if holder not in holders]
    if not others:
        return _("It is a tie: {hand} all round.", hand=hand.name)
    nearest = min(others, key=lambda other: abs(other.strength - hand.strength))
    who = listing(names[holder] for holder in holders)
    if lowest:
        return ngettext(
            "{names} has the lowest hand: {why}.",
            "{names} tie for the lowest hand: {why}.",
            len(holders),
            names=who,
            why=comparison(hand, nearest),
        )
    return ngettext(
        "{names} has the best hand: {why}.",
        "{names} tie for the best hand: {why}.",
        len(holders),
        names=who,
        why=comparison(hand, nearest),
    )

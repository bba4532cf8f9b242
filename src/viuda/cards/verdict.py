"""One sentence on why a hand is the lowest or the best, down to the kicker."""

from collections.abc import Mapping
from typing import TypeVar

from viuda.cards.category import Category
from viuda.cards.explanation import Explanation
from viuda.cards.names import ONE
from viuda.languages import Text, _, listing, ngettext

Holder = TypeVar("Holder")


def extremes(hands: Mapping[Holder, Explanation], *, lowest: bool) -> list[Holder]:
    """Who holds the lowest hand, or the best."""
    strength = (min if lowest else max)(hand.strength for hand in hands.values())
    return [holder for holder, hand in hands.items() if hand.strength == strength]


def comparison(better: Explanation, worse: Explanation) -> Text:
    """Why one hand beats another."""
    if better.name != worse.name:
        return _("{better} beats {worse}", better=better.name, worse=worse.name)
    high, low = next(
        pair for pair in zip(better.ranks, worse.ranks, strict=True) if pair[0] != pair[1]
    )
    values = {"hand": better.name, "high": ONE[high], "low": ONE[low]}
    if better.category in (Category.HIGH_CARD, Category.FLUSH):
        return _("{hand} on both sides, and then {high} beats {low}", **values)
    return _("{hand} on both sides, and the kicker decides: {high} beats {low}", **values)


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
            why=comparison(nearest, hand),
        )
    return ngettext(
        "{names} has the best hand: {why}.",
        "{names} tie for the best hand: {why}.",
        len(holders),
        names=who,
        why=comparison(hand, nearest),
    )

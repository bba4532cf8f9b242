"""Why a hand is the lowest or the best, down to the kicker."""

from collections.abc import Collection, Mapping
from typing import TypeVar

from viuda.cards.card import RANKS
from viuda.cards.category import Category
from viuda.cards.explanation import Explanation
from viuda.cards.names import CATEGORIES, ONE
from viuda.languages import Text, _, capitalised, listing, ngettext, pgettext

Holder = TypeVar("Holder")

_NAMED_BY_TOP_CARD = (Category.STRAIGHT, Category.FLUSH, Category.STRAIGHT_FLUSH)
_SEVERAL_CARDS = (Category.THREE_OF_A_KIND, Category.FOUR_OF_A_KIND, Category.FIVE_OF_A_KIND)
_WITH_NO_ARTICLE = (Category.HIGH_CARD, Category.TWO_PAIR, *_SEVERAL_CARDS)


def extremes(hands: Mapping[Holder, Explanation], *, lowest: bool) -> list[Holder]:
    """Who holds the lowest hand, or the best."""
    strength = (min if lowest else max)(hand.strength for hand in hands.values())
    return [holder for holder, hand in hands.items() if hand.strength == strength]


def _said(hand: Explanation) -> Text:
    """A hand as players say it in a sentence: "queen high", "six-high straight"."""
    top = ONE[hand.ranks[0]]
    if hand.category is Category.HIGH_CARD:
        return _("{rank} high", rank=top)
    if hand.category in _NAMED_BY_TOP_CARD:
        return _("{rank}-high {category}", rank=top, category=CATEGORIES[hand.category])
    return hand.name


def with_article(hand: Explanation) -> Text:
    """In a sentence: "a pair of kings", "an ace-high flush", "three nines"."""
    if hand.category in _WITH_NO_ARTICLE:
        return _said(hand)
    if hand.category in _NAMED_BY_TOP_CARD and RANKS[hand.ranks[0]] in "8A":
        return pgettext("a hand's article", "an {hand}", hand=_said(hand))
    return pgettext("a hand's article", "a {hand}", hand=_said(hand))


def _beats(better: Text, worse: Text) -> Text:
    return _("{better} beats {worse}", better=better, worse=worse)


def reason(hands: Collection[Explanation], *, lowest: bool) -> Text | None:
    """What sets the lowest or the best hand apart from the nearest other. None if all tie."""
    ranked = sorted({hand.strength: hand for hand in hands}.items())
    if len(ranked) < 2:
        return None
    (_low, worse), (_high, better) = ranked[:2] if lowest else ranked[-2:]
    if better.name != worse.name:
        high, low = with_article(better), with_article(worse)
        if better.category in _SEVERAL_CARDS:
            return _("{better} beat {worse}", better=high, worse=low)
        return _beats(high, low)
    pairs = zip(better.ranks, worse.ranks, strict=True)
    kickers = next(_beats(ONE[one], ONE[other]) for one, other in pairs if one != other)
    both = with_article(better)
    return _("{hand} on both sides, and the kicker decides: {why}", hand=both, why=kickers)


def verdict(
    hands: Mapping[Holder, Explanation], names: Mapping[Holder, object], *, lowest: bool
) -> Text:
    """Name the lowest or the best of two or more hands, and set it against the nearest other."""
    holders, why = extremes(hands, lowest=lowest), reason(hands.values(), lowest=lowest)
    if why is None:
        return _("It is a tie: {hand} all round.", hand=with_article(hands[holders[0]]))
    who = listing(names[holder] for holder in holders)
    if lowest:
        # After a colon, the hand that is named first would be taken for the loser's.
        return ngettext(
            "{names} has the lowest hand. {why}.",
            "{names} tie for the lowest hand. {why}.",
            len(holders),
            names=who,
            why=capitalised(why),
        )
    return ngettext(
        "{names} has the best hand: {why}.",
        "{names} tie for the best hand: {why}.",
        len(holders),
        names=who,
        why=why,
    )

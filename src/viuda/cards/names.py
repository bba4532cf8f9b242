"""What ranks, categories and hands are called."""

from collections.abc import Sequence

from viuda.cards.category import Category
from viuda.languages import Text, _, pgettext

ONE = (
    pgettext("rank", "two"),
    pgettext("rank", "three"),
    pgettext("rank", "four"),
    pgettext("rank", "five"),
    pgettext("rank", "six"),
    pgettext("rank", "seven"),
    pgettext("rank", "eight"),
    pgettext("rank", "nine"),
    pgettext("rank", "ten"),
    pgettext("rank", "jack"),
    pgettext("rank", "queen"),
    pgettext("rank", "king"),
    pgettext("rank", "ace"),
)
MANY = (
    pgettext("rank", "twos"),
    pgettext("rank", "threes"),
    pgettext("rank", "fours"),
    pgettext("rank", "fives"),
    pgettext("rank", "sixes"),
    pgettext("rank", "sevens"),
    pgettext("rank", "eights"),
    pgettext("rank", "nines"),
    pgettext("rank", "tens"),
    pgettext("rank", "jacks"),
    pgettext("rank", "queens"),
    pgettext("rank", "kings"),
    pgettext("rank", "aces"),
)
CATEGORIES = {
    Category.HIGH_CARD: _("high card"),
    Category.PAIR: _("pair"),
    Category.TWO_PAIR: _("two pair"),
    Category.THREE_OF_A_KIND: _("three of a kind"),
    Category.STRAIGHT: _("straight"),
    Category.FLUSH: _("flush"),
    Category.FULL_HOUSE: _("full house"),
    Category.FOUR_OF_A_KIND: _("four of a kind"),
    Category.STRAIGHT_FLUSH: _("straight flush"),
    Category.ROYAL_FLUSH: _("royal flush"),
    Category.FIVE_OF_A_KIND: _("five of a kind"),
}


def of_rank(rank: int) -> Text:
    """Catalan's word for "of" changes before the aces: "parella de reis", "parella d'asos"."""
    if MANY[rank] is MANY[-1]:
        return pgettext("of a rank", "aces")
    return pgettext("of a rank", "{ranks}", ranks=MANY[rank])


def hand_name(category: Category, ranks: Sequence[int]) -> Text:
    """A hand in words, from its five ranks in the order that they are compared."""
    top, of_first, second = ONE[ranks[0]], of_rank(ranks[0]), MANY[ranks[3]]
    match category:
        case Category.HIGH_CARD:
            return _("high card, {rank}", rank=top)
        case Category.PAIR:
            return _("pair of {ranks}", ranks=of_first)
        case Category.TWO_PAIR:
            return _("two pair, {high} and {low}", high=of_first, low=second)
        case Category.THREE_OF_A_KIND:
            return _("three {ranks}", ranks=of_first)
        case Category.FULL_HOUSE:
            return _("full house, {three} over {two}", three=of_first, two=second)
        case Category.FOUR_OF_A_KIND:
            return _("four {ranks}", ranks=of_first)
        case Category.FIVE_OF_A_KIND:
            return _("five {ranks}", ranks=of_first)
        case Category.ROYAL_FLUSH:
            return CATEGORIES[category]
        case _:
            return _("{category}, {rank} high", category=CATEGORIES[category], rank=top)

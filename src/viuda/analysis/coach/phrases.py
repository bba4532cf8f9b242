"""The parts that the coach's sentences share: hands as players say them, and how often."""

from collections.abc import Iterable
from typing import NamedTuple, Self

from viuda.cards import Category, Ranker
from viuda.cards.best_hand import CATEGORY_SHIFT
from viuda.cards.names import CATEGORIES, MANY, ONE, of_rank
from viuda.languages import Text, _, capitalised, pgettext

# "Usually" promises at least this share of the worlds.
USUALLY = 0.7

_UNRANKED = {
    Category.STRAIGHT: _("a straight"),
    Category.FLUSH: _("a flush"),
    Category.FULL_HOUSE: _("a full house"),
    Category.STRAIGHT_FLUSH: _("a straight flush"),
    Category.ROYAL_FLUSH: _("a royal flush"),
}
_ANY = {**CATEGORIES, **_UNRANKED, Category.PAIR: _("a pair")}
ANY_RANK = -1


class Grade(NamedTuple):
    """A hand as far as players name it, without its side cards. The higher is the better."""

    level: int
    rank: int
    category: Category

    @classmethod
    def of(cls, ranker: Ranker, strength: int) -> Self:
        level, rank = divmod(int(strength) >> CATEGORY_SHIFT - 4, 16)
        category = ranker.category(int(strength))
        return cls(level, ANY_RANK if category in _UNRANKED else rank, category)

    @classmethod
    def at(cls, ranker: Ranker, strengths: Iterable[int], share: float) -> Self:
        """The grade that this share of some hands do not exceed, and that the rest reach."""
        ranked = sorted(strengths)
        return cls.of(ranker, ranked[int(share * len(ranked))])

    @property
    def least(self) -> int:
        """A strength that hands of this grade reach, and lower ones do not."""
        return (self.level << 4 | max(self.rank, 0)) << CATEGORY_SHIFT - 4

    def beyond(self, now: Self) -> Self:
        """As a goal for a lower hand: a higher category is enough to name."""
        return self._replace(rank=ANY_RANK) if self.level > now.level else self

    @property
    def name(self) -> Text:
        if self.rank == ANY_RANK:
            return _ANY[self.category]
        ranks = of_rank(self.rank)
        match self.category:
            case Category.HIGH_CARD:
                return _("{rank} high", rank=ONE[self.rank])
            case Category.PAIR:
                return _("a pair of {ranks}", ranks=ranks)
            case Category.TWO_PAIR:
                return _("two pair ({ranks} high)", ranks=MANY[self.rank])
            case Category.THREE_OF_A_KIND:
                return _("three {ranks}", ranks=ranks)
            case Category.FOUR_OF_A_KIND:
                return _("four {ranks}", ranks=ranks)
        return _("five {ranks}", ranks=ranks)


def percent(share: float) -> str:
    """Only what happened in every world, or in none, is called 100% or 0%."""
    return f"{min(max(share, 0.01), 0.99) if 0 < share < 1 else share:.0%}"


def sentence(clause: Text) -> Text:
    return capitalised(Text("{clause}.", {"clause": clause}))


def both(first: Text, second: Text) -> Text:
    return pgettext("two clauses", "{first}, and {second}", first=first, second=second)


def despite(first: Text, second: Text) -> Text:
    return pgettext("two clauses", "{first}, but {second}", first=first, second=second)

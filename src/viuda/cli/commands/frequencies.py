"""`viuda frequencies`: count every hand of a deck."""

from viuda.cards import Ranker
from viuda.cards.names import CATEGORIES
from viuda.cli.figures import print_table
from viuda.cli.flags import DeckOption, JokersOption, JsonFlag, WildOption
from viuda.cli.output import print_json, say
from viuda.languages import _


def frequencies(
    wild: WildOption = None,
    deck: DeckOption = 52,
    jokers: JokersOption = 0,
    as_json: JsonFlag = False,
) -> None:
    """Count how many five-card hands fall in each category.

    Example: viuda frequencies --wild 2
    """
    from viuda.analysis.odds.frequencies import count_hands

    ranker = Ranker(deck, wild, jokers=jokers)
    counts, distinct = count_hands(ranker)
    if as_json:
        rules = {"deck": deck, "wild": ranker.wild, **({"jokers": jokers} if jokers else {})}
        print_json({**rules, "distinct_values": distinct, "counts": counts})
        return
    total = sum(counts.values())
    print_table(
        (_("Category"), _("Hands"), _("Share"), _("One in")),
        (
            (CATEGORIES[category], f"{count:,}", f"{count / total:.4%}", f"{total / count:,.1f}")
            for category, count in reversed(counts.items())
            if count
        ),
    )
    say()
    say(_("{hands} hands, of {values} strengths.", hands=f"{total:,}", values=f"{distinct:,}"))

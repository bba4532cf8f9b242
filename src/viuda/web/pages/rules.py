"""The illustrated rules of each game, as they usually stand or as one table plays it."""

from viuda.analysis.lessons import LESSONS
from viuda.cards import RANKS, Category
from viuda.cards.category import ORDER
from viuda.cards.names import CATEGORIES
from viuda.games.listed import GAMES
from viuda.games.options import Options
from viuda.games.widow.rules import VARIANTS
from viuda.games.widow.wilds import wild_rank
from viuda.languages import Text, _, capitalised
from viuda.languages.money import Money
from viuda.room.model.currency import hundredths
from viuda.room.model.options import changed_options
from viuda.web.http import Request, Response
from viuda.web.pages.templating import error_page, render
from viuda.web.site import Site

# The cards that make each hand, then its kickers. Every deck has them all.
EXAMPLES = {
    Category.HIGH_CARD: ("Ks", "Jh 9c 8d 7s"),
    Category.PAIR: ("Qh Qs", "Td 8c 7h"),
    Category.TWO_PAIR: ("Jd Jc 8h 8s", "Ad"),
    Category.THREE_OF_A_KIND: ("9s 9h 9c", "Kd 7c"),
    Category.STRAIGHT: ("Qc Jd Ts 9h 8c", ""),
    Category.FLUSH: ("Ad Qd Td 8d 7d", ""),
    Category.FULL_HOUSE: ("Kh Kc Ks Th Tc", ""),
    Category.FOUR_OF_A_KIND: ("8s 8h 8c 8d", "Qs"),
    Category.STRAIGHT_FLUSH: ("Jc Tc 9c 8c 7c", ""),
    Category.ROYAL_FLUSH: ("Ah Kh Qh Jh Th", ""),
    Category.FIVE_OF_A_KIND: ("As Ah Ac 7d=Ad 7s=As", ""),
}
MEANINGS = {
    Category.HIGH_CARD: _("None of the above"),
    Category.PAIR: _("Two cards of one rank"),
    Category.TWO_PAIR: _("Two of one rank and two of another"),
    Category.THREE_OF_A_KIND: _("Three cards of one rank"),
    Category.STRAIGHT: _("Five in a row, of any suits"),
    Category.FLUSH: _("Five of one suit"),
    Category.FULL_HOUSE: _("Three of one rank and two of another"),
    Category.FOUR_OF_A_KIND: _("Four cards of one rank"),
    Category.STRAIGHT_FLUSH: _("Five in a row, of one suit"),
    Category.ROYAL_FLUSH: _("Ten to ace, of one suit"),
    Category.FIVE_OF_A_KIND: _("Only with wild cards"),
}


def _best_first(deck: int, wilds: bool) -> list[tuple[Text, Text, str, str]]:
    return [
        (capitalised(CATEGORIES[category]), MEANINGS[category], *EXAMPLES[category])
        for category in reversed(ORDER[deck])
        if wilds or category is not Category.FIVE_OF_A_KIND
    ]


def _page(
    request: Request, game: str, rules: Options, table: str | None, printed: bool
) -> Response:
    bare, language = request.query.get("part") == "article", request.language
    whole = "parts/rules_article.html" if bare else "rules.html"
    return render(
        request,
        "rules/sheet.html" if printed else whole,
        games=GAMES,
        key=game,
        variant=VARIANTS.get(game),
        folder=f"rules/{'widow' if game in VARIANTS else game}/",
        address=f"t/{table}/rules" if table else f"rules/{game}",
        has_lesson=game in LESSONS,
        printed=printed,
        rules=rules or changed_options(GAMES[game], {}, {}),
        money=lambda amount: Money(hundredths(amount), rules.get("currency")).say(language),
        table=table,
        bare=bare,
        best_first=_best_first,
        wild_ranks={centre: wild_rank(centre) for centre in range(1, len(RANKS) + 1)},
    )


async def rules_page(site: Site, request: Request, game: str, *, printed: bool = False) -> Response:
    """With `?part=article`, only the article, for a dialog. `printed` is the one sheet."""
    if game not in GAMES:
        return error_page(request, 404, _("We have no rules for a game of that name."))
    return _page(request, game, {}, None, printed)


async def table_rules_page(
    site: Site, request: Request, table: str, *, printed: bool = False
) -> Response:
    """The same, under this table's house rules."""
    live = await site.room.find(table)
    return _page(request, live.table.game_name, live.table.options, live.id, printed)

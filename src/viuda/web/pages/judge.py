"""The judge's page."""

from viuda.cards import DECKS, RANKS
from viuda.cards.card import JOKERS, card_codes
from viuda.service.judge import FEWEST_HANDS, MOST_HANDS, wild_words
from viuda.web.http import Request, Response
from viuda.web.pages.templating import render
from viuda.web.site import Site


async def judge_page(site: Site, request: Request) -> Response:
    return render(
        request,
        "judge.html",
        decks={size: card_codes((*cards, *JOKERS)) for size, cards in DECKS.items()},
        wilds={rank: wild_words(rank) for rank in (None, *RANKS)},
        centres=range(1, len(RANKS) + 1),
        fewest=FEWEST_HANDS,
        most=MOST_HANDS,
    )

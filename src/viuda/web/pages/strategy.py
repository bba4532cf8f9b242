"""The players' strategy guide. `make strategy` measures its figures."""

import json
from functools import cache
from pathlib import Path
from typing import Any

from babel.numbers import format_decimal, format_percent

from viuda.cards import RANKS, Category
from viuda.cards.names import hand_name
from viuda.languages import Text, capitalised
from viuda.web.http import Request, Response
from viuda.web.pages.templating import render
from viuda.web.site import Site


@cache
def _figures() -> Any:
    return json.loads(Path(__file__).with_name("strategy.json").read_bytes())


def _pair_name(rank: str) -> Text:
    return capitalised(hand_name(Category.PAIR, [RANKS.index(rank)] * 5))


async def strategy_page(site: Site, request: Request) -> Response:
    language = request.language
    return render(
        request,
        "strategy.html",
        figures=_figures(),
        pair_name=_pair_name,
        percent=lambda share: format_percent(share, locale=language),
        decimal=lambda number: format_decimal(number, "0.0", locale=language),
    )

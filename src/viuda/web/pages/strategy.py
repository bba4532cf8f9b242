"""The players' strategy guide. `make strategy` measures its figures."""

import json
from functools import cache
from pathlib import Path
from typing import Any

from babel.numbers import format_decimal, format_percent
from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse

from viuda.cards import RANKS, Category
from viuda.cards.names import hand_name
from viuda.languages import Text, capitalised
from viuda.web.pages.templating import render, request_language

router = APIRouter()


@cache
def _figures() -> Any:
    return json.loads(Path(__file__).with_name("strategy.json").read_bytes())


def _pair_name(rank: str) -> Text:
    return capitalised(hand_name(Category.PAIR, [RANKS.index(rank)] * 5))


@router.get("/strategy")
async def strategy_page(request: Request) -> HTMLResponse:
    language = request_language(request)
    return render(
        request,
        "strategy.html",
        figures=_figures(),
        pair_name=_pair_name,
        percent=lambda share: format_percent(share, locale=language),
        decimal=lambda number: format_decimal(number, "0.0", locale=language),
    )

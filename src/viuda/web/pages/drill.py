"""The drills' pages: the list with the reader's progress, and a game's board."""

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse

from viuda.analysis.drills import DRILLS
from viuda.games import GAMES
from viuda.web.api.practice import check_drill
from viuda.web.pages.templating import render

router = APIRouter()


@router.get("/drill")
async def drills_page(request: Request) -> HTMLResponse:
    return render(request, "drills.html", games=GAMES, drills=DRILLS)


@router.get("/drill/{game}")
async def drill_page(request: Request, game: str) -> HTMLResponse:
    check_drill(game)
    return render(request, "drill.html", game=GAMES[game], topics=DRILLS[game].topics)

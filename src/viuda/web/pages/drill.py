"""The drills' pages: the list with the reader's progress, and a game's board."""

from viuda.analysis.drills import DRILLS
from viuda.games import GAMES
from viuda.service.practice import check_drill
from viuda.web.http import Request, Response
from viuda.web.pages.templating import render
from viuda.web.site import Site


async def drills_page(site: Site, request: Request) -> Response:
    return render(request, "drills.html", games=GAMES, drills=DRILLS)


async def drill_page(site: Site, request: Request, game: str) -> Response:
    check_drill(game)
    return render(request, "drill.html", game=GAMES[game], topics=DRILLS[game].topics)

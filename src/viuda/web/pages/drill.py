"""The drills' pages: their list, a game's board, and the reader's progress."""

from viuda.analysis.drills import DRILLS
from viuda.games import GAMES
from viuda.service.home import NEEDS_COMPUTER
from viuda.service.practice import check_drill
from viuda.web.http import Request, Response
from viuda.web.pages.templating import render
from viuda.web.site import Site


async def drills_page(site: Site, request: Request) -> Response:
    home = request.home
    drills = {game: each for game, each in DRILLS.items() if home.has_expert(game)}
    lacking = None if drills == DRILLS else NEEDS_COMPUTER
    return render(request, "drills.html", games=GAMES, drills=drills, lacking=lacking)


async def drill_page(site: Site, request: Request, game: str, *, own: bool = False) -> Response:
    """With `own`, of the reader's own mistakes."""
    check_drill(game)
    topics = {} if own else DRILLS[game].topics
    return render(request, "drill.html", game=GAMES[game], topics=topics, own=own)


async def progress_page(site: Site, request: Request) -> Response:
    games = {game: GAMES[game] for game in DRILLS if request.home.has_expert(game)}
    return render(request, "progress.html", games=games)

"""The front page."""

from viuda.analysis.lessons import LESSONS
from viuda.bots import bot_names
from viuda.games.listed import GAMES
from viuda.web.http import Request, Response
from viuda.web.pages.templating import render
from viuda.web.site import Site


async def front_page(site: Site, request: Request) -> Response:
    bots = {game: bot_names(game) for game in GAMES}
    return render(
        request,
        "front.html",
        games=GAMES,
        bots=bots,
        lessons=LESSONS,
        backups_failing=site.backups_failing,
    )

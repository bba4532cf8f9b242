"""The front page."""

from viuda.games.listed import GAMES
from viuda.web.http import Request, Response
from viuda.web.pages.templating import render
from viuda.web.site import Site


async def front_page(site: Site, request: Request) -> Response:
    return render(request, "front.html", games=GAMES, backups_failing=site.backups_failing)

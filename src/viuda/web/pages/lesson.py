"""A game's lesson. The page holds all of it, so it asks for nothing more."""

from viuda.analysis.lessons import LESSONS
from viuda.games import GAMES
from viuda.languages import _
from viuda.room.lesson import lesson_view
from viuda.web.http import Request, Response
from viuda.web.pages.templating import error_page, render
from viuda.web.site import Site


async def lesson_page(site: Site, request: Request, game: str) -> Response:
    if game not in LESSONS:
        return error_page(request, 404, _("We have no lesson for a game of that name."))
    deals = lesson_view(LESSONS[game], request.language)
    return render(request, "lesson.html", game=GAMES[game], deals=deals)

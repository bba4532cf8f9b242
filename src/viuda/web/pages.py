"""The pages around the table, and the files that every page loads."""

from pathlib import Path

from fastapi import APIRouter, FastAPI, Request, Response
from fastapi.responses import HTMLResponse
from fastapi.staticfiles import StaticFiles
from starlette.types import Scope

from viuda.games.listed import GAMES
from viuda.web import judge, rules, strategy
from viuda.web.templating import render

router = APIRouter()
router.include_router(judge.router)
router.include_router(rules.router)
router.include_router(strategy.router)

# Python asks the Windows registry, which often calls a script text/plain. No browser runs that.
_MEDIA_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
}


class _PageFiles(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        # Checked at every load, so that an upgrade never mixes old scripts with new.
        response.headers["Cache-Control"] = "no-cache"
        if response.status_code == 200 and (media_type := _MEDIA_TYPES.get(Path(path).suffix)):
            response.headers["Content-Type"] = media_type
        return response


@router.get("/")
async def front_page(request: Request) -> HTMLResponse:
    return render(request, "front.html", games=GAMES)


def mount_pages(app: FastAPI) -> None:
    app.include_router(router)
    app.mount("/static", _PageFiles(directory=Path(__file__).with_name("static")), "static")

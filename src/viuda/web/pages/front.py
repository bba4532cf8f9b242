"""The pages around the table, and the files that every page loads."""

from fastapi import APIRouter, FastAPI, Request
from fastapi.responses import HTMLResponse
from starlette.routing import request_response

from viuda.games.listed import GAMES
from viuda.web.pages import club, drill, judge, rules, strategy
from viuda.web.pages.static_files import static_file
from viuda.web.pages.templating import render

router = APIRouter()
router.include_router(club.router)
router.include_router(drill.router)
router.include_router(judge.router)
router.include_router(rules.router)
router.include_router(strategy.router)


@router.get("/")
async def front_page(request: Request) -> HTMLResponse:
    return render(request, "front.html", games=GAMES)


def mount_pages(app: FastAPI) -> None:
    app.include_router(router)
    app.mount("/static", request_response(static_file), "static")

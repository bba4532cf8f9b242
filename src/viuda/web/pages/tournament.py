"""A tournament's pages: setting it up, following it as a member, and showing it on a TV."""

from fastapi import APIRouter, Request, Response

from viuda.club.model.refusals import no_such_tournament
from viuda.web.pages.templating import render
from viuda.web.site import site_of

router = APIRouter()


@router.get("/c/{club}/tournaments/new")
async def planning_page(request: Request, club: str) -> Response:
    live = await site_of(request).clubs.find_club(club)
    return render(request, "tournament/planning.html", club=live.club.id)


@router.get("/c/{club}/tournaments/{tournament}")
async def tournament_page(request: Request, club: str, tournament: str) -> Response:
    found = (await site_of(request).clubs.find_club(club)).club
    if tournament not in found.tournaments:
        raise no_such_tournament()
    return render(request, "tournament/tournament.html", club=found.id, tournament=tournament)


@router.get("/t/{table}/tournament")
async def television_page(request: Request, table: str) -> Response:
    live = await site_of(request).room.find(table)
    if live.table.orders is None:
        raise no_such_tournament()
    return render(request, "tournament/television.html", table=live.id)

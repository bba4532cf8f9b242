"""A club's page."""

from fastapi import APIRouter, Request, Response

from viuda.web.pages.templating import render
from viuda.web.site import site_of

router = APIRouter()


@router.get("/c/{club}")
async def club_page(request: Request, club: str) -> Response:
    site = site_of(request)
    found = (await site.clubs.find_club(club)).club
    site.addresses.note_visit(request)
    return render(request, "club/club.html", club=found.id, title=found.title)

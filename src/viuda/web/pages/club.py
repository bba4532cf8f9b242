"""A club's page."""

from viuda.web.http import Request, Response
from viuda.web.pages.templating import render
from viuda.web.site import Site


async def club_page(site: Site, request: Request, club: str) -> Response:
    found = (await site.clubs.find_club(club)).club
    site.addresses.note_visit(request)
    return render(
        request,
        "club/club.html",
        club=found.id,
        title=found.title,
        backups_failing=site.backups_failing,
    )

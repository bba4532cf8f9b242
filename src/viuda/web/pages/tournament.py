"""A tournament's pages: setting it up, following it as a member, and showing it on a TV."""

from viuda.club.model.refusals import no_such_tournament
from viuda.web.http import Request, Response
from viuda.web.pages.templating import render
from viuda.web.site import Site


async def planning_page(site: Site, request: Request, club: str) -> Response:
    live = await site.clubs.find_club(club)
    return render(request, "tournament/planning.html", club=live.club.id)


async def tournament_page(site: Site, request: Request, club: str, tournament: str) -> Response:
    found = (await site.clubs.find_club(club)).club
    if tournament not in found.tournaments:
        raise no_such_tournament()
    return render(request, "tournament/tournament.html", club=found.id, tournament=tournament)


async def television_page(site: Site, request: Request, table: str) -> Response:
    live = await site.room.find(table)
    if live.table.orders is None:
        raise no_such_tournament()
    return render(request, "tournament/television.html", table=live.id)

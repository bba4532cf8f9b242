"""The table's page, its TV view, a look on a shared device, and its QR code."""

from functools import cache

from viuda.languages import LANGUAGES, _
from viuda.room.model.secrets import club_tag
from viuda.service.invitations import qr_svg, table_url
from viuda.service.rate_limits import QR_COST
from viuda.web.http import Request, Response
from viuda.web.pages.templating import render
from viuda.web.pages.tournament import television_page
from viuda.web.site import Site


@cache
def _greetings() -> dict[str, dict[str, str]]:
    """A shared device greets each of its people in their own language. It fills in the name."""
    texts = {
        "name": _("I am {name}", name="{name}"),
        "cards": _("I am {name}: show my cards", name="{name}"),
    }
    return {code: {key: text.say(code) for key, text in texts.items()} for code in LANGUAGES}


async def table_page(site: Site, request: Request, table: str, screen: str = "own") -> Response:
    live = await site.room.find(table)
    site.addresses.note_visit(request)
    if live.table.orders and live.table.options["real_cards"]:
        return await television_page(site, request, table)
    return render(
        request,
        "table.html",
        table=live.id,
        game=live.table.game_name,
        title=live.table.game.title,
        club=club_tag(live.table.club_link.club) if live.table.club_link else "",
        tournament=live.table.orders is not None,
        tv=screen == "tv",
        look=screen == "look",
        greetings=_greetings(),
        backups_failing=site.backups_failing,
    )


async def invitation_qr(site: Site, request: Request, table: str) -> Response:
    live = await site.room.find(table)
    caller = site.caller(request)
    caller.charge(QR_COST)
    image = qr_svg(table_url(caller, live.id))
    return Response(image, headers={"Content-Type": "image/svg+xml", "Cache-Control": "no-store"})

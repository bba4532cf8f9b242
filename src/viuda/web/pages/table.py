"""The table's page, its TV view, a look on a shared device, and its QR code."""

import io
from functools import cache

import segno
from fastapi import APIRouter, Request, Response

from viuda.languages import LANGUAGES, _
from viuda.room.model.secrets import club_tag
from viuda.web.pages.templating import render
from viuda.web.rate_limits import address_of
from viuda.web.site import site_of

router = APIRouter()

# What drawing a QR code counts for against the rate of requests.
QR_COST = 10


@cache
def _greetings() -> dict[str, dict[str, str]]:
    """A shared device greets each of its people in their own language. It fills in the name."""
    texts = {
        "name": _("I am {name}", name="{name}"),
        "cards": _("I am {name}: show my cards", name="{name}"),
    }
    return {code: {key: text.say(code) for key, text in texts.items()} for code in LANGUAGES}


def qr_svg(url: str) -> bytes:
    image = io.BytesIO()
    segno.make_qr(url, error="m").save(image, kind="svg", light="#fff", border=2, omitsize=True)
    return image.getvalue()


async def _page(request: Request, table: str, screen: str) -> Response:
    site = site_of(request)
    live = await site.room.find(table)
    site.addresses.note_visit(request)
    return render(
        request,
        "table.html",
        table=live.id,
        title=live.table.game.title,
        club=club_tag(live.table.club_link.club) if live.table.club_link else "",
        tournament=live.table.orders is not None,
        tv=screen == "tv",
        look=screen == "look",
        greetings=_greetings(),
    )


@router.get("/t/{table}")
async def table_page(request: Request, table: str) -> Response:
    return await _page(request, table, "own")


@router.get("/t/{table}/tv")
async def tv_page(request: Request, table: str) -> Response:
    return await _page(request, table, "tv")


@router.get("/t/{table}/look")
async def look_page(request: Request, table: str) -> Response:
    return await _page(request, table, "look")


@router.get("/t/{table}/qr.svg")
async def invitation_qr(request: Request, table: str) -> Response:
    site = site_of(request)
    live = await site.room.find(table)
    site.allowances.request(address_of(request.scope), QR_COST)
    image = qr_svg(site.invitation(request, live.id))
    return Response(image, media_type="image/svg+xml", headers={"Cache-Control": "no-store"})

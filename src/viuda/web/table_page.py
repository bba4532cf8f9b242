"""The table's page, its TV view and its QR code."""

import io

import segno
from fastapi import APIRouter, Request, Response

from viuda.web.allowances import address_of
from viuda.web.site import site_of
from viuda.web.templating import render

router = APIRouter()

# What drawing a QR code counts for against the rate of requests.
QR_COST = 10


def qr_svg(url: str) -> bytes:
    image = io.BytesIO()
    segno.make_qr(url, error="m").save(image, kind="svg", light="#fff", border=2, omitsize=True)
    return image.getvalue()


async def _page(request: Request, table: str, tv: bool) -> Response:
    site = site_of(request)
    live = await site.room.find(table)
    site.addresses.note_visit(request)
    return render(request, "table.html", table=live.id, title=live.table.game.title, tv=tv)


@router.get("/t/{table}")
async def table_page(request: Request, table: str) -> Response:
    return await _page(request, table, tv=False)


@router.get("/t/{table}/tv")
async def tv_page(request: Request, table: str) -> Response:
    return await _page(request, table, tv=True)


@router.get("/t/{table}/qr.svg")
async def invitation_qr(request: Request, table: str) -> Response:
    site = site_of(request)
    live = await site.room.find(table)
    site.allowances.request(address_of(request.scope), QR_COST)
    image = qr_svg(site.invitation(request, live.id))
    return Response(image, media_type="image/svg+xml", headers={"Cache-Control": "no-store"})

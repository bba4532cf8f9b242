"""Links and QR codes: the invitation to a table or a club, and a key for another device."""

import base64
import io
import time

from viuda.games.wire import Json
from viuda.room.model.action import Asked
from viuda.room.model.secrets import new_token
from viuda.service.caller import Caller
from viuda.view_types.table import Grant


def table_url(caller: Caller, table: str) -> str:
    return f"{caller.site_url()}/t/{table}"


def club_url(caller: Caller, club: str) -> str:
    return f"{caller.site_url()}/c/{club}"


def with_fresh_key(caller: Caller, fields: Json) -> Asked:
    """An action's fields, and a key in case it grants one."""
    return Asked(fields, new_token(), time.time() + caller.room.limits.key_seconds)


def grant_json(address: str, key: str) -> Grant:
    # Browsers keep what follows the # to themselves, so the key reaches no log.
    url = f"{address}#key={key}"
    return {"key": key, "url": url, "qr": qr_data(url)}


def qr_data(url: str) -> str:
    return "data:image/svg+xml;base64," + base64.b64encode(qr_svg(url)).decode()


def qr_svg(url: str) -> bytes:
    import segno  # Only a second device needs it.

    image = io.BytesIO()
    segno.make_qr(url, error="m").save(image, kind="svg", light="#fff", border=2, omitsize=True)
    return image.getvalue()

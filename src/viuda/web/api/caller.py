"""Who is calling, and answering them in JSON."""

from fastapi import Request, Response
from pydantic_core import to_json

from viuda.room.live_table import LiveTable
from viuda.room.table import Person
from viuda.web.site import site_of


def token_of(request: Request) -> str | None:
    """None without the header. One that is not a bearer token names nobody."""
    header = request.headers.get("authorization")
    if header is None:
        return None
    scheme, _space, token = header.strip().partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""


async def visit(request: Request, table: str) -> tuple[LiveTable, Person | None]:
    """The table, and the caller unless they are a spectator."""
    live, token = await site_of(request).room.find(table), token_of(request)
    if token is None:
        return live, None
    person = live.table.caller(token)
    live.note_seen(person.id)
    return live, person


def answer(data: object, status: int = 200) -> Response:
    """Bytes are JSON already."""
    content = data if isinstance(data, bytes) else to_json(data)
    return Response(content, status, media_type="application/json")

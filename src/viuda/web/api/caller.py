"""Who is calling, and answering them in JSON."""

import json
from typing import TypeVar

from fastapi import HTTPException, Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel, ValidationError
from pydantic_core import to_json

from viuda.room.live_table import LiveTable
from viuda.room.table import Person
from viuda.web.site import site_of

Body = TypeVar("Body", bound=BaseModel)


def token_of(request: Request) -> str | None:
    """None without the header. One that is not a bearer token names nobody."""
    header = request.headers.get("authorization")
    if header is None:
        return None
    scheme, _space, token = header.strip().partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""


async def body_of(request: Request, model: type[Body]) -> Body:
    """Read a body as FastAPI would, with the same errors."""
    try:
        return model.model_validate(json.loads(await request.body()))
    except ValidationError as invalid:
        errors = [{**error, "loc": ("body", *error["loc"])} for error in invalid.errors()]
        raise RequestValidationError(errors) from None
    except json.JSONDecodeError:
        raise RequestValidationError([{"loc": ("body",)}]) from None
    except (ValueError, RecursionError) as unreadable:
        raise HTTPException(400) from unreadable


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

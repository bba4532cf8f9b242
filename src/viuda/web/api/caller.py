"""Who is calling, and answering them in JSON."""

import json
import secrets
from collections.abc import Callable
from typing import TypeVar

import orjson
from fastapi import HTTPException, Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel, ValidationError

from viuda.games.options import whole_number
from viuda.games.wire import Json
from viuda.languages import _
from viuda.room.model.people import Person
from viuda.room.model.refusals import ForbiddenError
from viuda.room.model.secrets import hashed
from viuda.room.model.table import Table
from viuda.room.runtime.live_table import LiveTable
from viuda.room.views.own_fields import Visitor
from viuda.web import cookies
from viuda.web.rate_limits import address_of
from viuda.web.site import site_of

Body = TypeVar("Body", bound=BaseModel)


def token_of(request: Request) -> str | None:
    """None without the header. One that is not a bearer token names nobody."""
    header = request.headers.get("authorization")
    if header is None:
        return None
    scheme, _space, token = header.strip().partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""


def check_host_key(request: Request, given: str) -> None:
    site = site_of(request)
    if site.host_key:
        with site.allowances.guess(address_of(request.scope)):
            if not secrets.compare_digest(hashed(given.strip()), hashed(site.host_key)):
                raise ForbiddenError(
                    "host_key_needed", _("Opening a table here needs this server's host key.")
                )


def named_in(request: Request) -> int | None:
    """Which of the token's people the request is from, if it says."""
    who = request.query_params.get("as")
    return None if who is None else whole_number("as", who, 1, 10**9)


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


async def visit(request: Request, table: str) -> tuple[LiveTable, Visitor]:
    """The table, and who is behind the caller's token if they have one."""
    token = token_of(request)
    digest = None if token is None else hashed(token)
    live = await site_of(request).room.find(table)
    await site_of(request).clubs.recognise(live, digest)
    if digest is None:
        return live, None
    if person := live.table.acts_for(token):
        await live.hear(person)
    return live, live.table.visitor(digest, named_in(request))


async def look_back(request: Request, table: str) -> tuple[LiveTable, Person | None]:
    """The table, and the caller unless they may see only what is public."""
    live, visitor = await visit(request, table)
    return live, visitor if isinstance(visitor, Person) else None


async def call(request: Request, table: str) -> tuple[LiveTable, Person]:
    """The table and the caller, who must be one of its people."""
    live, _visitor = await visit(request, table)
    return live, live.table.caller(token_of(request), named_in(request))


async def confide(request: Request, table: str) -> tuple[LiveTable, Person]:
    """As `call`, for an answer that holds the caller's cards."""
    live, person = await call(request, table)
    if named_in(request) is None and live.table.sharers(person):
        raise ForbiddenError(
            "shared_device", _("Several people play on this device. Say whose cards you mean.")
        )
    return live, person


def view_after(request: Request, live: LiveTable, table: Table) -> Json:
    """The answer to a change. Whoever made it, a shared device goes back to the public table."""
    token = token_of(request) or ""
    # A host who has merged another into themselves has given their place to that device.
    visitor = table.visitor(hashed(token)) if table.acts_for(token) else None
    return site_of(request).viewer(request, live)(table, visitor)


def recalled(request: Request, works: Callable[[str], object]) -> Response:
    """The token in the browser's cookie, if it still works."""
    response = answer({"token": next(filter(works, cookies.tokens(request)), None)})
    response.headers["Cache-Control"] = "no-store"
    return response


def answer(data: object, status: int = 200) -> Response:
    return Response(orjson.dumps(data), status, media_type="application/json")

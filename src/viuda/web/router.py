"""Finding a request's route, and answering it. This is all that a home has to call."""

import re
from collections.abc import Mapping
from functools import cache
from typing import TypeVar
from urllib.parse import quote

from viuda.errors import ViudaError
from viuda.languages import _
from viuda.room.model.refusals import NotFoundError
from viuda.web.failures import refusal
from viuda.web.http import Request, Response, not_found
from viuda.web.routes import FEEDS, ROUTES
from viuda.web.site import Site
from viuda.web.sockets import Feed

Target = TypeVar("Target")

_METHODS = ("GET", "POST", "PUT", "DELETE")
# An invitation in a message takes the punctuation after it along.
_IN_A_SENTENCE = re.compile(r"(/[tc](?:/[\w-]+)+)[^\w-]+", re.ASCII)


async def answer(site: Site, request: Request) -> Response:
    """A refusal is a response too. Only a fault of ours is raised: see `fault`."""
    try:
        if found := _find(ROUTES, request.method, request.path):
            return await found[0](site, request, **found[1])
        return _without_a_route(request)
    except NotFoundError as error:
        meant = _IN_A_SENTENCE.fullmatch(request.path)
        return _redirect(request, meant[1]) if meant else refusal(request, error)
    except ViudaError as error:
        return refusal(request, error)


def fault(request: Request) -> Response:
    text = _("Something went wrong on the server. Nothing that was played is lost.")
    return refusal(request, ViudaError("server_fault", text), 500)


def find_feed(path: str) -> tuple[Feed, dict[str, str]] | None:
    """The last two arguments of `serve_feed`."""
    return _find(FEEDS, "WS", path)


def _find(
    routes: Mapping[str, Target], method: str, path: str
) -> tuple[Target, dict[str, str]] | None:
    asked = f"{method} {path}"
    for route, target in routes.items():
        if found := _pattern(route).fullmatch(asked):
            return target, found.groupdict()
    return None


@cache
def _pattern(route: str) -> re.Pattern[str]:
    parts = re.sub(r"\{(\w+)\}", r"(?P<\1>[^/]+)", route.replace(".", r"\."))
    return re.compile(re.sub(r"\{(\w+)\*\}", r"(?P<\1>.+)", parts))


def _without_a_route(request: Request) -> Response:
    if allowed := [method for method in _METHODS if _find(ROUTES, method, request.path)]:
        text = _("This address does not take a {method} request.", method=request.method)
        response = refusal(request, ViudaError("wrong_method", text), 405)
        response.headers["Allow"] = ", ".join(allowed)
        return response
    if _find(ROUTES, request.method, bare := request.path.rstrip("/")):
        return _redirect(request, bare)
    raise not_found()


def _redirect(request: Request, path: str) -> Response:
    query = request.query_string and "?" + quote(request.query_string, safe="%&=+")
    return Response(status=307, headers={"Location": quote(path) + query})

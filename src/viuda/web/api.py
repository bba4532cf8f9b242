"""A use case as a route: its arguments are read from the request, and its result is the answer."""

import inspect
from collections.abc import Awaitable, Callable
from datetime import date
from types import NoneType, UnionType
from typing import Any, get_args

from viuda.games.wire import Json
from viuda.json_fields import cannot_be, missing, read_fields
from viuda.service.club_imports import Entered
from viuda.service.history import Download
from viuda.service.spreadsheet import Spreadsheet, as_csv, writes_decimal_commas
from viuda.view_types import Answer
from viuda.web.http import Request, Response, check_size
from viuda.web.site import Site

# It takes the site, the request, and the parameters of the path by name.
Handler = Callable[..., Awaitable[Response]]
UseCase = Callable[..., Awaitable[Answer | Download | Entered | Spreadsheet | None]]

_YES_OR_NO = {
    **dict.fromkeys(("true", "1", "yes", "on"), True),
    **dict.fromkeys(("false", "0", "no", "off"), False),
}
_FROM_TEXT: dict[object, Callable[[str], object]] = {
    str: str,
    int: int,
    bool: lambda text: _YES_OR_NO[text.lower()],
    date: date.fromisoformat,
}


def api(use_case: UseCase, status: int = 200) -> Handler:
    """A use case takes a `Caller` first. Each other parameter is found by its name in the path,
    or in the query if it comes after `*`. One that is in neither and has no default is the body,
    as a dataclass, as `Json` or as `bytes`. None is answered with 204.
    """
    _caller, *parameters = inspect.signature(use_case).parameters.values()

    async def handler(site: Site, request: Request, **path: str) -> Response:
        arguments = {each.name: _argument(each, request, path) for each in parameters}
        match await use_case(site.caller(request), **arguments):
            case None:
                return Response(status=204)
            case Download(name, text):
                return Response(text, headers=_attachment(name, "text/plain"))
            case Spreadsheet(name, sections):
                semicolons = _wants_semicolons(request)
                csv = as_csv(sections, request.language, semicolons=semicolons)
                return Response(csv.encode(), headers=_attachment(name, "text/csv"))
            case Entered(view):
                return Response(dict(view), 201)
            case answer:
                return Response(dict(answer), status)

    return handler


def _argument(parameter: inspect.Parameter, request: Request, path: dict[str, str]) -> object:
    name, kind = parameter.name, parameter.annotation
    if name in path:
        return _read(name, kind, path[name])
    of_the_query = parameter.kind is parameter.KEYWORD_ONLY
    if of_the_query and name in request.query:
        return _read(name, kind, request.query[name])
    if parameter.default is not parameter.empty:
        return parameter.default
    if of_the_query:
        raise missing(name)
    if kind is bytes:
        check_size(request.body, request.path)
        return request.body
    return request.json() if kind == Json else read_fields(kind, request.json())


def _read(name: str, kind: Any, text: str) -> object:
    if isinstance(kind, UnionType):
        [kind] = set(get_args(kind)) - {NoneType}
    try:
        return _FROM_TEXT[kind](text)
    except (KeyError, ValueError):
        raise cannot_be(name, text) from None


def _wants_semicolons(request: Request) -> bool:
    separator = request.query.get("separator")
    if separator is None:
        return writes_decimal_commas(request.headers.get("accept-language", ""))
    if separator not in ("comma", "semicolon"):
        raise cannot_be("separator", separator)
    return separator == "semicolon"


def _attachment(name: str, kind: str) -> dict[str, str]:
    return {
        "Content-Type": f"{kind}; charset=utf-8",
        "Content-Disposition": f'attachment; filename="{name}"',
    }

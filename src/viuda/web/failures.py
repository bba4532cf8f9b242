"""Errors as HTTP: a status, and JSON for a program or a page for a person."""

from viuda.errors import ViudaError
from viuda.games.wire import Json
from viuda.room.model.refusals import (
    ConflictError,
    ForbiddenError,
    NotFoundError,
    TooManyError,
    UnknownCallerError,
)
from viuda.room.runtime.log import DamagedTableError, UnavailableError
from viuda.web.http import Request, Response, TooLargeError, TooSlowError
from viuda.web.pages.templating import error_page

_STATUS: dict[type[ViudaError], int] = {
    UnknownCallerError: 401,
    ForbiddenError: 403,
    NotFoundError: 404,
    TooSlowError: 408,
    ConflictError: 409,
    TooLargeError: 413,
    TooManyError: 429,
    DamagedTableError: 500,
    UnavailableError: 503,
}
_HEADERS = {
    401: {"WWW-Authenticate": "Bearer"},
    429: {"Retry-After": "5"},
    503: {"Retry-After": "2"},
}


def status_of(error: ViudaError) -> int:
    return next((status for kind, status in _STATUS.items() if isinstance(error, kind)), 422)


def error_json(error: ViudaError, language: str) -> Json:
    told = {"code": error.code, "message": error.text.say(language)}
    if isinstance(error, UnknownCallerError) and error.reason:
        told["reason"] = error.reason
    return {"error": told}


def refusal(request: Request, error: ViudaError, status: int | None = None) -> Response:
    status = status or status_of(error)
    if not request.path.startswith(("/api/", "/healthz")):
        return error_page(request, status, error.text)
    return Response(error_json(error, request.language), status, dict(_HEADERS.get(status, {})))

"""Errors as HTTP: a status, and JSON for a program or a page for a person."""

import re

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse, RedirectResponse
from starlette.datastructures import URL
from starlette.exceptions import HTTPException

from viuda.errors import MalformedError, ViudaError, quoted
from viuda.games.wire import Json
from viuda.languages import _
from viuda.room.model.refusals import (
    ConflictError,
    ForbiddenError,
    NotFoundError,
    TooManyError,
    UnknownCallerError,
)
from viuda.room.runtime.log import DamagedTableError, UnavailableError
from viuda.web.pages.templating import error_page, request_language


class TooLargeError(ViudaError):
    pass


class TooSlowError(ViudaError):
    pass


def too_slow() -> TooSlowError:
    return TooSlowError("too_slow", _("The request took too long to arrive."))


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
# An invitation in a message takes the punctuation after it along.
_IN_A_SENTENCE = re.compile(r"(/[tc](?:/[\w-]+)+)[^\w-]+", re.ASCII)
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
    if not request.scope["path"].startswith(("/api/", "/healthz")):
        if status == 404 and (meant := _IN_A_SENTENCE.fullmatch(request.scope["path"])):
            return RedirectResponse(str(URL(path=meant[1], query=request.url.query)))
        return error_page(request, status, error.text)
    return JSONResponse(error_json(error, request_language(request)), status, _HEADERS.get(status))


def _malformed(error: RequestValidationError) -> MalformedError:
    first = error.errors()[0]
    place = [part for part in first["loc"][1:] if isinstance(part, str)]
    if not place:
        return MalformedError("bad_request", _("The request's body must be a JSON object."))
    if first["type"] == "missing":
        return MalformedError("bad_request", _("The field {name} is missing.", name=place[0]))
    text = _("{name} cannot be {value}.", name=place[0], value=quoted(first.get("input")))
    return MalformedError("bad_request", text)


async def _answer(request: Request, error: Exception) -> Response:
    if isinstance(error, ViudaError):
        return refusal(request, error)
    if isinstance(error, RequestValidationError):
        return refusal(request, _malformed(error))
    if not isinstance(error, HTTPException):
        text = _("Something went wrong on the server. Nothing that was played is lost.")
        return refusal(request, ViudaError("server_fault", text), 500)
    if error.status_code == 404:
        return refusal(request, NotFoundError("not_found", _("There is nothing at this address.")))
    if error.status_code == 405:
        text = _("This address does not take a {method} request.", method=request.method)
        response = refusal(request, ViudaError("wrong_method", text), 405)
        response.headers.update(error.headers or {})
        return response
    if isinstance(error.__cause__, UnicodeError):
        return refusal(request, MalformedError("bad_request", _("A request must be in UTF-8.")))
    text = _("The server cannot make sense of this request.")
    status = 422 if error.status_code == 400 else error.status_code
    return refusal(request, ViudaError("bad_request", text), status)


def answer_failures(app: FastAPI) -> None:
    for kind in (ViudaError, RequestValidationError, HTTPException, Exception):
        app.add_exception_handler(kind, _answer)

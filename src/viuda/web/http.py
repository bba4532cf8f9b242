"""A request and a response as plain values, which a server or a browser's worker can make."""

import json
import re
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from urllib.parse import parse_qsl

from viuda.club.model.limits import LARGEST_FILE
from viuda.errors import MalformedError, ViudaError
from viuda.games.wire import Json
from viuda.languages import Text, _, choose_locale
from viuda.room.model.refusals import NotFoundError
from viuda.service.home import SERVER, Home

LARGEST_BODY = 16 * 1024
DEEPEST = 8
# Every program on one host shares its cookies, whatever the port, so ours have names of their own.
# Release 0.2.0 stored the same names without it, and they are read if ours are missing.
COOKIE_PREFIX = "viuda_"

_STRING = re.compile(rb'"(?:[^"\\]|\\.)*+"?', re.DOTALL)


class TooLargeError(ViudaError):
    pass


class TooSlowError(ViudaError):
    pass


def too_slow() -> TooSlowError:
    return TooSlowError("too_slow", _("The request took too long to arrive."))


def not_found() -> NotFoundError:
    return NotFoundError("not_found", _("There is nothing at this address."))


async def _never() -> bool:
    return False


@dataclass(slots=True)
class Request:
    """`path` is unquoted, and `headers` have lower-case names. A socket's method is "WS".

    `client` is the other end's IP address, and `gone` says whether it has stopped waiting.
    """

    method: str
    path: str
    query_string: str = ""
    headers: Mapping[str, str] = field(default_factory=dict)
    body: bytes = b""
    client: str | None = None
    secure: bool = False
    gone: Callable[[], Awaitable[bool]] = _never
    home: Home = SERVER
    query: dict[str, str] = field(init=False)

    def __post_init__(self) -> None:
        self.query = dict(parse_qsl(self.query_string, keep_blank_values=True))

    @property
    def token(self) -> str | None:
        """None without the header. One that is not a bearer token names nobody."""
        header = self.headers.get("authorization")
        if header is None:
            return None
        scheme, _space, token = header.strip().partition(" ")
        return token.strip() if scheme.lower() == "bearer" else ""

    @property
    def language(self) -> str:
        """By address, by cookie, by browser. It may have a region, by which amounts are written."""
        return choose_locale(
            self.query.get("lang"), self.setting("lang"), self.headers.get("accept-language")
        )

    def cookies(self, name: str) -> list[str]:
        """A browser sends one of a name for each path that has it."""
        pairs = (each.strip().partition("=") for each in self.headers.get("cookie", "").split(";"))
        return [value for named, _equals, value in pairs if named == name]

    def cookie(self, name: str) -> str | None:
        return [None, *self.cookies(name)][-1] if "cookie" in self.headers else None

    def setting(self, name: str) -> str | None:
        return self.cookie(COOKIE_PREFIX + name) or self.cookie(name)

    def json(self) -> Json:
        """A program's body is JSON whatever it is called, since `curl -d` calls it a form."""
        kind = self.headers.get("content-type", "").partition(";")[0].strip().lower()
        # A browser lets any site's page post a form here, but never one that is called JSON.
        if kind != "application/json" and "origin" in self.headers:
            text = _("A page must send its request as application/json.")
            raise MalformedError("bad_request", text)
        return json_object(self.body, _("The request's body must be a JSON object."))


@dataclass(slots=True)
class Response:
    """A dictionary is sent as JSON, by whichever writer the home has. An iterator is a download."""

    body: Json | bytes | AsyncIterator[str] = b""
    status: int = 200
    headers: dict[str, str] = field(default_factory=dict)


def check_size(body: bytes, path: str = "") -> None:
    if not path.endswith("/imports") and len(body) > LARGEST_BODY:
        raise TooLargeError(
            "too_large", _("A request is at most {size} kB.", size=LARGEST_BODY // 1024)
        )
    if len(body) > LARGEST_FILE:
        text = _("A file is at most {size} MB. Import it in parts.", size=LARGEST_FILE // 2**20)
        raise TooLargeError("too_large", text)


def json_object(content: bytes, otherwise: Text) -> Json:
    check_size(content)
    _check_depth(content)
    try:
        data = json.loads(content)
    except UnicodeError:
        raise MalformedError("bad_request", _("A request must be in UTF-8.")) from None
    except (ValueError, RecursionError):
        data = None
    if not isinstance(data, dict):
        raise MalformedError("bad_request", otherwise)
    return data


def _check_depth(content: bytes) -> None:
    if content.count(b"[") + content.count(b"{") <= DEEPEST:
        return
    depth = 0
    for bracket in re.findall(rb"[\[\]{}]", _STRING.sub(b"", content)):
        depth += 1 if bracket in b"[{" else -1
        if depth > DEEPEST:
            raise MalformedError(
                "too_deep", _("A request is nested at most {most} deep.", most=DEEPEST)
            )

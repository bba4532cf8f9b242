"""What every request passes: the rate, the size and depth of its body, and security headers."""

import asyncio
import re

from fastapi import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from viuda.errors import MalformedError, ViudaError
from viuda.languages import _
from viuda.web.allowances import address_of
from viuda.web.failures import TooLargeError, TooSlowError, refusal
from viuda.web.site import Site

LARGEST_BODY = 16 * 1024
DEEPEST = 8

_POLICY = (
    "default-src 'self'; img-src 'self' data:; connect-src 'self' {sockets}; object-src 'none'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
_HEADERS = [(b"x-content-type-options", b"nosniff"), (b"referrer-policy", b"no-referrer")]
_STRING = re.compile(rb'"(?:[^"\\]|\\.)*+"?', re.DOTALL)


class Gate:
    def __init__(self, app: ASGIApp, site: Site) -> None:
        self._app, self._site = app, site

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)

        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *_HEADERS, _policy(scope)]
            await send(message)

        try:
            self._site.allowances.request(address_of(scope))
            if scope["method"] not in ("GET", "HEAD"):
                receive = await self._read_body(receive)
        except ViudaError as error:
            response = refusal(Request(scope), error)
            response.headers["Connection"] = "close"
            return await response(scope, receive, send_guarded)
        return await self._app(scope, receive, send_guarded)

    async def _read_body(self, receive: Receive) -> Receive:
        body, more = b"", True
        try:
            async with asyncio.timeout(self._site.room.house.limits.silent_seconds):
                while more and len(body) <= LARGEST_BODY:
                    message = await receive()
                    body, more = body + message.get("body", b""), message.get("more_body", False)
        except TimeoutError:
            raise TooSlowError("too_slow", _("The request took too long to arrive.")) from None
        check_json_size(body)
        unread = [{"type": "http.request", "body": body}]

        async def receive_again() -> Message:
            return unread.pop() if unread else await receive()

        return receive_again


def check_json_size(text: bytes) -> None:
    if len(text) > LARGEST_BODY:
        raise TooLargeError(
            "too_large", _("A request is at most {size} kB.", size=LARGEST_BODY // 1024)
        )
    depth = 0
    for bracket in re.findall(rb"[\[\]{}]", _STRING.sub(b"", text)):
        depth += 1 if bracket in b"[{" else -1
        if depth > DEEPEST:
            raise MalformedError(
                "too_deep", _("A request is nested at most {most} deep.", most=DEEPEST)
            )


def _policy(scope: Scope) -> tuple[bytes, bytes]:
    if scope["path"].startswith("/api/"):
        return b"cache-control", b"no-store"
    # Safari before 15.4 does not count a page's own WebSockets as 'self'.
    host = dict(scope["headers"]).get(b"host", b"").decode("latin-1")
    sockets = f"ws://{host} wss://{host}" if re.fullmatch(r"[\w.\-:]+", host, re.ASCII) else ""
    return b"content-security-policy", _POLICY.format(sockets=sockets).encode()

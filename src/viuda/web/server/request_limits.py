"""What every request passes: the rate, the size and depth of its body, and security headers."""

import asyncio
import re

from fastapi import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from viuda.errors import MalformedError, ViudaError
from viuda.languages import _
from viuda.room.runtime.log import UnavailableError
from viuda.web.failures import TooLargeError, refusal
from viuda.web.rate_limits import Allowances, address_of

LARGEST_BODY = 16 * 1024
DEEPEST = 8
# The table's page asks for about a hundred files.
FILE_COST = 0.1

_POLICY = (
    "default-src 'self'; img-src 'self' data:; connect-src 'self' {sockets}; object-src 'none'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors {framers}"
)
_HEADERS = [(b"x-content-type-options", b"nosniff"), (b"referrer-policy", b"no-referrer")]
_STRING = re.compile(rb'"(?:[^"\\]|\\.)*+"?', re.DOTALL)
_JSON = b"application/json"


class RequestLimits:
    """It stands outside the whole application, so that even a fault's page gets the headers."""

    def __init__(self, app: ASGIApp, allowances: Allowances, public_url: str | None) -> None:
        self.app, self._allowances, self._public_url = app, allowances, public_url

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "websocket" and not scope["path"].startswith("/api/"):
            return await send({"type": "websocket.close"})
        if scope["type"] != "http":
            return await self.app(scope, receive, send)

        answered = False

        async def send_guarded(message: Message) -> None:
            nonlocal answered
            if message["type"] == "http.response.start":
                answered = True
                policy = _policy(scope, self._public_url)
                message["headers"] = [*message["headers"], *_HEADERS, policy]
            await send(message)

        try:
            cost = FILE_COST if scope["path"].startswith("/static/") else 1
            self._allowances.request(address_of(scope), cost)
            if scope["method"] == "HEAD":
                scope = {**scope, "method": "GET"}  # The server leaves the body out.
            elif scope["method"] != "GET":
                if (body := await _read_body(receive)) is None:
                    return None
                scope, receive = _as_json(scope) if body else scope, _again(body, receive)
        except ViudaError as error:
            return await refusal(Request(scope), error)(scope, receive, send_guarded)
        try:
            return await self.app(scope, receive, send_guarded)
        except asyncio.CancelledError:
            if not answered:
                stopping = UnavailableError("stopping", _("The server is stopping."))
                await refusal(Request(scope), stopping)(scope, receive, send_guarded)
            raise


async def _read_body(receive: Receive) -> bytes | None:
    """None if the client went away before all of it had come."""
    body, more = b"", True
    while more and len(body) <= LARGEST_BODY:
        message = await receive()
        if message["type"] == "http.disconnect":
            return None
        body, more = body + message.get("body", b""), message.get("more_body", False)
    check_json_size(body)
    return body


def _again(body: bytes, receive: Receive) -> Receive:
    unread = [{"type": "http.request", "body": body}]

    async def receive_again() -> Message:
        return unread.pop() if unread else await receive()

    return receive_again


def _as_json(scope: Scope) -> Scope:
    """A program's body is JSON whatever it is called, since `curl -d` calls it a form."""
    headers = dict(scope["headers"])
    if headers.get(b"content-type", b"").partition(b";")[0].strip().lower() == _JSON:
        return scope
    # A browser lets any site's page post a form here, but never one that is called JSON.
    if b"origin" in headers:
        raise MalformedError("bad_request", _("A page must send its request as application/json."))
    return {**scope, "headers": [*(headers | {b"content-type": _JSON}).items()]}


def check_json_size(text: bytes) -> None:
    if len(text) > LARGEST_BODY:
        raise TooLargeError(
            "too_large", _("A request is at most {size} kB.", size=LARGEST_BODY // 1024)
        )
    if text.count(b"[") + text.count(b"{") <= DEEPEST:
        return
    depth = 0
    for bracket in re.findall(rb"[\[\]{}]", _STRING.sub(b"", text)):
        depth += 1 if bracket in b"[{" else -1
        if depth > DEEPEST:
            raise MalformedError(
                "too_deep", _("A request is nested at most {most} deep.", most=DEEPEST)
            )


def _policy(scope: Scope, public_url: str | None) -> tuple[bytes, bytes]:
    if scope["path"].startswith("/api/"):
        return b"cache-control", b"no-store"
    # Safari before 15.4 does not count a page's own WebSockets as 'self'.
    host = dict(scope["headers"]).get(b"host", b"").decode("latin-1")
    sockets = f"ws://{host} wss://{host}" if re.fullmatch(r"[\w.\-:]+", host, re.ASCII) else ""
    if public_url:  # A proxy may not pass on the host that the browser asked for.
        sockets += f" ws{public_url.removeprefix('http')}"
    # The table's own page shows a look in a frame. No other site may frame any page.
    framers = "'self'" if re.fullmatch(r"/t/\w+/look", scope["path"]) else "'none'"
    return b"content-security-policy", _POLICY.format(sockets=sockets, framers=framers).encode()

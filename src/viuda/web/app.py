"""The routes as an ASGI application, with the rate and size of requests, and security headers."""

import asyncio
import contextlib
import re
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

import orjson

from viuda.errors import ViudaError
from viuda.languages import _
from viuda.room.runtime.log import UnavailableError
from viuda.service.rate_limits import FILE_COST, address_of
from viuda.view_types import Answer
from viuda.web import router
from viuda.web.failures import refusal
from viuda.web.http import Request, Response, check_size
from viuda.web.site import Site
from viuda.web.sockets import SocketClosedError, serve_feed

Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]

_POLICY = (
    "default-src 'self'; img-src 'self' data:; connect-src 'self' {sockets}; object-src 'none'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors {framers}"
)
_HEADERS = [(b"x-content-type-options", b"nosniff"), (b"referrer-policy", b"no-referrer")]


def create_app(site: Site) -> Callable[[Message, Receive, Send], Awaitable[None]]:
    return partial(_serve, site)


async def _serve(site: Site, scope: Message, receive: Receive, send: Send) -> None:
    if scope["type"] == "http":
        await _serve_http(site, _request(scope), receive, send)
    elif scope["type"] == "websocket":
        await _serve_socket(site, _request(scope), receive, send)
    else:
        await _open_and_close(site, receive, send)


def _request(scope: Message) -> Request:
    headers: dict[str, str] = {}
    for raw_name, raw in scope["headers"]:
        name, value = raw_name.decode("latin-1"), raw.decode("latin-1")
        joint = "; " if name == "cookie" else ", "
        headers[name] = headers[name] + joint + value if name in headers else value
    method = scope.get("method", "WS")
    return Request(
        "GET" if method == "HEAD" else method,  # The server leaves the body out.
        scope["path"],
        scope["query_string"].decode("latin-1"),
        headers,
        client=scope["client"][0] if scope.get("client") else None,
        secure=scope["scheme"] in ("https", "wss"),
    )


async def _open_and_close(site: Site, receive: Receive, send: Send) -> None:
    await receive()
    await site.room.start()
    following = asyncio.create_task(site.addresses.follow(site.show_new_address))
    await send({"type": "lifespan.startup.complete"})
    await receive()
    following.cancel()
    await site.room.close()
    await send({"type": "lifespan.shutdown.complete"})


async def _serve_http(site: Site, request: Request, receive: Receive, send: Send) -> None:
    request.gone = partial(_has_gone, receive)
    try:
        cost = FILE_COST if request.path.startswith("/static/") else 1
        site.rate_limits.request(address_of(request.client), cost)
        if request.method != "GET" and not await _read_body(request, receive):
            return
        response = _encoded(await router.answer(site, request))
    except ViudaError as error:
        response = _encoded(refusal(request, error))
    except asyncio.CancelledError:
        stopping = UnavailableError("stopping", _("The server is stopping."))
        await _respond(site, request, _encoded(refusal(request, stopping)), send)
        raise
    except Exception:
        await _respond(site, request, _encoded(router.fault(request)), send)
        raise
    await _respond(site, request, response, send)


async def _read_body(request: Request, receive: Receive) -> bool:
    """False if the client went away before all of it had come."""
    while (message := await receive())["type"] != "http.disconnect":
        request.body += message.get("body", b"")
        check_size(request.body, request.path)
        if not message.get("more_body"):
            return True
    return False


async def _has_gone(receive: Receive) -> bool:
    try:
        async with asyncio.timeout(0):
            while (await receive())["type"] != "http.disconnect":
                pass
    except TimeoutError:
        return False
    return True


def _encoded(response: Response) -> Response:
    if isinstance(response.body, dict):
        response.body = orjson.dumps(response.body)
        response.headers["Content-Type"] = "application/json"
    if isinstance(response.body, bytes) and response.status not in (204, 304):
        response.headers["Content-Length"] = str(len(response.body))
    return response


async def _respond(site: Site, request: Request, response: Response, send: Send) -> None:
    own = [(name.lower().encode(), value.encode()) for name, value in response.headers.items()]
    headers = [*own, *_HEADERS, _policy(request, site.addresses.public_url)]
    await send({"type": "http.response.start", "status": response.status, "headers": headers})
    if isinstance(body := response.body, bytes | dict):
        return await send({"type": "http.response.body", "body": body})
    async for text in body:
        if await request.gone():
            return None
        await send({"type": "http.response.body", "body": text.encode(), "more_body": True})
    return await send({"type": "http.response.body"})


def _policy(request: Request, public_url: str | None) -> tuple[bytes, bytes]:
    if request.path.startswith("/api/"):
        return b"cache-control", b"no-store"
    # Safari before 15.4 does not count a page's own WebSockets as 'self'.
    host = request.headers.get("host", "")
    sockets = f"ws://{host} wss://{host}" if re.fullmatch(r"[\w.\-:]+", host, re.ASCII) else ""
    if public_url:  # A proxy may not pass on the host that the browser asked for.
        sockets += f" ws{public_url.removeprefix('http')}"
    # The table's own page shows a look in a frame. No other site may frame any page.
    framers = "'self'" if re.fullmatch(r"/t/\w+/look", request.path) else "'none'"
    return b"content-security-policy", _POLICY.format(sockets=sockets, framers=framers).encode()


async def _serve_socket(site: Site, request: Request, receive: Receive, send: Send) -> None:
    await receive()
    found = router.find_feed(request.path)
    if found is None or not site.addresses.admits(request):
        return await send({"type": "websocket.close"})
    socket = _WebSocket(receive, send)
    with contextlib.suppress(SocketClosedError):
        await socket.tell({"type": "websocket.accept"})
        await serve_feed(site, request, socket, *found)
    return None


class _WebSocket:
    def __init__(self, receive: Receive, send: Send) -> None:
        self._receive, self._send = receive, send

    async def receive(self) -> bytes:
        message = await self._receive()
        if message["type"] == "websocket.disconnect":
            raise SocketClosedError
        return message.get("bytes") or (message.get("text") or "").encode(errors="replace")

    async def send(self, message: Answer) -> None:
        await self.tell({"type": "websocket.send", "text": orjson.dumps(message).decode()})

    async def close(self, code: int) -> None:
        await self.tell({"type": "websocket.close", "code": code})

    async def tell(self, message: Message) -> None:
        try:
            await self._send(message)
        # The second is how uvicorn reports a socket that it has closed itself.
        except (OSError, RuntimeError):
            raise SocketClosedError from None

"""A socket that is told a token, and then pushes views and answers pings."""

import asyncio
import contextlib
import json
from collections.abc import Callable, Coroutine
from typing import Any

import orjson
from fastapi import WebSocket, WebSocketDisconnect

from viuda.errors import MalformedError, ViudaError
from viuda.games.wire import Json
from viuda.languages import _
from viuda.room.model.secrets import hashed
from viuda.web.failures import error_json, status_of, too_slow
from viuda.web.pages.templating import request_language
from viuda.web.rate_limits import address_of
from viuda.web.server.request_limits import check_json_size
from viuda.web.site import site_of

# It gets the token's hash, if there is a token.
Push = Callable[[str | None], Coroutine[Any, Any, None]]

# The last is how a send reports a socket that the server has closed already.
_GONE = (WebSocketDisconnect, RuntimeError)


async def serve(socket: WebSocket, push: Push) -> None:
    site = site_of(socket)
    if not site.addresses.admits(socket):
        await socket.close(4403)
        return
    with contextlib.suppress(*_GONE):
        await socket.accept()
        try:
            site.allowances.request(address_of(socket.scope))
            with site.allowances.connection(address_of(socket.scope)):
                await _converse(socket, push)
        except ViudaError as error:
            await send(socket, error_json(error, request_language(socket)))
            await socket.close(4000 + status_of(error))


async def _converse(socket: WebSocket, push: Push) -> None:
    try:
        async with asyncio.timeout(site_of(socket).room.limits.silent_seconds):
            token = (await _receive(socket)).get("token")
    except TimeoutError:
        raise too_slow() from None
    digest = None if token is None else hashed(token if isinstance(token, str) else "")
    await push(digest)


async def keep_pushing(socket: WebSocket, pushing: Coroutine[Any, Any, None]) -> None:
    """Push, and answer pings meanwhile, until either fails."""
    tasks = asyncio.create_task(pushing), asyncio.create_task(_answer_pings(socket))
    try:
        await asyncio.gather(*tasks)
    finally:
        for task in tasks:
            task.cancel()


async def _answer_pings(socket: WebSocket) -> None:
    while True:
        ping = (await _receive(socket)).get("ping")
        if isinstance(ping, int | float) and abs(ping) < 1e18:
            await send(socket, {"pong": ping})


async def _receive(socket: WebSocket) -> Json:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    site_of(socket).allowances.request(address_of(socket.scope))
    content = message.get("bytes") or (message.get("text") or "").encode(errors="replace")
    check_json_size(content)
    with contextlib.suppress(ValueError, RecursionError):
        if isinstance(data := json.loads(content), dict):
            return data
    raise MalformedError("bad_request", _("A message must be a JSON object."))


async def send(socket: WebSocket, data: Json) -> None:
    await socket.send_text(orjson.dumps(data).decode())

"""A live socket: it is told a token, and then pushes a feed's views and answers pings."""

import asyncio
import contextlib
from collections.abc import AsyncGenerator, Callable
from dataclasses import replace
from typing import Protocol

from viuda.errors import ViudaError
from viuda.games.wire import Json
from viuda.languages import _
from viuda.service.caller import Caller
from viuda.web.failures import error_json, status_of
from viuda.web.http import Request, json_object, too_slow
from viuda.web.site import Site

Feed = Callable[..., AsyncGenerator[Json, None]]


class SocketClosedError(Exception):
    """The other end has gone."""


class Socket(Protocol):
    """An open socket, or a worker's port. Every method may raise SocketClosedError."""

    async def receive(self) -> bytes: ...

    async def send(self, message: Json) -> None: ...

    async def close(self, code: int) -> None: ...


async def serve_feed(
    site: Site, request: Request, socket: Socket, feed: Feed, place: dict[str, str]
) -> None:
    """Until either end stops. A refusal is the last message, and its status is in the code."""
    with contextlib.suppress(SocketClosedError):
        try:
            caller = site.caller(request)
            caller.charge(1)
            with site.rate_limits.connection(caller.address):
                caller = replace(caller, token=await _token(caller, socket), who=None)
                await _converse(caller, socket, feed(caller, **place))
        except ViudaError as error:
            await socket.send(error_json(error, request.language))
            await socket.close(4000 + status_of(error))


async def _token(caller: Caller, socket: Socket) -> str | None:
    try:
        async with asyncio.timeout(caller.room.limits.silent_seconds):
            token = (await _receive(caller, socket)).get("token")
    except TimeoutError:
        raise too_slow() from None
    return token if token is None or isinstance(token, str) else ""


async def _converse(caller: Caller, socket: Socket, views: AsyncGenerator[Json, None]) -> None:
    """Push, and answer pings meanwhile, until either fails."""
    both = _push(socket, views), _answer_pings(caller, socket)
    tasks = [asyncio.create_task(each) for each in both]
    try:
        await asyncio.gather(*tasks)
    finally:
        for task in tasks:
            task.cancel()


async def _push(socket: Socket, views: AsyncGenerator[Json, None]) -> None:
    async with contextlib.aclosing(views):
        async for view in views:
            await socket.send(view)


async def _answer_pings(caller: Caller, socket: Socket) -> None:
    while True:
        ping = (await _receive(caller, socket)).get("ping")
        if isinstance(ping, int | float) and abs(ping) < 1e18:
            await socket.send({"pong": ping})


async def _receive(caller: Caller, socket: Socket) -> Json:
    content = await socket.receive()
    caller.charge(1)
    return json_object(content, _("A message must be a JSON object."))

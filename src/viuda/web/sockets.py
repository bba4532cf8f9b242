"""A live socket: it is told a token, and then pushes a feed's views and answers pings."""

import asyncio
import contextlib
from collections.abc import AsyncGenerator, Callable, Coroutine
from dataclasses import replace
from typing import Protocol

from viuda.errors import ViudaError
from viuda.games.wire import Json
from viuda.languages import _
from viuda.service.caller import Caller
from viuda.view_types import Answer
from viuda.web.differences import changes
from viuda.web.failures import error_json, status_of
from viuda.web.http import Request, json_object, too_slow
from viuda.web.site import Site

Feed = Callable[..., AsyncGenerator[Answer, None]]


class SocketClosedError(Exception):
    """The other end has gone."""


class Socket(Protocol):
    """An open socket, or a worker's port. Every method may raise SocketClosedError."""

    async def receive(self) -> bytes: ...

    async def send(self, message: Answer) -> None: ...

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
                greeting = await _greeting(caller, socket)
                token = greeting.get("token")
                token = token if token is None or isinstance(token, str) else ""
                caller = replace(caller, token=token, who=None)
                views, less = feed(caller, **place), greeting.get("differences") is True
                await _together(_push(socket, views, less), _answer_pings(caller, socket))
        except ViudaError as error:
            await socket.send(error_json(error, request.language))
            await socket.close(4000 + status_of(error))


async def _greeting(caller: Caller, socket: Socket) -> Json:
    try:
        async with asyncio.timeout(caller.room.limits.silent_seconds):
            return await _receive(caller, socket)
    except TimeoutError:
        raise too_slow() from None


async def _together(*both: Coroutine[None, None, None]) -> None:
    """Until either fails."""
    tasks = [asyncio.create_task(each) for each in both]
    try:
        await asyncio.gather(*tasks)
    finally:
        for task in tasks:
            task.cancel()


async def _push(socket: Socket, views: AsyncGenerator[Answer, None], differences: bool) -> None:
    sent = None
    async with contextlib.aclosing(views):
        async for view in views:
            await socket.send(view if sent is None else {"changes": changes(sent, view)})
            sent = view if differences else None


async def _answer_pings(caller: Caller, socket: Socket) -> None:
    while True:
        ping = (await _receive(caller, socket)).get("ping")
        if isinstance(ping, int | float) and abs(ping) < 1e18:
            await socket.send({"pong": ping})


async def _receive(caller: Caller, socket: Socket) -> Json:
    content = await socket.receive()
    caller.charge(1)
    return json_object(content, _("A message must be a JSON object."))

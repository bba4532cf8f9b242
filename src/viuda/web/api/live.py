"""The socket that pushes a person's view at every change."""

import asyncio
import contextlib
import json

import orjson
from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from viuda.errors import MalformedError, ViudaError
from viuda.games.wire import Json
from viuda.languages import _
from viuda.room.live_table import LiveTable
from viuda.room.people import Device, Person
from viuda.room.secrets import hashed
from viuda.web.allowances import address_of
from viuda.web.failures import error_json, status_of, too_slow
from viuda.web.request_limits import check_json_size
from viuda.web.site import Site, site_of
from viuda.web.templating import request_language

router = APIRouter()

# The last is how a send reports a socket that the server has closed already.
_GONE = (WebSocketDisconnect, RuntimeError)


@router.websocket("/api/tables/{table}/live")
async def live_views(socket: WebSocket, table: str) -> None:
    site = site_of(socket)
    if not site.addresses.admits(socket):
        await socket.close(4403)
        return
    with contextlib.suppress(*_GONE):
        await socket.accept()
        try:
            site.allowances.request(address_of(socket.scope))
            with site.allowances.connection(address_of(socket.scope)):
                await _serve(socket, site, table)
        except ViudaError as error:
            await _send(socket, error_json(error, request_language(socket)))
            await socket.close(4000 + status_of(error))


async def _serve(socket: WebSocket, site: Site, table: str) -> None:
    try:
        async with asyncio.timeout(site.room.house.limits.silent_seconds):
            token = (await _receive(socket, site)).get("token")
    except TimeoutError:
        raise too_slow() from None
    digest = None if token is None else hashed(token if isinstance(token, str) else "")
    live = await site.room.find(table)
    visitor = live.table.visitor(digest) if digest else None
    person = live.table.speaker(visitor) if isinstance(visitor, Device) else visitor
    with live.watching(digest) as changed:
        if isinstance(person, Person):
            await site.room.welcome(live, person)
        tasks = (
            asyncio.create_task(_push(socket, site, live, digest, changed)),
            asyncio.create_task(_answer_pings(socket, site)),
        )
        try:
            await asyncio.gather(*tasks)
        finally:
            for task in tasks:
                task.cancel()


async def _push(
    socket: WebSocket, site: Site, live: LiveTable, digest: str | None, changed: asyncio.Event
) -> None:
    view = site.viewer(socket, live)
    # Changes set one event and queue nothing, so a slow reader costs no memory.
    while await changed.wait():
        changed.clear()
        table = live.table
        await _send(socket, view(table, table.visitor(digest) if digest else None))


async def _answer_pings(socket: WebSocket, site: Site) -> None:
    while True:
        ping = (await _receive(socket, site)).get("ping")
        if isinstance(ping, int | float) and abs(ping) < 1e18:
            await _send(socket, {"pong": ping})


async def _receive(socket: WebSocket, site: Site) -> Json:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    site.allowances.request(address_of(socket.scope))
    content = message.get("bytes") or (message.get("text") or "").encode(errors="replace")
    check_json_size(content)
    with contextlib.suppress(ValueError, RecursionError):
        if isinstance(data := json.loads(content), dict):
            return data
    raise MalformedError("bad_request", _("A message must be a JSON object."))


async def _send(socket: WebSocket, data: Json) -> None:
    await socket.send_text(orjson.dumps(data).decode())

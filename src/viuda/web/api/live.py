"""The socket that pushes a person's view at every change."""

import asyncio

from fastapi import APIRouter, WebSocket

from viuda.room.model.people import Device, Person
from viuda.room.runtime.live_table import LiveTable
from viuda.web.api import sockets
from viuda.web.site import site_of

router = APIRouter()


@router.websocket("/api/tables/{table}/live")
async def live_views(socket: WebSocket, table: str) -> None:
    async def follow(digest: str | None) -> None:
        room = site_of(socket).room
        live = await room.find(table)
        await site_of(socket).clubs.recognise(live, digest)
        visitor = live.table.visitor(digest) if digest else None
        person = live.table.speaker(visitor) if isinstance(visitor, Device) else visitor
        with live.watching(digest) as changed:
            if isinstance(person, Person):
                await room.welcome(live, person)
            await sockets.keep_pushing(socket, _push(socket, live, digest, changed))

    await sockets.serve(socket, follow)


async def _push(
    socket: WebSocket, live: LiveTable, digest: str | None, changed: asyncio.Event
) -> None:
    view = site_of(socket).viewer(socket, live)
    # Changes set one event and queue nothing, so a slow reader costs no memory.
    while await changed.wait():
        changed.clear()
        table = live.table
        await sockets.send(socket, view(table, table.visitor(digest) if digest else None))

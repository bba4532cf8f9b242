"""Holding up one kind of a browser's traffic.

A busy machine changes the order in which things reach a page once in many runs. This changes it in
every run. The tests' own client is never held up, so it overtakes the page.
"""

import asyncio

SECONDS = 0.4
KINDS = ("requests", "replies", "pushes", "files")


def held_up(app, kind):
    assert kind in KINDS, f"{kind} is none of {KINDS}"

    async def serve(scope, receive, send):
        if not dict(scope.get("headers", ())).get(b"user-agent", b"").startswith(b"Mozilla"):
            return await app(scope, receive, send)
        if scope["type"] == "websocket":
            if kind == "pushes":
                return await _push_late(app, scope, receive, send)
        elif "/api/" in scope["path"]:
            if kind == "requests":
                await asyncio.sleep(SECONDS)
            elif kind == "replies":
                send = _replying_late(send)
        elif kind == "files":
            # A test that routes requests has no cache, and then a page's scripts come one by one.
            await asyncio.sleep(SECONDS / 3)
        return await app(scope, receive, send)

    return serve


def _replying_late(send):
    async def reply(message):
        if message["type"] == "http.response.start":
            await asyncio.sleep(SECONDS)
        await send(message)

    return reply


async def _push_late(app, scope, receive, send):
    """Each is late by as much, and none waits for another, as on a long line."""
    line, now = asyncio.Queue(), asyncio.get_running_loop().time

    async def push(message):
        line.put_nowait((now() + SECONDS, message))

    async def deliver():
        while sent := await line.get():
            await asyncio.sleep(sent[0] - now())
            await send(sent[1])

    delivering = asyncio.create_task(deliver())
    try:
        await app(scope, receive, push)
    finally:
        line.put_nowait(None)
        # The browser may have gone.
        await asyncio.gather(delivering, return_exceptions=True)

"""An event loop for Windows whose listener outlives a failed connection.

asyncio's own closes the listener for good when a connection is reset while it is being accepted,
and its other loop holds only 512 sockets. So here a thread accepts, and hands each line over.
"""

import asyncio
import contextlib
import socket
import sys
import threading
import time
from collections.abc import Callable
from typing import Any

if sys.platform == "win32":
    _Loop = asyncio.ProactorEventLoop
else:
    _Loop = asyncio.SelectorEventLoop

_LOOK_UP_SECONDS = 0.5
_PAUSE_SECONDS = 0.01


class WindowsLoop(_Loop):
    async def create_server(  # type: ignore[override]
        self, protocol_factory: Callable[[], asyncio.Protocol], *, sock: socket.socket, **_more: Any
    ) -> "_Acceptor":
        return _Acceptor(self, protocol_factory, sock)

    def default_exception_handler(self, context: dict[str, Any]) -> None:
        # Windows reports it as a fault when we close a line that the phone has reset already.
        if not isinstance(context.get("exception"), ConnectionError):
            super().default_exception_handler(context)


class _Acceptor:
    """As much of an `asyncio.Server` as it takes to stop one."""

    def __init__(
        self,
        loop: asyncio.AbstractEventLoop,
        protocol_factory: Callable[[], asyncio.Protocol],
        listener: socket.socket,
    ) -> None:
        self._loop, self._protocol_factory, self._listener = loop, protocol_factory, listener
        self._closed = threading.Event()
        listener.settimeout(_LOOK_UP_SECONDS)
        self._thread = threading.Thread(target=self._accept, name="viuda-accept", daemon=True)
        self._thread.start()

    def _accept(self) -> None:
        while not self._closed.is_set():
            try:
                line, _address = self._listener.accept()
            except OSError:
                time.sleep(_PAUSE_SECONDS)
            else:
                asyncio.run_coroutine_threadsafe(self._serve(line), self._loop)

    async def _serve(self, line: socket.socket) -> None:
        with contextlib.suppress(OSError):
            if not self._closed.is_set():
                # asyncio does this only for a socket that was made with its protocol named.
                line.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
                await self._loop.connect_accepted_socket(self._protocol_factory, line)
                return
        line.close()

    def close(self) -> None:
        self._closed.set()

    async def wait_closed(self) -> None:
        await asyncio.to_thread(self._thread.join)

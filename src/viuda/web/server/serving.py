"""Running the application under uvicorn, until it is told to stop."""

import asyncio
import gc
import logging
import socket
import sys
from typing import Any, cast

import uvicorn

from viuda.web.app import create_app
from viuda.web.http import LARGEST_BODY
from viuda.web.server.connection_limits import KEEP_ALIVE_SECONDS, ConnectionLimits
from viuda.web.server.stop_signals import StopSignals
from viuda.web.site import Site

# More than hundreds of moves in flight hold, or the collector would keep walking what is in use.
_YOUNG_OBJECTS = 250_000


def raise_file_limit() -> None:
    """Each phone holds a socket, and macOS starts a process with room for 256 files."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 10_240 if hard == resource.RLIM_INFINITY else min(hard, 65_536)
        if soft != resource.RLIM_INFINITY and soft < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


def run(site: Site, listeners: list[socket.socket], signals: StopSignals) -> None:
    raise_file_limit()
    connections = ConnectionLimits(site.room.limits)
    config = uvicorn.Config(
        create_app(site),
        interface="asgi3",
        lifespan="on",
        # Its warnings are of strangers' malformed requests, which could fill a disk.
        log_level="error",
        access_log=False,
        server_header=False,
        loop="viuda.web.server.windows_loop:WindowsLoop" if sys.platform == "win32" else "auto",
        http=cast(Any, connections.protocol),
        ws="websockets-sansio",
        ws_ping_interval=connections.patience,
        ws_ping_timeout=2 * connections.patience,
        ws_max_size=2 * LARGEST_BODY,
        # A compressor for every socket would cost more memory than all the tables together.
        ws_per_message_deflate=False,
        timeout_keep_alive=KEEP_ALIVE_SECONDS,
        timeout_graceful_shutdown=2,
    )
    server = uvicorn.Server(config)
    logging.getLogger("uvicorn.error").addFilter(
        lambda record: not (server.should_exit and _tells_of_cancelling(record))
    )
    # Each full collection walks every table and socket, and stops them all meanwhile.
    gc.freeze()
    gc.set_threshold(_YOUNG_OBJECTS, 2)
    signals.stop = lambda: setattr(server, "should_exit", True)
    server.run(listeners)


def _tells_of_cancelling(record: logging.LogRecord) -> bool:
    """A stop cuts off the requests that are still waiting, and that is no fault."""
    if record.exc_info:
        return isinstance(record.exc_info[1], asyncio.CancelledError)
    return "cancel" in record.getMessage().lower()

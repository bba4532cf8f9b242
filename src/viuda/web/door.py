"""Connections before they are requests: how many, how slow, and how long their headers.

uvicorn waits for ever for a request's headers, takes them at any length, and never lets go of a
connection whose other end has stopped reading.
"""

import asyncio
import json
from http import HTTPStatus
from typing import Any

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol, RequestResponseCycle
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from viuda.errors import ViudaError
from viuda.languages import DEFAULT, _
from viuda.room.limits import Limits
from viuda.room.refusals import TooManyError
from viuda.web.allowances import Crowd, address_of
from viuda.web.failures import TooLargeError, error_json, status_of, too_slow

LARGEST_HEAD = 32 * 1024
MOST_UNSENT = 2 * 1024 * 1024
MOST_PIPELINED = 16
KEEP_ALIVE_SECONDS = 30

_SWEEP_SECONDS = 0.5
_SLICE = 4096


class Door:
    """`http` and `socket` make uvicorn's protocols.

    Waits are counted in sweeps, so that a server which was held up does not blame its clients.
    """

    def __init__(self, limits: Limits) -> None:
        self.patience = limits.silent_seconds
        # Twice the limits for live views, so that those are met first: they can say more.
        self._crowd = Crowd(2 * limits.most_connections, 2 * limits.connections_per_address)
        self._visits: dict[asyncio.Transport, _Visit] = {}
        self._sweeping = False
        self.http = type("Http", (_Http,), {"door": self})
        self.socket = type("Socket", (_Socket,), {"door": self})

    def admit(self, transport: asyncio.Transport, visit: "_Visit") -> None:
        self._crowd.enter(visit.address)
        self._visits[transport] = visit
        if not self._sweeping:
            self._sweeping = True
            self._sweep()

    def see_out(self, transport: asyncio.Transport) -> None:
        if visit := self._visits.pop(transport, None):
            self._crowd.leave(visit.address)

    def _sweep(self) -> None:
        asyncio.get_running_loop().call_later(_SWEEP_SECONDS, self._sweep)
        for transport, visit in list(self._visits.items()):
            before, visit.unsent = visit.unsent, transport.get_write_buffer_size()
            visit.stalled = visit.stalled + _SWEEP_SECONDS if 0 < before <= visit.unsent else 0
            if visit.stalled >= self.patience or visit.unsent > MOST_UNSENT:
                transport.abort()
            elif isinstance(protocol := transport.get_protocol(), _Http):
                protocol.waited(_SWEEP_SECONDS)


class _Visit:
    def __init__(self, address: str) -> None:
        self.address = address
        self.unsent = 0
        self.stalled = 0.0


class _Http(HttpToolsProtocol):
    door: Door
    _arriving = False
    _unanswered: tuple[RequestResponseCycle, ...] = ()
    _head_size = 0
    _seconds_left = 0.0

    def connection_made(self, transport: Any) -> None:
        super().connection_made(transport)
        self._seconds_left = self.door.patience
        try:
            self.door.admit(transport, _Visit(address_of({"client": self.client})))
        except TooManyError as error:
            self._refuse(error)

    def connection_lost(self, exc: Exception | None) -> None:
        self.door.see_out(self.transport)
        # Of requests sent back to back, uvicorn tells only the last that the line is gone.
        for cycle in self._unanswered:
            cycle.disconnected = True
            cycle.message_event.set()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        for start in range(0, len(data), _SLICE):
            if self.transport.is_closing() or self.transport.get_protocol() is not self:
                return
            piece = data[start : start + _SLICE]
            self._head_size += len(piece)
            super().data_received(piece)
            if self._head_size > LARGEST_HEAD:
                text = _("A request's headers are at most {size} kB.", size=LARGEST_HEAD // 1024)
                self._refuse(TooLargeError("too_large", text))
            elif len(self.pipeline) > MOST_PIPELINED:
                self.transport.abort()

    def on_message_begin(self) -> None:
        super().on_message_begin()
        self._arriving, self._seconds_left = True, self.door.patience

    def on_headers_complete(self) -> None:
        if self.cycle:
            earlier = (*self._unanswered, self.cycle)
            self._unanswered = tuple(cycle for cycle in earlier if not cycle.response_complete)
        super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._head_size = max(self._head_size - len(body), 0)
        super().on_body(body)

    def on_message_complete(self) -> None:
        self._arriving, self._head_size, self._seconds_left = False, 0, KEEP_ALIVE_SECONDS
        super().on_message_complete()

    def waited(self, seconds: float) -> None:
        if not self._arriving and self.cycle and not self.cycle.response_complete:
            return
        self._seconds_left -= seconds
        if self._seconds_left < 0:
            answered = self.cycle and self.cycle.scope is self.scope and self.cycle.response_started
            self._refuse(too_slow() if self._arriving and not answered else None)

    def _refuse(self, error: ViudaError | None) -> None:
        if error and not self.transport.is_closing():
            status = HTTPStatus(status_of(error))
            body = json.dumps(error_json(error, DEFAULT))
            self.transport.write(
                f"HTTP/1.1 {status.value} {status.phrase}\r\ncontent-type: application/json\r\n"
                f"content-length: {len(body)}\r\nconnection: close\r\n\r\n{body}".encode()
            )
        self.transport.close()


class _Socket(WebSocketsSansIOProtocol):
    door: Door

    def connection_made(self, transport: Any) -> None:
        super().connection_made(transport)
        self.close_timeout = self.door.patience

    def connection_lost(self, exc: Exception | None) -> None:
        self.door.see_out(self.transport)
        super().connection_lost(exc)

"""Limits on connections: how many, how slow, and how long their headers.

uvicorn waits for ever for a request's headers, takes them at any length, and never lets go of a
connection whose other end has stopped reading. So a `_Connection` stands between the network and
uvicorn's protocol. It knows the two only as an asyncio transport and an asyncio protocol.
"""

import asyncio
import contextlib
import json
from http import HTTPStatus
from typing import Any, cast

import httptools
from uvicorn.protocols.http.auto import AutoHTTPProtocol

from viuda.errors import ViudaError
from viuda.languages import DEFAULT, _
from viuda.room.model.limits import Limits
from viuda.room.model.refusals import TooManyError
from viuda.service.rate_limits import ConnectionCount, address_of
from viuda.web.failures import error_json, status_of
from viuda.web.http import TooLargeError, too_slow

LARGEST_HEAD = 32 * 1024
MOST_UNSENT = 2 * 1024 * 1024
MOST_PIPELINED = 16
# Longer than cloudflared's 90 s and Caddy's 120 s, or a proxy would send on a line as we close it.
KEEP_ALIVE_SECONDS = 130

_SWEEP_SECONDS = 0.5
_SLICE = 4096


class ConnectionLimits:
    """Waits are counted in sweeps, so that a server that was held up does not blame its clients."""

    def __init__(self, limits: Limits) -> None:
        self.patience = limits.silent_seconds
        # Twice the limits for live views, so that those are met first: they can say more.
        self._open = ConnectionCount(
            2 * limits.most_connections, 2 * limits.connections_per_address
        )
        self._addresses: dict[_Connection, str] = {}
        self._sweeping = False

    def protocol(self, **given: Any) -> asyncio.Protocol:
        """uvicorn's `http` setting."""
        return _Connection(self, AutoHTTPProtocol(**given))

    def enter(self, connection: "_Connection", address: str) -> None:
        self._open.enter(address)
        self._addresses[connection] = address
        if not self._sweeping:
            self._sweeping = True
            self._sweep()

    def leave(self, connection: "_Connection") -> None:
        if connection in self._addresses:
            self._open.leave(self._addresses.pop(connection))

    def _sweep(self) -> None:
        asyncio.get_running_loop().call_later(_SWEEP_SECONDS, self._sweep)
        for connection in list(self._addresses):
            connection.waited(_SWEEP_SECONDS)


class _Requests:
    """How far the client has got. httptools calls the `on_` methods."""

    def __init__(self) -> None:
        self.begun = 0
        self.arriving = False
        self.head_size = 0
        self.seconds = 0.0

    def on_message_begin(self) -> None:
        self.begun += 1
        self.arriving, self.seconds = True, 0

    def on_body(self, body: bytes) -> None:
        self.head_size = max(self.head_size - len(body), 0)

    def on_message_complete(self) -> None:
        self.arriving, self.head_size, self.seconds = False, 0, 0


class _Transport:
    """The transport as uvicorn gets it. It counts answers, and keeps an upgrade inside."""

    def __init__(self, real: asyncio.Transport, protocol: asyncio.Protocol) -> None:
        self._real, self._protocol = real, protocol
        self.upgraded = False
        self.answers = 0
        self.quiet_seconds = 0.0

    def __getattr__(self, name: str) -> Any:
        return getattr(self._real, name)

    def get_protocol(self) -> asyncio.Protocol:
        return self._protocol

    def set_protocol(self, protocol: asyncio.Protocol) -> None:
        self._protocol, self.upgraded = protocol, True

    def write(self, data: bytes) -> None:
        # Of requests sent back to back, uvicorn tells only the last that the line is gone.
        if not self._real.is_closing():
            self.answers += data.startswith(b"HTTP/1.1 ") and not data.startswith(b"HTTP/1.1 1")
            self.quiet_seconds = 0
            self._real.write(data)


class _Connection(asyncio.Protocol):
    def __init__(self, limits: ConnectionLimits, http: asyncio.Protocol) -> None:
        self._limits, self._http = limits, http
        self._requests = _Requests()
        self._parser = httptools.HttpRequestParser(cast(Any, self._requests))
        self._unsent = 0
        self._stalled_seconds = 0.0

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._real = cast(asyncio.Transport, transport)
        self._inner = _Transport(self._real, self._http)
        self._http.connection_made(cast(asyncio.Transport, self._inner))
        try:
            self._limits.enter(
                self, address_of((transport.get_extra_info("peername") or [None])[0])
            )
        except TooManyError as error:
            self._refuse(error)

    def connection_lost(self, exc: Exception | None) -> None:
        self._limits.leave(self)
        self._inner.get_protocol().connection_lost(exc)

    def eof_received(self) -> bool | None:
        return self._inner.get_protocol().eof_received()

    def pause_writing(self) -> None:
        self._inner.get_protocol().pause_writing()

    def resume_writing(self) -> None:
        self._inner.get_protocol().resume_writing()

    def data_received(self, data: bytes) -> None:
        for start in range(0, len(data), _SLICE):
            if self._real.is_closing():
                return
            if self._inner.upgraded:
                self._inner.get_protocol().data_received(data[start:])
                return
            self._read_http(data[start : start + _SLICE])

    def _read_http(self, piece: bytes) -> None:
        self._requests.head_size += len(piece)
        # uvicorn meets the same in its own parser, and answers it.
        with contextlib.suppress(httptools.HttpParserError, httptools.HttpParserUpgrade):
            self._parser.feed_data(piece)
        if self._requests.head_size > LARGEST_HEAD:
            text = _("A request's headers are at most {size} kB.", size=LARGEST_HEAD // 1024)
            self._refuse(TooLargeError("too_large", text))
        elif self._unanswered > 1 + MOST_PIPELINED:
            self._real.abort()
        else:
            self._http.data_received(piece)

    @property
    def _unanswered(self) -> int:
        return self._requests.begun - self._inner.answers

    def waited(self, seconds: float) -> None:
        before, self._unsent = self._unsent, self._real.get_write_buffer_size()
        self._stalled_seconds = self._stalled_seconds + seconds if 0 < before <= self._unsent else 0
        self._requests.seconds += seconds
        self._inner.quiet_seconds += seconds
        if self._stalled_seconds >= self._limits.patience or self._unsent > MOST_UNSENT:
            self._real.abort()
        elif self._inner.upgraded:
            return
        elif self._requests.arriving or not self._requests.begun:
            if self._requests.seconds > self._limits.patience:
                self._refuse(too_slow() if self._unanswered > 0 else None)
        elif self._unanswered <= 0 and self._inner.quiet_seconds > KEEP_ALIVE_SECONDS:
            # One blank line from the client stops uvicorn's own timer for good.
            self._real.close()

    def _refuse(self, error: ViudaError | None) -> None:
        if error:
            status = HTTPStatus(status_of(error))
            body = json.dumps(error_json(error, DEFAULT))
            self._inner.write(
                f"HTTP/1.1 {status.value} {status.phrase}\r\ncontent-type: application/json\r\n"
                f"content-length: {len(body)}\r\nconnection: close\r\n\r\n{body}".encode()
            )
        self._real.close()

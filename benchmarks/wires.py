"""Just enough HTTP and WebSocket for `benchmarks.load`.

A full client costs more for each message than the server does, and would be what is measured.
"""

import asyncio
import json
import re
import time
from collections.abc import Callable
from typing import Any, Self

_LENGTH = re.compile(rb"content-length: (\d+)")
# Well short of the server's wait, or it could close a line just as a request is sent on it.
_IDLE_SECONDS = 10
_TEXT, _PING, _PONG = 1, 9, 10


class _Wire(asyncio.Protocol):
    transport: asyncio.Transport
    unread = b""

    async def connected(self, port: int) -> Self:
        loop = asyncio.get_running_loop()
        self.transport, _self = await loop.create_connection(lambda: self, "127.0.0.1", port)
        return self


class Caller(_Wire):
    """Posts one request at a time, on a new line if the last has been idle for long."""

    def __init__(self, port: int) -> None:
        self._port, self._used = port, 0.0
        self._answer: asyncio.Future[bytes] | None = None

    async def post(self, path: str, body: object, token: str = "") -> bytes:
        if self._answer and time.monotonic() - self._used > _IDLE_SECONDS:
            self._answer = None
            self.transport.close()
        if self._answer is None:
            await self.connected(self._port)
        text = json.dumps(body)
        self._answer = asyncio.get_running_loop().create_future()
        self.transport.write(
            f"POST {path} HTTP/1.1\r\nhost: 127.0.0.1\r\nauthorization: Bearer {token}\r\n"
            f"content-type: application/json\r\ncontent-length: {len(text)}\r\n\r\n{text}".encode()
        )
        return await self._answer

    async def ask(self, path: str, body: object, token: str = "") -> Any:
        return json.loads(await self.post(path, body, token))

    def data_received(self, data: bytes) -> None:
        self.unread += data
        head, gap, body = self.unread.partition(b"\r\n\r\n")
        length = _LENGTH.search(head)
        if (
            self._answer
            and not self._answer.done()
            and gap
            and length
            and len(body) >= int(length[1])
        ):
            self.unread, self._used = b"", time.monotonic()
            if head.startswith(b"HTTP/1.1 20"):
                self._answer.set_result(body)
            else:
                self._answer.set_exception(RuntimeError(f"The server refused: {body.decode()}"))

    def connection_lost(self, exc: Exception | None) -> None:
        if self._answer and not self._answer.done():
            self._answer.set_exception(ConnectionError("The server hung up."))


class Listener(_Wire):
    """A live socket as a page opens it, which hands each push to `heard` unparsed."""

    def __init__(self, path: str, token: str, heard: Callable[[bytes], None]) -> None:
        self._path, self._token, self._heard, self._open = path, token, heard, False

    def connection_made(self, transport: Any) -> None:
        transport.write(
            f"GET {self._path} HTTP/1.1\r\nhost: 127.0.0.1\r\nconnection: upgrade\r\n"
            f"upgrade: websocket\r\nsec-websocket-key: {'A' * 22}==\r\n"
            "sec-websocket-version: 13\r\naccept-language: en-GB,en;q=0.9\r\n\r\n".encode()
        )
        self.transport = transport

    def data_received(self, data: bytes) -> None:
        data = self.unread + data
        if not self._open and b"\r\n\r\n" in data:
            self._open, data = True, data.partition(b"\r\n\r\n")[2]
            self._send(_TEXT, json.dumps({"token": self._token, "differences": True}).encode())
        while self._open and len(data) >= 2:
            start = {126: 4, 127: 10}.get(data[1], 2)
            end = start + (data[1] if start == 2 else int.from_bytes(data[2:start]))
            if len(data) < end:
                break
            kind, message, data = data[0] & 15, data[start:end], data[end:]
            if kind == _PING:
                self._send(_PONG, message)
            elif kind == _TEXT:
                self._heard(message)
        self.unread = data

    def _send(self, kind: int, message: bytes) -> None:
        # A mask of zeros leaves the message as it is.
        self.transport.write(bytes([128 | kind, 128 | len(message), 0, 0, 0, 0]) + message)

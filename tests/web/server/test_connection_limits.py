"""How long an idle line is kept. tests/reliability meets the other limits with a real server."""

import asyncio
from unittest import mock

from viuda.room.model.limits import Limits
from viuda.web.server import connection_limits


class Answering(asyncio.Protocol):
    def connection_made(self, transport):
        self.transport = transport

    def data_received(self, data):
        if data.strip():
            self.transport.write(b"HTTP/1.1 204 No Content\r\n\r\n")


def test_an_idle_line_outlasts_a_proxys_and_blank_lines_do_not_keep_it_for_ever(monkeypatch):
    monkeypatch.setattr(connection_limits, "AutoHTTPProtocol", Answering)
    line = mock.Mock(spec=asyncio.Transport)
    line.is_closing.return_value, line.get_write_buffer_size.return_value = False, 0
    line.get_extra_info.return_value = ("127.0.0.1", 5000)

    async def wait():
        connection = connection_limits.ConnectionLimits(Limits()).protocol()
        connection.connection_made(line)
        connection.data_received(b"GET / HTTP/1.1\r\n\r\n")
        connection.waited(121)  # cloudflared keeps a line for 90 seconds, and Caddy for 120.
        assert not line.close.called
        connection.data_received(b"\r\n")
        connection.waited(10)
        assert line.close.called

    asyncio.run(wait())

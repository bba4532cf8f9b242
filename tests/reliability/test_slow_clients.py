"""A slow or silent client is dropped, and meanwhile holds nobody up."""

import json
import socket
from contextlib import ExitStack, suppress

import psutil
import pytest

from tests.server import PATIENCE, Server, eventually, play_until

HASTY = {"VIUDA_SILENT_SECONDS": "2", "VIUDA_ABSENT_SECONDS": "1"}
UPGRADE = (
    "GET /api/tables/{table}/live HTTP/1.1\r\nhost: x\r\nconnection: upgrade\r\n"
    "upgrade: websocket\r\nsec-websocket-version: 13\r\n"
    "sec-websocket-key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
)
# What each client says before it falls silent, and what it is told in the end.
SILENT = {
    "nothing": ("", b""),
    "half its headers": ("GET / HTTP/1.1\r\nhost: x\r\n", b"too_slow"),
    "half its body": ('POST /api/tables HTTP/1.1\r\ncontent-length: 50\r\n\r\n{{"a', b"too_slow"),
    "half a second request": ("GET /healthz HTTP/1.1\r\n\r\nGET /heal", b"too_slow"),
    "no token": (UPGRADE, b"too_slow"),
}


class Laggards:
    """All are opened at the start, so that the tests share one wait."""

    def __init__(self, server, stack):
        self.server, self.stack = server, stack
        self.host, self.bo = server.game(chips=1)
        self.lines = {name: self.say(words) for name, (words, _told) in SILENT.items()}
        idle_host = server.open_table()
        self.dead = self.watch(idle_host.invite("Bo"))
        self.quiet = stack.enter_context(idle_host.live())
        self.not_reading = self.watch(self.bo)
        for _line in range(25):
            self.host.act("chat", text="🂡" * 300)
        self.not_downloading = self.say("GET /rules/stud HTTP/1.1\r\nhost: x\r\n\r\n" * 15)

    def say(self, words, table=None):
        line = self.stack.enter_context(socket.socket())
        line.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
        line.settimeout(PATIENCE)
        line.connect(("127.0.0.1", self.server.port))
        line.sendall(words.format(table=table or self.host.table).encode())
        return line

    def watch(self, player):
        line = self.say(UPGRADE, player.table)
        token = json.dumps({"token": player.token}).encode()
        assert line.recv(12) == b"HTTP/1.1 101"
        line.sendall(bytes([0x81, 0x80 | len(token), 0, 0, 0, 0]) + token)
        return line

    def dropped(self, line):
        """Asks the system, since reading from the line would end its silence."""
        held = psutil.Process(self.server.process.pid).net_connections()
        return line.getsockname() not in [connection.raddr for connection in held]


@pytest.fixture(scope="module")
def laggards(tmp_path_factory):
    db = tmp_path_factory.mktemp("slow") / "viuda.sqlite"
    with Server(db, env=HASTY) as server, ExitStack() as stack:
        yield Laggards(server, stack)


def test_their_table_plays_on_and_a_phone_is_back_while_its_old_socket_lingers(laggards):
    with laggards.bo.live(max_queue=None) as live:
        assert live.next()["you"] == 1
        play_until([laggards.host, laggards.bo])
        assert live.until(lambda view: view["finished"])


def test_one_that_trickles_its_headers_is_dropped(laggards):
    line = laggards.say("GET / HTTP/1.1\r\ncookie: ")

    def trickle():
        with suppress(ConnectionError):
            line.sendall(b"a")
        return laggards.dropped(line)

    eventually(trickle)


@pytest.mark.parametrize("said", SILENT)
def test_one_that_falls_silent_is_told_why_and_dropped(laggards, said):
    with laggards.lines[said].makefile("rb") as line:
        assert SILENT[said][1] in line.read()


@pytest.mark.parametrize("name", ["not_reading", "not_downloading"])
def test_one_that_stops_reading_is_dropped(laggards, name):
    eventually(lambda: laggards.dropped(getattr(laggards, name)))


def test_a_dead_socket_with_nothing_to_read_is_dropped_and_a_quiet_live_one_is_kept(laggards):
    eventually(lambda: laggards.dropped(laggards.dead))
    laggards.quiet.until(lambda view: [seat["absent"] for seat in view["seats"]] == [False, True])
    laggards.quiet.socket.send('{"ping": 1}')
    assert laggards.quiet.until(lambda message: "pong" in message)

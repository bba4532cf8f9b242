import os
import signal
import socket
import subprocess
import sys

import pytest

from tests.server import Server, ok
from viuda.errors import MalformedError
from viuda.web.addresses import read_public_url


def test_a_busy_port_gets_a_clear_message(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        flags = ["--host", "127.0.0.1", "--port", str(port), "--db", tmp_path / "viuda.sqlite"]
        run = subprocess.run(
            [sys.executable, "-m", "viuda", "serve", *flags],
            capture_output=True,
            text=True,
            env={**os.environ, "LANGUAGE": "en"},
        )
    assert run.returncode == 1
    assert run.stderr.startswith(f"Port {port} is already in use.")
    assert run.stderr.count("\n") == 1


def test_the_public_address_is_printed_with_its_qr_code_and_used_in_links(tmp_path):
    with Server(tmp_path / "viuda.sqlite", "--public-url", "Cards.Example.org/") as server:
        assert "Viuda is open at https://cards.example.org\n" in server.output
        assert "█" in server.output
        opened = ok(server.http.post("/api/tables", json={"game": "stud", "name": "Ana"}), 201)
        assert opened["url"] == f"https://cards.example.org/t/{opened['table']}"


def test_ctrl_c_stops_the_server_quietly_while_pages_are_open(tmp_path):
    with Server(tmp_path / "viuda.sqlite") as server, server.game(bots=["easy"])[0].live() as live:
        live.next()
        banner = server.output
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(60) == 0
        assert server.output == banner


@pytest.mark.parametrize(
    "typed", ["ftp://example.org", "https://example.org/viuda", "http://", "a:b"]
)
def test_a_public_address_that_links_cannot_use_is_refused(typed):
    with pytest.raises(MalformedError, match="will not do"):
        read_public_url(typed)

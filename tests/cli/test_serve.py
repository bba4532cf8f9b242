import contextlib
import os
import pty
import re
import signal
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
import segno

from tests.server import Server, eventually, ok, refused
from viuda.cli.hosting.desktop import print_qr
from viuda.errors import MalformedError, ViudaError
from viuda.web.network.addresses import read_public_url
from viuda.web.server.listening import listening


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
        assert (
            " wss://cards.example.org;" in server.http.get("/").headers["content-security-policy"]
        )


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


NEVER_ANSWERS = """
import asyncio, sys
from viuda.cli import main
from viuda.room.runtime.room import Room

async def never(*_asked):
    print("waiting", flush=True)
    await asyncio.Event().wait()

Room.find_code = never
main()
"""


@pytest.mark.parametrize("presses", [1, 2])
def test_ctrl_c_is_quiet_while_a_request_waits_and_its_caller_is_told(tmp_path, presses):
    command = (sys.executable, "-c", NEVER_ANSWERS)
    with Server(tmp_path / "db", command=command) as server, ThreadPoolExecutor(1) as thread:
        asked = thread.submit(server.http.get, "/api/codes/AAAAA")
        eventually(lambda: server.output.endswith("waiting\n"))
        before = server.output
        server.process.send_signal(signal.SIGINT)
        if presses == 2:
            eventually(lambda: not accepts(server.port))
            server.process.send_signal(signal.SIGINT)
        assert server.process.wait(60) == 0
        assert server.output == before
        assert refused(asked.result()) == (503, "stopping")


def accepts(port, address="127.0.0.1"):
    with contextlib.suppress(ConnectionError), socket.create_connection((address, port)):
        return True


def test_every_address_means_both_kinds():
    with listening("::", 0) as listeners:
        port = listeners[0].getsockname()[1]
        assert accepts(port, "127.0.0.1") and accepts(port, "::1")


@pytest.mark.parametrize("address", ["127.0.0.1", "::1", "::"])
def test_a_port_is_busy_if_localhost_would_lead_to_another_program(address):
    family = socket.AF_INET6 if ":" in address else socket.AF_INET
    with (
        socket.create_server((address, 0), family=family) as other,
        pytest.raises(ViudaError, match="already in use"),
        listening("0.0.0.0", other.getsockname()[1]),
    ):
        pass


WITH_USUAL_PORT = """
import sys, viuda.cli, viuda.cli.commands.serve
sys.modules["viuda.cli.commands.serve"].USUAL_PORT = {port}
viuda.cli.main()
"""


def test_at_a_desktop_the_browser_opens_and_a_busy_port_gives_way_but_not_for_a_script(tmp_path):
    browser, opened = tmp_path / "browser", tmp_path / "opened"
    browser.write_text(f'#!/bin/sh\necho "$1" > {opened}.new; mv {opened}.new {opened}\n')
    browser.chmod(0o755)
    desktop = {"DISPLAY": ":9", "BROWSER": str(browser), "CI": "", "SSH_CONNECTION": ""}
    variables = {**os.environ, **desktop, "LANGUAGE": "en", "VIUDA_HOST_KEY": "la sirena"}
    screen, terminal = pty.openpty()
    with socket.create_server(("127.0.0.1", 0)) as taken:
        usual = taken.getsockname()[1]
        command = [sys.executable, "-c", WITH_USUAL_PORT.format(port=usual), "serve"]
        command += ["--host", "127.0.0.1", "--db", tmp_path / "db"]
        script = subprocess.run(command, capture_output=True, text=True, env=variables, timeout=60)
        assert f"Port {usual} is already in use" in script.stderr and not opened.exists()
        with subprocess.Popen(command, stdin=terminal, stdout=terminal, env=variables) as server:
            try:
                eventually(lambda: os.read(screen, 9999).count(b"left off"))
                eventually(opened.exists)
                url, port = re.match(
                    r"(.*:(\d+))/#host_key=la%20sirena", opened.read_text()
                ).groups()
                assert int(port) > usual
                assert httpx.get(f"{url}/healthz", trust_env=False, timeout=60).is_success
            finally:
                server.kill()
    os.close(screen)
    os.close(terminal)


@pytest.mark.parametrize("coloured", [True, False])
def test_the_qr_code_is_dark_on_light_with_a_border_of_four(capsys, monkeypatch, coloured):
    for name in ("NO_COLOR", "FORCE_COLOR", "COLORTERM"):
        monkeypatch.delenv(name, raising=False)
    if coloured:
        monkeypatch.setenv("FORCE_COLOR", "1")
        monkeypatch.setenv("TERM", "xterm-256color")
    print_qr("http://10.0.0.5:8000")
    lines = capsys.readouterr().out.splitlines()
    # Colours 16 and 231 are black and white in every theme, as the first sixteen are not.
    assert all(line.startswith("\x1b[38;5;16;48;5;231m") == coloured for line in lines)
    bare = [re.sub(r"\x1b.*?m", "", line) for line in lines]
    dark = [[(sign in half) == coloured for sign in line] for line in bare for half in ("▀█", "▄█")]
    code = segno.make_qr("http://10.0.0.5:8000").matrix_iter(border=4)
    assert dark[:-1] == [[bool(square) for square in row] for row in code]

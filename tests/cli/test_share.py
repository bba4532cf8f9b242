"""`viuda serve --share`, with a stand-in for cloudflared. No test opens a real tunnel."""

import json
import re
import signal
import sys

import psutil
import pytest

from tests.command import viuda
from tests.server import Server, eventually, ok, refused

URL = "https://four-odd-words-here.trycloudflare.com"
STAND_IN = """#!{python}
import json, os, signal, sys, time
signal.signal(signal.SIGTERM, signal.SIG_IGN)  # The real one takes 30 seconds over it.
config = open(sys.argv[sys.argv.index("--config") + 1]).read()
json.dump([os.getpid(), sys.argv[1:], config], open(__file__ + ".json", "w"))
print({lines!r}, file=sys.stderr, flush=True)
time.sleep({seconds})
"""
OPENED = f"""INF Subject to the terms (https://www.cloudflare.com/website-terms/)
INF Requesting new quick Tunnel on trycloudflare.com...
INF |  {URL}    |
INF Registered tunnel connection connIndex=0
{"INF More than a pipe holds. " * 9000}"""
OFFLINE = 'failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no host'
TABLE = {"game": "stud", "name": "Ana"}


@pytest.fixture
def install(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))

    def install(lines, seconds=120):
        program = tmp_path / "cloudflared"
        program.write_text(STAND_IN.format(python=sys.executable, lines=lines, seconds=seconds))
        program.chmod(0o755)
        return lambda: json.loads(program.with_suffix(".json").read_text())

    return install


def has_ended(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGKILL])
def test_the_tunnels_address_and_a_key_are_used_and_it_ends_with_the_server(
    install, tmp_path, ending
):
    started = install(OPENED)
    with Server(tmp_path / "viuda.sqlite", "--share") as server:
        pid, arguments, config = started()
        assert (arguments[0], arguments[-2:]) == ("tunnel", ["--url", server.url])
        assert arguments[arguments.index("--protocol") + 1] == "http2"
        assert "ingress" not in config
        assert f"Viuda is open at {URL}\n" in server.output
        key = re.search(r"open a table, is (\S+)", server.output)[1]
        assert refused(server.http.post("/api/tables", json=TABLE)) == (403, "host_key_needed")
        opened = ok(server.http.post("/api/tables", json={**TABLE, "host_key": key}), 201)
        assert opened["url"].startswith(f"{URL}/t/")
        server.process.send_signal(ending)
        server.process.wait(60)
        eventually(lambda: has_ended(pid), 30)
        assert "has closed" not in server.output


def test_when_the_tunnel_closes_the_host_is_told_and_play_goes_on_at_home(install, tmp_path):
    started = install(OPENED)
    with Server(tmp_path / "viuda.sqlite", "--share", "--host-key", "quintilla") as server:
        psutil.Process(started()[0]).kill()
        eventually(lambda: "The tunnel has closed" in server.output)
        opened = ok(server.http.post("/api/tables", json={**TABLE, "host_key": "quintilla"}), 201)
        assert opened["url"].startswith(server.url)
        assert "quintilla" not in server.output


def test_a_missing_or_failing_cloudflared_is_explained(install, tmp_path):
    serve = ("serve", "--share", "--host", "127.0.0.1", "--port", 0, "--db", tmp_path / "db")
    missing = viuda(*serve)
    assert missing.status == 1 and "Get it, and try again" in missing.err
    assert "leave out --public-url" in viuda(*serve, "--public-url", "cards.example").err
    install(OFFLINE, seconds=0)
    failing = viuda(*serve)
    assert failing.status == 1 and failing.err.endswith(f"Its last words: {OFFLINE}\n")

"""A tunnel, by `viuda serve --share` or by the lobby's button, with a stand-in for cloudflared."""

import re
import signal

import psutil
import pytest

from tests.cloudflared import FROM_AFAR, OFFLINE, OPENED, URL, has_ended
from tests.command import viuda
from tests.server import Server, eventually, ok, refused

TABLE = {"game": "stud", "name": "Ana"}


def open_from_afar(server, **key):
    return server.http.post("/api/tables", json={**TABLE, **key}, headers=FROM_AFAR)


def tunnel_of(server, **headers):
    return ok(server.http.get("/api/network", headers=headers))["tunnel"]


def press_the_button(server):
    ok(server.http.put("/api/tunnel"), 202)
    return eventually(lambda: (told := tunnel_of(server))["state"] != "opening" and told, 60)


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
        assert refused(open_from_afar(server)) == (403, "host_key_needed")
        opened = ok(open_from_afar(server, host_key=key), 201)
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
        assert "The tunnel has closed" in tunnel_of(server)["problem"]
        again = press_the_button(server)
        assert (again["url"], again["problem"], again["host_key"]) == (URL, None, None)
        ok(open_from_afar(server, host_key="quintilla"), 201)
        assert "quintilla" not in server.output


def test_a_missing_or_failing_cloudflared_is_explained(install, tmp_path):
    serve = ("serve", "--share", "--host", "127.0.0.1", "--port", 0, "--db", tmp_path / "db")
    missing = viuda(*serve)
    assert missing.status == 1 and "Get it, and try again" in missing.err
    assert "leave out --public-url" in viuda(*serve, "--public-url", "cards.example").err
    install(OFFLINE, seconds=0)
    failing = viuda(*serve)
    assert failing.status == 1 and failing.err.endswith(f"Its last words: {OFFLINE}\n")


def test_the_button_opens_and_closes_a_tunnel_while_the_server_runs(install, tmp_path):
    with Server(tmp_path / "viuda.sqlite") as server:
        ana = server.open_table()
        assert refused(server.http.put("/api/tunnel")) == (422, "no_cloudflared")
        install(OFFLINE, seconds=0)
        assert press_the_button(server)["problem"].endswith(OFFLINE)

        started = install("INF Requesting new quick Tunnel on trycloudflare.com...")
        ok(server.http.put("/api/tunnel"), 202)
        assert refused(open_from_afar(server)) == (403, "host_key_needed")
        assert server.http.delete("/api/tunnel").status_code == 204
        assert (tunnel_of(server)["state"], tunnel_of(server)["problem"]) == ("closed", None)

        install(OPENED)
        with ana.spectator().live() as television:
            assert television.next()["url"].startswith(server.url)
            key, pid = press_the_button(server)["host_key"], started()[0]
            assert television.next()["url"] == f"{URL}/t/{ana.table}"
            assert press_the_button(server)["state"] == "open" and started()[0] == pid
            assert refused(open_from_afar(server)) == (403, "host_key_needed")
            ok(open_from_afar(server, host_key=key), 201)
            server.open_table()

            assert server.http.delete("/api/tunnel").status_code == 204
            assert has_ended(pid) and television.next()["url"].startswith(server.url)
        ok(open_from_afar(server), 201)
        assert "has closed" not in server.output

        press_the_button(server)
    eventually(lambda: has_ended(started()[0]), 30)


def test_only_the_servers_own_computer_sees_opens_or_closes_the_tunnel(install, tmp_path):
    others = (FROM_AFAR, {"Host": "192.168.1.20:8000"}, {"Origin": "https://cards.example"})
    install(OPENED)
    with Server(tmp_path / "viuda.sqlite") as server:
        for method, state in (("PUT", "closed"), ("DELETE", "open")):
            for headers in others:
                answer = server.http.request(method, "/api/tunnel", headers=headers)
                assert refused(answer) == (403, "not_own_computer")
                assert tunnel_of(server, **headers) is None
            assert tunnel_of(server)["state"] == state
            press_the_button(server)
    with Server(tmp_path / "viuda.sqlite", "--public-url", "cards.example") as proxied:
        assert refused(proxied.http.put("/api/tunnel")) == (403, "not_own_computer")

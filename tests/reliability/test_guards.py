"""Ids, codes, keys, the host key, origins and the pages' security policy."""

import asyncio
import re
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import httpx
import pytest
from websockets import InvalidStatus

from tests.reliability.cast import greet
from tests.server import Player, Server, eventually, ok, refused
from viuda.room.model.limits import Limits
from viuda.room.model.secrets import hashed
from viuda.service.rate_limits import RateLimits
from viuda.web.app import create_app
from viuda.web.site import Site

HOST_KEY = "la sirena"
PUBLIC = "https://cards.example.org"
BRIEF = {"VIUDA_CODE_SECONDS": "1", "VIUDA_KEY_SECONDS": "1", "VIUDA_CODE_GUESSES_PER_MINUTE": "3"}


@pytest.fixture(scope="module")
def guarded(tmp_path_factory):
    db = tmp_path_factory.mktemp("guarded") / "viuda.sqlite"
    with Server(db, "--host-key", HOST_KEY, "--public-url", PUBLIC, env=BRIEF) as server:
        yield server


def opening(server, address="127.0.0.1", **body):
    body = {"game": "stud", "name": "Ana", **body}
    return server.http.post("/api/tables", json=body, headers={"X-Forwarded-For": address})


def host_at(server):
    opened = ok(opening(server, host_key=HOST_KEY), 201)
    return Player(server, opened["table"], opened["token"])


def test_ids_and_tokens_are_long_and_share_nothing(server):
    hosts = [server.open_table() for _table in range(30)]
    for texts, length in (([h.table for h in hosts], 24), ([h.token for h in hosts], 32)):
        assert {len(text) for text in texts} == {length}
        # A counter or a clock would leave some place nearly the same in all.
        assert min(len(set(letters)) for letters in zip(*texts, strict=True)) > 4


def test_a_token_is_stored_as_its_hash_and_the_hash_is_no_token(server):
    host = server.open_table()
    with closing(sqlite3.connect(server.db)) as database:
        query = "SELECT change FROM entries WHERE table_id = ?"
        [(stored,)] = database.execute(query, (host.table,))
    assert hashed(host.token) in stored
    assert host.token not in stored
    assert refused(Player(server, host.table, hashed(host.token)).get()) == (401, "bad_token")


def test_a_token_is_never_read_from_an_address(server):
    host = server.open_table()
    assert ok(host.spectator().get(params={"token": host.token}))["me"] is None
    grant = host.act("move_device")["grant"]
    assert grant["url"] == f"{server.url}/t/{host.table}#key={grant['key']}"


def test_a_code_and_a_key_expire_and_a_player_who_connects_gets_a_new_code(guarded):
    host = host_at(guarded)
    key, code = host.act("move_device")["grant"]["key"], host.view()["code"]
    later = host_at(guarded).view()["code"]
    eventually(lambda: guarded.http.get(f"/api/codes/{later}").status_code == 404)
    assert refused(guarded.http.get(f"/api/codes/{code}")) == (404, "no_such_code")
    assert refused(host.spectator().post("/seats", key=key)) == (403, "bad_key")
    with host.live() as live:
        assert live.next()["code"] != code


def test_wrong_codes_are_rationed_for_each_address_and_right_ones_are_free(server):
    host = server.open_table()
    code = host.view()["code"]

    def guess(code, address):
        return server.http.get(f"/api/codes/{code}", headers={"X-Forwarded-For": address})

    assert all(ok(guess(code, "2001:db8::1"))["table"] == host.table for _phone in range(30))
    # Every address of one home's network draws on the same ration.
    wrong = [guess("AAAAA", f"2001:db8::{number:x}").status_code for number in range(60)]
    assert wrong[:20] == [404] * 20
    assert wrong.count(429) > 20
    assert ok(guess(code, "2001:db8:0:1::1"))["table"] == host.table


def test_only_the_host_key_opens_a_table_and_guessing_it_is_rationed(guarded):
    for body in ({}, {"host_key": "la Sirena"}, {"host_key": "ñ"}):
        assert refused(opening(guarded, "192.0.2.1", **body)) == (403, "host_key_needed")
    assert refused(opening(guarded, "192.0.2.1", host_key=HOST_KEY)) == (429, "too_fast")
    assert opening(guarded, "192.0.2.2", host_key=f" {HOST_KEY}\n").status_code == 201
    assert host_at(guarded).invite("Bo").seat == 1
    assert HOST_KEY not in guarded.output


def test_a_hint_never_works_where_the_table_has_it_off(server):
    players = server.game()
    for player in players:
        assert refused(player.get("/hint")) == (403, "no_hints")
        assert refused(player.get("/review")) == (409, "not_now")
        assert "hint" not in player.view()["me"]["can"]
    turning_on = players[0].post("/actions", action="set_options", options={"learning": True})
    assert refused(turning_on) == (409, "not_now")


def test_a_socket_opens_for_our_pages_and_for_programs_but_not_for_another_site(guarded):
    host = host_at(guarded)
    for origin in (None, guarded.url, PUBLIC):
        assert greet(host, origin=origin).status_code == 200
    for origin in ("null", "https://example.org", f"{PUBLIC}.example.net", "http://127.0.0.1:1"):
        with pytest.raises(InvalidStatus, match="403"), host.socket(origin=origin):
            pass


def test_another_sites_form_cannot_open_a_table(server):
    headers = {"Origin": "https://example.org", "Content-Type": "text/plain"}
    posted = server.http.post("/api/tables", content='{"game":"stud","name":"A"}', headers=headers)
    assert refused(posted) == (422, "bad_request")
    assert "access-control-allow-origin" not in posted.headers


def test_a_revoked_token_loses_its_open_socket_at_once(server):
    host, bo = server.game(pace=60)
    with bo.live() as live:
        host.act("remove", person=live.next()["me"]["person"])
        assert live.next()["error"]["code"] == "bad_token"


def page_of_a_fault():
    """No request makes a real server fail, so this asks one that has no room."""
    app = create_app(Site(None, RateLimits(Limits())))
    client = httpx.AsyncClient(transport=httpx.ASGITransport(app, raise_app_exceptions=False))
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, client.get("http://localhost/t/x")).result()


def test_every_page_has_the_policy_and_no_script_of_its_own(server):
    table = server.open_table().table
    paths = ["/", "/judge", "/strategy", "/rules/stud", f"/t/{table}", f"/t/{table}/tv"]
    paths += [f"/t/{table}/qr.svg", "/static/img/widow.svg", "/nowhere", "/t/x"]
    pages = [server.http.get(path) for path in paths]
    pages += [server.http.post("/"), server.http.post("/", content=" " * 20_000), page_of_a_fault()]
    assert {page.status_code for page in pages} == {200, 404, 405, 413, 500}
    for page in pages:
        policy = page.headers["content-security-policy"]
        assert policy.startswith("default-src 'self';")
        assert "frame-ancestors 'none'" in policy
        assert "unsafe" not in policy
        assert "*" not in policy
        assert page.headers["x-content-type-options"] == "nosniff"
        assert page.headers["referrer-policy"] == "no-referrer"
        assert not re.search(r"<script(?![^>]*(src=|json))|\son[a-z]+=", page.text)

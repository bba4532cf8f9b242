"""Past a limit the refusal is quick and clear, with the server's memory capped."""

import json
import socket
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from dataclasses import fields
from http.client import HTTPConnection, HTTPResponse
from pathlib import Path
from random import Random

import httpx
import psutil
import pytest
from websockets import ConnectionClosed

import viuda.web
from tests.reliability.cast import greet
from tests.server import PATIENCE, Server, any_move, eventually, ok, refused
from tests.soak import sized
from viuda.room.model.limits import Limits

MEGABYTE = 2**20
HEADROOM = 100 * MEGABYTE
FLOOD = 150
TIGHT = {
    "VIUDA_MOST_TABLES": "12",
    "VIUDA_MOST_CONNECTIONS": "12",
    "VIUDA_CONNECTIONS_PER_ADDRESS": "3",
    "VIUDA_REQUESTS_PER_SECOND": "1",
    "VIUDA_TABLES_PER_HOUR": "2",
}
OPENING = {"game": "stud", "name": "Ana"}


@pytest.fixture(scope="module")
def tight(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("tight") / "viuda.sqlite", env=TIGHT) as server:
        if hasattr(psutil, "RLIMIT_DATA"):
            process = psutil.Process(server.process.pid)
            process.rlimit(psutil.RLIMIT_DATA, (process.memory_info().data + HEADROOM,) * 2)
        yield server
        assert server.http.get("/healthz").status_code == 200


@pytest.fixture(scope="module")
def host(tight):
    return tight.open_table("stud")


def coming_from(address):
    return {"X-Forwarded-For": address}


def dial(server):
    return socket.create_connection(("127.0.0.1", server.port), PATIENCE)


def refusal_on(line):
    with closing(HTTPResponse(line)) as response:
        response.begin()
        return response.status, json.load(response)["error"]["code"]


def test_a_body_may_be_16_kb(tight, host):
    body = b'{"action": "chat", "text": "Hola"}'
    assert host.request("POST", "/actions", content=body.ljust(16 * 1024)).is_success
    too_long = host.request("POST", "/actions", content=body.ljust(16 * 1024 + 1))
    assert refused(too_long) == (413, "too_large")


def test_a_huge_body_is_refused_before_it_has_all_been_sent(tight):
    with dial(tight) as line:
        line.sendall(b"POST /api/tables HTTP/1.1\r\ncontent-length: 9999999999\r\n\r\n")
        line.sendall(bytes(20_000))
        assert refusal_on(line) == (413, "too_large")


def test_a_client_that_sends_a_huge_body_to_its_end_reads_the_refusal(tight):
    with closing(HTTPConnection("127.0.0.1", tight.port, timeout=PATIENCE)) as line:
        line.request("POST", "/api/tables", (bytes(MEGABYTE) for _megabyte in range(FLOOD)))
        assert line.getresponse().status == 413


@pytest.mark.parametrize("start", [b"GET /", b"GET / HTTP/1.1\r\ncookie: "])
def test_an_endless_address_or_header_is_refused(tight, start):
    with dial(tight) as line:
        line.sendall(start + b"a" * 33 * 1024)
        assert refusal_on(line) == (413, "too_large")
    assert tight.http.get("/healthz", headers={"Cookie": "a" * 16_000}).is_success


def test_a_flood_of_requests_whose_answers_are_not_awaited_is_cut_off(tight):
    with dial(tight) as line, pytest.raises(ConnectionError):
        for _megabyte in range(FLOOD):
            line.sendall(b"GET /healthz HTTP/1.1\r\n\r\n" * 40_000)


def test_a_message_on_a_socket_may_be_16_kb(host):
    with host.live() as live:
        live.socket.send(" " * 17_000)
        assert live.until(lambda message: "error" in message)["error"]["code"] == "too_large"
    with host.live() as live:
        live.next()
        with pytest.raises(ConnectionClosed):
            live.socket.send(" " * 20_000 for _part in range(FLOOD * 50))
            live.next()


def test_nesting_names_chat_and_chips_have_their_limits(tight, host):
    def chat(text, **more):
        return host.post("/actions", action="chat", text=text, **more)

    def set_options(**options):
        return host.post("/actions", action="set_options", options=options)

    assert chat("[" * 300, more=[[[[[[[]]]]]]]).is_success
    assert refused(chat("Hola", more=[[[[[[[[]]]]]]]])) == (422, "too_deep")
    assert refused(host.request("POST", "/actions", content="[" * 16_000)) == (422, "too_deep")
    assert refused(chat("a" * 301)) == (422, "chat_too_long")
    assert host.post("/seats", name="Ｗ" * 24).is_success
    assert refused(host.post("/seats", name="Ｗ" * 25)) == (422, "name_too_long")
    assert set_options(stack=10**9).is_success
    assert refused(set_options(stack=10**9 + 1)) == (422, "bad_option")
    assert refused(set_options(blinds=[1, 10**9 + 1])) == (422, "bad_option")


def test_a_table_takes_60_people_and_each_may_chat_only_so_fast(tight):
    host = tight.open_table()
    watchers = [host.invite("Wen", watch=True) for _person in range(59)]
    assert refused(host.post("/seats", name="Wen", watch=True)) == (429, "too_many_people")
    eventually(lambda: host.post("/actions", action="chat", text="Hola").status_code == 429)
    assert sum(line["kind"] == "chat" for line in watchers[0].view()["chat"]) >= 30
    assert len(watchers[0].act("chat", text="Hola")["chat"]) == 50


def test_an_address_that_asks_too_fast_is_told_to_wait_and_others_are_not(tight):
    answers = [tight.http.get("/healthz", headers=coming_from("192.0.2.1")) for _ask in range(60)]
    assert all(answer.is_success for answer in answers[:20])
    refusal = next(answer for answer in answers if answer.is_error)
    assert (refused(refusal), refusal.headers["retry-after"]) == ((429, "too_fast"), "5")
    assert tight.http.get("/healthz", headers=coming_from("192.0.2.2")).is_success


def test_a_record_counts_for_many_requests_and_can_be_had_under_any_limit(host):
    answers = [host.get("/record", headers=coming_from("192.0.2.5")) for _ask in range(8)]
    assert answers[0].is_success
    assert 429 in [answer.status_code for answer in answers]


def test_an_address_may_open_so_many_tables_and_a_server_holds_so_many(tight, host):
    def opening(address):
        return tight.http.post("/api/tables", json=OPENING, headers=coming_from(address))

    opened = [opening("192.0.2.3") for _table in range(3)]
    assert refused(opened.pop()) == (429, "too_fast")
    with ThreadPoolExecutor(5) as threads:
        opened += threads.map(opening, (f"198.51.100.{number}" for number in range(16)))
    assert {refused(each) for each in opened if each.is_error} == {(429, "too_many_tables")}
    with closing(sqlite3.connect(tight.db)) as database:
        assert database.execute("SELECT count(*) FROM card_tables").fetchone()[0] <= 12
    for table in (each.json() for each in opened if each.is_success):
        token = {"Authorization": f"Bearer {table['token']}"}
        assert tight.http.delete(f"/api/tables/{table['table']}", headers=token).is_success
    assert opening("192.0.2.4").is_success


def test_live_views_are_limited_for_each_address_and_in_all(host):
    def greeted(number):
        return greet(host, additional_headers=coming_from(f"203.0.113.{number}"))

    with ExitStack() as stack:
        for number in (1, 2, 3, 4):
            for _view in range(3):
                headers = coming_from(f"203.0.113.{number}")
                assert stack.enter_context(host.live(additional_headers=headers)).next()["me"]
            assert refused(greeted(number)) == (429, "too_many_connections")
        assert refused(greeted(5)) == (429, "too_many_connections")
    eventually(lambda: greeted(5).is_success)


def test_connections_that_have_said_nothing_are_limited_too(tight):
    with ExitStack() as stack:
        *_others, last = [stack.enter_context(dial(tight)) for _line in range(2 * 12 + 1)]
        assert refusal_on(last) == (429, "too_many_connections")

    def has_room():
        with suppress(httpx.TransportError):
            return tight.http.get("/healthz").is_success

    eventually(has_room)


@pytest.mark.soak
def test_ten_phones_behind_one_address_meet_no_limit(server):
    """Each loads every file that the site has, and then they play without thinking."""
    home = coming_from("192.0.2.10")
    static = Path(viuda.web.__file__).with_name("static")
    files = [f"/static/{path.relative_to(static).as_posix()}" for path in static.rglob("*.*")]
    players = server.game(people=8, chips=10)
    players += [players[0].invite(name, watch=True) for name in ("Wen", "Xavi")]
    table, code = players[0].table, players[0].view()["code"]
    pages = ["/", "/api/games", f"/api/codes/{code}", f"/t/{table}", f"/t/{table}/qr.svg"]
    with ExitStack() as stack:
        lives = []
        for player in players:
            line = stack.enter_context(closing(HTTPConnection("127.0.0.1", server.port)))
            for path in (pages + files) * sized(1, 2):
                line.request("GET", path, headers=home)
                response = line.getresponse()
                assert (response.status, bool(response.read())) == (200, True), path
            lives.append(stack.enter_context(player.live(additional_headers=home, max_queue=None)))
        generator = Random(1)
        for turn in range(sized(100, 400)):
            seat = lives[-1].until(lambda v, t=turn: v["turn"] == t and v["to_act"] is not None)
            mover = players[seat["to_act"]]
            move = any_move(ok(mover.get(headers=home)), generator)
            ok(mover.request("POST", "/moves", json={"turn": turn, "move": move}, headers=home))
            if turn % 10 == 0:
                reaction = {"action": "react", "reaction": "👏"}
                ok(mover.request("POST", "/actions", json=reaction, headers=home))


def test_the_docs_give_every_setting_with_its_default():
    rows = (Path(__file__).parents[2] / "docs/reliability.md").read_text("utf-8").splitlines()
    for field in fields(Limits):
        [row] = [row for row in rows if row.endswith(f"| `VIUDA_{field.name.upper()}` |")]
        assert f"| {field.default:,} |" in row

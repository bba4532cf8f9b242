"""Whatever is put in a field, the answer is a result or a named error."""

import json
from http.client import HTTPConnection

import pytest
from websockets import InvalidStatus
from websockets.sync.client import connect

from tests.server import ok, refused

# As JSON text, since Python cannot write all of them.
ODD = [
    *("null", "true", "[]", "{}", "[[1], {}]", '{"a": null}', '["\\ud83d", NaN]'),
    *("0", "-1", "1.5", "2.0", "1e999", "NaN", "-Infinity", "9" * 30, "9" * 400, "9" * 5000),
    *('""', '" "', '"2"', '"٣"', '"²"', '"\\u0000"', '"a\\ud83d"', '"👩‍👩‍👧"', '"{name}%s"'),
    *(f'"{"x" * 5000}"', f'"cbr {"9" * 5000}"', '{"\\ud83d": 1, "\\u0000": 2}'),
]
OPENING = {"game": "stud", "name": "Ana", "options": {}, "watch": False, "host_key": ""}
JUDGING = {"hands": ["As Ks Qs Js Ts", "2c 3d 4h 5s 7c"], "wild": None, "centre": None, "deck": 52}
ACTING = {
    "chat": ["text", "action"],
    "react": ["reaction"],
    "set_options": ["options", "game"],
    "order_seats": ["people"],
    "add_bot": ["bot"],
    "continue": ["hand"],
    **{name: ["person"] for name in ("remove", "stand_in", "hand_back", "make_host")},
}


def with_each(body):
    """The body as text, with each odd value where it has `...`."""
    text = json.dumps(body, default=lambda _ellipsis: "<odd>")
    return [text.replace('"<odd>"', odd).encode() for odd in ODD]


def sound(response):
    if response.is_error:
        assert response.status_code in (401, 403, 404, 409, 422, 429), response.request.content[:99]
        error = response.json()["error"]
        assert error["code"].isidentifier()
        assert error["message"].isprintable()
        assert 10 < len(error["message"]) < 400
        return None
    return json.loads(response.text, parse_constant=pytest.fail)


def test_any_field_or_option_of_a_new_table(server):
    listed = ok(server.http.get("/api/games"))
    bodies = [{**OPENING, field: ...} for field in OPENING]
    options = {each["name"]: "stud" for each in listed["table_options"]}
    options |= {each["name"]: game["name"] for game in listed["games"] for each in game["options"]}
    bodies += [{**OPENING, "game": game, "options": {name: ...}} for name, game in options.items()]
    bodies.append({**OPENING, "options": {"blinds": [1, ...]}})
    for text in (text for body in [*bodies, ...] for text in with_each(body)):
        if opened := sound(server.http.post("/api/tables", content=text)):
            assert sound(server.http.get(f"/api/tables/{opened['table']}"))


@pytest.mark.parametrize("field", ["name", "watch", "bot", "key"])
def test_any_field_of_a_seat(server, field):
    host = server.open_table()
    for text in with_each({"name": "Bo", field: ...}):
        sound(host.request("POST", "/seats", content=text))
    assert sound(host.get())
    assert host.get("/ledger.csv").is_success


@pytest.mark.parametrize("game", ["stud", "viuda-negra"])
def test_any_field_of_a_move(server, game):
    players = server.game(game)
    mover = players[players[0].view()["to_act"]]
    for text in with_each({"turn": 0, "move": ...}) + with_each({"turn": ..., "move": "x"}):
        assert not sound(mover.request("POST", "/moves", content=text))
    assert mover.view()["turn"] == 0


@pytest.mark.parametrize(("action", "field"), [(a, f) for a in ACTING for f in ACTING[a]])
def test_any_field_of_an_action(server, action, field):
    if field in ("hand", "person"):
        players = server.game("stud", pace=60)
        players[players[0].view()["to_act"]].move("f")
    else:
        players = [server.open_table()]
    for text in with_each({"action": action, field: ...}):
        sound(players[0].request("POST", "/actions", content=text))
    assert sound(players[0].get())


def test_any_field_of_the_judge(server):
    bodies = [{**JUDGING, field: ...} for field in (*JUDGING, "lowest")]
    bodies.append({"hands": ["As Ks Qs Js Ts", ...]})
    for text in (text for body in bodies for text in with_each(body)):
        sound(server.http.post("/api/judge", content=text))


def test_any_address_or_header(server):
    host = server.open_table()
    table = f"/api/tables/{host.table}"
    for odd in ("%00", "%ff", "%ed%a0%bd", "👏", "-1", "9" * 30, "9" * 5000, "1.5", "%0a", "{x}"):
        for path in ("/api/tables/", "/api/codes/", f"{table}/hands/", f"{table}/hands?before="):
            sound(server.http.get(path + odd))
        assert sound(server.http.get(f"{table}?lang={odd}"))
        for page in ("/", "/t/", "/rules/", "/static/"):
            assert server.http.get(page + odd).status_code == 404
    names = ("Authorization", "Accept-Language", "Cookie", "Host", "X-Forwarded-For", "Range")
    for odd in (b"", b"Bearer", b"Bearer \xff", b"[", b"a:b:c", b"lang=\xe9;;=", b"en;q=1.e", b"-"):
        for headers in ({name: odd} for name in names):
            sound(server.http.get(table, headers=headers))
            for path in (
                "/",
                f"/t/{host.table}/qr.svg",
                f"{table}/ledger.csv",
                "/static/page/server/api.js",
            ):
                assert server.http.get(path, headers=headers).status_code < 500


def test_any_message_on_a_socket(server):
    host = server.open_table()
    for text in [*with_each({"token": ...}), *with_each(...), b"", b"\xff"]:
        with host.socket() as socket:
            socket.send(text)
            answer = json.loads(socket.recv(60))
            assert answer["error"]["code"] if "error" in answer else answer["me"] is None
    with host.live() as live:
        for text in with_each({"ping": ...}):
            if len(text) < 4000:
                live.socket.send(text)
        live.socket.send('{"ping": 77}')
        live.until(lambda message: message == {"pong": 77})
    for path in ("/", "/static/page/server/api.js", "/api/games"):
        with pytest.raises(InvalidStatus, match=r"40[34]"):
            connect(f"ws://127.0.0.1:{server.port}{path}", proxy=None).__enter__()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    "kind", [None, "application/x-www-form-urlencoded", "text/plain", "Application/JSON; charset=x"]
)
def test_a_body_is_read_as_json_whatever_it_is_called(server, kind, encoding):
    body = '{"game": "stud", "name": "Zoë 🂡"}\r\n'.encode(encoding)
    headers = {"Content-Type": kind} if kind else {}
    opened = ok(server.http.post("/api/tables", content=body, headers=headers), 201)
    assert ok(server.http.get(f"/api/tables/{opened['table']}"))["seats"][0]["name"] == "Zoë 🂡"


def test_a_body_that_is_not_json_is_told_so(server):
    for body in (b"", b"game=stud&name=Ana", b"{'game': 'stud'}", b'{"name": "Zo\xeb"}'):
        assert refused(server.http.post("/api/tables", content=body)) == (422, "bad_request")
    assert refused(server.http.get("/api/tables")) == (405, "wrong_method")


def test_a_monitor_may_ask_for_the_head_of_a_page(server):
    line = HTTPConnection("127.0.0.1", server.port)
    for path in ("/healthz", "/"):
        line.request("HEAD", path)
        response = line.getresponse()
        assert (response.status, response.read()) == (200, b"")
    line.close()

"""Every route and action, as everybody who might call it."""

import pytest

from tests.cloudflared import FROM_AFAR
from tests.reliability.cast import ROLES, Cast, greet
from tests.routes import club_routes, served_routes
from tests.server import eventually
from viuda.room.play.actions import all_actions

T = "/api/tables/{table}"
# fmt: off
#                host player watcher spectator removed stranger
ANYBODY =       (200, 200,   200,    200,      200,    200)
ANYBODY_MAKES = (201, 201,   201,    201,      201,    201)
NO_DEAD_TOKEN = (200, 200,   200,    200,      401,    401)
THE_NAMED =     (200, 200,   200,    401,      401,    401)
THE_SEATED =    (200, 200,   409,    401,      401,    401)
THE_MOVER =     (200, 200,   403,    401,      401,    401)
THE_SHARER =    (409, 200,   409,    401,      401,    401)
THE_HOST =      (200, 403,   403,    401,      401,    401)
HOST_ALONE =    (200, 403,   409,    401,      401,    401)
BO_ALONE =      (403, 200,   403,    401,      401,    401)
HOST_MAKES =    (201, 403,   403,    401,      401,    401)
NAMED_MAKES =   (201, 201,   201,    401,      401,    401)
NAMED_KEEPS =   (204, 204,   204,    401,      401,    401)
ANYBODY_KEEPS = (204, 204,   204,    204,      204,    204)
HOST_DELETES =  (204, 403,   403,    401,      401,    401)
# fmt: on


def route(method, path, statuses, scene="lobby", body=None):
    return pytest.param(method, path, statuses, scene, body, id=f"{method} {path} {body or ''}")


def action(name, statuses, scene="playing", **fields):
    body = {"action": name, "person": 2, **fields}
    return pytest.param("POST", f"{T}/actions", statuses, scene, body, id=name)


MATRIX = [
    *(route("GET", page, ANYBODY) for page in ("/", "/judge", "/strategy", "/rules/{game}")),
    *(
        route("GET", f"/t/{{table}}{end}", ANYBODY)
        for end in ("", "/tv", "/look", "/rules", "/rules/sheet", "/qr.svg")
    ),
    # Anybody may follow a tournament from one of its tables, which this is not.
    *(route("GET", f"{start}/tournament", (404,) * 6) for start in (T, "/t/{table}")),
    route("GET", "/static/{file*}", ANYBODY),
    route("GET", "/healthz", ANYBODY),
    *(route("GET", f"/api/{end}", ANYBODY) for end in ("games", "network", "origin")),
    # No token gives these. What the server's own computer may do is in tests/cli/test_share.py.
    *(route(method, "/api/tunnel", (403,) * 6) for method in ("PUT", "DELETE")),
    route("GET", "/api/codes/{code}", ANYBODY),
    route("POST", "/api/settings", ANYBODY_KEEPS, body={"name": "theme", "value": "dark"}),
    route("POST", "/api/settings", (422,) * 6, body={"name": "token", "value": "on"}),
    route("POST", "/api/judge", ANYBODY, body={"hands": ["As Ks Qs Js Ts", "2c 3d 4h 5s 7c"]}),
    route("POST", "/api/tables", ANYBODY_MAKES, body={"game": "stud", "name": "Eli"}),
    route("GET", T, NO_DEAD_TOKEN, "playing"),
    route("WS", f"{T}/live", NO_DEAD_TOKEN, "playing"),
    *(
        route("GET", f"{T}/{end}", NO_DEAD_TOKEN, "won")
        for end in ("record", "hands", "hands/{hand}", "ledger", "ledger.csv")
    ),
    route("POST", f"{T}/payments", (409, 409, 409, 401, 401, 401), body={"amount": 1}),
    route("GET", f"{T}/hint", THE_MOVER, "learning"),
    route("GET", f"{T}/hint", THE_MOVER, "helped"),
    route("GET", f"{T}/hint", (403, 403, 403, 401, 401, 401), "other_helped"),
    route("GET", f"{T}/review", THE_SEATED, "finished"),
    route("POST", f"{T}/hands/{{hand}}/practice", THE_MOVER, "won", body={"seed": 1}),
    *(route("GET", page, ANYBODY) for page in ("/drill", "/drill/{game}")),
    *(route("GET", page, ANYBODY) for page in ("/lesson/{game}", "/rules/{game}/sheet")),
    *(route("GET", page, ANYBODY) for page in ("/progress", "/drill/{game}/mistakes")),
    route("POST", "/api/drills/{game}", ANYBODY, body={"topic": "first"}),
    route("POST", "/api/drills/{game}/moves", ANYBODY, body={"seed": 1}),
    route("DELETE", T, HOST_DELETES),
    route("POST", f"{T}/seats", ANYBODY_MAKES, body={"name": "Eli", "watch": True}),
    route("POST", f"{T}/seats", HOST_MAKES, body={"bot": "easy"}),
    route("POST", f"{T}/seats", (403,) * 6, body={"key": "never granted"}),
    route("POST", f"{T}/seats", ANYBODY_MAKES, body={"person": 2}),
    route("POST", f"{T}/seats", NAMED_MAKES, body={"name": "Eli", "share": True}),
    route("POST", f"{T}/seats", NAMED_MAKES, "guest", body={"person": 5, "share": True}),
    route("GET", f"{T}?as=2", (403, 200, 403, 200, 401, 401), "playing"),
    route("POST", f"{T}/key", (403,) * 6, body={"key": "never granted"}),
    route("DELETE", f"{T}/request", (409,) * 6),
    route("GET", f"{T}/people", ANYBODY),
    route("GET", f"{T}/device", ANYBODY),
    route("POST", f"{T}/device", NAMED_KEEPS),
    route("POST", f"{T}/start", THE_HOST),
    route("POST", f"{T}/moves", THE_MOVER, "playing", body={"move": "cc"}),
    action("chat", THE_NAMED, text="Hola"),
    action("react", THE_NAMED, reaction="👏"),
    action("move_device", THE_NAMED),
    action("settings", THE_NAMED, language="sv"),
    action("unshare", THE_SHARER, "shared"),
    action("sit", THE_NAMED, "standing"),
    action("leave", THE_SEATED),
    action("continue", THE_SEATED, "won"),
    action("show", THE_SEATED, "won"),
    action("rematch", THE_SEATED, "finished"),
    action("sit_out", THE_SEATED),
    action("sit_in", THE_SEATED, "sitting_out"),
    action("rebuy", THE_SEATED, "short"),
    action("buy_in", THE_NAMED, "in_euros", amount="12,50"),
    action("return", THE_SEATED, "stood_in"),
    action("paid", THE_SEATED, "real_cards", seats=[0]),
    action("dealer", THE_SEATED, "real_cards", seat=0),
    action("undo", THE_SEATED, "real_cards"),
    action("counts", THE_SEATED, "real_chips", chips=[150, 50]),
    action("draw_seats", THE_HOST, "real_chips"),
    action("rebuy", THE_SEATED, "real_chips"),
    action("rebuy", HOST_ALONE, "real_chips", person=1),
    action("rebuy", THE_SEATED, "real_offer"),
    route("POST", f"{T}/moves", BO_ALONE, "real_offer", body={"move": "rebuy"}),
    route("GET", f"{T}/wild", NO_DEAD_TOKEN, "real_cards"),
    action("decline_rebuy", THE_HOST, "real_offer"),
    action("last_deal", THE_HOST, "real_cards", now=True),
    action("lobby", THE_HOST, "real_chips"),
    action("start", THE_HOST, "lobby"),
    action("add_bot", THE_HOST, "lobby", bot="easy"),
    action("set_options", THE_HOST, "lobby", options={"stack": 50}),
    action("order_seats", THE_HOST, "lobby", people=[2, 1]),
    action("close_table", THE_HOST, "lobby"),
    action("open_table", THE_HOST, "closed"),
    action("resume", THE_HOST, "paused"),
    action("deal", THE_HOST, "won"),
    action("skip", THE_HOST, "only_bots"),
    action("lobby", THE_HOST, "finished"),
    action("let_in", THE_HOST, "asked_in"),
    action("let_in", THE_HOST, "asked_in", requests=list(range(99))),
    action("turn_away", THE_HOST, "asked_in"),
    action("help", THE_HOST),
    action("merge", THE_HOST, into=3),
    action("decline_rebuy", THE_HOST, "rebuy_waits"),
    *(
        action(name, THE_HOST)
        for name in ("pause", "last_deal", "remove", "stand_in", "hand_back", "make_host")
    ),
]


@pytest.fixture(scope="module")
def stranger_token(server):
    return server.open_table().token


def call(caller, method, path, body):
    if method == "WS":
        return greet(caller)
    view = caller.spectator().view()
    address = path.format(
        table=caller.table, game="stud", code=view["code"], hand=1, **{"file*": ""}
    )
    address = address.replace("/static/", "/static/page/server/api.js")
    address += "?name=Bo" * path.endswith("/people")
    headers = {"Authorization": f"Bearer {caller.token}"} if caller.token else {}
    headers |= FROM_AFAR if path == "/api/tunnel" else {}
    body = {**body, "turn": view["turn"]} if path == f"{T}/moves" else body
    if path.endswith("/practice"):
        steps = caller.spectator().get("/hands/1").json()["steps"]
        body = {**body, "step": len(steps) - 3}  # The lead's raise, before the fold and the end.
    # A request is numbered by the version that it made.
    body = {**body, "request": view["version"]} if path.endswith("/actions") else body

    def answer():
        response = caller.server.http.request(method, address, json=body, headers=headers)
        return "coach_not_ready" not in response.text and response

    return eventually(answer, patience=600)


@pytest.mark.parametrize(("method", "path", "statuses", "scene", "body"), MATRIX)
def test_each_may_do_what_is_theirs_and_no_more(
    server, stranger_token, method, path, statuses, scene, body
):
    expected, found, cast = dict(zip(ROLES, statuses, strict=True)), {}, None
    # Those who are refused come first and share a table, which they must leave as it was.
    for role in sorted(ROLES, key=lambda role: (-expected[role], role == "host")):
        if cast is None or (role == "host") != (cast.lead is cast.host):
            cast = Cast(server, stranger_token, role)
            getattr(cast, scene)()
        before = cast.spectator.view()
        response = call(getattr(cast, role), method, path, body)
        found[role] = response.status_code
        if response.is_error:
            assert cast.spectator.view() == before
        elif method != "GET" and path.startswith(T):
            cast = None
    assert found == expected


def test_the_matrix_has_a_row_for_every_route_and_action():
    rows = [row.values for row in MATRIX]
    assert {
        (method, path.partition("?")[0]) for method, path, *_rest in rows
    } == served_routes() - club_routes()
    acted = {body["action"] for *_rest, body in rows if body and "action" in body}
    assert acted == set(all_actions())

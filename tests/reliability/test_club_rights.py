"""Every route and action of a club, as everybody who might call it."""

import json

import httpx
import pytest

from tests.clubs import Member, Tournament, found
from tests.routes import club_routes
from tests.server import ok
from viuda.club.actions import ACTIONS, ORGANISER_ACTIONS
from viuda.club.tournaments.actions import ACTIONS as TOURNAMENT_ACTIONS

C, T = "/api/clubs/{club}", "/api/tables/{table}"
EVENT = f"{C}/tournaments/{{tournament}}"
# A guest has a token of one of the club's tables, and a stranger organises another club.
ROLES = ("organiser", "member", "applicant", "guest", "outsider", "removed", "replaced", "stranger")
# fmt: off
ANYBODY =         (200, 200, 200, 200, 200, 200, 200, 200)
ANYBODY_MAKES =   (201, 201, 201, 201, 201, 201, 201, 201)
NO_DEAD_TOKEN =   (200, 200, 200, 401, 200, 401, 401, 401)
MEMBERS =         (200, 200, 403, 401, 401, 401, 401, 401)
MEMBERS_MAKE =    (201, 201, 403, 401, 401, 401, 401, 401)
MEMBERS_KEEP =    (204, 204, 403, 401, 401, 401, 401, 401)
ORGANISERS =      (200, 403, 403, 401, 401, 401, 401, 401)
ORGANISERS_MAKE = (201, 403, 403, 401, 401, 401, 401, 401)
ORGANISERS_END =  (204, 403, 403, 401, 401, 401, 401, 401)
TABLE_READERS =   (200, 200, 401, 200, 200, 401, 401, 401)
TABLE_PEOPLE =    (200, 200, 401, 200, 401, 401, 401, 401)
# fmt: on
OTHER, MERGED, SPARE = 3, 4, 7
RESULTS = "Date,Ana,Cai\n2025-03-06,5,-5\n"


def route(method, path, statuses, body=None):
    return pytest.param(method, path, statuses, body, id=f"{method} {path} {body or ''}")


def action(name, statuses, /, **fields):
    body = {"action": name, "member": OTHER, **fields}
    return pytest.param("POST", f"{C}/actions", statuses, body, id=name)


def in_a_tournament(name, statuses, stage, **fields):
    body = {"action": name, "stage": stage, **fields}
    return pytest.param("POST", f"{EVENT}/actions", statuses, body, id=f"tournament {body}")


def entry(kind, statuses, **fields):
    return route("POST", f"{C}/entries", statuses, {"kind": kind, **fields})


MATRIX = [
    route("POST", "/api/clubs", ANYBODY_MAKES, {"title": "Jul", "name": "Åsa"}),
    route("GET", "/c/{club}", ANYBODY),
    route("GET", C, NO_DEAD_TOKEN),
    route("WS", f"{C}/live", NO_DEAD_TOKEN),
    route("DELETE", C, ORGANISERS_END),
    route("GET", f"{C}/invitation", ORGANISERS),
    route("POST", f"{C}/members", ANYBODY_MAKES, {"name": "Eli"}),
    route("POST", f"{C}/members", ANYBODY_MAKES, {"member": OTHER}),
    # The club's address was the invitation until a member was removed.
    route("POST", f"{C}/members", (403,) * 8, {"name": "Dora", "invitation": ""}),
    route("POST", f"{C}/members", (403,) * 8, {"key": "never granted"}),
    route("POST", f"{C}/key", (403,) * 8, {"key": "never granted"}),
    route("POST", f"{C}/namesakes", ANYBODY, {"name": "Bo"}),
    route("DELETE", f"{C}/request", (409, 409, 204, 409, 409, 409, 409, 409)),
    route("GET", f"{C}/device", ANYBODY),
    route("POST", f"{C}/device", MEMBERS_KEEP),
    route("POST", f"{C}/tables", MEMBERS_MAKE, {}),
    route("PUT", f"{C}/tables/{{table}}", ORGANISERS, {"people": {2: OTHER}}),
    *(route("GET", f"{C}/{end}", MEMBERS) for end in ("ledger", "ledger.csv", "nights", "entries")),
    *(
        route("GET", f"{C}/{end}", MEMBERS)
        for end in ("games.csv", "champions", "members/{member}")
    ),
    route("POST", f"{C}/imports", ORGANISERS, {"file": RESULTS}),
    route("POST", f"{C}/imports?commit=true", ORGANISERS_MAKE, {"file": RESULTS}),
    route("DELETE", f"{C}/imports/{{number}}", ORGANISERS_END),
    entry("game", ORGANISERS_MAKE, amounts={2: 1, OTHER: -1}, period="2025-03-06"),
    entry("payment", MEMBERS_MAKE, amount=1, **{"from": 2, "to": OTHER}),
    entry("payment", ORGANISERS_MAKE, amount=1, **{"from": 1, "to": OTHER}),
    entry("correction", ORGANISERS_MAKE, amounts={2: 1, OTHER: -1}),
    entry("reversal", ORGANISERS_MAKE),
    action("move_device", MEMBERS),
    action("leave", (409, *MEMBERS[1:])),
    action("rename", ORGANISERS, name="Caio"),
    action("add_member", ORGANISERS, name="Àvia"),
    action("merge", ORGANISERS, member=SPARE, into=2),
    action("unmerge", ORGANISERS, member=MERGED),
    *(action(name, ORGANISERS, name="Hivern") for name in ("new_season", "rename_season")),
    *(
        action(name, ORGANISERS)
        for name in ("remove", "hand_back", "let_in", "turn_away", "make_organiser", "make_member")
    ),
    action("let_in", ORGANISERS, requests=list(range(99))),
    *(action(name, ORGANISERS) for name in ("new_invitation", "set_rules", "set_club")),
    route("GET", f"{C}/schedule?players=12", MEMBERS),
    route("POST", f"{C}/tournaments", ORGANISERS_MAKE, {"members": [1, 2]}),
    route("GET", EVENT, MEMBERS),
    route("POST", f"{EVENT}/start", ORGANISERS),
    *(route("GET", f"/c/{{club}}/tournaments/{end}", ANYBODY) for end in ("new", "{tournament}")),
    *(in_a_tournament(name, MEMBERS, "open") for name in ("enter", "withdraw")),
    *(in_a_tournament(name, ORGANISERS, "open", member=OTHER) for name in ("enter", "withdraw")),
    in_a_tournament("start", ORGANISERS, "open"),
    in_a_tournament("sit_out", MEMBERS, "running"),
    in_a_tournament("sit_out", ORGANISERS, "running", member=OTHER),
    *(in_a_tournament(name, ORGANISERS, "running") for name in ("pause", "last_deal", "call_off")),
    in_a_tournament("resume", ORGANISERS, "paused"),
    in_a_tournament("enter", MEMBERS, "real_cards"),
    in_a_tournament("enter", ORGANISERS, "real_cards", member=SPARE),
    in_a_tournament("rebuy", MEMBERS, "two_out"),
    in_a_tournament("rebuy", ORGANISERS, "real_cards", member=OTHER),
    in_a_tournament("out", ORGANISERS, "real_cards", members=[2]),
    in_a_tournament("undo", ORGANISERS, "real_cards"),
]
AT_ITS_TABLES = [
    route("GET", T, TABLE_READERS),
    route("WS", f"{T}/live", TABLE_READERS),
    *(route("GET", f"{T}/{end}", TABLE_READERS) for end in ("ledger", "record", "hands")),
    route("POST", f"{T}/actions", TABLE_PEOPLE, {"action": "chat", "text": "Hola"}),
    route("POST", f"{T}/actions", (200, 403, 401, 403, *[401] * 4), {"action": "set_options"}),
    route("POST", f"{T}/actions", (409, 403, 401, 403, *[401] * 4), {"action": "let_in"}),
    route("POST", f"{T}/seats", (201, 201, 401, 401, 422, 401, 401, 401), {}),
]


class Cast:
    def __init__(self, server, stranger_token):
        self.organiser = ana = found(server)
        self.member, other, _merged = (ana.invite(name) for name in ("Bo", "Cai", "Cai"))
        self.removed, self.replaced = ana.invite("Dora"), ana.invite("Fina")
        ana.invite("Bo")
        self.host = ana.open_table()
        self.guest = Member(server, ana.club, self.host.invite("Marta").token)
        self.removed.sit(self.host)
        self.replaced.sit(self.host)
        ana.act("merge", member=MERGED, into=OTHER)
        self.invitation = ana.act("remove", member=self.removed.id)["url"].partition("=")[2]
        ana.act("hand_back", member=self.replaced.id)
        self.entry = ana.enter("correction", amounts={1: -5, 2: -5, OTHER: 10})["entry"]
        self.imported = ana.bring(RESULTS.replace("03-06", "02-06"))["id"]
        self.applicant, self.outsider = ana.invite(member=OTHER), ana.outsider()
        self.stranger = Member(server, ana.club, stranger_token)
        self.request = ana.view()["requests"][0]["request"]
        self.tournament = Tournament([ana, self.member, other], pace=60)

    def reach(self, stage):
        if stage in ("real_cards", "two_out"):
            players = [*self.tournament.members, self.replaced]
            self.tournament = Tournament(players, real_cards=True, entry_until=1).start()
            self.tournament.act("out", members=[1, 2] if stage == "two_out" else [OTHER])
        elif stage != "open":
            self.tournament.start()
        if stage == "paused":
            self.tournament.act("pause")

    def call(self, role, method, path, body):
        caller = getattr(self, role)
        if method == "WS":
            with (caller.at(self.host) if path.startswith(T) else caller).live() as live:
                told = live.next()
            return httpx.Response(401 if "error" in told else 200, text=json.dumps(told))
        address = path.format(
            member=OTHER,
            number=self.imported,
            club=caller.club,
            table=self.host.table,
            tournament=self.tournament.key,
        )
        headers = {"Authorization": f"Bearer {caller.token}"} if caller.token else {}
        if body and "file" in body:
            return caller.server.http.post(address, content=body["file"], headers=headers)
        known = {"request": self.request, "entry": self.entry, "invitation": self.invitation}
        body = body if body is None else known | body
        return caller.server.http.request(method, address, json=body, headers=headers)

    def state(self):
        club, players = self.organiser.view(), self.tournament.view()["players"]
        return club, players, self.host.spectator().view()["seats"]


@pytest.fixture(scope="module")
def stranger_token(server):
    return found(server).token


@pytest.fixture(scope="module")
def unspoilt():
    """A cast that no test has changed, if there is one."""
    return []


@pytest.mark.parametrize(("method", "path", "statuses", "body"), MATRIX + AT_ITS_TABLES)
def test_each_may_do_what_is_theirs_and_no_more(
    server, stranger_token, unspoilt, method, path, statuses, body
):
    expected, answers = dict(zip(ROLES, statuses, strict=True)), {}
    cast = unspoilt.pop() if unspoilt else Cast(server, stranger_token)
    cast.reach((body or {}).get("stage", "open"))
    # Those who are refused come first, and must leave everything as it was.
    before = cast.state()
    for role in [role for role in ROLES if expected[role] >= 400]:
        answers[role] = cast.call(role, method, path, body)
    assert cast.state() == before
    for role in [role for role in ROLES if expected[role] < 400]:
        answers[role] = cast.call(role, method, path, body)
    assert {role: answer.status_code for role, answer in answers.items()} == expected
    if method in ("GET", "WS") and path.startswith(C):
        unspoilt.append(cast)
        outside = [answers[role].text for role in ROLES[3:]]
        assert not any(name in text for text in outside for name in ("Ana", "Cai", "Marta"))


def test_a_replaced_invitation_lets_nobody_in_and_only_organisers_see_the_new_one(server):
    ana = found(server)
    bo, outsider, dead = ana.invite("Bo"), ana.outsider(), [""]
    for _twice in range(2):
        key = ana.act("new_invitation")["url"].partition("#invitation=")[2]
        for old in dead:
            for path, body in (("/members", {"name": "Eli"}), ("/members", {"member": 1})):
                assert outsider.post(path, invitation=old, **body).status_code == 403
            assert outsider.post("/namesakes", invitation=old, name="Bo").status_code == 403
        ok(outsider.post("/members", invitation=key, name="Eli"), 201)
        assert key not in bo.get().text + outsider.get().text
        dead.append(key)


def test_the_matrix_has_a_row_for_every_route_and_action():
    rows = [row.values for row in MATRIX]
    assert {(method, path.partition("?")[0]) for method, path, *_rest in rows} == club_routes()
    acted = {body["action"] for *_rest, body in rows if body and "action" in body}
    assert acted == {*ACTIONS, *ORGANISER_ACTIONS, *TOURNAMENT_ACTIONS}

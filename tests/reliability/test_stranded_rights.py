"""Who may let a device in while the host is away, and what that device may then do."""

import pytest

from tests.clubs import found
from tests.server import Player, Server, ok, refused

QUICK = {"VIUDA_ABSENT_SECONDS": "1", "VIUDA_HOST_SECONDS": "1", "VIUDA_STRANDED_SECONDS": "2"}
FROM_A_PHONE = {"Host": "192.168.1.20:8000"}


@pytest.fixture(scope="module")
def hasty(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("stranded") / "viuda.db", env=QUICK) as server:
        yield server


def answer(caller, request, headers=None, action="let_in"):
    body = {"action": action, "request": request}
    return caller.request("POST", "/actions", json=body, headers=headers)


def test_the_servers_own_computer_answers_for_a_host_who_is_away(hasty):
    ana = hasty.open_table()
    laptop = ana.spectator()
    with ana.live():
        new = ana.invite(person=1)
        number = new.view()["asking"]["request"]
        assert laptop.view()["requests"] == []
        assert refused(answer(laptop, number)) == (401, "bad_token")
    assert laptop.wait_for(lambda view: view["requests"])["requests"][0]["request"] == number
    for elsewhere in (FROM_A_PHONE, {"X-Forwarded-For": "127.0.0.1"}):
        assert ok(laptop.get(headers=elsewhere))["requests"] == []
        assert refused(answer(laptop, number, elsewhere)) == (401, "bad_token")
        assert refused(answer(new, number, elsewhere)) == (403, "not_let_in")

    assert ok(answer(laptop, number))["chat"][-1]["notice"] == "let_in"
    assert new.view()["me"]["name"] == "Ana"
    assert refused(new.request("DELETE")) == (403, "not_host")
    assert ana.get().json()["error"]["reason"] == "displaced"
    assert ok(ana.post("/seats"), 201)["token"] == ana.token
    assert refused(new.get()) == (401, "bad_token")
    assert ana.request("DELETE").status_code == 204


def test_an_organiser_answers_at_a_clubs_table_and_a_member_does_not(hasty):
    ana = found(hasty)
    bo, cai = ana.invite("Bo"), ana.invite("Cai")
    table = bo.open_table()
    guest = table.invite("Marta", watch=True)
    new = table.invite(person=guest.person)
    [asking] = ana.wait_for(lambda view: view["table_requests"])["table_requests"]
    assert (asking["table"], asking["name"]) == (table.table, "Marta")
    assert cai.view()["table_requests"] == []
    for caller, shown in ((cai, 0), (ana, 1)):
        assert len(ok(caller.at(table).get(headers=FROM_A_PHONE))["requests"]) == shown
    assert refused(answer(cai.at(table), asking["request"], FROM_A_PHONE)) == (403, "not_host")
    ok(answer(ana.at(table), asking["request"], FROM_A_PHONE))
    assert new.view()["me"]["name"] == "Marta"


def test_another_phone_keeps_the_score_when_the_only_one_has_died(hasty):
    ana = hasty.open_table(real_cards=True)
    ana.share("Bo")
    ana.start()
    new = ana.invite(person=1)
    assert "delete" not in new.wait_for(lambda view: view["me"])["me"]["can"]
    new.act("paid", seats=[1])
    ok(ana.post("/seats", person=1, share=True), 201)
    assert "delete" in ana.view()["me"]["can"]
    assert refused(new.get()) == (401, "bad_token")


def test_a_removed_member_neither_joins_again_nor_sits_or_reads_at_an_open_table(server):
    ana = found(server)
    bo, host = (
        ana.invite("Bo"),
        ana.open_table("stud", currency="EUR", least_buy_in=10, stake=100, open_ended=True),
    )
    cai = ana.invite("Cai")
    ana.act("remove", member=bo.id)
    assert refused(bo.outsider().post("/members", name="Bo")) == (403, "bad_invitation")
    host.act("chat", text="At last")

    again, guest = host.invite("Bo"), host.invite("Marta", amount="12,50")
    for outside in (again, host.spectator()):
        assert (outside.view()["me"], outside.view()["chat"]) == (None, [])
    assert refused(again.post("/actions", action="sit")) == (403, "not_let_in")
    first, second = host.view()["requests"]
    assert (first["name"], first["person"]) == ("Bo", None)
    host.act("turn_away", request=first["request"])
    host.act("let_in", request=second["request"])
    assert refused(again.get()) == (401, "bad_token")
    assert (guest.view()["you"], guest.view()["me"]["buy_in"]) == (1, 12.5)
    assert cai.sit(host).seat == 2
    assert ana.open_table().invite("Marta").seat == 1


def test_a_deputy_who_uses_the_owners_key_cannot_delete_the_table(hasty):
    ana = hasty.open_table()
    bo = ana.invite("Bo")
    bo.wait_for(lambda view: view["host"] == 2)
    key = bo.act("hand_back", person=1)["grant"]["key"]
    posing = Player(hasty, ana.table, ok(bo.post("/seats", key=key, merge=True), 201)["token"])
    assert posing.wait_for(lambda view: view["host"] == 1)["me"]["name"] == "Ana"
    assert refused(posing.request("DELETE")) == (403, "not_host")


def all_of(requests):
    return {"action": "let_in", "requests": [each["request"] for each in requests]}


def test_the_servers_own_computer_lets_in_all_but_the_host_at_once(hasty):
    ana = hasty.open_table()
    for name in ("Bo", "Cai"):
        ana.invite(name, watch=True)
    laptop, new = ana.spectator(), [ana.invite(person=who) for who in (1, 2, 3)]
    body = all_of(laptop.wait_for(lambda view: view["requests"])["requests"])
    assert laptop.request("POST", "/actions", json=body, headers=FROM_A_PHONE).status_code == 401
    ok(laptop.request("POST", "/actions", json=body))
    assert [bool(each.view()["me"]) for each in new] == [False, True, True]


def test_an_organiser_is_let_in_singly_at_the_club_and_at_its_table(server):
    ana = found(server)
    bo, cai, dora = (ana.invite(name) for name in ("Bo", "Cai", "Dora"))
    host = ana.open_table()
    people = [each.sit(host).person for each in (bo, cai, dora)]
    ana.act("make_organiser", member=cai.id)
    for who in people:
        host.invite(person=who)
    for member in (bo, cai, dora):
        ok(ana.outsider().post("/members", member=member.id), 201)
    for answering in (host, ana):
        asking = answering.view()["requests"]
        assert [each["singly"] for each in asking] == [False, True, False]
        left = ok(answering.post("/actions", **all_of(asking)))["requests"]
        assert [each["name"] for each in left] == ["Cai"]


def test_two_who_ask_for_names_that_are_then_merged_are_rivals(server):
    ana = found(server)
    bo, bosse = ana.invite("Bo"), ana.invite("Bosse")
    for member in (bo, bosse):
        ok(ana.outsider().post("/members", member=member.id), 201)
    asking = ana.act("merge", member=bosse.id, into=bo.id)["requests"]
    assert [(each["name"], each["singly"]) for each in asking] == [("Bo", True)] * 2

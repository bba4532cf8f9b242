"""Deleting and pruning, guests who come again, and games that are still open, on a real server."""

import pytest

from tests.clubs import Tournament, balances, found
from tests.server import ok, refused

CHIPS = {"real_cards": True, "currency": "EUR", "stake": 20}


def test_a_game_is_open_until_its_table_is_deleted_and_then_it_is_booked(server):
    ana = found(server)
    host = ana.open_table("stud", **CHIPS)
    ana.invite("Bo").sit(host)
    host.start()
    host.act("counts", chips=[500, None])
    assert [(each["table"], each["players"]) for each in ana.ledger()["open"]] == [
        (host.table, ["Ana", "Bo"])
    ]
    assert host.request("DELETE").status_code == 204
    assert (ana.balances(), ana.ledger()["open"]) == ({"Ana": -15, "Bo": 15}, [])
    deleted, entered = (each["text"] for each in ana.view()["news"][-2:])
    assert deleted == "Ana deleted a table in play. Its game counts as it stood."
    assert entered.startswith("Ana entered a result") and entered.endswith("with Bo.")


def test_a_game_with_real_chips_stays_until_its_result_is_known_and_table_and_club_agree(server):
    ana = found(server)
    host = ana.open_table("stud", **CHIPS)
    others = [ana.invite(name).sit(host) for name in ("Bo", "Cai")]
    host.start()
    assert refused(host.request("DELETE")) == (409, "not_now")
    host.act("counts", chips=[None, 500, None])
    for each in others:
        each.act("leave")
    assert refused(host.request("DELETE")) == (409, "not_now")
    assert "delete" not in host.view()["me"]["can"]
    host.act("counts", chips=[None, 500, 1000])
    shown = balances(ok(host.get("/ledger")))
    assert host.request("DELETE").status_code == 204
    assert ana.balances() == shown == {"Ana": 25, "Bo": -15, "Cai": -10}


def asked_for(player):
    return [(p["from"], p["to"], p["amount"]) for p in ok(player.get("/ledger"))["payments"]]


@pytest.mark.parametrize("in_play", [False, True])
def test_what_was_paid_at_a_club_is_never_asked_for_again_once_the_club_is_deleted(server, in_play):
    ana = found(server)
    host = ana.open_table("stud", **CHIPS)
    player = (bo := ana.invite("Bo")).sit(host)
    host.start()
    host.act("counts", chips=[3000, 1000])
    assert asked_for(host) == [("Bo", "Ana", 10)]
    bo.enter("payment", **{"from": bo.id, "to": ana.id, "amount": 10})

    def another_game():
        player.act("rematch")
        host.act("rematch")

    if in_play:
        another_game()
    assert ana.request("DELETE").status_code == 204
    assert asked_for(host) == []
    if not in_play:
        assert refused(host.post("/actions", action="undo")) == (409, "not_now")
        another_game()
    host.act("counts", chips=[1700, 2300])
    assert asked_for(host) == [("Ana", "Bo", 3)]
    assert balances(ok(host.get("/ledger"))) == {"Ana": 7, "Bo": -7}

    again = found(server)
    ok(again.request("PUT", f"/tables/{host.table}", json={"table_token": host.token}))
    assert [each["amount"] for each in again.ledger()["payments"]] == [3]


def test_a_club_is_not_deleted_under_its_tournament(server):
    ana = found(server)
    tournament = Tournament([ana, ana.invite("Bo")]).start()
    assert refused(ana.request("DELETE")) == (409, "not_now")
    tournament.act("call_off")
    assert ana.request("DELETE").status_code == 204


def test_a_guest_who_says_that_they_have_been_before_keeps_one_row(server):
    ana = found(server)
    for _night in range(3):
        host = ana.open_table("stud", **CHIPS)
        guests = ok(host.spectator().get("/people?name=marta"))["guests"]
        host.invite("Marta", guest=guests[0]["guest"] if guests else None)
        host.start()
        host.act("counts", chips=[1000, 3000])
        assert ana.balances().keys() == {"Ana", "Marta"}
    assert ana.balances() == {"Ana": -30, "Marta": 30}
    door = ana.open_table().spectator()
    for name, guest in (("Ana", ana.id), ("Pere", guests[0]["guest"])):
        assert not door.post("/seats", name=name, guest=guest).is_success
    assert ok(door.get("/people?name=Ana"))["guests"] == []


def test_a_payment_at_the_club_ends_the_undoing_at_the_table(server):
    ana = found(server)
    host = ana.open_table("stud", **CHIPS)
    player = (bo := ana.invite("Bo")).sit(host)
    host.start()
    player.act("counts", chips=[1000, 3000])
    assert ana.balances() == {"Ana": -10, "Bo": 10}
    player.act("undo")
    player.act("counts", chips=[3000, 1000])
    assert ana.balances() == {"Ana": 10, "Bo": -10}
    bo.enter("payment", **{"from": bo.id, "to": ana.id, "amount": 4})
    assert refused(player.post("/actions", action="undo")) == (409, "not_now")
    assert ana.ledger()["games"] == 1

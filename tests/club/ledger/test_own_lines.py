"""Who pays whom, as a club's table tells it."""

from tests.clubs import found
from tests.server import Player, ok, refused

CHIPS = {"real_cards": True, "currency": "EUR", "stake": 20}


def real_chips(organiser, member, chips):
    """Two members and the guest Marta buy in for €20 each. The host, and Marta."""
    host = organiser.open_table("stud", **CHIPS)
    member.sit(host)
    guest = host.invite("Marta")
    host.start()
    host.act("counts", chips=chips)
    return host, guest


def shown(player):
    lines = [(p["from"], p["to"], p["amount"]) for p in ok(player.get("/ledger"))["payments"]]
    rows = player.get("/ledger.csv").text.split("\r\n\r\n")[1].splitlines()[1:]
    assert rows == [f'"{payer}","{payee}",{amount}' for payer, payee, amount in lines]
    return lines


def test_each_sees_their_own_lines_of_the_clubs_list_and_a_watcher_none(server):
    ana = found(server)
    bo = ana.invite("Bo")
    host, guest = real_chips(ana, bo, [3500, 1500, 1000])
    assert shown(host) == [("Marta", "Ana", 10), ("Bo", "Ana", 5)]
    assert (shown(bo.at(host)), shown(guest)) == ([("Bo", "Ana", 5)], [("Marta", "Ana", 10)])
    assert shown(host.spectator()) == shown(host.invite("Pau", watch=True)) == []
    bo.enter("payment", amount=5, to=ana.id, **{"from": bo.id})
    assert (shown(bo.at(host)), shown(host)) == ([], [("Marta", "Ana", 10)])


def test_a_guest_marks_their_own_line_once_and_no_other(server):
    ana = found(server)
    bo = ana.invite("Bo")
    host, guest = real_chips(ana, bo, [3500, 1500, 1000])
    ledger = ok(guest.get("/ledger"))
    own = {"from": ledger["payments"][0]["payer"], "to": ana.id, "seen": ledger["seen"]}
    assert refused(guest.post("/payments", amount=11, **own)) == (409, "owes_less")
    assert refused(guest.post("/payments", amount=1, **own | {"from": bo.id}))[1] == "stale_ledger"
    assert refused(guest.post("/payments", amount="4 USD", **own))[1] == "bad_amount"
    assert ok(guest.post("/payments", amount="4 €", **own), 201)["amount"] == 4
    assert refused(host.post("/payments", amount=4, **own)) == (409, "marked_already")
    assert shown(guest) == [("Marta", "Ana", 6)]
    assert ok(ana.get("/entries"))["entries"][0]["by"] == "Marta"


def test_a_members_seat_that_is_handed_back_shows_none_of_their_lines(server):
    ana = found(server)
    bo = ana.invite("Bo")
    host, _guest = real_chips(ana, bo, [3500, 1500, 1000])
    key = host.act("hand_back", person=2)["grant"]["url"].rpartition("=")[2]
    taker = Player(server, host.table, ok(host.spectator().post("/seats", key=key), 201)["token"])
    assert (taker.view()["me"]["name"], shown(taker)) == ("Bo", [])
    assert taker.post("/payments", amount=5, to=ana.id, **{"from": bo.id}).status_code == 409

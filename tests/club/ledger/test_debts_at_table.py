"""Who pays whom, as a club's table tells it."""

from tests.clubs import balances, found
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


def lines_of(member):
    return [(each["from"], each["to"], each["amount"]) for each in member.ledger()["payments"]]


def test_a_merge_made_at_a_table_and_undone_at_the_club_is_undone_at_the_table(server):
    ana = found(server)
    bo = ana.invite("Bo")
    host = ana.open_table("stud", **CHIPS)
    guest = host.invite("Bob")
    host.start()
    host.act("counts", chips=[3000, 1000])
    host.act("lobby")
    bo.sit(host)
    host.act("merge", person=2, into=3)
    assert lines_of(ana) == [("Bo", "Ana", 10)]
    ana.act("unmerge", member=3)
    assert [each.view()["me"]["name"] for each in (guest, bo.at(host))] == ["Bob", "Bo"]
    assert shown(guest) == [("Bob", "Ana", 10)]
    host.start()
    host.act("counts", chips=[2700, 1300])
    assert lines_of(ana) == [("Bob", "Ana", 17)]
    assert balances(ok(host.get("/ledger"))) == {"Ana": 17, "Bob": -17}


def test_a_guest_who_is_merged_into_a_member_is_told_where_their_debt_is(server):
    ana = found(server)
    _host, guest = real_chips(ana, ana.invite("Bo"), [3000, 2000, 1000])
    assert (lines_of(ana), ok(guest.get("/ledger"))["booked_as"]) == ([("Marta", "Ana", 10)], [])
    ana.act("merge", member=3, into=2)
    assert ok(guest.get("/ledger"))["booked_as"] == [{"name": "Marta", "as": "Bo"}]


def test_a_game_that_the_club_took_back_is_left_out_of_its_tables_standings(server):
    ana = found(server)
    host, _guest = real_chips(ana, ana.invite("Bo"), [3000, 1000, 2000])
    ana.enter("reversal", entry=ok(ana.get("/entries"))["entries"][0]["entry"])
    host.act("lobby")
    host.start()
    host.act("counts", chips=[1500, 2500, 2000])
    ledger = ok(host.get("/ledger"))
    assert (balances(ledger), ledger["taken_back"]) == ({"Ana": -5, "Bo": 5, "Marta": 0}, True)


def test_results_with_decimals_are_not_brought_in_as_yen(server):
    ana = found(server)
    host = server.open_table("stud", real_cards=True, stake=10, stack=100)
    host.invite("Bo")
    host.start()
    host.act("counts", chips=[133, 67])

    def bring(currency):
        body = {"table_token": host.token, "currency": currency}
        return ana.request("PUT", f"/tables/{host.table}", json=body)

    assert "JPY has none" in bring("JPY").text
    ok(bring("EUR"))
    assert sorted(ana.balances().values()) == [-3.3, 3.3]

"""A member's token at the club's tables, on a real server."""

from tests.clubs import balances, found
from tests.server import ok, play_until, refused


def test_a_member_joins_once_and_sits_at_any_table_with_one_tap(server):
    ana = found(server)
    bo = ana.invite("Bo")
    first, second = ana.open_table(), ana.open_table("stud", watch=True)
    assert (bo.sit(first).seat, bo.sit(first).seat, bo.sit(second).seat) == (1, 1, 0)
    assert [seat["name"] for seat in first.view()["seats"]] == ["Ana", "Bo"]
    tonight = {each["game"]: [p["name"] for p in each["players"]] for each in bo.view()["tables"]}
    assert tonight == {"viuda-negra": ["Ana", "Bo"], "stud": ["Bo"]}


def test_one_ledger_covers_every_table_with_its_guests(server):
    ana = found(server)
    bo = ana.invite("Bo")
    first = ana.play(bo)[0]
    host = bo.open_table(chips=1, rebuys=[], stake=2.5)
    players = [host, ana.sit(host), host.invite("Marta")]
    host.start()
    play_until(players)
    one, other = (balances(ok(each.get("/ledger"))) for each in (first, host))
    assert bo.balances() == {name: one.get(name, 0) + other[name] for name in other}
    assert bo.ledger()["games"] == 2


def test_a_guest_is_not_told_the_clubs_address_which_would_invite_them(server):
    ana = found(server)
    guest = ana.open_table().invite("Marta")
    assert guest.view()["club"] == {"tag": ana.view()["tag"], "title": "Els Dijous", "members": [1]}
    assert ana.club not in guest.get().text


def test_a_removed_member_is_cut_off_at_once_and_forfeits(server):
    ana = found(server)
    bo = ana.invite("Bo")
    host = bo.open_table(chips=5, stake=10)
    seated = ana.sit(host)
    host.start()
    with host.live() as live:
        live.next()
        ana.act("remove", member=bo.id)
        assert live.until(lambda told: "error" in told)["error"]["reason"] == "removed"
    assert refused(host.get()) == refused(host.post("/seats")) == (401, "bad_token")
    assert play_until([seated])["host"] == seated.person
    assert ana.balances() == {"Ana": 10, "Bo": -10}


def test_a_member_let_back_in_has_their_seat_and_sees_cards_from_the_next_hand(server):
    ana = found(server)
    bo = ana.invite("Bo")
    host = ana.open_table()
    lost = bo.sit(host)
    host.start()
    key = ana.act("hand_back", member=bo.id)["grant"]["key"]
    assert refused(lost.get()) == refused(bo.get()) == (401, "bad_token")
    view = ana.invite(key=key).at(host).view()
    assert (view["you"], view["me"]["sees_from"], view["chat"][-1]["notice"]) == (1, 2, "moved")
    assert view["seats"][1]["cards"] == host.spectator().view()["seats"][1]["cards"]
    assert refused(ana.outsider().post("/members", key=key)) == (403, "bad_key")


def test_the_page_hears_of_seats_and_games(server):
    ana = found(server)
    bo = ana.invite("Bo")
    with bo.live() as live:
        assert live.next()["tables"] == []
        host = ana.open_table()
        host.invite("Marta")
        live.until(lambda view: [len(each["players"]) for each in view["tables"]] == [2])
        host.start()
        live.until(lambda view: view["tables"][0]["phase"] == "playing")
        assert host.request("DELETE").status_code == 204
        live.until(lambda view: view["tables"] == [])


def test_a_table_is_brought_in_with_its_games_and_its_people_matched(server):
    ana = found(server)
    bo = ana.invite("Bo")
    players = server.game(people=3, chips=1, rebuys=[], stake=4)
    play_until(players)
    host, before = players[0], balances(ok(players[0].get("/ledger")))
    path, body = f"/tables/{host.table}", {"people": {1: ana.id, 3: bo.id}}
    not_host = ana.request("PUT", path, json=body | {"table_token": players[1].token})
    assert refused(not_host) == (403, "not_host")
    for _twice in range(2):
        ok(ana.request("PUT", path, json=body | {"table_token": host.token}))
    assert ana.balances() == {"Ana": before["Ana"], "Bo 2": before["Bo"], "Bo": before["Cai"]}
    assert bo.at(host).view()["me"]["person"] == 3
    assert refused(players[2].get()) == (401, "bad_token")
    dora = ana.invite("Dora")
    ok(ana.request("PUT", path, json={"people": {2: dora.id}}))
    assert ana.balances() == {"Ana": before["Ana"], "Dora": before["Bo"], "Bo": before["Cai"]}


def test_the_tables_of_a_deleted_club_go_on_by_themselves(server):
    ana = found(server)
    host = ana.open_table()
    assert ana.request("DELETE").status_code == 204
    assert refused(ana.get()) == (404, "no_such_club")
    assert (host.view()["club"], host.view()["you"]) == (None, 0)

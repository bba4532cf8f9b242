"""A club and its tables, on a real server."""

import json

from tests.clubs import balances, found
from tests.server import Player, ok, play_until, refused
from viuda.club.actions import ORGANISER_ACTIONS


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


def test_real_cards_fill_the_same_ledger_and_an_undone_ending_is_taken_back(server):
    ana = found(server)
    bo, _nuria = ana.invite("Bo"), ana.invite("Núria")
    options = {"real_cards": True, "chips": 1, "rebuys": [], "stake": 10}
    opened = ok(ana.post("/tables", options=options, members=[bo.id, ana.id]), 201)
    host = Player(server, opened["table"], ana.token)
    for name in ("nuria", "Marta", "bo"):
        ok(host.post("/seats", name=name, share=True), 201)
    assert [seat["name"] for seat in host.start()["seats"]] == ["Bo", "Ana", "Núria", "Marta"]
    host.act("paid", seats=[1, 2, 3])
    assert bo.balances() == {"Bo": 30, "Ana": -10, "Núria": -10, "Marta": -10}
    bo.at(host).act("undo")
    assert (bo.balances(), bo.ledger()["games"]) == ({}, 0)
    host.act("paid", seats=[0, 1, 3])
    assert bo.balances() == {"Núria": 30, "Ana": -10, "Bo": -10, "Marta": -10}
    entries = ok(bo.get("/entries"))["entries"]
    assert [(e["reversal"], e["reversed"]) for e in entries] == [(0, 0), (1, 0), (0, 1)]


def test_dealt_cards_go_to_another_phone_only_for_a_member_who_has_none(server):
    ana = found(server)
    bo = ana.invite("Bo")
    ana.act("add_member", name="Àvia")
    assert refused(ana.post("/tables", members=[bo.id])) == (409, "not_now")
    host = ana.open_table()
    for name in ("avia", "Bo"):
        ok(host.post("/seats", name=name, share=True), 201)
    [table] = bo.view()["tables"]
    assert [(p["name"], p["member"]) for p in table["players"]] == [
        ("Ana", 1),
        ("Àvia", 3),
        ("Bo", None),
    ]
    assert [each["name"] for each in host.view()["sharing"]] == ["Ana", "Àvia", "Bo"]


def test_a_night_is_settled_by_either_end_of_each_payment_and_exported(server):
    ana = found(server, name="=Ana")
    bo = ana.invite("Bo")
    host = ana.play(bo, stake=2.5)[0]
    ledger = bo.ledger(period="night")
    [payment] = ledger["payments"]
    marking = {"from": payment["payer"], "to": payment["payee"], "seen": ledger["version"]}
    made = bo.enter("payment", amount="2,50 €", **marking)
    again = ana.post("/entries", kind="payment", amount=2.5, **marking)
    assert (refused(again), ana.ledger()["payments"]) == ((409, "marked_already"), [])
    rows = ana.get("/ledger.csv", period="season", separator="semicolon").text.splitlines()
    assert [row.split(";")[-3:] for row in rows[1:3]] == [
        ["2,5", "-2,5", "0"],
        ["-2,5", "2,5", "0"],
    ]
    assert {row.split(";")[0] for row in rows[1:3]} == {'"\'=Ana"', '"Bo"'}
    bo.enter("reversal", entry=made["entry"], note="Wrong tap")
    assert ana.ledger(period="night")["payments"] == [payment]
    [night], [game] = ok(bo.get("/nights"))["nights"], ok(host.get("/ledger"))["games"]
    assert night == {"night": ledger["period"], "games": 1}
    entries = ok(bo.get("/entries", period=night["night"]))["entries"]
    assert [each["kind"] for each in entries] == ["payment", "payment", "game"]
    assert (entries[-1]["at"], [payment["to"]]) == (game["at"], game["winners"])


def test_new_tables_follow_the_clubs_house_rules(server):
    ana = found(server)
    ana.act("set_rules", game="stud", options={"stake": "2,5", "limit": "pot-limit"}, notes="a\nb")
    bo = ana.invite("Bo")
    opened = ok(bo.post("/tables", options={"timer": 30}), 201)
    view = Player(server, opened["table"]).view()
    chosen = [view["options"][name] for name in ("stake", "limit", "timer")]
    assert (view["game"], chosen, bo.view()["notes"]) == ("stud", [2.5, "pot-limit", 30], "a\nb")


def test_notes_that_are_not_text_erase_nothing(server):
    ana = found(server)
    ana.act("set_rules", notes="Bring crisps")
    refused = ana.post("/actions", action="set_rules", notes=["Bring nuts"])
    assert refused.json()["error"]["message"] == 'notes cannot be "[…]".'
    assert ana.view()["notes"] == "Bring crisps"


ODD = [None, True, -1, 10**30, 1e300, "", " ", "\0", "\ud800", "x" * 5000, [], [[]], {}, {"": {}}]


def test_odd_fields_are_refused_clearly_and_change_no_balance(server):
    ana = found(server)
    bo = ana.invite("Bo")
    ana.play(bo)
    before = ana.balances()
    fine = {"member": 2, "into": 2, "from": 1, "to": 2, "amount": 1, "amounts": {"1": 0}}
    fields = (*fine, "name", "title", "zone", "game", "options", "notes", "request", "entry")
    for odd in ODD:
        body = dict.fromkeys((*fields, "seen", "note", "currency"), odd)
        calls = [("/actions", body | {"action": name}) for name in ORGANISER_ACTIONS]
        calls += [("/entries", body | {"kind": k}) for k in ("payment", "correction", "reversal")]
        calls += [("/entries", fine | {"kind": "payment", "amount": odd})]
        calls += [("/entries", {"kind": "correction", "amounts": {"1": odd, str(odd): 1}})]
        calls += [("/tables", body), ("/members", body)]
        for path, sent in calls:
            headers = {"Content-Type": "application/json"}
            answer = ana.request("POST", path, content=json.dumps(sent), headers=headers)
            assert answer.status_code < 500, (path, sent)
    for query in ({"period": "9999-12-31"}, {"period": "season-9"}, {"currency": "x"}):
        assert ana.get("/ledger", **query).status_code == 422
    assert ok(ana.get("/entries", before=10**30))["entries"]
    assert ok(ana.get("/nights", before="0001-01-01")) == {"nights": []}
    assert ana.balances() == before


def test_a_game_without_house_rules_is_played_in_the_usual_games_currency(server):
    ana = found(server)
    ana.act("set_rules", game="la-viuda", options={"currency": "SEK", "stake": 20})
    rules = ana.view()["rules"]
    assert {game: each["currency"] for game, each in rules.items()} == dict.fromkeys(rules, "SEK")
    assert ana.open_table("stud").view()["options"] == rules["stud"] | {"pace": 0}
    ana.act("set_rules", game="stud", options={"currency": None})
    assert ana.view()["rules"]["la-viuda"]["currency"] == "SEK"


def test_an_invitation_can_be_tried_before_a_name_is_typed(server):
    ana = found(server)
    assert ok(ana.outsider().post("/namesakes")) == {"members": []}
    ana.act("new_invitation")
    assert ana.outsider().post("/namesakes").json()["error"]["code"] == "bad_invitation"


def test_a_night_asks_for_nothing_that_was_paid_under_its_season(server):
    ana = found(server)
    bo, cai = ana.invite("Bo"), ana.invite("Cai")
    tonight = ana.view()["tonight"]
    ana.enter("correction", period=tonight, amounts={ana.id: 15, bo.id: -10, cai.id: -5})
    ana.enter("payment", period="season", amount=10, to=ana.id, **{"from": bo.id})
    night = ana.ledger(period=tonight)
    assert (len(night["payments"]), night["settled_up"]) == (1, [bo.id])
    everything = ana.enter("all_paid", seen=night["version"])
    assert everything["payments"] == night["payments"]
    assert ana.ledger()["settled_up"] == [ana.id, bo.id, cai.id]
    ana.enter("reversal", entry=everything["entry"])
    assert ana.ledger()["payments"] == night["payments"]


def test_the_news_writes_a_night_as_its_reader_does(server):
    ana = found(server)
    ana.enter("correction", period="2024-12-24", amounts={ana.id: 1, ana.invite("Bo").id: -1})
    assert ana.view()["news"][-1]["text"].endswith("the night of 24 December 2024.")
    assert ok(ana.get(lang="sv"))["news"][-1]["text"].endswith("den 24 december 2024.")

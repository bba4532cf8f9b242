import pytest

from tests.room.sitting import ANA, Sitting
from tests.server import ok, play_until, refused


def names(view):
    return [seat["name"] for seat in view["seats"]]


def test_two_people_with_one_name_stay_distinct(server):
    host = server.open_table(name="Zoë")
    for typed in ("  zoe\u0308 ", "Zo\u200bë", "Ｚｏë"):
        host.invite(typed)
    assert names(host.view()) == ["Zoë", "zoë 2", "Zoë 3", "Ｚｏë 4"]


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        ("", "bad_name"),
        ("\U0001d159", "bad_name"),
        (" \u200b\n", "bad_name"),
        ("W" * 25, "name_too_long"),
    ],
)
def test_a_name_must_be_seen_and_must_fit(server, typed, code):
    assert refused(server.open_table().post("/seats", name=typed)) == (422, code)


def test_names_in_any_script_stay_whole_and_apart(server):
    scotland = "Ian \U0001f3f4\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
    host = server.open_table(name="ป่า")
    for typed in ("ป้า", scotland, "A\U000e0067\u034fl", "Al"):
        host.invite(typed)
    assert names(host.view()) == ["ป่า", "ป้า", scotland, "A\u034fl", "Al 2"]


def test_a_full_table_refuses_a_player_and_takes_a_watcher(server):
    host = server.open_table("stud")
    players = [host.invite(name) for name in "BCDE"]
    assert refused(host.spectator().post("/seats", name="Fina")) == (409, "table_full")
    assert refused(host.post("/seats", bot="easy")) == (409, "table_full")
    assert host.invite("Fina", watch=True).seat is None
    assert host.invite("Gus", wait=True).seat is None
    assert [each["waiting"] for each in host.view()["watchers"]] == [False, True]
    assert names(players[0].act("leave")) == ["Ana", "C", "D", "E", "Gus"]


def test_a_guest_takes_a_bots_seat_in_a_full_lobby(server):
    host = server.open_table("stud")
    for _bot in range(4):
        host.add_bot()
    assert host.invite("Bo").seat == 4


@pytest.mark.parametrize("played", [False, True])
def test_a_bot_that_gives_up_its_seat_is_left_only_in_the_ledger(played):
    room = Sitting("stud", people=1)
    for _bot in range(4):
        room.act(ANA, "add_bot", bot="caller")
    if played:
        room.start().act(ANA, "last_deal").finish().act(ANA, "lobby")
    ledger = room.ledger()
    table = room.join("Bo").restart().table
    counted = [person.name for person in table.people.values() if not person.removed]
    assert counted == names(room.view()) == ["Ana", "Sol", "Luna", "Gallo", "Bo"]
    assert (len(table.people), room.ledger()) == (5 + played, ledger)


def test_a_new_game_brings_its_own_house_rules_and_keeps_the_chips(server):
    host = server.open_table(chips=5, jokers=2, stake=3)
    options = host.act("set_options", game="la-viuda")["options"]
    assert [options[name] for name in ("chips", "jokers", "wilds", "stake")] == [5, 0, False, 3]


def test_a_game_needs_two_players(server):
    assert refused(server.open_table().post("/start")) == (409, "not_now")


def test_an_unseated_host_orders_the_seats_and_sees_no_cards(server):
    host = server.open_table(watch=True)
    bo, cai = host.invite("Bo"), host.invite("Cai")
    assert refused(host.post("/actions", action="order_seats", people=[bo.person])) == (
        422,
        "bad_order",
    )
    assert names(host.act("order_seats", people=[cai.person, bo.person])) == ["Cai", "Bo"]
    view = host.start()
    assert (view["you"], bo.view()["you"]) == (None, 1)
    assert {card for seat in view["seats"] for card in seat["cards"]} == {"??"}


def test_house_rules_are_set_in_the_lobby_and_shown_to_all(server):
    host = server.open_table(timer=30)
    guest = host.invite("Bo")
    host.act("set_options", game="stud", options={"stake": "0,50", "blinds": [5, 10]})
    host.start()
    options = guest.view()["options"]
    assert (options["stake"], options["timer"], guest.view()["blinds"]) == (0.5, 30, [5, 10])
    assert refused(host.post("/actions", action="set_options", options={})) == (409, "not_now")


@pytest.mark.parametrize(
    "options", [{"chips": 11}, {"stake": 0.001}, {"timer": 0}, {"pace": -1}, {"learning": "no"}]
)
def test_a_house_rule_out_of_range_is_refused_by_name(server, options):
    response = server.open_table().post("/actions", action="set_options", options=options)
    assert refused(response) == (422, "bad_option")
    assert next(iter(options)) in response.json()["error"]["message"]


def test_a_latecomer_watches_and_joins_the_rematch(server):
    players = server.game(chips=1)
    late = players[0].invite("Late")
    assert late.seat is None
    assert late.view()["watchers"] == [{"person": late.person, "name": "Late", "waiting": True}]
    play_until(players)
    assert names(players[0].act("rematch")) == ["Ana", "Bo", "Late"]
    assert "??" not in late.view()["seats"][2]["cards"]


def test_at_a_full_table_the_latecomer_takes_a_bots_seat(server):
    [host] = server.game("stud", people=1, bots=["caller"] * 4, stack=2)
    host.invite("Late")
    play_until([host])
    assert names(host.act("lobby")) == ["Ana", "Sol", "Luna", "Gallo", "Late"]


def test_without_the_host_a_rematch_starts_when_all_have_asked(server):
    host = server.open_table(watch=True, chips=1)
    players = [host.invite("Bo"), host.invite("Cai")]
    host.start()
    play_until(players)
    assert [seat["awaited"] for seat in players[0].act("rematch")["seats"]] == [False, True]
    assert players[1].act("rematch")["phase"] == "playing"


def test_a_removed_player_loses_their_token_and_blocks_nobody(server):
    ana, bo, cai = server.game(people=3)
    ana.act("remove", person=cai.person)
    assert refused(cai.get()) == (401, "bad_token")
    second = play_until([ana, bo], lambda view: view["hand"] == 2)
    assert (second["seats"][2]["chips"], second["seats"][2]["dealt_in"]) == (0, False)
    play_until([ana, bo])
    ledger = ok(ana.get("/ledger"))["people"]
    assert next(line["balance"] for line in ledger if line["name"] == "Cai") == -1
    assert names(ana.act("rematch")) == ["Ana", "Bo"]


def test_when_the_other_player_leaves_the_last_one_wins(server):
    ana, bo = server.game()
    bo.act("leave")
    assert play_until([ana])["winners"] == [0]
    assert ana.act("rematch")["phase"] == "lobby"


def test_a_room_code_is_found_however_it_is_typed(server):
    host = server.open_table()
    code = host.view()["code"]
    typed = f" {code[:2].lower()}-{code[2:]} "
    assert ok(server.http.get(f"/api/codes/{typed}"))["table"] == host.table


def test_a_deleted_table_is_gone_for_open_pages_too(server):
    ana, bo = server.game()
    code = ana.view()["code"]
    with bo.live() as live:
        live.next()
        assert ana.request("DELETE").status_code == 204
        assert live.next()["error"]["code"] == "no_such_table"
    assert refused(bo.get()) == (404, "no_such_table")
    assert refused(server.http.get(f"/api/codes/{code}")) == (404, "no_such_code")

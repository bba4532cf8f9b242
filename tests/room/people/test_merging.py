"""One person, one name: letting someone back in, and merging two who are one."""

import pytest

from tests.room.sitting import ANA, BO, CAI, DORA, Sitting
from tests.server import Player, ok, play_until, refused
from viuda.errors import ViudaError


def cards(view):
    return view["seats"][view["you"]]["cards"]


def why_cut_off(player):
    error = player.get().json()["error"]
    assert error["code"] == "bad_token"
    return error["reason"]


def test_the_table_says_whom_a_typed_name_may_mean(server):
    host = server.open_table(name="Núria")
    second = host.invite("Núria")
    host.add_bot()

    def found(name):
        return [
            each["person"]
            for each in ok(host.spectator().get("/people", params={"name": name}))["people"]
        ]

    assert (found(" nuria"), found("Sol"), found("Nur")) == ([1, second.person], [], [])


def test_the_host_lets_someone_back_in_with_one_tap_and_nobody_can_peek_by_it(server):
    ana, bo = server.game(chips=5, pace=0.01)
    who = bo.person
    second = ana.invite(person=who)
    view = second.view()
    assert (view["me"], view["asking"]["name"], bo.view()["requests"]) == (None, "Bo", [])
    assert refused(second.post("/actions", action="chat", text="hi")) == (403, "not_let_in")
    with second.live() as live:
        [request] = ana.view()["requests"]
        assert ana.act("let_in", request=request["request"])["chat"][-1]["notice"] == "let_in"
        view = live.until(lambda view: view["me"])
    assert (view["me"]["person"], view["me"]["blind"], view["me"]["sees_from"]) == (who, True, 2)
    assert (cards(view), why_cut_off(bo)) == (["??"] * 5, "taken_over")
    play_until([ana], lambda view: view["hand_over"])
    assert "??" not in cards(ana.act("deal") and second.view())


def test_someone_who_is_turned_away_or_removed_is_told_so(server):
    ana, bo = server.game()
    stranger = ana.invite(person=bo.person)
    ana.act("turn_away", request=stranger.view()["asking"]["request"])
    assert (why_cut_off(stranger), bo.view()["you"]) == ("turned_away", 1)
    ana.act("remove", person=bo.person)
    assert why_cut_off(bo) == "removed"


def test_only_the_newest_requests_wait_for_the_host():
    room = Sitting()
    for number in range(100):
        room.apply(BO, str(number))
    assert len(room.view(ANA)["requests"]) == 1 + 10
    assert len(room.table.access.devices) == 3 + 1 + 10 + 60


def test_a_merge_leaves_one_name_one_seat_and_one_row():
    room = Sitting(people=2, chips=1, stake=5).start().finish().act(BO, "leave").join("Bo", "new")
    room.act(ANA, "rematch").finish()
    apart = room.balances()
    room.act(ANA, "merge", person=CAI, into=BO).restart()
    assert room.balances() == {"Ana": apart["Ana"], "Bo": apart["Bo"] + apart["Bo 2"]}
    assert (room.ledger()["Bo"]["games"], room.table.caller("new").id) == (2, BO)
    assert [seat["name"] for seat in room.view()["seats"]] == ["Ana", "Bo"]
    assert room.view()["chat"][-1]["text"].startswith("The host says that Bo 2 is Bo.")
    with pytest.raises(ViudaError, match="another device"):
        room.table.caller("Bo")


def test_a_merge_is_refused_while_both_play():
    with pytest.raises(ViudaError, match="both in this game"):
        Sitting().start().act(ANA, "merge", person=CAI, into=BO)


def test_a_watcher_who_is_merged_into_a_player_sees_cards_from_the_next_hand():
    room = Sitting(chips=5).start().join("Dora", watch=True).act(ANA, "merge", person=DORA, into=BO)
    assert (cards(room.view(BO)), room.seat(BO)["stand_in"]) == (["??"] * 5, True)
    view = room.play_hand().act(ANA, "deal").view(BO)
    assert "??" not in cards(view)
    assert not room.seat(BO)["stand_in"]
    assert room.table.people[BO].seat_seen(1, room.past_hand(1).people) is None


def test_a_player_who_is_merged_into_their_old_name_goes_on_with_their_own_cards():
    room = Sitting().act(BO, "leave").start()
    held = cards(room.view(CAI))
    view = room.act(ANA, "merge", person=CAI, into=BO).view(BO)
    assert (cards(view), view["seats"][1]["name"], view["seats"][1]["stand_in"]) == (
        held,
        "Bo",
        False,
    )


def test_the_device_that_the_host_chooses_plays_on_and_cannot_peek_by_it():
    room = Sitting(chips=5).act(ANA, "leave").start()
    view = room.act(ANA, "merge", person=CAI, into=ANA, device=ANA).view(ANA)
    assert (room.table.caller("Ana").id, cards(view)) == (ANA, ["??"] * 5)
    with pytest.raises(ViudaError, match="another device"):
        room.table.caller("Cai")


def test_merging_a_row_that_has_no_device_cuts_nobody_off():
    room = Sitting(chips=1).start().finish().act(ANA, "remove", person=CAI)
    assert room.act(ANA, "merge", person=CAI, into=BO).table.caller("Bo").id == BO
    assert set(room.ledger()) == {"Ana", "Bo"}


def test_someone_who_joined_again_and_is_handed_their_seat_back_is_one_person(server):
    ana, bo = server.game(chips=5)
    again = ana.invite("Bo")
    key = ana.act("hand_back", person=bo.person)["grant"]["key"]
    assert ok(again.post("/key", key=key)) == {"person": 2, "name": "Bo", "merges": True}
    assert not ok(ana.post("/key", key=key))["merges"], "Ana and Bo are both in this game"
    token = ok(again.post("/seats", key=key, merge=True), 201)["token"]
    view = Player(server, ana.table, token).view()
    assert (view["me"]["name"], view["you"], view["watchers"]) == ("Bo", 1, [])


def test_a_deputy_keeps_the_game_going_and_the_role_returns_with_the_owner():
    room = Sitting().start().sleep(ANA)
    view = room.view(BO)
    assert (view["host"], view["owner"], "delete" in view["me"]["can"]) == (BO, ANA, False)
    with pytest.raises(ViudaError, match="cannot remove"):
        room.act(BO, "remove", person=ANA)
    view = room.act(BO, "make_host", person=CAI).view(CAI)
    assert (view["host"], view["owner"], "delete" in view["me"]["can"]) == (CAI, ANA, False)
    room.apply(ANA, "new")
    room.act(CAI, "let_in", request=room.view(CAI)["requests"][0]["request"]).wake(ANA)
    assert room.view(ANA)["host"] == ANA


def test_a_cookie_gives_a_browser_its_token_back_until_that_is_cut_off(server):
    ana, bo = server.game()
    cookie = bo.post("/device").headers["set-cookie"]
    server.http.cookies.clear()
    assert {f"Path=/api/tables/{bo.table}/device", "HttpOnly"} <= set(cookie.split("; "))
    browser = {"Cookie": cookie.split(";")[0]}
    assert ok(bo.spectator().get("/device", headers=browser)) == {"token": bo.token}
    assert ok(bo.spectator().get(headers=browser))["me"] is None
    for ours in (browser["Cookie"], f"token={bo.token}"):  # The second is from release 0.2.0.
        beside_anothers = {"Cookie": f"token=theirs; {ours}; token=theirs"}
        assert ok(bo.spectator().get("/device", headers=beside_anothers)) == {"token": bo.token}
    ana.act("remove", person=bo.person)
    assert ok(bo.spectator().get("/device", headers=browser)) == {"token": None}


@pytest.mark.parametrize("face", ["grandmother", "bull"])
@pytest.mark.parametrize("picker", [BO, CAI])
def test_a_merge_keeps_the_face_that_was_picked(picker, face):
    room = Sitting().act(picker, "settings", face=face).act(ANA, "merge", person=CAI, into=BO)
    assert room.seat(BO)["face"] == face


@pytest.mark.parametrize("asked_for", [BO, CAI])
def test_a_device_that_waits_for_either_name_still_waits_after_a_merge(asked_for):
    room = Sitting()
    room.apply(asked_for, "waiting")
    room.act(ANA, "merge", person=CAI, into=BO).restart()
    assert room.view_on("waiting")["asking"]["name"] == room.table.people[BO].name
    room.act(ANA, "let_in", request=room.view(ANA)["requests"][0]["request"])
    assert room.view_on("waiting")["me"]["person"] == BO

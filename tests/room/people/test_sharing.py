"""Several people on one device. Ana's phone is also Bo's, and Cai has his own."""

import pytest

from tests.room.evenings.rights import cards_in
from tests.room.sitting import ANA, BO, CAI, DORA, Sitting
from viuda.errors import ViudaError
from viuda.room.people import devices, merging
from viuda.room.play import clock

PHONE = "Ana"


def family(game="viuda-negra", **options):
    return Sitting(game, 1, **options).join("Bo", PHONE).join("Cai")


def on(room, token):
    view = room.view_on(token)
    return [each["person"] for each in view["sharing"] or [view["me"]]]


def refusal(attempt):
    with pytest.raises(ViudaError) as refused:
        attempt()
    return refused.value.code


def hand_of(room, token, who):
    view = room.view_on(token, who)
    return cards_in(view["seats"][view["you"]]["cards"])


def to_move(room, who):
    while room.mover != who:
        room.move("take")
    return room


def test_a_shared_device_sees_cards_only_when_it_names_one_of_its_people():
    room = family(learning=True).start()
    public = room.view_on(PHONE)
    assert (cards_in(public), public["you"], public["legal"]) == (set(), None, [])
    assert "hint" not in public["me"]["can"]
    for who in (ANA, BO):
        assert cards_in(room.view_on(PHONE, who)) == hand_of(room, PHONE, who) != set()
    assert refusal(lambda: room.view_on(PHONE, CAI)) == "not_on_device"
    assert room.view_on("Cai") == room.view_on("Cai", CAI)
    assert room.view_on("Cai")["sharing"] == []


def test_everybody_is_told_who_shares_a_device():
    assert "Bo shares a device with Ana." in [line["text"] for line in family().view()["chat"]]


def test_a_device_that_names_nobody_speaks_for_the_host_if_it_has_them():
    room = family().act(ANA, "make_host", person=BO)
    assert room.view_on(PHONE)["me"]["name"] == "Bo"
    assert refusal(lambda: room.act_on(PHONE, "start", ANA)) == "not_host"
    room.act_on(PHONE, "make_host", person=CAI).act_on(PHONE, "chat", text="Hola")
    room.act_on(PHONE, "chat", BO, text="Hej")
    assert [line["name"] for line in room.view()["chat"][-2:]] == ["Ana", "Bo"]


def test_one_tap_asks_for_the_next_deal_for_all_on_the_device():
    room = family().start().play_hand()
    room.act_on(PHONE, "continue", ANA)
    assert set(room.view()["waits_for"]["people"]) == {BO, CAI}
    assert "continue" in room.view_on(PHONE)["me"]["can"]
    assert room.act_on(PHONE, "continue").view()["waits_for"]["people"] == [CAI]
    assert refusal(lambda: room.act_on(PHONE, "continue")) == "not_now"


@pytest.mark.parametrize(("host", "absent"), [(ANA, ANA), (ANA, BO), (CAI, ANA), (CAI, BO)])
def test_nobody_on_a_device_spends_the_stake_of_one_who_has_a_stand_in(host, absent):
    room = family(chips=1, rebuys=[]).start().act(ANA, "stand_in", person=absent)
    if host != ANA:
        room.act(ANA, "make_host", person=host)
    room.finish().sleep(ANA, BO).wake(ANA, BO).act_on(PHONE, "rematch")
    if host != ANA:
        room.act_on("Cai", "rematch")
    assert [seat["person"] for seat in room.view()["seats"] if seat["kept"]] == [absent]


def test_the_timer_starts_at_the_first_look_of_a_turn_and_outlasts_a_restart():
    room = to_move(family(timer=10).start(), BO)
    assert room.restart().step.seconds == 10 + clock.PASSING_SECONDS
    assert clock.picked_up(room.table, ANA) is room.table
    room.change(lambda table: clock.picked_up(table, BO)).restart()
    assert (room.step.seconds, room.table.wait.since) == (10, room.now)
    assert clock.picked_up(room.table, BO) is room.table
    assert to_move(room, CAI).step.seconds == 10


def test_moving_to_a_phone_of_their_own_keeps_their_cards_and_timer_and_cuts_off_nobody_else():
    room = to_move(family(timer=10).start(), BO).act(BO, "settings", language="sv", text_size=150)
    cards = hand_of(room, PHONE, BO)
    room.act_on(PHONE, "move_device", BO).change(lambda t: devices.claim(t, "key", "new"))
    assert (on(room, PHONE), on(room, "new"), room.notices()[-1]) == ([ANA], [BO], "moved")
    assert (hand_of(room, "new", None), room.step.seconds) == (cards, 10)
    assert room.table.wait.since == room.now
    me = room.restart().view_on("new")["me"]
    assert (me["language"], me["text_size"]) == ("sv", 150)
    assert refusal(lambda: room.view_on(PHONE, BO)) == "not_on_device"


@pytest.mark.parametrize("action", ["remove", "hand_back"])
def test_the_host_cuts_off_one_of_a_devices_people_and_not_the_rest(action):
    room = family().join("Dora", "Cai").act(ANA, action, person=CAI)
    assert (on(room, "Cai"), on(room, PHONE)) == ([DORA], [ANA, BO])
    room.act(ANA, action, person=DORA)
    assert refusal(lambda: room.view_on("Cai")) == "bad_token"


def test_one_whose_phone_has_died_joins_another_only_by_the_hosts_word_and_from_the_next_hand():
    room = family().start().apply(CAI, "ticket", onto=PHONE).restart()
    [request] = room.view_on(PHONE)["requests"]
    assert (request["name"], request["beside"], on(room, PHONE)) == ("Cai", "Ana", [ANA, BO])
    room.act_on(PHONE, "let_in", request=request["request"])
    assert (on(room, PHONE), room.notices()[-2:]) == ([ANA, BO, CAI], ["let_in", "shares"])
    assert not hand_of(room, PHONE, CAI)
    assert {refusal(lambda t=token: room.view_on(t)) for token in ("Cai", "ticket")} == {
        "bad_token"
    }
    assert len(hand_of(room.play_hand().act(ANA, "deal"), PHONE, CAI)) == 5


def test_a_request_dies_with_the_device_that_made_it():
    room = family().apply(BO, "ticket", onto="Cai").act(ANA, "remove", person=CAI)
    assert room.view_on(PHONE)["requests"] == []


def test_a_merge_brings_a_person_onto_the_shared_device_in_the_place_of_the_other():
    room = family().start().join("Cai", PHONE).join("Eli", PHONE)
    room.act(ANA, "merge", person=DORA, into=CAI)
    assert on(room, PHONE) == [ANA, BO, CAI, 5]
    assert not hand_of(room, PHONE, CAI)
    assert refusal(lambda: room.view_on("Cai")) == "bad_token"


def test_merging_two_of_one_device_hides_nothing_that_it_had():
    room = family().start().join("Bo", PHONE).act(ANA, "merge", person=DORA, into=BO)
    assert (on(room, PHONE), len(hand_of(room, PHONE, BO))) == ([ANA, BO], 5)


def test_a_shared_device_cannot_give_itself_up_for_a_key():
    room = family().act(ANA, "hand_back", person=CAI)
    assert refusal(lambda: merging.claim_as_oneself(room.table, "key", "new", PHONE)) == "not_now"
    assert on(room.change(lambda t: devices.claim(t, "key", PHONE)), PHONE) == [ANA, BO, CAI]


def test_one_who_goes_home_forfeits_and_the_device_is_the_others_alone_again():
    room = family(chips=1, rebuys=[]).start()
    assert refusal(lambda: room.act_on(PHONE, "unshare")) == "not_now"
    room.act_on(PHONE, "unshare", BO)
    assert len(hand_of(room, PHONE, None)) == 5
    assert room.finish().balances()["Bo"] == -1


@pytest.mark.parametrize("given", [{"language": "xx"}, {"language": []}, {"text_size": 900}])
def test_a_setting_that_no_page_could_show_is_refused(given):
    assert refusal(lambda: family().act(BO, "settings", **given)) == "bad_option"

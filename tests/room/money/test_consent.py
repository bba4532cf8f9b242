"""A stake needs consent: what somebody asked for covers that, and nothing more."""

import pytest

from tests.room.sitting import ANA, BO, CAI, DORA, Sitting
from viuda.room.people import devices, merging


def open_ended():
    return Sitting("stud", open_ended=True, limit="no-limit").start()


def with_a_seat_kept_for_bo():
    return open_ended().act(ANA, "last_deal").finish().sleep(BO).act(ANA, "rematch").wake(BO)


def use_key(room, on):
    return room.change(lambda table: merging.claim_as_oneself(table, "key", "new", on))


@pytest.mark.parametrize(("stake", "games"), [(100, 1), (2, 2), (1, 2)])
def test_asking_to_play_again_is_no_consent_to_a_higher_stake(stake, games):
    room = Sitting(chips=1, stake=2).start().finish().act(BO, "rematch").sleep(BO)
    room.act(ANA, "lobby").act(ANA, "set_options", options={"stake": stake}).start()
    assert room.ledger()["Bo"]["games"] == games


def test_a_guest_whose_phone_sleeps_while_the_stake_is_set_plays_the_first_game():
    room = Sitting().sleep(BO).act(ANA, "set_options", options={"stake": 5}).start()
    assert room.ledger()["Bo"]["paid"] == 5


def test_someone_who_asks_to_join_and_then_sits_out_pays_nothing():
    room = with_a_seat_kept_for_bo().act(BO, "sit_in").act(BO, "sit_out").play_hand()
    assert (room.ledger()["Bo"]["stakes"], room.seat(BO)["kept"]) == (1, True)


def test_asking_to_join_does_not_become_a_rebuy_by_a_merge():
    room = with_a_seat_kept_for_bo().act(BO, "sit_in").act(ANA, "merge", person=BO, into=CAI)
    assert room.play_hand().ledger()["Cai"]["rebuys"] == 0


def test_a_merge_brings_back_the_chips_that_somebody_left_with():
    room = open_ended().play_hand()
    chips = room.seat(CAI)["chips"]
    room.act(CAI, "leave").join("Cai", "again").act(DORA, "sit_out")
    seat = room.act(ANA, "merge", person=DORA, into=CAI).seat(CAI)
    assert (seat["chips"], seat["sitting_out"]) == (chips + 100, True)
    assert (room.view(CAI)["me"]["pocket"], room.ledger()["Cai"]["stakes"]) == (None, 2)


def test_a_name_that_its_device_gives_up_pays_no_stake():
    room = Sitting().join("Bo", "again").act(BO, "move_device")
    assert set(use_key(room, on="again").start().ledger()) == {"Ana", "Bo", "Cai"}


def test_a_host_who_gives_up_their_name_keeps_the_table():
    room = Sitting().start().act(BO, "move_device")
    view = use_key(room, on="Ana").view(BO)
    assert (view["owner"], "delete" in view["me"]["can"]) == (BO, True)


def test_someone_who_wakes_on_another_device_takes_over_from_their_stand_in():
    room = Sitting().start().act(BO, "move_device").sleep(BO).act(ANA, "stand_in", person=BO)
    assert not room.change(lambda table: devices.claim(table, "key", "new")).seat(BO)["stand_in"]

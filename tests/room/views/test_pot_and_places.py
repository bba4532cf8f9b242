"""What a game is played for, and how each player fared in it."""

import pytest

from tests.room.sitting import ANA, BO, CAI, DORA, Sitting


def test_the_pot_holds_every_stake_and_rebuy():
    room = Sitting(chips=1, stake=2.5, currency="EUR")
    assert room.view()["staked"] is None
    assert room.start().view()["staked"] == {"stakes": 3, "amount": 7.5}
    room.play_until(lambda view: view["result"]).move("rebuy")
    assert room.view()["staked"] == {"stakes": 4, "amount": 10}


def test_places_go_by_how_long_each_lasted():
    room, lasted = Sitting(people=5, chips=1, rebuys=[]).start(), {}
    while not (view := room.play_hand().view())["finished"]:
        lasted |= {seat["person"]: view["hand"] for seat in view["seats"] if seat["chips"]}
        room.act(room.table.host, "deal")
    lasted |= {row["person"]: view["hand"] for row in view["standings"] if row["won"]}

    for row in room.restart().view()["standings"]:
        longer = [hand for hand in lasted.values() if hand > lasted.get(row["person"], 0)]
        assert row["place"] == 1 + len(longer)


def test_equal_shares_are_one_place_however_they_are_rounded():
    room = Sitting(people=5).join("Fina").join("Gus").join("Hebe").join("Iris").start()
    room.act(room.table.host, "last_deal").finish()
    losers = len(room.view()["result"]["losers"])
    places = [row["place"] for row in room.view()["standings"]]
    assert places == [1] * (9 - losers) + [10 - losers] * losers


def test_who_sits_back_in_during_a_hand_is_back_from_the_next():
    room = Sitting("stud", open_ended=True).start()
    who = room.mover
    room.act(who, "sit_out").act(who, "sit_in")
    assert (room.notices()[-1], room.seat(who)["idle"]) == ("returning", True)
    room.play_hand().act(who, "sit_out").act(who, "sit_in")
    assert (room.notices()[-1], room.seat(who)["idle"]) == ("returned", False)


def places(room):
    return [(row["person"], row["place"]) for row in room.view()["last_game"]["standings"]]


@pytest.mark.parametrize("stake", [0, 0.01, 5])
@pytest.mark.parametrize("hands", [1, 3, 5])
def test_after_a_last_deal_places_go_by_chips_and_then_by_who_lasted(stake, hands):
    room = Sitting(people=5, stake=stake, rebuys=[]).start().act(DORA, "leave")
    lasted = {}
    for hand in range(1, hands + 1):
        view = room.play_hand().view()
        lasted |= {seat["person"]: hand for seat in view["seats"] if seat["chips"]}
        if not view["finished"]:
            room.act(ANA, "deal" if hand < hands else "last_deal")
    fared = [(seat["chips"], lasted.get(seat["person"], 0)) for seat in room.view()["seats"]]
    right = {who: 1 + sum(other > own for other in fared) for who, own in enumerate(fared, 1)}
    assert dict(places(room.restart())) == right
    assert [place for _who, place in places(room)] == sorted(right.values())


@pytest.mark.parametrize("stake", [0, 5])
def test_with_real_cards_places_go_by_chips_and_then_by_who_lasted(stake):
    room = Sitting(people=5, stake=stake, rebuys=[], real_cards=True).start()
    for seats in ([0, 1], [0, 1], [0, 2], [1, 2, 3]):
        room.act(ANA, "paid", seats=seats, turn=room.view()["turn"])
    room.act(ANA, "last_deal", now=True, turn=room.view()["turn"])
    assert places(room.restart()) == [(5, 1), (DORA, 2), (CAI, 3), (BO, 4), (ANA, 5)]


def test_at_an_open_table_without_a_stake_places_go_by_chips():
    room = Sitting("stud", open_ended=True, stake=0).start()
    room.move("f").move("f").act(ANA, "last_deal")
    chips = {seat["person"]: seat["chips"] for seat in room.view()["seats"]}
    order = sorted(chips, key=chips.get, reverse=True)
    assert places(room) == list(zip(order, (1, 2, 3), strict=True))


def test_a_games_places_stay_while_players_go_out_of_the_next():
    for _evening in range(10):
        room = Sitting(people=5, chips=1, rebuys=[]).start().finish()
        were = places(room)
        room.act(ANA, "rematch")
        while not room.play_hand().view()["finished"]:
            assert places(room.restart()) == were
            room.act(ANA, "deal")

"""What a game is played for, and how each player fared in it."""

from tests.room.sitting import Sitting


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

"""What a rebuy costs, who pays for the next game, and shares that can be paid."""

from tests.room.sitting import ANA, BO, CAI, DORA, Sitting

LIMITS = {"currency": "EUR", "stake": 20, "least_buy_in": 4, "most_buy_in": 20}


def test_a_rebuy_stops_at_the_largest_buy_in():
    room = Sitting("stud", 2, open_ended=True, blinds=[1, 2], **LIMITS)
    room.act(BO, "buy_in", amount=4).start().play_hand(lambda view: "f")
    short = room.seat(BO)["chips"]
    room.act(BO, "rebuy", amount=20)
    assert room.seat(BO)["chips"] == 2000
    assert room.ledger()["Bo"]["paid"] == 4 + 20 - short / 100


def test_another_game_with_real_chips_leaves_out_who_went_home_and_forgets_a_top_up():
    room = Sitting("stud", 4, real_cards=True, **LIMITS).start()
    room.act(CAI, "rebuy", amount=15.25).act(ANA, "counts", chips=[None, None, None, 1000])
    room.act(ANA, "counts", chips=[3000, 3000, 2525, 1000])
    told = {each["name"]: each["amount"] for each in room.view()["score"]["next_stakes"]}
    assert told == {"Ana": 20, "Bo": 20, "Cai": 20}
    room.restart().act(ANA, "rematch")
    assert {seat["name"]: seat["chips"] / 100 for seat in room.view()["seats"]} == told
    assert room.ledger()["Dora"]["paid"] == 20
    assert "sit" in room.view(DORA)["me"]["can"]


def test_three_who_play_for_a_thousand_yen_and_end_early_get_whole_yen():
    room = Sitting(real_cards=True, currency="JPY", stake=1000, chips=3).start()
    room.act(ANA, "paid", seats=[2]).act(ANA, "paid", seats=[2])
    in_play = room.balances()
    room.act(ANA, "last_deal", now=True)
    assert room.balances() == in_play == {"Ana": 286, "Bo": 286, "Cai": -572}

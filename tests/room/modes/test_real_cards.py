"""A table that deals nothing and keeps the score."""

import pytest

from tests.room.sitting import ANA, BO, CAI, DORA, Sitting
from viuda.errors import ViudaError
from viuda.room.model.limits import MOST_ENTRIES


class Restarting(Sitting):
    """The server is started again after every change, which must make no difference."""

    def change(self, change):
        table = super().change(change).table
        assert self.restart().table == table
        return self


def game(name="viuda-negra", people=3, **options):
    return Restarting(name, people, real_cards=True, **{"stake": 10, **options}).start()


def chips(room):
    return [seat["chips"] for seat in room.view()["seats"]]


def board(room):
    view = room.view()
    fields = ("hand", "dealer", "centre", "rebuys", "to_act", "phase", "result", "standings")
    return chips(room), room.ledger(), view["score"], [view[name] for name in fields]


def refused(room, who, action, **fields):
    before = room.table
    with pytest.raises(ViudaError) as refusal:
        room.act(who, action, **fields)
    assert room.table is before
    return refusal.value


def test_the_view_says_who_deals_and_cuts_and_holds_no_card():
    room = game(timer=5, pace=0)
    view = room.view(BO)
    assert view["score"]["cutter"] == (view["dealer"] - 1) % 3
    assert [seat["cards"] for seat in view["seats"]] + [view["widow"]] == [[]] * 4
    assert (view["to_act"], view["legal"], view["hand_over"], room.step) == (None, [], False, None)
    assert (view["waits_for"]["reason"], view["score"]["pot"]) == ("paid", 30)
    assert game("la-viuda").view()["score"]["cutter"] is None


def test_a_loser_pays_and_the_next_deal_begins():
    room = game()
    dealer = room.view()["dealer"]
    view = room.act(BO, "paid", seats=[2, 0]).view()
    assert (chips(room), view["centre"], view["hand"]) == ([2, 3, 2], 2, 2)
    assert view["dealer"] == (dealer + 1) % 3
    assert (view["result"]["hand"], view["result"]["losers"]) == (1, [0, 2])


@pytest.mark.parametrize(("learning", "wild"), [(False, None), (True, "A")])
def test_the_wild_rank_is_named_only_in_learning_mode(learning, wild):
    view = game(learning=learning).act(ANA, "paid", seats=[0]).act(ANA, "paid", seats=None).view()
    assert (view["wild"], view["result"]["wild"], view["centre"]) == (wild, None, 1)


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({}, "bad_seats"),
        ({"seats": 1}, "bad_seats"),
        ({"seats": [1, 1]}, "bad_seats"),
        ({"seats": [3]}, "no_such_seat"),
        ({"seats": [-1]}, "no_such_seat"),
        ({"seats": [True]}, "no_such_seat"),
        ({"seats": [[1]]}, "no_such_seat"),
        ({"seats": [0]}, "not_in_deal"),
        ({"seats": [1, 2]}, "all_lost"),
        ({"seats": [1], "turn": 1}, "stale_turn"),
    ],
)
def test_a_result_that_cannot_be_is_refused(fields, code):
    room = game(chips=1, rebuys=[]).act(ANA, "paid", seats=[0])
    assert refused(room, ANA, "paid", **fields).code == code


def test_a_rebuy_is_its_owners_move_and_the_host_may_enter_it_for_them():
    room = game(chips=1, rebuy_stakes=2).act(CAI, "paid", seats=[1])
    assert [room.view(who)["legal"] for who in (ANA, BO, CAI)] == [[], ["rebuy", "leave"], []]
    assert refused(room, ANA, "paid", seats=[0]).code == "not_now"
    assert refused(room, CAI, "rebuy").code == "not_now"
    with pytest.raises(ViudaError, match="not your turn"):
        room.move_by(CAI, "rebuy")
    assert (chips(room.move_by(BO, "rebuy")), room.ledger()["Bo"]["paid"]) == ([1, 2, 1], 30)
    assert chips(room.act(ANA, "undo").act(ANA, "rebuy")) == [1, 2, 1]
    assert chips(room.act(ANA, "undo").act(ANA, "decline_rebuy")) == [1, 0, 1]


def test_whoever_typed_the_names_answers_for_them():
    room = Restarting(people=1, real_cards=True, chips=1).join("Bo", "Ana").join("Cai", "Ana")
    room.start().act(ANA, "paid", seats=[2])
    [device] = room.table.access.devices.values()
    assert room.view_of(device)["legal"] == ["rebuy", "leave"]
    assert chips(room.move_by(ANA, "rebuy")) == [1, 1, 2]


@pytest.mark.parametrize("rebuy_stakes", [0, 2])
def test_a_whole_game_is_undone_entry_by_entry_and_the_ledger_only_grows(rebuy_stakes):
    room, boards = game(chips=1, rebuy_stakes=rebuy_stakes), []
    for step in ([], [0, 1], "rebuy", "leave", [2], "rebuy", [2]):
        boards.append(board(room))
        if isinstance(step, list):
            room.act(ANA, "paid", seats=step)
        else:
            room.move_by(room.view()["to_act"] + 1, step)
    assert room.view()["finished"]
    for earlier in reversed(boards):
        entries = list(room.table.ledger.items())
        assert board(room.act(BO, "undo")) == earlier
        assert list(room.table.ledger.items())[: len(entries)] == entries
    assert str(refused(room, BO, "undo")) == "There is nothing to undo."


def test_a_game_that_is_reopened_can_have_another_winner():
    room = game(people=2, chips=1, rebuys=[])
    for _slip in range(3):
        assert room.act(ANA, "paid", seats=[1]).view()["winners"] == [0]
        room.act(BO, "undo")
    view = room.act(ANA, "paid", seats=[0]).view()
    assert (view["winners"], view["prize"], room.balances()) == ([1], 20, {"Bo": 10, "Ana": -10})
    assert [(row["games"], row["wins"]) for row in room.ledger().values()] == [(1, 1), (1, 0)]


def test_somebody_who_left_after_a_wrong_ending_has_not_forfeited():
    room = game(people=2, chips=1, rebuys=[]).act(ANA, "paid", seats=[1]).act(BO, "leave")
    assert room.act(ANA, "undo").act(ANA, "paid", seats=[0]).view()["winners"] == [1]


def test_a_leaver_forfeits_at_once():
    room = game().act(ANA, "remove", person=CAI)
    assert (chips(room), room.seat(CAI)["dealt_in"]) == ([3, 3, 0], False)
    assert room.act(ANA, "leave").balances() == {"Bo": 20, "Ana": -10, "Cai": -10}


def test_dealt_and_real_games_follow_each_other_and_are_settled_once():
    room = Sitting(people=2, stake=10, chips=1, rebuys=[]).act(ANA, "add_bot", bot="easy")
    first = room.start().finish().balances()
    room.act(ANA, "lobby").act(ANA, "set_options", options={"real_cards": True}).start()
    assert [seat["name"] for seat in room.view()["seats"]] == ["Ana", "Bo"]
    room.act(ANA, "paid", seats=[0]).restart()
    assert room.balances() == first | {"Ana": first["Ana"] - 10, "Bo": first["Bo"] + 10}
    assert "review" in room.view(ANA)["me"]["can"]
    room.act(ANA, "lobby").act(ANA, "set_options", options={"real_cards": False}).start()
    assert all(card != "??" for card in room.view(BO)["seats"][1]["cards"])
    assert [room.finish().ledger()[name]["games"] for name in ("Ana", "Bo", "Sol")] == [3, 3, 1]


def test_nobody_is_away():
    room = game(chips=1, rebuys=[]).sleep(BO).act(ANA, "hand_back", person=CAI)
    room.act(ANA, "paid", seats=[1, 2]).act(ANA, "rematch")
    assert [row["games"] for row in room.ledger().values()] == [2, 2, 2]
    assert not any(seat["absent"] or seat["stand_in"] for seat in room.view()["seats"])


def test_a_forgotten_name_is_added_by_going_back_to_the_lobby():
    room = game().act(ANA, "paid", seats=[0])
    assert refused(room, ANA, "lobby").code == "not_now"
    assert room.act(ANA, "undo").join("Dora").act(ANA, "lobby").ledger() == {}
    assert chips(room.start()) == [3] * 4
    assert {(row["games"], row["paid"]) for row in room.ledger().values()} == {(1, 10)}


def test_the_host_ends_a_game_now_and_the_pot_is_shared_by_chips():
    room = game(people=2).act(ANA, "paid", seats=[0]).act(ANA, "last_deal", now=True)
    assert room.balances() == {"Bo": 2, "Ana": -2}
    assert not room.act(BO, "undo").view()["last_deal"]


def test_stud_keeps_the_buy_ins_and_the_final_counts():
    room = game("stud", 2).act(BO, "rebuy").join("Cai").act(ANA, "rebuy", person=CAI)
    assert refused(room, BO, "rebuy", person=CAI).code == "not_host"
    assert refused(room, ANA, "paid", seats=[0]).code == "not_now"
    assert "20 too few" in str(refused(room, BO, "counts", chips=[230, 250, 0]))
    assert "Bo must be" in str(refused(room, BO, "counts", chips=[510, -10, 0]))
    view = room.act(BO, "counts", chips=[230, 270, 0]).view()
    assert (view["winners"], room.balances()) == ([0], {"Ana": 13, "Bo": 7, "Cai": -20})
    for _entry in range(3):
        room.act(ANA, "undo")
    assert (chips(room), room.balances()) == ([100, 200], {"Ana": 0, "Bo": 0})


def test_real_chips_are_bought_for_any_amount_within_the_limits_and_counted_in_cents():
    limits = {"currency": "EUR", "stake": 20, "least_buy_in": 5, "most_buy_in": 50}
    room = Restarting("stud", 2, real_cards=True, **limits).act(BO, "buy_in", amount="12,50")
    room.start().act(ANA, "rebuy", person=BO, amount=7.25)
    assert (chips(room), room.view()["score"]["pot"]) == ([2000, 1975], 39.75)
    assert refused(room, BO, "rebuy", amount=51).code == "bad_amount"
    assert str(refused(room, BO, "counts", chips=[1000, 2925])) == (
        "The counts come to €39.25, but €39.75 were bought: €0.50 too few."
    )
    view = room.act(BO, "counts", chips=[1990, 1985]).view()
    assert (view["winners"], room.balances()) == ([1], {"Ana": -0.1, "Bo": 0.1})
    room.act(ANA, "undo").act(ANA, "undo").act(BO, "counts", chips=[3250, 0])
    assert room.balances() == {"Ana": 12.5, "Bo": -12.5}


def test_a_leaver_from_stud_keeps_their_count():
    room = game("stud", 5).join("Fia").act(DORA, "counts", chips=[None] * 3 + [130, None, None])
    assert room.act(DORA, "leave").view()["score"]["counted"] == [None] * 3 + [130, None, None]
    room.act(ANA, "counts", chips=[100, 100, 100, 130, 100, 70])
    assert (room.balances()["Dora"], room.balances()["Fia"]) == (3, -3)
    assert len(chips(room.act(ANA, "rematch"))) == 5


def test_a_full_score_can_still_be_ended():
    room = Sitting(real_cards=True).start()
    for _tie in range(MOST_ENTRIES):
        room.act(ANA, "paid", seats=[])
    assert refused(room, ANA, "paid", seats=[]).code == "score_full"
    assert room.act(ANA, "last_deal", now=True).view()["finished"]

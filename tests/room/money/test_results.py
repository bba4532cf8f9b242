"""Who ought to win and pay, when people come and go."""

import pytest

from tests.room.sitting import ANA, BO, CAI, DORA, Sitting
from viuda.errors import ViudaError


def until(outcome, evening):
    """Tables shuffle from the system, so play an evening again until the cards fall a way."""
    return next(room for room in (evening() for _try in range(200)) if outcome(room))


def open_ended(people=3, **options):
    return Sitting("stud", people, open_ended=True, limit="no-limit", stake=10, **options).start()


def wins_from_all(room, winner, chips):
    """The others call this much in the first round, and fold to a bet in the second."""

    def choose(view):
        if view["me"]["person"] != winner:
            return "cc" if view["round"] == 1 or not view["call"] else "f"
        return f"cbr {chips}" if view["round"] == 1 else f"cbr {view['min_to']}"

    return room.play_hand(choose)


def nets(view):
    return [(row["name"], row["net"]) for row in view["standings"]]


@pytest.mark.parametrize("loser", [0, 1])
def test_a_player_who_is_removed_in_the_last_hand_forfeits_whatever_the_cards(loser):
    def evening():
        room = Sitting("la-viuda", 2, chips=1, stake=10).start().act(ANA, "remove", person=BO)
        return room.play_until(lambda view: view["result"])

    room = until(lambda room: room.view()["result"]["losers"] == [loser], evening)
    view = room.view()
    assert (view["finished"], view["winners"], view["prize"]) == (True, [0], 20)
    assert room.balances() == dict(nets(view)) == {"Ana": 10, "Bo": -10}


def test_when_everybody_walks_out_they_get_their_stakes_back():
    room = Sitting(people=2, stake=5).start().act(ANA, "leave").act(BO, "leave").finish()
    assert (room.view()["winners"], room.balances()) == ([], {"Ana": 0, "Bo": 0})
    assert room.notices()[-1] == "refunded"


def test_a_rebuy_costs_the_stakes_that_the_house_asks():
    def evening():
        room = Sitting(people=2, chips=1, stake=2, rebuy_stakes=3).start()
        return room.play_until(lambda view: view["result"])

    room = until(lambda room: room.mover == BO, evening).move("rebuy")
    bo = room.ledger()["Bo"]
    assert (bo["stakes"], bo["rebuys"], bo["paid"]) == (4, 1, 8)


def test_the_prize_is_the_figure_in_the_ledger_when_shares_do_not_divide():
    def evening():
        return (
            Sitting(people=4, chips=1, stake=0.01, rebuys=[]).start().act(ANA, "last_deal").finish()
        )

    room = until(lambda room: len(room.view()["winners"]) == 3, evening)
    view = room.view()
    first = view["seats"][view["winners"][0]]["name"]
    assert view["prize"] == room.ledger()[first]["taken"] == 0.02


def test_the_best_player_of_an_open_ended_game_wins_it_even_from_home():
    room = wins_from_all(open_ended(), CAI, 40).act(CAI, "leave").act(ANA, "last_deal")
    view = room.view()
    assert (view["winners"], view["prize"]) == ([], None)
    assert nets(view) == [("Cai", 8), ("Ana", -4), ("Bo", -4)]
    assert [row["wins"] for row in room.ledger().values()] == [1, 0, 0]


def test_a_player_who_sits_again_brings_back_their_chips_and_pays_nothing():
    room = wins_from_all(open_ended(), CAI, 40).act(CAI, "leave")
    assert room.view(CAI)["me"]["pocket"] == 180
    assert room.restart().act(CAI, "sit").seat(CAI)["chips"] == 180
    cai = room.act(ANA, "last_deal").ledger()["Cai"]
    assert (cai["games"], cai["stakes"], cai["balance"]) == (1, 1, 8)


def big_blind(room):
    view = room.view()
    seat = next(e["seat"] for e in view["events"][::-1] if e["kind"] == "big_blind")
    return view["seats"][seat]["person"]


@pytest.mark.parametrize("people", [3, 4, 5])
@pytest.mark.parametrize(("go", "come"), [("sit_out", "sit_in"), ("leave", "sit")])
def test_a_player_who_steps_out_as_the_blinds_come_waits_for_the_big_blind(people, go, come):
    room = open_ended(people).play_hand()
    dodger = big_blind(room) % people + 1
    room.act(dodger, go).act(ANA, "deal").play_hand().act(dodger, come).restart()
    assert room.seat(dodger)["owes_blind"]
    while not room.act(ANA, "deal").seat(dodger)["dealt_in"]:
        assert room.play_hand().view()["hand"] < 2 + people
    assert big_blind(room) == dodger
    assert not room.seat(dodger)["owes_blind"]


def test_a_newcomer_is_dealt_in_at_once():
    room = open_ended().play_hand().join("Dora").act(ANA, "deal")
    assert room.seat(DORA)["dealt_in"]


def test_a_player_who_leaves_after_this_hand_plays_it_unless_they_go_away():
    room = open_ended()
    leaver = room.mover
    assert room.act(leaver, "leave").step is None
    assert room.view(leaver)["legal"]
    assert room.sleep(leaver).step.kind == "idle"


def test_a_player_who_sits_out_checks_or_folds_for_the_rest_of_the_hand():
    room = open_ended()
    sitter = room.mover
    room.act(sitter, "sit_out").act(sitter, "sit_in")
    assert (room.step.kind, room.view(sitter)["legal"]) == ("idle", [])
    assert room.tick().seat(sitter)["folded"]


def test_a_showdown_keeps_the_names_of_those_who_played_it():
    room = open_ended().act(BO, "leave").join("Dora").play_hand(lambda view: "cc")
    view = room.view()
    assert (view["seats"][1]["name"], view["seats"][1]["cards"]) == ("Dora", [])
    assert view["result"]["names"] == ("Ana", "Bo", "Cai")


def test_only_those_who_are_here_or_have_asked_pay_for_the_next_game():
    room = Sitting(people=5, chips=1).start().finish().act(CAI, "rematch").sleep(BO, CAI)
    room.act(ANA, "rematch")
    stakes = {name: row["games"] for name, row in room.ledger().items()}
    assert stakes == {"Ana": 2, "Bo": 1, "Cai": 2, "Dora": 2, "Eli": 2}
    bo = room.seat(BO)
    assert (bo["kept"], bo["dealt_in"], bo["chips"]) == (True, False, 0)
    assert [row["name"] for row in room.finish().view()["standings"]].count("Bo") == 0
    assert room.wake(BO).act(ANA, "rematch").view(BO)["seats"][1]["dealt_in"]


def test_a_seat_with_a_stand_in_pays_for_no_later_game():
    room = Sitting(chips=1).start().act(ANA, "stand_in", person=BO).act(ANA, "last_deal")
    while not room.view()["finished"]:
        room.act(ANA, "decline_rebuy") if room.view()[
            "result"
        ] and room.mover == BO else room.move()
    for _game in range(2):
        assert room.act(ANA, "rematch").finish().ledger()["Bo"]["games"] == 1


def test_taking_a_seat_is_consent_to_one_game_and_no_more():
    room = Sitting(people=2, chips=1).sleep(BO).start().finish()
    assert room.act(ANA, "rematch").view()["waits_for"]["people"] == [BO]
    with pytest.raises(ViudaError, match="two players, and Bo is away"):
        room.start()


def test_someone_whose_seat_was_kept_joins_an_open_ended_game_by_sitting_in():
    room = open_ended().act(ANA, "last_deal").finish().sleep(BO).act(ANA, "rematch").wake(BO)
    assert room.play_hand().ledger()["Bo"]["stakes"] == 1
    bo = room.act(BO, "sit_in").ledger()["Bo"]
    assert (bo["games"], bo["stakes"], bo["rebuys"], room.seat(BO)["chips"]) == (2, 2, 0, 100)


def test_the_end_of_a_game_stays_in_the_view_during_the_next():
    room = Sitting(chips=1).start().finish()
    end = room.view()
    view = room.act(ANA, "rematch").restart().view(BO)
    assert view["standings"] is None
    assert view["last_game"] == {"number": 1, "hand": end["hand"], "standings": end["standings"]}


def test_a_table_that_cannot_deal_says_why():
    room = open_ended(2).play_hand().act(BO, "sit_out")
    assert (room.step, room.view()["waits_for"]["reason"]) == (None, "players")


def test_a_guest_who_asks_to_play_again_waits_for_the_other_to_wake():
    room = Sitting(chips=1).act(ANA, "leave").start().finish().sleep(CAI)
    assert room.act(BO, "rematch").view()["finished"]
    assert room.wake(CAI).act(CAI, "rematch").view()["phase"] == "playing"

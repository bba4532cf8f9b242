import pytest

import viuda
from tests.table import moves, told, widow
from viuda.games.widow.words import explain

HANDS = "As Ah 9d 5c 2s", "Ks Kh 9c 5d 2h", "Qs Jh 9h 5s 2d"
WIDOW = "3c 4d 6h 8s Tc"


def dealt(game="viuda-negra", **options):
    return widow(game, *HANDS, widow=WIDOW, **options)


def test_in_viuda_negra_the_player_on_the_dealers_left_cuts():
    state = viuda.deal("viuda-negra", 4, seed=1)
    assert (state.setup.dealer, state.to_act, told(state)[0]) == (3, 0, "C cuts.")


def test_nobody_cuts_in_la_viuda():
    assert told(viuda.deal("la-viuda", 4, seed=1)) == []


def test_in_la_viuda_the_widow_gets_the_first_card_of_each_round():
    state = viuda.deal("la-viuda", 3, seed=1)
    assert (state.widow, state.cards[0]) == (state.stock[0::4], state.stock[1::4])


def test_all_show_starting_with_the_knocker():
    end = moves(dealt(), "take", "knock", "knock", "knock")
    assert list(end.result.hands) == [1, 2, 0]


def test_a_later_knock_only_means_i_stand():
    assert told(moves(dealt(), "knock", "knock"))[-2:] == [
        "A knocks. Everyone else has one last move.",
        "B stands.",
    ]


def test_when_all_pass_the_best_hand_is_named_winner_and_the_lowest_pays():
    result = moves(dealt("la-viuda"), "pass", "pass", "pass").result
    assert (result.reason, list(result.hands)) == ("all_passed", [0, 1, 2])
    assert (result.winners, result.losers) == ((0,), (2,))


def test_by_house_rule_all_but_the_best_pay_when_all_pass():
    end = moves(dealt("la-viuda", all_but_best_pay=True), "pass", "pass", "pass")
    assert (end.stacks, end.centre) == ((3, 2, 2), 2)


def test_the_verdict_then_names_the_best_hand_once():
    end = moves(dealt("la-viuda", all_but_best_pay=True), "pass", "pass", "pass")
    assert [line.say("en") for line in explain(end.result, "ABC")] == [
        "All passed.",
        "A has the best hand: a pair of aces beats a pair of kings.",
        "All the others pay.",
    ]


def test_that_house_rule_leaves_a_deal_with_a_knock_alone():
    end = moves(dealt("la-viuda", all_but_best_pay=True), "take", "knock", "knock", "knock")
    assert end.stacks == (2, 3, 3)


def test_by_house_rule_a_full_lap_of_passes_on_an_open_widow_ends_the_deal():
    state = moves(dealt("la-viuda", open_passing=True), "pass", "take", "pass", "pass")
    assert state.to_act == 1
    assert state.play("pass").result.reason == "showdown"


def test_a_swap_breaks_a_run_of_passes():
    state = moves(dealt("la-viuda", open_passing=True), "take", "pass", "pass", "swap 3c As")
    assert moves(state, "pass", "pass").to_act == 0


def test_la_viuda_has_wilds_only_by_house_rule():
    assert dealt("la-viuda", centre=2).view().wild is None
    assert dealt("la-viuda", centre=2, wilds=True).view().wild == "2"


def test_without_wilds_the_centre_just_counts_up():
    assert moves(dealt("la-viuda", centre=13), "pass", "pass", "pass").centre == 14


def test_the_chip_just_paid_does_not_change_this_deals_wild():
    end = moves(dealt(centre=4), "knock", "knock", "knock")
    assert (end.centre, end.view().wild, end.result.wild) == (5, "4", "4")


def test_after_twenty_laps_the_next_player_must_knock_and_the_others_move_as_usual():
    state = moves(dealt(), *["take"] * 59)
    assert "take" in state.legal_moves
    assert state.play("take").legal_moves == ("knock",)
    assert len(moves(state, "take", "knock").legal_moves) == 27


@pytest.mark.parametrize(
    ("state", "move"),
    [
        (dealt(), "knock"),
        (dealt("la-viuda"), "pass"),
        (dealt("la-viuda").play("take"), "knock"),
        (dealt("la-viuda", open_passing=True).play("take"), "pass"),
        (moves(dealt(stacks=[1, 1, 1]), "knock", "knock", "knock"), "leave"),
    ],
)
def test_when_time_runs_out_a_player_passes_else_knocks_and_declines_a_rebuy(state, move):
    assert state.idle_move == move


def test_the_widow_games_have_no_showing_by_choice():
    with pytest.raises(viuda.IllegalError, match="shown together"):
        dealt().show(0)

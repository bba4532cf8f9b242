import pytest

import viuda
from tests.table import moves, stud, told

# Seat 1 has the best cards showing in every round, and seat 0 the best hand.
HANDS = "As 9h 8d 7c Ah", "7s Kh Qd Jc 8h", "7d Qh Jd 9c 8s"
TO_THE_LAST_ROUND = ["cc"] * 9


def shown(state):
    order = list(state.result.hands)
    assert order == [event.seat for event in state.events if event.kind == "show"]
    return order


@pytest.mark.parametrize(("players", "deck", "lowest"), [(2, 32, "7"), (4, 32, "7"), (5, 36, "6")])
def test_five_players_add_the_sixes(players, deck, lowest):
    cards = {card for n in range(60) for card in viuda.deal("stud", players, seed=n).stock}
    assert (len(cards), repr(min(cards))[0]) == (deck, lowest)


def test_the_first_card_and_the_last_are_dealt_face_down():
    state = moves(stud(*HANDS), *TO_THE_LAST_ROUND)
    assert viuda.show_cards(state.view(1).cards[0]) == "?? 9♥ 8♦ 7♣ ??"


def test_the_last_to_bet_or_raise_shows_first():
    state = moves(stud(*HANDS), *TO_THE_LAST_ROUND, "cbr 4", "cbr 8", "cc", "cc")
    assert shown(state) == [2, 0, 1]


def test_if_all_check_the_last_round_its_opener_shows_first_whoever_bet_before():
    state = moves(stud(*HANDS), *["cc"] * 6, "cc", "cbr 4", "cc", "cc", "cc", "cc", "cc")
    assert shown(state) == [1, 2, 0]


def test_after_an_all_in_the_last_round_with_turns_sets_the_order():
    state = moves(stud(*HANDS, limit="no-limit"), "cc", "cbr 200", "cc", "cc")
    assert shown(state) == [0, 1, 2]


def test_when_the_best_cards_showing_are_all_in_the_next_player_opens_and_shows_first():
    state = moves(stud(*HANDS, stacks=[50, 2, 50]), *["cc"] * 8)
    assert shown(state) == [2, 0, 1]


def test_an_uncontested_winner_may_show_once():
    end = moves(stud(*HANDS), "f", "f")
    assert [end.may_show(seat) for seat in range(3)] == [False, True, False]
    assert told(end.show(1))[-1] == "B shows 7♠ K♥."
    assert not end.show(1).may_show(1)
    assert end.show(1).show(1) == end.show(1)


def test_nobody_shows_folded_cards_or_shows_while_there_is_betting():
    with pytest.raises(viuda.IllegalError, match="never shown"):
        moves(stud(*HANDS), "f", "f").show(0)
    with pytest.raises(viuda.IllegalError, match="no betting is left"):
        stud(*HANDS).show(0)


@pytest.mark.parametrize(("ace_low", "winner"), [(True, 0), (False, 1)])
def test_by_house_rule_the_ace_is_only_high(ace_low, winner):
    state = stud("As 7h 8d 9c Ts", "Ks Kh Qd 8c 7d", ace_low=ace_low)
    assert moves(state, *["cc"] * 8).result.winners == (winner,)


def test_when_time_runs_out_a_player_checks_else_folds():
    assert stud(*HANDS).idle_move == "f"
    assert moves(stud(*HANDS), "cc", "cc").idle_move == "cc"


def test_the_sheets_pot_limit_example():
    state = stud(*HANDS, limit="pot-limit", blinds=[100, 200])
    assert state.view().max_to == 700
    assert (
        moves(stud(*HANDS, "Ac Ad Kc Kd Ks", limit="pot-limit", blinds=[100, 200]), "cbr 500")
        .view()
        .max_to
        == 1800
    )


def test_a_share_of_the_pot_becomes_the_nearest_legal_raise():
    view = stud(*HANDS, limit="no-limit", stack=20).view(2)
    assert [view.raise_to(share) for share in (0, 1, 2, 99)] == [4, 7, 12, 20]


def test_sizing_a_raise_that_is_not_allowed_says_so():
    with pytest.raises(viuda.IllegalError, match="No bet or raise"):
        stud(*HANDS, stacks=[50, 50, 2]).view(2).raise_to(1)


def test_each_pot_gets_its_own_sentence():
    end = moves(stud(*HANDS, limit="no-limit", stacks=[10, 50, 50]), "cbr 50", "cc", "cc")
    assert [(pot.chips, pot.winners) for pot in end.result.pots] == [(30, (0,)), (80, (1,))]
    assert str(end).splitlines()[-2:] == [
        "Seat 0 wins the main pot: a pair of aces beats king high.",
        "Seat 1 wins the side pot: king high beats queen high.",
    ]


def test_a_side_pot_is_shared_by_those_who_tie_for_it():
    hands = "As Ah 9d 8c 7c", "Ks Qh 9h 8d 7d", "Kh Qd 9s 8h 7s"
    end = moves(stud(*hands, limit="no-limit", stacks=[10, 50, 50]), "cbr 50", "cc", "cc")
    assert str(end).splitlines()[-1] == "Seat 1 and Seat 2 share the side pot: the hands tie."

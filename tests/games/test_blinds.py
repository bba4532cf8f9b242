from dataclasses import replace
from itertools import product

import pytest

import viuda
from tests.games.stud.test_match import after_a_hand, folded_round, posts
from viuda.games import blinds


def test_the_big_blind_passes_a_player_who_sits_out():
    match, passed = blinds.next_hand(after_a_hand(4, open_ended=True), {2}, set())
    assert (posts(match), passed) == ((0, 1, 3), {2, 3})


def test_sitting_out_far_from_the_big_blind_costs_nothing():
    _match, passed = blinds.next_hand(after_a_hand(4, open_ended=True), {3}, set())
    assert 3 not in passed


@pytest.mark.parametrize(
    ("players", "seat"), [(n, seat) for n, seat in product((3, 4, 5), range(5)) if seat < n]
)
def test_a_player_who_owes_comes_back_in_the_big_blind_within_a_round(players, seat):
    match = folded_round(after_a_hand(players, open_ended=True).next_hand(away=[seat]))
    for _hand in range(players):
        match, passed = blinds.next_hand(match, set(), {seat})
        if seat in match.state.setup.order:
            break
        assert seat not in passed
        match = folded_round(match)
    assert posts(match)[2] == seat


def test_nobody_waits_if_no_hand_could_be_dealt_without_them():
    match, _passed = blinds.next_hand(after_a_hand(3, open_ended=True), set(), {0, 1})
    assert sorted(match.state.setup.order) == [0, 1, 2]


def test_a_newcomer_takes_the_free_seat_that_the_big_blind_reaches_first():
    match = viuda.start_match("stud", players=3, seed=1).seated([0, 2, 3], 5)
    match = match.dealing(replace(match.state.setup, dealer=0)).play("f").play("f")
    assert blinds.due(match) == [0, 2, 3]
    assert blinds.reached_first(match, [1, 4]) == 4
    match = match.next_hand().play("f").play("f")
    assert blinds.due(match) == [2, 3, 0]
    assert blinds.reached_first(match, [4, 1]) == 1

"""The expert neither folds at an absurd price nor pays to see a hand that has it beaten."""

import pytest

import viuda
from tests.table import moves, stud
from viuda.kernels.stud.from_view import take_seat
from viuda.kernels.stud.rules import CALL, FOLD


def chances(state):
    expert, hand, _stream = take_seat(state.view(state.to_act, recall=True), 0)
    return expert.chances(hand)


def folding(played, players=3, **options):
    deals = (viuda.deal("stud", players, limit="no-limit", seed=n, **options) for n in range(100))
    return sum(chances(moves(state, *played))[FOLD] for state in deals) / 100


def test_the_expert_never_keeps_its_last_chip_out_of_a_pot_of_181():
    assert folding(["cbr 60", "cc", "cbr 61"], stack=61) == 0


@pytest.mark.parametrize(("players", "each", "most"), [(3, 60, 0.03), (3, 20, 0.1), (2, 60, 0.01)])
def test_the_least_bet_seldom_takes_a_large_pot(players, each, most):
    assert folding([f"cbr {each}", *["cc"] * (players - 1), "cbr 2"], players) < most


@pytest.mark.parametrize("checks", [3, 5])
def test_the_solver_does_not_fold_fair_odds_to_the_least_bet(checks):
    state = stud("8c Qc Td Kh 8h", "9c Jh 7c Ac 8d", limit="no-limit")
    state = moves(state, "cbr 60", *["cc"] * checks, "cbr 2")
    assert chances(state)[FOLD] == 0


def test_the_expert_folds_more_as_the_bet_grows():
    shares = [folding(["cbr 60", "cc", "cc", f"cbr {bet}"]) for bet in (2, 10, 20, 90)]
    assert shares == sorted(shares)
    assert shares[-1] > 0.5


def test_the_expert_pays_two_chips_more_after_a_war_of_least_raises():
    state = stud("Ac 8c 9s Js Kd", "Ad Jc 9d Qs Ks", "7d Th 8s Qd Kh", limit="no-limit", stack=1000)
    state = moves(state, "cc")
    while state.view(None).pot < 2600 or state.to_act != 2:
        state = state.play("cc" if state.to_act == 2 else f"cbr {state.price.min_to}")
    assert chances(state)[FOLD] == 0


def test_the_expert_does_not_call_the_least_bet_with_a_lower_pair_than_the_bettor_shows():
    state = stud("9c Jh Jc Ac 8d", "9d Qc Td Kh 8h", "8s Kc Qd 7s 7c", limit="no-limit")
    state = moves(state, "cbr 60", *["cc"] * 8, "cbr 2", "cc")
    assert state.to_act == 2
    assert chances(state)[CALL] == 0


def test_the_expert_does_not_fold_a_hand_that_cannot_lose():
    state = stud("9c Jh Qc Ac 8d", "9d Qh Td Kh 8h", "7d 7h Qd 7s 7c", limit="no-limit", stack=9000)
    state = moves(state, *["cc"] * 10, "cbr 4000", "cbr 8998")
    assert state.to_act == 2
    assert chances(state)[FOLD] == 0

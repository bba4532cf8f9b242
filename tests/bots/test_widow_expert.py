import subprocess
import sys
from random import Random

import numpy as np
import pytest

import viuda
from tests.bots.widow_positions import on_turn, position
from tests.random_play import random_deal, random_move
from viuda.analysis import simulate
from viuda.analysis.coach.widow.risks import MoveRisks
from viuda.bots import make_bot
from viuda.bots.widow_rebuy import pace, rebuy_pots
from viuda.errors import IllegalError
from viuda.games.widow.rules import VIUDA_NEGRA
from viuda.kernels.widow.layout import LEVELS
from viuda.kernels.widow.network import FILE
from viuda.kernels.widow.position import traced_hands


def risks(state, bots=()):
    return MoveRisks(on_turn(state).with_bots(bots)).risks


def test_with_every_card_traced_the_risks_are_all_but_certain():
    hands = ["Ks Qd 9h 4c 2s", "8c 8d Jh 5s 3d"]
    # The first player ends with the second's eights, and the second with the first's king high.
    state = position(hands, "Ah Td 7c 6s Kh", ["take", "take", "take", "swap 2s Kh", "knock"])
    pays = {move: int(1 in state.play(move).losers) for move in state.legal_moves}
    assert risks(state) == pytest.approx(pays, abs=0.05)
    assert set(pays.values()) == {0, 1}


def test_a_quick_knock_is_read_as_a_good_hand():
    state = position(["As Ad 9h 4c 2s", "8c 8d Jh 5s 3d"], "Ah Td 7c 6s Kh", ["knock"])
    assert risks(state)["knock"] > 0.5, "a hand at random beats these eights under 30% of the time"


def test_a_card_picked_from_the_widow_is_read_as_making_a_pair():
    def risk_of_standing(picked):
        hands = ["Ks Qd 9h 4c 3s", "Qc 7d 6h 5s 3d"]
        state = position(hands, "Th Ts 8c 7c 2h", ["take", f"swap 5s {picked}"])
        return risks(state, [None, "steady"])["knock"]

    # With a king on offer, a queen is picked for a pair, and that beats these tens.
    assert risk_of_standing("Qd") > 0.9 > risk_of_standing("3s")


def test_cards_that_the_seat_cannot_see_change_nothing():
    ours, laid_down = "8c 8d Jh 5s 3d", "Ks Qd 9h 4c 2s"
    first, second = (
        position([laid_down, ours, third], widow, ["take"])
        for third, widow in (
            ("Ac Ad Ah As Kd", "7c 7d 7h 7s 6c"),
            ("2c 3c 4d 5d 7h", "2d 3h 4h 6s 9c"),
        )
    )
    assert risks(first) == risks(second)


@pytest.mark.parametrize("game", ["viuda-negra", "la-viuda"])
def test_among_known_bots_the_expert_makes_the_move_that_the_coach_puts_first(game):
    generator, expert = Random(1), make_bot("expert", game, 1)
    for _ in range(12):
        state = random_deal(game, generator)
        bots = generator.choices(list(LEVELS), k=len(state.stacks))
        while not state.shown:
            view = on_turn(state).with_bots(bots)
            for seat, hand in traced_hands(view).items():
                assert set(hand) <= set(state.cards[seat])
            weighed = risks(state, bots)
            assert sorted(weighed) == sorted(state.legal_moves)
            assert [0, *weighed.values(), 1] == sorted([0, *weighed.values(), 1])
            assert expert(view) == next(iter(weighed))
            state = state.play(random_move(state, generator))


def test_off_turn_there_are_no_risks():
    with pytest.raises(IllegalError, match="no cards to play"):
        MoveRisks(viuda.deal("viuda-negra", seed=1).view(2))


WITHOUT_NUMBA = """
import sys, threading, viuda
from random import Random
from viuda.analysis.drills import find_position
from viuda.analysis.likely_deal import likely_deal

viuda.play_out(viuda.start_match("viuda-negra", 2, chips=1, seed=1), ["easy", "steady"], seed=1)
assert "numpy" not in sys.modules
viuda.play_out(viuda.start_match("viuda-negra", 2, chips=1, seed=1), "expert", seed=1)
state = viuda.deal("la-viuda", 2, stacks=[1, 1], seed=1).play("pass")
viuda.advise(state.view(1)), likely_deal(state.view(1), 1)
state = state.play("pass")
viuda.advise(state.view(state.to_act)), viuda.review(viuda.Record.of(state), 0)
find_position("viuda-negra", "last", Random(1))
assert "numba" not in sys.modules and threading.active_count() == 1
"""


def test_the_bots_and_the_coach_need_no_numba_and_the_plain_bots_no_numpy():
    subprocess.run([sys.executable, "-c", WITHOUT_NUMBA], check=True)


def test_the_weights_are_small_enough_for_a_phone():
    assert FILE.stat().st_size < 2_000_000


def test_the_expert_pays_well_under_its_share_against_steady_bots():
    expert = simulate("viuda-negra", ["expert", *["steady"] * 3], 4000, seed=1, threads=1).bots[0]
    assert expert.score + expert.ci < 0.165


@pytest.mark.parametrize(("chips", "answer"), [(1, "rebuy"), (9, "leave")])
def test_the_expert_rebuys_only_when_it_pays(chips, answer):
    hands = ["Ks Qd 9h 4c 2s", "8c 8d Jh 5s 3d"]
    state = position(hands, "Ah Td 7c 6s Kh", ["pass", "pass"], "la-viuda", stacks=[1, chips])
    assert make_bot("expert", "la-viuda", 1)(on_turn(state)) == answer


def test_one_chip_against_two_wins_the_pot_one_time_in_four():
    pots = rebuy_pots([(2, 1)], [1], 2, 1, Random(1), 20_000)
    assert pots.mean() == pytest.approx(3 / 4, abs=0.03)


def test_a_rival_who_pays_three_times_as_often_and_rebuys_is_beaten_nine_times_in_sixteen():
    pots = rebuy_pots([(1, 3)], [1, 1], 2, 1, Random(1), 20_000)
    assert np.bincount(pots) / 20_000 == pytest.approx([7 / 16, 0, 0, 0, 9 / 16], abs=0.015)


def test_weaker_bots_are_expected_to_pay_faster():
    at_random, steady, expert = (
        pace(VIUDA_NEGRA, LEVELS[at]) for at in ("random", "steady", "expert")
    )
    assert at_random > steady > expert == 1


@pytest.mark.parametrize(
    ("others", "price", "answer", "words"),
    [
        (10, 0, "rebuy", "Take a spare life: costs nothing more."),
        (1, 1, "rebuy", "Rebuy: on average it wins back 15"),
        (1, 5, "leave", "Rebuy for 5 stakes: on average it wins back 7"),
    ],
)
def test_the_price_of_a_rebuy_is_weighed(others, price, answer, words):
    hands, rules = ["Ks Qd 9h 4c 2s", "8c 8d Jh 5s 3d"], {"rebuy_stakes": price}
    state = position(hands, "Ah Td 7c 6s Kh", ["pass"] * 2, "la-viuda", stacks=[1, others], **rules)
    view = on_turn(state).with_bots([None, "expert"])
    advice = viuda.advise(view, seed=1)
    assert make_bot("expert", "la-viuda", 1)(view) == advice[0].move == answer
    assert any(each.text.startswith(words[:-1]) for each in advice)


def test_the_expert_picks_up_a_joker():
    hands = ["X1 Qd 9h 4c 2s", "8c 8d Jh 5s 3d", "Kc Td 7h 5c 3c"]
    state = position(hands, "Ah Tc 7c 6s Kh", ["take"], jokers=1)
    assert make_bot("expert", "viuda-negra", 1)(on_turn(state)).endswith(" X1")


def test_the_expert_knows_that_an_unseen_joker_may_be_in_any_hand():
    hands = ["Ks Kd 9h 4c 2s", "8c 8d Jh 5s 3d"]
    plain, wild = (
        risks(position(hands, "Ah Td 7c 6s Kh", [], jokers=jokers))["knock"] for jokers in (0, 2)
    )
    assert wild - plain > 0.03

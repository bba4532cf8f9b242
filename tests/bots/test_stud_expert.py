import subprocess
import sys
from random import Random

import pytest

import viuda
from tests.random_play import random_deal
from tests.table import moves, stud
from viuda.analysis import simulate
from viuda.kernels.stud.from_view import take_seat
from viuda.kernels.stud.reading import Reading
from viuda.kernels.stud.rules import FOLD, STACKS, TO_ACT
from viuda.kernels.stud.strategy import FILE

CHECKED_TO_THE_LAST_CARD = ["cc"] * 6


def choices(state, seeds=10):
    view = state.view(state.to_act)
    return [viuda.make_bot("expert", "stud", seed)(view) for seed in range(seeds)]


def chances(state):
    expert, hand, _stream = take_seat(state.view(state.to_act), 0)
    return expert.chances(hand)


@pytest.mark.parametrize("limit", ["limit", "pot-limit", "no-limit"])
@pytest.mark.parametrize("other", ["caller", "raiser"])
def test_the_expert_beats_a_bot_that_never_folds(other, limit):
    expert = simulate("stud", ["expert", other], 240, limit=limit, seed=1, threads=1).bots[0]
    assert expert.score > expert.ci


def test_the_expert_moves_legally_with_short_stacks_and_with_folded_cards_collected():
    generator, expert = Random(1), viuda.make_bot("expert", "stud", 1)
    for _hand in range(60):
        state = random_deal("stud", generator)
        while not state.finished:
            at_random = generator.choice(state.legal_moves)
            state = state.play(generator.choice([expert(state.view(state.to_act)), at_random]))
        assert sum(state.stacks) == sum(state.setup.stacks)


def test_the_expert_plays_at_a_table_with_empty_seats_and_the_button_anywhere():
    def play(setup):
        state, expert = setup.deal(Random(3)), viuda.make_bot("expert", "stud", 1)
        while not state.finished:
            state = state.play(expert(state.view(state.to_act)))
        return [state.stacks[seat] for seat in setup.order]

    setup = viuda.deal("stud", 3, limit="no-limit", stacks=[30, 50, 70]).setup
    assert play(setup.seated((3, 0, 2), 5)) == play(setup)


def test_the_expert_folds_to_cards_that_beat_it_on_the_table():
    state = moves(stud("7c As Ah Ad 8d", "9c 9d Th Jh Kc"), *CHECKED_TO_THE_LAST_CARD, "cbr 4")
    assert set(choices(state)) == {"f"}


def test_the_expert_raises_with_a_hidden_full_house_and_by_more_when_the_limit_allows():
    hands = ("Kd Ks Qh 9d Kc", "8c 8d Jh Jd 8h")
    state = moves(stud(*hands, limit="no-limit"), "cbr 6", "cc", *["cc"] * 5, "cbr 4")
    assert state.to_act == 1
    assert all(move.amount > state.price.min_to for move in choices(state))


def test_the_expert_calls_a_small_bet_with_a_hand_that_it_folds_to_a_large_one():
    state = stud("7c Ah Kd 9s 7d", "Qc Qd 8h Js Tc", limit="no-limit")
    state = moves(state, "cbr 10", "cc", "cc", "cc", "cc", "cc")
    assert "f" not in choices(state.play("cbr 2"))
    assert set(choices(state.play("cbr 100"))) == {"f"}


def test_the_expert_sometimes_bluffs_with_no_pair():
    generator, expert, hopeless = Random(1), viuda.make_bot("expert", "stud", 1), []
    while len(hopeless) < 80:
        state = viuda.deal("stud", 2, limit="pot-limit", seed=generator)
        state = moves(state, *CHECKED_TO_THE_LAST_CARD)
        view = state.view(state.to_act)
        if view.ranker.explain(view.hand).category == "high_card":
            hopeless.append(expert(view).verb)
    assert {"cbr", "cc"} == set(hopeless)


def test_the_expert_does_not_see_the_other_down_cards():
    def play(down, last):
        state = stud(f"{down} Ah Kd 9s {last}", "Qc Qd 8h Js Tc", limit="no-limit")
        return choices(moves(state, *CHECKED_TO_THE_LAST_CARD, "cbr 4"))

    assert play("As", "Ad") == play("7c", "8d")


def test_the_expert_never_opens_all_in_with_deep_stacks_but_does_with_short_ones():
    def largest_opening(stack):
        deals = [viuda.deal("stud", 2, limit="no-limit", stack=stack, seed=n) for n in range(200)]
        return max(choices(state, 1)[0].amount or 0 for state in deals)

    assert largest_opening(200) == 6
    assert largest_opening(8) == 8


def test_the_expert_plays_the_same_whatever_a_chip_is_worth():
    def facing_a_bet(chip):
        rules = {"limit": "no-limit", "blinds": [2 * chip, 4 * chip], "stack": 300 * chip}
        state = stud("7c Ah Kd 9s 7d", "Qc Qd 8h Js Tc", **rules)
        return list(chances(moves(state, *CHECKED_TO_THE_LAST_CARD, f"cbr {8 * chip}")).values())

    assert facing_a_bet(1) == pytest.approx(facing_a_bet(1000), abs=0.02)


def test_the_expert_knows_a_flush_from_the_same_ranks_in_mixed_suits():
    def facing_a_bet(last):
        state = stud("Ac Ks Kd 9s 9d", f"7h Qh 8h Jh {last}", limit="pot-limit")
        return set(choices(moves(state, *CHECKED_TO_THE_LAST_CARD, "cbr 4")))

    assert "f" not in facing_a_bet("Kh")
    assert facing_a_bet("Kc") == {"f"}


def test_with_three_in_the_expert_folds_less_with_four_to_a_flush():
    def folding(down):
        state = stud("7c Ks 9d Js 7d", "8c Qs Td Ac 8s", f"{down} 9h Qh Jh 8d")
        return chances(moves(state, *["cc"] * 6, "cbr 4")).get(FOLD, 0)

    assert folding("7h") < folding("7s") - 0.2


def test_the_expert_plays_for_a_side_pot_though_the_player_who_is_all_in_shows_a_better_hand():
    hands = ("7c Qs 9d 8s 7d", "Kc Ks Td Jc 8c", "9c Ah Ad As 8d")
    state = moves(stud(*hands, limit="no-limit", stacks=[200, 200, 2]), "cc", "cbr 8", "cc")
    state = moves(state, "cc", "cbr 10", "cc", "cc", "cc", "cbr 12")
    assert state.to_act == 1
    assert chances(state).get(FOLD, 0) < 0.05


def test_easy_and_steady_need_no_numpy():
    script = """
import sys, viuda
for level in ("easy", "steady"):
    state = viuda.deal("stud", 3, seed=1)
    while not state.finished:
        state = state.play(viuda.make_bot(level, "stud", 1)(state.view(state.to_act)))
assert not {"numba", "numpy"} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", script], check=True)


def test_every_position_has_chances_that_add_up_and_a_value_for_any_legal_raise():
    generator, raises = Random(4), 0
    for _hand in range(40):
        state = random_deal("stud", generator)
        while not state.finished:
            view = state.view(state.to_act)
            expert, hand, stream = take_seat(view, 0)
            assert sum(expert.chances(hand).values()) == pytest.approx(1)
            if view.min_to:
                ended = Reading(expert, hand, (), stream).endings(
                    [generator.randint(view.min_to, view.max_to)], 8
                )
                gains = ended[..., STACKS + hand[TO_ACT]] - view.stacks[view.you]
                others = sum(state.setup.stacks) - view.stacks[view.you]
                assert -view.stacks[view.you] <= gains.min() <= gains.max() <= others
                raises += 1
            state = state.play(generator.choice(state.legal_moves))
    assert raises > 50


def test_the_strategy_is_small_enough_to_ship():
    assert FILE.stat().st_size < 5_000_000

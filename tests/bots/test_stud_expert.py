from random import Random

import pytest

import viuda
from tests.random_play import random_deal
from tests.table import moves, stud
from viuda.analysis import simulate

CHECKED_TO_THE_LAST_CARD = ["cc"] * 6


def choices(state, seeds=10):
    view = state.view(state.to_act)
    return [viuda.make_bot("expert", "stud", seed)(view) for seed in range(seeds)]


@pytest.mark.parametrize("limit", ["limit", "pot-limit", "no-limit"])
@pytest.mark.parametrize("other", ["caller", "raiser", "random", "steady"])
def test_the_expert_beats_each_simple_bot(other, limit):
    expert = simulate("stud", ["expert", other], 400, limit=limit, seed=1, threads=1).bots[0]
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


def test_the_expert_bets_a_hidden_full_house_and_bets_more_when_the_limit_allows():
    hands = ("Kd Ks Qh 9d Kc", "8c 8d Jh Jd 8h")
    state = moves(stud(*hands, limit="no-limit"), "cbr 6", "cc", *["cc"] * 4)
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

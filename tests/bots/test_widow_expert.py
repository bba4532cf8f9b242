from random import Random
from statistics import fmean, stdev

import numpy as np
import pytest

import viuda
from tests.bots.widow_positions import on_turn, position
from tests.random_play import random_deal, random_move
from viuda.analysis import simulate
from viuda.analysis.coach.weighing import weigh
from viuda.analysis.move_risks import move_risks
from viuda.bots import make_bot
from viuda.bots.widow_rebuy import rebuy_return
from viuda.cards import CARDS
from viuda.errors import IllegalError
from viuda.kernels import widow
from viuda.kernels.widow_knowledge import knowledge_of, traced_hands
from viuda.kernels.widow_risks import endings


def test_with_every_card_traced_the_risks_are_certain():
    hands = ["Ks Qd 9h 4c 2s", "8c 8d Jh 5s 3d"]
    # The first player ends with the second's eights, and the second with the first's king high.
    state = position(hands, "Ah Td 7c 6s Kh", ["take", "take", "take", "swap 2s Kh", "knock"])
    risks = move_risks(on_turn(state), samples=64)
    for move in state.legal_moves:
        assert risks.risk(move).value == (1 in state.play(move).losers)
    assert {risks.risk(move).value for move in risks.moves} == {0, 1}


def test_a_quick_knock_is_read_as_a_good_hand():
    state = position(["As Ad 9h 4c 2s", "8c 8d Jh 5s 3d"], "Ah Td 7c 6s Kh", ["knock"])
    view, generator = on_turn(state), Random(1)
    unseen = [card for card in CARDS if card not in view.hand]
    ours, weights, losses = view.ranker.strength(view.hand), 0, 0
    for _ in range(40_000):
        hand = view.ranker.explain(generator.sample(unseen, 5))
        paired = hand.category != "high_card"
        good = paired and (hand.category != "pair" or hand.ranks[0] == 12)
        sharp = 0.99 if good else 0.02 if not paired else 0.88 if hand.ranks[0] >= 7 else 0.1
        # How likely steady, keen, easy, sharp and random are to knock, times how likely each is.
        keen = 0.03 + 0.45 * paired + 0.45 * good
        weight = 0.35 * good + 0.1 * keen + 0.15 * paired + 0.38 * sharp + 0.01
        weights, losses = weights + weight, losses + weight * (hand.strength > ours)
    risk = move_risks(view, samples=20_000).risk("knock")
    assert risk.value == pytest.approx(losses / weights, abs=0.02)
    assert risk.value > 0.55, "a hand dealt at random beats these eights less than 30% of the time"


def test_a_card_picked_from_the_widow_is_read_as_making_a_pair():
    def risk_of_standing(picked):
        hands = ["Ks Qd 9h 4c 3s", "Qc 7d 6h 5s 3d"]
        state = position(hands, "Th Ts 8c 7c 2h", ["take", f"swap 5s {picked}"])
        return move_risks(on_turn(state)).risk("knock").value

    # With a king on offer, a queen is picked for a pair, and that beats these tens.
    assert risk_of_standing("Qd") > 0.85 > 0.75 > risk_of_standing("3s")


def test_cards_that_the_seat_cannot_see_change_nothing():
    ours, laid_down = "8c 8d Jh 5s 3d", "Ks Qd 9h 4c 2s"
    views = [
        on_turn(position([laid_down, ours, third], widow, ["take"]))
        for third, widow in (
            ("Ac Ad Ah As Kd", "7c 7d 7h 7s 6c"),
            ("2c 3c 4d 5d 7h", "2d 3h 4h 6s 9c"),
        )
    ]
    assert move_risks(views[0], 4, 256) == move_risks(views[1], 4, 256)
    assert len({make_bot("expert", "viuda-negra", 4)(view) for view in views}) == 1


def test_the_stated_error_is_how_far_the_figure_moves_from_seed_to_seed():
    hands = ["Ks Qd 9h 4c 3s", "Kc 7d 6h 5s 3d", "Th Ts 8c 7c 2h"]
    view = on_turn(position(hands, "Ah Ad Jc 6s 2d", ["take", "swap 5s Ks"]))
    for estimates in (
        [move_risks(view, seed, 256).risk("knock") for seed in range(30)],
        [weigh(view, None, seed, 256).lead("swap 2h Qd", over="knock") for seed in range(30)],
    ):
        values, errors = zip(*estimates, strict=True)
        assert 0.65 < stdev(values) / fmean(errors) < 1.4


@pytest.mark.parametrize("game", ["viuda-negra", "la-viuda"])
def test_in_any_position_every_legal_move_has_a_risk_and_the_expert_plays_one(game):
    generator, expert = Random(1), make_bot("expert", game, 1)
    for _ in range(12):
        state = random_deal(game, generator)
        while not state.shown:
            view = on_turn(state)
            for seat, hand in traced_hands(view).items():
                assert set(hand) - {None} <= set(state.cards[seat])
            if generator.random() < 0.4:
                risks = move_risks(view, samples=32)
                assert sorted(risks.moves) == sorted(state.legal_moves)
                chances = [risks.risk(move).value for move in risks.moves]
                assert chances == sorted(chances)
                assert expert(view) in state.legal_moves
            state = state.play(random_move(state, generator))


def test_off_turn_there_are_no_risks():
    with pytest.raises(IllegalError, match="no cards to play"):
        move_risks(viuda.deal("viuda-negra", seed=1).view(2))


def test_the_expert_pays_well_under_its_share_against_steady_bots():
    expert = simulate("viuda-negra", ["expert", *["steady"] * 3], 300, seed=1, threads=1).bots[0]
    assert expert.score <= 0.16
    assert expert.score + expert.ci < 0.25


@pytest.mark.parametrize(("chips", "answer"), [(1, "rebuy"), (6, "leave")])
def test_the_expert_rebuys_only_when_it_pays(chips, answer):
    hands = ["Ks Qd 9h 4c 2s", "8c 8d Jh 5s 3d"]
    state = position(hands, "Ah Td 7c 6s Kh", ["pass", "pass"], "la-viuda", stacks=[1, chips])
    assert make_bot("expert", "la-viuda", 1)(on_turn(state)) == answer


def test_one_chip_against_two_wins_the_pot_one_time_in_four():
    assert rebuy_return([0, 2], [1], 2, Random(1), 20_000) == pytest.approx(3 / 4, abs=0.03)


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
    advice = viuda.advise(on_turn(state), seed=1)
    assert make_bot("expert", "la-viuda", 1)(on_turn(state)) == advice[0].move == answer
    assert any(each.text.startswith(words[:-1]) for each in advice)


def test_the_expert_picks_up_a_joker():
    hands = ["X1 Qd 9h 4c 2s", "8c 8d Jh 5s 3d", "Kc Td 7h 5c 3c"]
    state = position(hands, "Ah Tc 7c 6s Kh", ["take"], jokers=1)
    assert make_bot("expert", "viuda-negra", 1)(on_turn(state)).endswith(" X1")


def test_the_expert_knows_that_an_unseen_joker_may_be_in_any_hand():
    hands = ["Ks Kd 9h 4c 2s", "8c 8d Jh 5s 3d"]
    plain, wild = (
        move_risks(on_turn(position(hands, "Ah Td 7c 6s Kh", [], jokers=jokers))).risk("knock")
        for jokers in (0, 2)
    )
    assert wild.value - plain.value > 4 * (wild.error + plain.error)


def test_no_card_is_imagined_twice_at_a_table_of_nine():
    state = viuda.deal("la-viuda", 9, seed=1).play("take")
    while state.to_act != 8:
        state = state.play(state.legal_moves[-1])
    view = state.play("knock").view(0)
    worlds = endings(knowledge_of(view), np.array([widow.KNOCK]), 1, 50).deals[:, -1, widow.WIDOW :]
    assert {len(set(world)) for world in worlds} == {50}

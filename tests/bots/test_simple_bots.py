"""The simple bots as the engine plays them. The kernels have tests of their own."""

from random import Random
from statistics import mean, stdev

import numpy as np
import pytest

import viuda
from tests.random_play import random_deal
from tests.table import moves, stud
from viuda.games import GAMES
from viuda.records.actions import write_actions


@pytest.mark.parametrize("game", GAMES)
def test_every_simple_bot_finishes_any_hand_with_legal_moves(game):
    generator = Random(6)
    names = [name for name in viuda.bot_names(game) if name != "expert"]
    for _hand in range(60):
        start = random_deal(game, generator)
        bots = generator.choices(names, k=len(start.stacks))
        assert viuda.play_out(start, bots, seed=generator).finished


@pytest.mark.parametrize(("wild", "usual"), [(None, 10.9), ("A", 9.4), ("2", 8.75)])
def test_four_steady_bots_make_the_yardsticks_number_of_moves(wild, usual):
    generator = Random(7)
    deals = (viuda.deal("viuda-negra", 4, seed=generator, wild=wild) for _deal in range(700))
    counts = [viuda.play_out(start, "steady", seed=0).view().moves_made for start in deals]
    assert abs(mean(counts) - usual) < 3 * stdev(counts) / len(counts) ** 0.5


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(("better", "worse"), [("steady", "easy"), ("easy", "random")])
def test_steady_beats_easy_and_easy_beats_random(game, better, worse):
    def won(seed, seat):
        start, bots = viuda.deal(game, 2, seed=seed), [worse, worse]
        bots[seat] = better
        end = viuda.play_out(start, bots, seed=seed)
        return end.stacks[seat] - end.stacks[1 - seat]

    # Each deal is played from both seats, so that the cards' luck cancels.
    leads = [won(seed, 0) + won(seed, 1) for seed in range(300)]
    assert mean(leads) > 2 * stdev(leads) / len(leads) ** 0.5


@pytest.mark.parametrize(
    ("hand", "bet", "verb"),
    [("As Ah Ad Ac 7s", 10, "cbr"), ("7s 8h 9d Qc Jd", 10, "f"), ("Qs Qh 9d 8c 7s", 2, "cc")],
)
def test_in_stud_steady_raises_a_good_hand_and_calls_only_at_good_odds(hand, bet, verb):
    state = moves(stud(hand, "Td Kh Js 9c 8s", limit="no-limit"), "cbr 10", *["cc"] * 5)
    state = state if state.to_act == 1 else state.play("cc")
    view = state.play(f"cbr {bet}").view(0)
    assert viuda.make_bot("steady", "stud", seed=1)(view).verb == verb


def test_the_caller_never_raises_and_the_raiser_always_does():
    end = viuda.play_out(viuda.deal("stud", 2, seed=1), ["caller", "raiser"])
    played = write_actions(GAMES["stud"], end.events, (0, 1))
    assert sum(action.startswith("p2 cbr") for action in played) == 4
    assert not any(action.startswith(("p1 cbr", "p1 f")) for action in played)


def test_a_numpy_integer_seeds_a_bot_as_the_same_plain_one_does():
    view = viuda.deal("viuda-negra", seed=1).play("take").view(1)
    plain, other = (viuda.make_bot("random", view.game, seed) for seed in (7, np.int64(7)))
    assert [plain(view) for _move in range(9)] == [other(view) for _move in range(9)]

import subprocess
import sys
from random import Random

import pytest

import viuda
from tests.random_play import random_deal, random_states
from tests.table import moves, stud, widow
from viuda.analysis.coach import hint
from viuda.games.widow.rules import MOST_LAPS

HAND, OPEN = "Qs Qh 9d 7c 4c", "Qd 8s 6h 3c 2d"


def hinted(state):
    return [(advice.move, advice.text) for advice in hint(state.view(state.to_act))]


def after_a_take(taken="Ac Ad Kh Js 5s", unmoved="Tc Th 8d 5c 2h"):
    return widow("viuda-negra", OPEN, HAND, unmoved, widow=taken).play("take")


def test_a_hint_gives_the_best_swaps_and_then_the_knock():
    advice = hinted(after_a_take())
    assert [move.split()[-1] for move, _text in advice] == ["Qd", "Qd", "Qd", "knock"]
    assert " for Q♦: lowest " in advice[0][1]
    risks = [int(text.split("%")[0].split()[-1]) for _move, text in advice]
    assert risks == sorted(risks)
    assert risks[0] < risks[-1] - 5


def test_a_stud_hint_gives_the_chips_to_expect_and_the_chance_of_winning():
    state = moves(stud("7c As Ah Ad 8d", "9c 9d Th Jh Kc"), *["cc"] * 6, "cbr 4")
    assert hinted(state)[:2] == [
        ("f", "Fold: costs nothing more."),
        ("cc", "Call 4: wins 0% of the time, and loses 4.0 chips on average."),
    ]


def test_hints_do_not_change_when_hidden_cards_do():
    assert hinted(after_a_take()) == hinted(after_a_take("2c 3d 4h 5s 7d", "As Ah Ad Ac Ks"))

    def against(down, last):
        state = stud(f"{down} Ah Kd 9s {last}", "Qc Qd 8h Js Tc", limit="pot-limit")
        return hinted(moves(state, *["cc"] * 6, "cbr 4"))

    assert against("As", "Ad") == against("7c", "8d")


def test_a_forced_knock_has_its_risk():
    state = moves(after_a_take(), *["take"] * (3 * MOST_LAPS - 1))
    [(move, text)] = hinted(state)
    assert (move, text[:14]) == ("knock", "Knock: lowest ")


@pytest.mark.parametrize(("rival", "best"), [(1, "rebuy"), (10, "leave")])
def test_a_rebuy_is_worth_it_only_against_few_chips(rival, best):
    state = widow("viuda-negra", OPEN, HAND, widow="Ac Ad Kh Js 5s", stacks=[1, rival])
    advice = hinted(moves(state, "knock", "knock"))
    assert advice[0][0] == best
    assert {move for move, _text in advice} == {"rebuy", "leave"}


@pytest.mark.parametrize("game", ["viuda-negra", "la-viuda", "stud"])
def test_every_turn_of_random_play_gets_a_hint_of_legal_moves(game):
    generator = Random(1)
    for _deal in range(5):
        for state in list(random_states(random_deal(game, generator), generator))[:-1][-8:]:
            advice = hinted(state)
            assert 1 <= len(advice) <= 5
            assert len({state.play(move).events for move, _text in advice}) == len(advice)


def test_there_is_no_hint_off_turn():
    with pytest.raises(viuda.IllegalError, match="not this player's turn"):
        hint(after_a_take().view(0))


def test_importing_the_coach_does_not_load_numba():
    script = "import sys, viuda; viuda.advise, viuda.review; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "viuda.analysis.coach" in loaded
    assert not {"numba", "numpy"} & set(loaded)


def test_levels_are_read_in_any_case_and_checked_however_they_are_given():
    view = viuda.deal("viuda-negra", 3, seed=1).view(0)
    told = viuda.advise(view, bots=[None, "easy", "easy"])
    assert viuda.advise(view, bots=[None, "Easy", "EASY"]) == told != viuda.advise(view)
    with pytest.raises(viuda.MalformedError, match="each of the 3 seats"):
        view.with_bots([None, "easy"])
    with pytest.raises(viuda.MalformedError, match="The choices are"):
        viuda.advise(view.with_bots([None, "easy", "hard"]))

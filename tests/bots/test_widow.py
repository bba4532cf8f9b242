import pytest

from tests.bots.widow_positions import on_turn, position
from viuda.bots import make_bot

OTHER, WIDOW = "Ks Qd 9h 4c 2s", "3c 3h 6c 7s Tc"


def steady_plays(state):
    return make_bot("steady", state.setup.game)(on_turn(state))


@pytest.mark.parametrize(
    ("game", "hand", "move"),
    [
        ("viuda-negra", "As Ad 8h 5s 3d", "knock"),
        ("viuda-negra", "Kc Kd Ah 5s 3d", "take"),
        ("la-viuda", "5c 5d 2h 2c 3d", "pass"),
    ],
)
def test_steady_keeps_a_pair_of_aces_or_better_before_a_closed_widow(game, hand, move):
    assert steady_plays(position([hand, OTHER], WIDOW, game=game)) == move


@pytest.mark.parametrize(
    ("hand", "move"), [("2c 2d 8h 5s 3d", "knock"), ("Ac Kd 8h 5s 3d", "take")]
)
def test_after_a_knock_steady_stands_with_any_pair(hand, move):
    assert steady_plays(position([OTHER, hand], WIDOW, ["knock"])) == move


@pytest.mark.parametrize(
    ("hand", "move"), [("Kc 9d 8h 5s 3d", "swap 3d Ks"), ("Ac Ad Ah 5s 5d", "knock")]
)
def test_steady_makes_its_best_hand_from_an_open_widow_or_knocks(hand, move):
    assert steady_plays(position([OTHER, hand], WIDOW, ["take"])) == move

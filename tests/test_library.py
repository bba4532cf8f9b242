"""What a bot writer does in the first hour."""

import pickle
import subprocess
import sys

import numpy as np
import pytest

import viuda
from tests.table import stud, widow
from viuda.games import GAMES

each_game = pytest.mark.parametrize("game", GAMES)


def test_importing_the_library_loads_neither_the_server_nor_numba():
    code = "import sys; from viuda import *; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, check=True).stdout
    heavy = {"numba", "numpy", "uvicorn", "sqlalchemy", "pettingzoo", "viuda.web", "viuda.room"}
    assert not heavy & set(loaded.decode().split())


@each_game
def test_a_pickled_match_plays_on_as_the_original_does(game):
    match = viuda.start_match(game, 3, seed=1, **{"stack" if game == "stud" else "chips": 4})
    things = [match, match.state, match.state.view(0), viuda.Record.of(match.state)]
    copies = pickle.loads(pickle.dumps(things))
    assert copies == things
    end = viuda.play_out(match, "easy", seed=1)
    assert end.finished and end.number > 1
    assert viuda.play_out(copies[0], "easy", seed=1) == end


def test_an_error_survives_the_trip_from_another_process():
    with pytest.raises(viuda.BotError) as fault:
        viuda.play_out(viuda.deal("stud", seed=1), lambda _view: "cbr 1")
    copy = pickle.loads(pickle.dumps(fault.value))
    assert (copy.code, copy.record, str(copy)) == ("bot_move", fault.value.record, str(fault.value))


def test_a_bot_that_raises_is_reported_with_the_hand_and_its_own_error():
    with pytest.raises(viuda.BotError, match="seat 1 raised ZeroDivisionError") as fault:
        viuda.play_out(viuda.deal("la-viuda", 2, seed=1), ["easy", lambda _view: 1 / 0])
    assert isinstance(fault.value.__cause__, ZeroDivisionError)
    assert viuda.parse_records(fault.value.record)[0].replay().to_act == 1


@pytest.mark.parametrize(
    ("start", "bots", "why"),
    [
        (viuda.deal("stud", 3), ["easy", "easy"], "3 seats"),
        (viuda.start_match("stud", open_ended=True), "easy", "no end"),
        (viuda.deal("stud", 2).setup.begin(), "easy", "Cards must be dealt"),
    ],
)
def test_what_bots_cannot_play_out_is_refused(start, bots, why):
    with pytest.raises(viuda.ViudaError, match=why):
        viuda.play_out(start, bots)


def test_a_move_is_read_from_its_text_whatever_its_type():
    state = viuda.deal("stud", seed=1)
    assert state.play(viuda.Move("cbr 4")) == state.play(np.str_("cbr 4")) == state.play("CBR  4")
    assert state.play("cbr 4").view().bets[2] == 4


def test_malformed_and_illegal_are_different_errors():
    state = viuda.deal("stud", seed=1)
    for move, kind in (("cbr", viuda.MalformedError), ("cbr 5", viuda.IllegalError)):
        with pytest.raises(ValueError) as refusal:
            state.play(move)
        assert type(refusal.value) is kind


def test_numpys_integers_count_as_numbers():
    given = viuda.deal("stud", np.int64(2), seed=np.uint8(1), stacks=list(np.array([5, 9])))
    assert given == viuda.deal("stud", 2, seed=1, stacks=[5, 9])


def test_a_state_prints_every_card_and_a_view_only_its_own():
    state = widow(
        "viuda-negra", "2c 4d 6h 8s Tc", "3c 5d 7h 9s Jc", widow="As Ah Kd Qs 3h", centre=2
    )
    assert str(state.play("knock").view(1)).splitlines() == [
        "Viuda negra. 2 chips in the centre, so twos are wild.",
        "Seat 0  3  ?? ?? ?? ?? ??  knocked",
        "Seat 1  3  3♣ 5♦ 7♥ 9♠ J♣  deals, to move",
        "Widow      ?? ?? ?? ?? ??",
    ]
    assert "??" not in str(state) and "A♠ A♥ K♦ Q♠ 3♥" in str(state)


def test_in_a_notebook_a_state_a_view_and_a_match_draw_their_cards():
    state = stud("As Ah Kd 9c 7s", "Ks Kh Qd 8c 7h")
    assert [">A♠<" in thing._repr_html_() for thing in (state, state.view(1))] == [True, False]
    assert viuda.start_match("stud", 2, seed=1)._repr_html_().count("<span") == 4

from random import Random

import pytest

import viuda
from tests.room.sitting import ANA, Sitting
from viuda.room.views.table_view import Views


def told(room, kind, language="en"):
    view = Views().of(room.table, None, language)
    return [event["text"] for event in view["events"] if event["kind"] == kind]


@pytest.mark.parametrize(
    ("language", "written"),
    [("en", "15,950"), ("es", "15.950"), ("sv", "15\N{NO-BREAK SPACE}950"), ("ca", "15.950")],
)
def test_the_log_writes_amounts_as_the_readers_language_does(language, written):
    room = Sitting("stud", stack=100_000, blinds=[1, 15_950]).start()
    [line] = told(room, "big_blind", language)
    assert written in line


def test_a_rise_in_the_blinds_is_announced_with_the_hand_that_it_comes_in():
    room = Sitting("stud", blinds_double=2).start().play_hand().act(ANA, "deal")
    assert told(room, "blinds") == []
    room.play_hand().act(ANA, "deal").restart()
    assert told(room, "blinds") == ["The blinds go up: the big blind is now 4."]


def test_those_who_tie_in_the_draw_are_said_to_draw_again(monkeypatch):
    seed = next(n for n in range(99) if len(viuda.start_match("la-viuda", 3, seed=n).prelude) == 6)
    monkeypatch.setattr("viuda.room.modes.dealt.SystemRandom", lambda: Random(seed))
    lines = told(Sitting("la-viuda").start(), "draw")
    assert ["tied, and draws again" in line for line in lines] == [0, 0, 0, 1, 1]


def test_the_view_knows_who_has_rebought_until_the_next_game():
    room = Sitting("la-viuda", chips=1).start()
    room.play_until(lambda view: view["result"] and not view["hand_over"])
    buyer = room.mover
    room.move("rebuy").restart()
    assert [seat["person"] for seat in room.view()["seats"] if seat["rebought"]] == [buyer]
    assert not room.finish().act(ANA, "rematch").seat(buyer)["rebought"]

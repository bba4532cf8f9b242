"""What holds of every mode, and of the code round them."""

import ast
from pathlib import Path

import pytest

import viuda
from tests.room.sitting import ANA, BO, Sitting
from viuda.errors import ViudaError

SOURCE = Path(viuda.__file__).parent


def users_of(*words, within):
    """The folders whose code has one of these as a name, an attribute or a string."""
    return {
        path.parent.relative_to(SOURCE).as_posix()
        for path in (SOURCE / within).rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if any(getattr(node, part, None) in words for part in ("id", "attr", "value"))
    }


def test_only_the_modes_ask_which_mode_a_table_has():
    # The model declares what the modes keep, and the codec stores it.
    theirs = {"room/modes", "room/model", "room/codec"}
    assert users_of("real_cards", "orders", "scoreboard", within="room") == theirs
    assert users_of("Dealt", "RealCards", "TournamentTable", within=".") == {"room/modes"}


def refusal(room, who, action, **fields):
    with pytest.raises(ViudaError) as refused:
        room.act(who, action, **fields)
    return refused.value.code, refused.value.text.say("en")


def test_an_action_of_another_mode_is_refused_with_the_reason():
    dealt, real = Sitting().start(), Sitting(real_cards=True).start()
    assert refusal(dealt, ANA, "undo") == ("not_now", "That is only for a game with real cards.")
    assert refusal(real, ANA, "pause") == ("not_now", "That is not for a game with real cards.")
    assert refusal(real, BO, "pause")[0] == "not_host"
    assert refusal(real, ANA, "dance")[0] == "unknown_action"


@pytest.mark.parametrize(
    ("action", "fields", "code"),
    [
        ("chat", {"text": 5}, "bad_chat"),
        ("react", {}, "bad_reaction"),
        ("remove", {"person": True}, "no_such_person"),
        ("merge", {"person": BO}, "no_such_person"),
        ("paid", {}, "bad_seats"),
        ("paid", {"seats": ["0"]}, "no_such_seat"),
        ("paid", {"seats": [0], "turn": None}, "stale_turn"),
        ("last_deal", {"now": "yes"}, "bad_request"),
    ],
)
def test_a_field_of_the_wrong_type_is_refused_with_its_own_code(action, fields, code):
    assert refusal(Sitting(real_cards=True).start(), ANA, action, **fields)[0] == code

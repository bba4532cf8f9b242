"""After a change of address everybody asks to come back, and one answer lets them in."""

import pytest

from tests.room.sitting import ANA, BO, CAI, DORA, ELI, Sitting
from viuda.errors import ViudaError
from viuda.room.model.limits import MOST_APPLICANTS


def asking(room):
    return room.view(ANA)["requests"]


def let_all_in(room, requests):
    room.act(ANA, "let_in", requests=[each["request"] for each in requests])


def test_one_answer_lets_everybody_in_and_they_see_cards_from_the_next_hand():
    room = Sitting().start().apply(BO, "new Bo").apply(CAI, "new Cai")
    let_all_in(room, asking(room))
    for name in ("Bo", "Cai"):
        view = room.view_on(f"new {name}")
        assert (view["me"]["name"], view["me"]["sees_from"]) == (name, 2)
        assert room.table.acts_for(name) is None
    assert (room.notices()[-2:], asking(room)) == (["let_in", "let_in"], [])


def test_the_host_a_name_that_two_ask_for_and_the_removed_are_let_in_singly():
    room = Sitting(people=5).start().act(ANA, "remove", person=ELI)
    for number, who in enumerate((ANA, BO, BO, CAI, ELI)):
        room.apply(who, f"device {number}")
    room.apply(DORA, "ticket", onto="Bo")
    assert [each["name"] for each in asking(room) if not each["singly"]] == ["Cai"]
    let_all_in(room, asking(room))
    assert [each["name"] for each in asking(room)] == ["Ana", "Bo", "Bo", "Eli", "Dora"]
    with pytest.raises(ViudaError, match="Nobody is asking"):
        let_all_in(room, asking(room))


def test_whoever_asks_while_the_host_is_reading_is_not_let_in_unseen():
    room = Sitting(people=4).apply(BO, "new Bo").apply(CAI, "new Cai")
    read = asking(room)
    let_all_in(room.apply(DORA, "new Dora").apply(BO, "rival"), read)
    assert [each["name"] for each in asking(room)] == ["Bo", "Dora", "Bo"]


def test_everybody_may_ask_at_once_and_a_flood_for_one_name_turns_nobody_else_away():
    room, others = Sitting(people=1), range(2, 4 + MOST_APPLICANTS)
    for who in others:
        room.join(f"Guest {who}", watch=True).apply(who, f"new {who}")
    for number in range(3 * MOST_APPLICANTS):
        room.apply(ANA, f"flood {number}")
    let_all_in(room, asking(room))
    assert [room.table.acts_for(f"new {who}").id for who in others] == list(others)
    assert len(asking(room)) == 1 + MOST_APPLICANTS

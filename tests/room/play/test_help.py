"""Help for one person: learning mode on their screen alone."""

import pytest

from tests.room.sitting import ANA, BO, CAI, Sitting
from viuda.errors import ViudaError
from viuda.room.play import coaching


def with_a_wild_rank(room):
    """The first loser's chip in the centre names it."""
    return room.start().play_hand().act(ANA, "deal")


def has_wild(view):
    return view["wild"] is not None


def test_only_the_helped_are_told_the_wild_rank_and_get_hints_and_all_know_who():
    room = with_a_wild_rank(Sitting())
    plain = {who: room.view(who) for who in (ANA, BO, CAI, None)}
    mover = room.mover
    room.act(ANA, "help", person=mover).restart()
    assert room.notices()[-1] == "helped"
    for who, before in plain.items():
        view = room.view(who)
        assert view["helped"] == [mover]
        assert has_wild(view) == (who == mover)
        assert bool(who and "hint" in view["me"]["can"]) == (who == mover)
        assert (view["seats"], view["widow"]) == (before["seats"], before["widow"])
    room.move()
    with pytest.raises(ViudaError, match="Hints are off"):
        coaching.view_to_hint(room.table, room.table.people[room.mover])
    room.act(ANA, "help", person=mover, on=False)
    assert room.notices()[-1] == "not_helped" and not has_wild(room.view(mover))


def test_on_a_shared_phone_it_is_only_in_that_persons_look():
    room = with_a_wild_rank(Sitting(people=1).join("Bo", "Ana").act(ANA, "help", person=ANA))
    assert [has_wild(room.view_on("Ana", who)) for who in (ANA, BO, None)] == [True, False, False]


def test_it_follows_a_person_through_a_merge_and_is_not_for_bots():
    room = Sitting().act(ANA, "help", person=CAI).act(ANA, "merge", person=CAI, into=BO)
    assert room.view()["helped"] == [BO]
    with pytest.raises(ViudaError, match="another person"):
        room.act(ANA, "add_bot", bot="easy").act(ANA, "help", person=4)

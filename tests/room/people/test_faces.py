"""Each player has a face, and no two at a table look alike."""

import re

import pytest

from tests.room.sitting import ANA, BO, CAI, Sitting
from viuda.errors import ViudaError
from viuda.room.people import faces
from viuda.web.pages.static_files import files


def worn(room):
    return [seat["face"] for seat in room.view()["seats"]]


def test_a_face_that_was_picked_is_stored_and_the_others_keep_theirs():
    room = Sitting().act(BO, "settings", face="grandmother").start().restart()
    assert worn(room) == ["fox", "grandmother", "owl"]


@pytest.mark.parametrize(
    ("face", "code"),
    [("fox", "not_now"), ("rose", "not_now"), ("robot", "bad_option"), ([], "bad_option")],
)
def test_nobody_gets_the_face_of_another_or_of_a_bot(face, code):
    room = Sitting().act(BO, "settings", face="rose")
    with pytest.raises(ViudaError) as refused:
        room.act(CAI, "settings", face=face)
    assert refused.value.code == code


def test_a_newcomer_and_one_who_sits_down_again_get_faces_that_are_free():
    room = Sitting(people=2).act(BO, "settings", face="owl").join("Cai")
    assert worn(room) == ["fox", "owl", "bear"]
    room.act(BO, "leave").act(ANA, "settings", face="owl").act(BO, "sit")
    assert worn(room) == ["owl", "bear", "cat"]


def test_nine_bots_are_nine_robots():
    room = Sitting(people=1).act(ANA, "leave")
    for _seat in range(9):
        room.act(ANA, "add_bot", bot="easy")
    assert worn(room) == list(faces.ROBOTS)


def test_every_face_is_drawn_and_the_page_offers_those_that_may_be_picked():
    drawn = re.findall(r'<symbol id="(\w+)"', files()["img/faces.svg"].decode())
    offered = re.findall(r"(\w+): pgettext", files()["table/people/faces.js"].decode())
    assert sorted(drawn) == sorted(faces.ANIMALS + faces.PEOPLE + faces.ROBOTS)
    assert sorted(offered) == sorted(faces.ANIMALS + faces.PEOPLE)

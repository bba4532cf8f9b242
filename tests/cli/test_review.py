import re

import pytest

from tests.command import viuda
from tests.table import moves, widow
from viuda import Record, write_records

HAND, OPEN, TAKEN = "Qs Qh 9d 7c 4c", "Qd 8s 6h 3c 2d", "Ac Ad Kh Js 5s"


def deal(move, names=("Ana", "Zoë", "Bo")):
    state = widow("viuda-negra", OPEN, HAND, "Tc Th 8d 5c 2h", widow=TAKEN)
    return Record.of(moves(state, "take", move), names)


@pytest.fixture
def evening(tmp_path):
    records = [deal("swap 4c Qd"), deal("knock"), deal("swap Qs 2d", ("Zoë", "Bo", "Ana"))]
    (tmp_path / "friday.phhs").write_text(write_records(records), "utf-8")
    return tmp_path / "friday.phhs"


def test_a_review_tells_each_decision_and_then_the_costliest_first(evening):
    ran = viuda("review", evening, "--seat", "p2")
    told, costliest = ran.out.split("The costliest:")
    assert (ran.status, ran.err) == (0, "")
    assert "    6. Swap 4♣ for Q♦: lowest " in told
    assert "Decisions: 3. Mistakes: 2." in told
    hands, costs = zip(*re.findall(r"Hand (\d), action 6, at (\S+) chips", costliest), strict=True)
    assert sorted(hands) == ["2", "3"]
    assert float(costs[0]) > float(costs[1])


def test_a_name_follows_its_player_from_seat_to_seat(evening):
    lines = viuda("review", evening, "--seat", "zoe\u0308", "--json").lines
    played = [[decision["move"] for decision in line["decisions"]] for line in lines]
    assert played == [["swap 4c Qd"], ["knock"], ["take"]]
    fields = {"action", "move", "best", "cost", "error", "mistake", "as_good", "text", "reason"}
    fields |= {"value"}
    assert set(lines[0]["decisions"][0]) == fields


def test_a_faulty_hand_is_named_and_the_others_are_still_reviewed(evening):
    evening.write_text(evening.read_text("utf-8").replace("p2 knock", "p2 pass"), "utf-8")
    ran = viuda("review", evening, "--seat", "p2", "--json")
    assert ran.status == 1
    assert ["error" in line for line in ran.lines] == [False, True, False]
    assert "hand 2, action 6" in ran.lines[1]["error"]["message"]


def test_a_player_who_is_in_no_hand_is_refused(evening):
    ran = viuda("review", evening, "--seat", "p4")
    assert (ran.status, ran.out) == (1, "")
    assert 'No hand here has a player "p4"' in ran.err

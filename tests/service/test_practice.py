"""The drills, through their routes."""

import pytest

from tests.server import eventually, ok, refused


def ask(server, path, **body):
    def answer():
        response = server.http.post(f"/api/drills/{path}", json=body)
        return "coach_not_ready" not in response.text and response

    return eventually(answer, patience=600)


def test_a_seed_deals_one_position_which_is_graded_and_played_on(server):
    dealt = ok(ask(server, "la-viuda", topic="knock", seed=1))
    position = {"seed": dealt["seed"], "moves": dealt["moves"]}
    assert dealt == ok(ask(server, "la-viuda", topic="knock", seed=1))
    assert dealt == ok(ask(server, "la-viuda/moves", **position))
    (step,) = dealt["steps"]
    assert [set(seat["cards"]) == {"??"} for seat in step["seats"]].count(False) == 1

    position["moves"] += ["knock"]
    verdict = ok(ask(server, "la-viuda/moves", **position, grade=True))
    assert verdict["move"] == "knock" and verdict["best"] in step["legal"] and verdict["reason"]
    end = ok(ask(server, "la-viuda/moves", **position))
    assert end["result"]["reason"] == "showdown" and len(end["steps"]) == len(step["seats"])


@pytest.mark.parametrize(
    ("path", "body", "why"),
    [
        ("bridge", {"topic": "knock"}, (404, "no_drill")),
        ("bridge/moves", {"seed": 1}, (404, "no_drill")),
        ("stud", {"topic": "knock"}, (422, "bad_option")),
        ("stud/moves", {"seed": -1}, (422, "bad_request")),
        ("stud/moves", {"seed": 1, "moves": [3]}, (422, "bad_request")),
        ("stud/moves", {"seed": 1, "moves": ["knock"]}, (422, "unknown_move")),
        ("stud/moves", {"seed": 1, "moves": ["cc"] * 30}, (422, "hand_over")),
        ("stud/moves", {"seed": 1, "moves": ["cc"] * 201}, (422, "too_many_moves")),
    ],
)
def test_what_is_no_position_is_refused(server, path, body, why):
    assert refused(ask(server, path, **body)) == why

"""The server of the browser tests keeps its word."""

import pytest

from tests.server import play_until


@pytest.mark.parametrize("game", ["viuda-negra", "stud"])
def test_a_seed_gives_the_same_cards_and_the_same_moves_of_the_bots(server, game):
    def first_hand(seed):
        server.http.post("/seed", content=seed)
        (ana,) = server.game(game, people=1, bots=["random", "easy"])
        play_until([ana], lambda view: view["hand"] > 1 or view["finished"])
        return ana.get("/hands/1").json()["events"]

    assert first_hand("one") == first_hand("one") != first_hand("another")

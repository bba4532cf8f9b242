"""A family's rules, from opening the table to its records."""

import viuda
from tests.server import play_until

RULES = {
    "chips": 1,
    "jokers": 2,
    "closed_moves": "both",
    "all_pass": "open",
    "rebuys": [2, 2, 1],
    "rebuy_stakes": 2,
}


def test_a_table_turns_the_widow_up_and_records_by_its_rules(server):
    ana, bo = server.game("la-viuda", **RULES)
    first, second = (ana, bo) if ana.view()["legal"] else (bo, ana)
    first.move("pass")
    second.move("pass")
    view = first.view()
    assert view["widow_open"]
    assert (view["events"][-1]["kind"], view["events"][-1]["cards"]) == ("turn_up", view["widow"])
    play_until([ana, bo])
    hands = viuda.parse_records(ana.get("/record").text)
    assert hands[0].fields["rebuys"] == [2, 2, 1]
    assert hands[0].fields["house_rules"]["jokers"] == 2
    assert all(hand.replay().finished for hand in hands)


def test_nine_play_a_game_to_its_end(server):
    [ana] = server.game(people=1, bots=["steady", "easy"] * 4, **RULES)
    play_until([ana])
    assert len({seat["name"] for seat in ana.view()["seats"]}) == 9

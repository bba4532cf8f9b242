import json

import pytest

from tests.room.sitting import ANA, Sitting
from viuda.bots.widow_rebuy import stakes_paid
from viuda.cards import Ranker
from viuda.errors import IllegalError
from viuda.games import State
from viuda.languages import _
from viuda.room.views.history import hand_json, replay_json


@pytest.fixture
def change_the_rules(monkeypatch):
    """No move is allowed any more, and the order of hands is turned upside down."""

    def refuse(_state, _move):
        raise IllegalError("corrected", _("The hand is over."))

    def change():
        strength = Ranker.strength
        monkeypatch.setattr(State, "play", refuse)
        monkeypatch.setattr(Ranker, "strength", lambda self, cards: -strength(self, cards))

    return change


def looking_back(room):
    ana, hand = room.table.people[ANA], room.past_hand(room.view()["result"]["hand"])
    choices = ("legal", "call", "min_to", "max_to", "sizes", "your_hand")
    steps = replay_json(hand, ana, "en")["steps"]
    return json.dumps(
        [
            {name: value for name, value in room.view(ANA).items() if name != "your_hand"},
            hand_json(hand, ana, "en"),
            [{name: step[name] for name in step if name not in choices} for step in steps],
            hand.record_seen_by(0).fields,
            room.ledger(),
        ],
        sort_keys=True,
    )


@pytest.mark.parametrize("game", ["viuda-negra", "la-viuda", "stud"])
@pytest.mark.parametrize("finished", [True, False])
def test_a_finished_hand_opens_as_it_was_played_after_a_rule_has_changed(
    game, finished, change_the_rules
):
    room = Sitting(game).start()
    if finished:
        room.act(ANA, "last_deal")
    before = looking_back(room.play_hand(lambda view: "cc" if "cc" in view["legal"] else None))
    change_the_rules()
    assert looking_back(room.restart()) == before
    assert finished or room.act(ANA, "deal").view()["hand"] == 2


def test_a_hand_that_a_changed_rule_refuses_is_called_off_and_its_chips_go_back(
    change_the_rules, monkeypatch
):
    room = Sitting("stud", limit="no-limit").start().play_hand().act(ANA, "deal")
    dealt, ledger = room.view(), room.ledger()
    last_event = room.move("cbr 30").move("cc").view()["events"][-1]["id"]
    change_the_rules()
    view = room.restart().view()
    assert "is dealt again" in view["chat"][-1]["text"]
    assert [seat["chips"] for seat in view["seats"]] == [seat["chips"] for seat in dealt["seats"]]
    assert (view["hand"], view["events"][0]["id"], room.ledger()) == (3, last_event + 1, ledger)
    monkeypatch.undo()
    assert room.restart().play_hand().view()["result"]["hand"] == 3


def test_a_rebuy_in_a_hand_that_is_called_off_is_given_back(change_the_rules):
    def two_out():
        room = Sitting("la-viuda", chips=1, all_but_best_pay=True, rebuys=[1, 1]).start()
        return room.play_until(lambda view: view["result"])

    rooms = (two_out() for _try in range(50))
    room = next(room for room in rooms if len(room.view()["result"]["losers"]) == 2).move("rebuy")
    assert sum(row["stakes"] for row in room.ledger().values()) == 4
    change_the_rules()
    rows = room.restart().ledger().values()
    assert [(row["stakes"], row["rebuys"], row["balance"]) for row in rows] == [(1, 0, 0)] * 3


@pytest.mark.parametrize("rebuys", [[3, 3, 3], [1, 1, 1], [1, 2, 1]])
def test_after_a_restart_the_coach_still_counts_the_rebuys_in_the_pot(rebuys):
    room = Sitting(people=2, chips=1, rebuys=rebuys, rebuy_stakes=2).start()
    room.play_until(
        lambda view: len(view["rebuys"]) == 1 and not view["hand_over"],
        lambda view: "rebuy" if "rebuy" in view["legal"] else None,
    )
    match = room.restart().table.dealing.match
    assert stakes_paid(match.state.view(0)) == sum(match.stakes) == 6

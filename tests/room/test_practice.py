"""A past decision tried again, and a drill's hand, against bots."""

from dataclasses import replace

import pytest

import viuda
from tests.room.sitting import ANA, BO, CAI, Sitting
from viuda.games import GAMES
from viuda.room import practice
from viuda.room.practice import Practice
from viuda.room.views.history import replay_json

each_game = pytest.mark.parametrize("game", GAMES)


def decisions(sitting, who):
    steps = replay_json(sitting.past_hand(1), sitting.table.people[who], "en")["steps"]
    return {number: step for number, step in enumerate(steps) if step["legal"]}


def staying(view):
    return "cc" if "cc" in view["legal"] else None


def tried(sitting, who, step, seed):
    return Practice.of_past(
        sitting.table, sitting.past_hand(1), sitting.table.people[who], step, seed
    )


def to_the_end(hand):
    """Each answer, for a player who knocks, passes or calls."""
    answers = [hand.played_on([], "en")]
    while not answers[-1]["result"]:
        legal = answers[-1]["steps"][-1]["legal"]
        own = [move for move in ("knock", "pass", "cc") if move in legal][:1]
        answers.append(hand.played_on(answers[-1]["moves"] + own, "en"))
    return answers


@each_game
def test_it_starts_as_the_replay_shows_it_and_is_played_to_an_end_with_other_cards(game):
    sitting = Sitting(game).start().play_hand(staying)
    number, step = [*decisions(sitting, BO).items()][-1]
    first, *_between, last = to_the_end(tried(sitting, BO, number, seed=1))
    assert {**first["steps"][0], "events": 0} == {**step, "events": 0}
    assert (last["steps"][-1]["to_act"], last["result"]["names"]) == (None, ("Ana", "Bo", "Cai"))
    starts = [tried(sitting, BO, number, seed).start for seed in range(4)]
    assert len({start.cards for start in starts} - {sitting.past_hand(1).end.cards}) > 1


def test_the_cards_that_were_really_hidden_have_no_part_in_it():
    sitting = Sitting("viuda-negra").start().play_hand()
    hand, (number,) = sitting.past_hand(1), decisions(sitting, ANA)
    state = list(hand.steps())[number]
    twin = viuda.play_out(state.view(state.to_act).sample(5), lambda _view: "knock")
    other = replace(hand, events=twin.events, result=twin.result)
    assert other.events != hand.events
    ana = sitting.table.people[ANA]
    one, two = (
        to_the_end(Practice.of_past(sitting.table, each, ana, number, 1)) for each in (hand, other)
    )
    assert one == two


def test_only_ones_own_decision_can_be_tried():
    sitting = Sitting("stud", people=2).start().play_hand(staying).join("Cai")
    theirs = next(iter(decisions(sitting, BO)))
    for step in (theirs, -1, 999):
        with pytest.raises(viuda.IllegalError, match="no move to choose"):
            tried(sitting, ANA, step, 1)
    with pytest.raises(viuda.ViudaError, match="only a hand that you played"):
        tried(sitting, CAI, theirs, 1)


def test_a_hand_that_was_played_in_money_is_tried_again_in_money():
    sitting = Sitting("stud", people=2, currency="EUR", blinds=[0.5, 1]).start().play_hand(staying)
    hand = tried(sitting, ANA, max(decisions(sitting, ANA)), 1)
    first = hand.played_on([], "en")
    assert first["steps"][0]["hundredths_of"] == "EUR"
    assert "€0.50" in str(first["steps"][0]["events"])
    assert "€" in hand.graded(["cc"], "en")["text"]


def test_nobody_is_asked_to_rebuy():
    sitting = Sitting("viuda-negra", people=2, chips=1).start().play_hand()
    end = to_the_end(tried(sitting, ANA, min(decisions(sitting, ANA)), 1))[-1]
    assert (end["steps"][-1]["legal"], end["steps"][-1]["to_act"]) == ([], None)
    assert "rebuy" not in end["moves"]


def test_a_verdict_has_the_coachs_reason_and_is_only_for_the_players_own_move():
    start = viuda.deal("viuda-negra", 3, cards=["Ks Kh Kd 9c 9h", None, None])
    hand = Practice(start, 0, 1, ("Ana", "Bo", "Cai"), clockwise=False)
    right, wrong = hand.graded(["knock"], "en"), hand.graded(["take"], "es")
    assert (right["as_good"], right["mistake"]) == (True, False)
    assert (wrong["mistake"], wrong["best"]) == (True, "knock")
    assert right["reason"] and wrong["reason"] != hand.graded(["take"], "en")["reason"]
    for moves in ([], ["take", "knock"]):
        with pytest.raises(viuda.IllegalError, match="a move of your own"):
            hand.graded(moves, "en")


def test_one_request_makes_only_so_many_moves_and_takes_only_so_many(monkeypatch):
    hand = Practice(viuda.deal("viuda-negra", 5, seed=1), 4, 1, tuple("ABCDE"), clockwise=False)
    monkeypatch.setattr(practice, "MOST_BOT_MOVES", 3)
    first = hand.played_on([], "en")
    assert (len(first["moves"]), first["steps"][-1]["legal"]) == (3, [])
    assert hand.played_on(first["moves"], "en")["steps"][-1]["to_act"] == 4
    with pytest.raises(viuda.MalformedError, match="at most 200 moves"):
        hand.played_on(["take"] * 201, "en")

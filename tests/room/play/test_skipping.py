"""A learner who is knocked out among bots, and whose game the review is of."""

import pytest

from tests.room.sitting import ANA, BO, CAI, Sitting
from viuda.room.model.refusals import ConflictError
from viuda.room.play import coaching
from viuda.room.views.history import replay_json


def among_bots(game="la-viuda", **options):
    sitting = Sitting(game, people=1, **options)
    for _bot in range(3):
        sitting.act(ANA, "add_bot", bot="easy")
    return sitting.start()


def knocked_out():
    """Ana is the first to go in one game of four, or so."""
    while True:
        sitting = among_bots(chips=1, rebuys=[]).play_hand()
        if not sitting.seat(ANA)["chips"] and not sitting.view()["finished"]:
            return sitting


def test_a_player_who_is_out_has_the_bots_finish_without_a_wait_even_after_a_restart():
    sitting = knocked_out()
    assert "skip" in sitting.view(ANA)["me"]["can"]
    assert sitting.act(ANA, "continue").tick().step.seconds > 0
    sitting.act(ANA, "skip").restart()
    assert sitting.view(ANA)["skipping"]
    while sitting.step:
        assert sitting.step.seconds == 0
        sitting.tick()
    assert sitting.view(ANA)["finished"]
    assert sitting.balances()["Ana"] == -1

    sitting.act(ANA, "rematch")
    assert not sitting.view(ANA)["skipping"]


def test_there_is_no_skipping_while_a_person_has_chips_or_is_all_in():
    with pytest.raises(ConflictError, match="among bots"):
        among_bots().act(ANA, "skip")
    sitting = among_bots("stud", limit="no-limit")
    while sitting.mover != ANA:
        sitting.tick("cc")
    sitting.move("cbr 100")
    assert sitting.seat(ANA)["chips"] == 0
    assert "skip" not in sitting.view(ANA)["me"]["can"]


def test_the_review_is_of_the_callers_own_last_game_though_another_has_followed():
    sitting = Sitting("la-viuda", chips=1, rebuys=[]).start().finish()
    first_game = range(1, sitting.table.counts.hands + 1)
    sitting.sleep(CAI).act(BO, "rematch").act(ANA, "rematch").finish()
    second_game = range(first_game.stop, sitting.table.counts.hands + 1)
    assert second_game
    assert coaching.hands_to_review(sitting.table.people[CAI]) == first_game
    assert coaching.hands_to_review(sitting.table.people[BO]) == second_game


def test_the_reviews_rebuy_step_is_the_replays_step_that_asks_for_it():
    sitting = Sitting("la-viuda", chips=1).start()
    sitting.play_until(lambda view: not all(seat["chips"] for seat in view["seats"]))
    person = sitting.table.people[sitting.mover]
    hand = sitting.move("rebuy").play_hand().past_hand(sitting.table.counts.hands)
    *_played, rebuy = coaching.decisions_json(
        sitting.table, hand, sitting.table.seat_of(person), "en"
    )
    assert rebuy["move"] == "rebuy"
    assert replay_json(hand, person, "en")["steps"][rebuy["step"]]["legal"] == ["rebuy", "leave"]

from random import Random

import pytest

import viuda
from tests.random_play import random_deal, random_states
from tests.table import moves, stud, widow
from viuda import Record, review
from viuda.analysis.coach.prospects import BATCHES, Prospects
from viuda.languages import Text

HAND, OPEN = "Qs Qh 9d 7c 4c", "Qd 8s 6h 3c 2d"


def widow_record(move, taken="Ac Ad Kh Js 5s", unmoved="Tc Th 8d 5c 2h"):
    state = widow("viuda-negra", OPEN, HAND, unmoved, widow=taken)
    return Record.of(moves(state, "take", move))


def test_breaking_up_a_pair_is_a_mistake_and_the_review_names_a_better_move():
    record = widow_record("swap Qs 2d")
    [decision] = review(record, 1)
    assert record.fields["actions"][decision.action - 1] == "p2 swap Qs 2d"
    assert decision.mistake
    assert decision.best.endswith("Qd")
    assert 0 < 5 * decision.error < decision.cost < 1
    assert decision.text.startswith("Swap Q♠ for 2♦: lowest ")
    assert "There was a better move. Swap " in decision.text


def test_moves_that_are_as_good_as_each_other_are_never_called_mistakes():
    for seed in range(10):
        for give in ("9d", "7c", "4c"):
            [decision] = review(widow_record(f"swap {give} Qd"), 1, seed=seed)
            assert not decision.mistake


def test_the_luckiest_of_27_equal_moves_does_not_make_the_others_mistakes(monkeypatch):
    def noise(view, names, seed, worlds, only=(), **_table):
        luck = Random(seed)
        gains = {move: [luck.gauss() for _n in range(BATCHES)] for move in only or view.legal_moves}
        return Prospects(gains, dict.fromkeys(gains, ""), lambda *_moves: Text("", {}), trifle=0)

    monkeypatch.setattr("viuda.analysis.coach.decisions.weigh", noise)
    decisions = [review(widow_record("knock"), 1, seed=seed)[0] for seed in range(200)]
    assert sum(decision.mistake for decision in decisions) <= 2
    assert 80 < sum(decision.cost == 0 for decision in decisions) < 130


def test_folding_four_of_a_kind_costs_the_pot():
    state = stud("As Ah Kd 9s Ad", "Qc Qd Qh Js Qs")
    record = Record.of(moves(state, *["cc"] * 6, "cbr 4", "cbr 8", "f"))
    *_earlier, fold = review(record, 1)
    assert (fold.move, fold.best, fold.mistake) == ("f", "cbr 12", True)
    assert 16 < fold.cost < 24


def test_a_review_does_not_change_when_hidden_cards_do():
    other_cards = widow_record("knock", "2c 3d 4h 5s 7d", "As Ah Ad Ac Ks")
    assert review(widow_record("knock"), 1) == review(other_cards, 1)

    def against(down, last):
        state = stud(f"{down} Ah Kd 9s {last}", "Qc Qd 8h Js Tc")
        return review(Record.of(moves(state, *["cc"] * 6, "cbr 4", "cc")), 1)

    assert against("As", "Ad") == against("7c", "8d")


@pytest.mark.parametrize("game", ["viuda-negra", "la-viuda", "stud"])
def test_a_players_own_copy_of_a_record_gets_the_same_review_of_each_decision(game):
    generator = Random(2)
    for _deal in range(6):
        *_earlier, state = random_states(random_deal(game, generator), generator)
        record = Record.of(state)
        decisions = review(record.seen_by(0), 0)
        assert decisions == review(record, 0)
        assert [(each.action, f"p1 {each.move}") for each in decisions] == [
            (number, action)
            for number, action in enumerate(record.fields["actions"], 1)
            if action.startswith("p1 ") and " sm " not in action
        ]


def test_a_player_whose_cards_the_record_hides_cannot_be_reviewed():
    folded = Record.of(viuda.deal("stud", 3, seed=1).play("f"))
    with pytest.raises(viuda.IllegalError, match="own cards are not known"):
        review(folded.seen_by(0), 2)
    with pytest.raises(viuda.MalformedError, match="no seat"):
        review(folded, 3)

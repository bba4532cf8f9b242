"""The last move of a widow deal, where the cards say more than the network can."""

from random import Random

import pytest

import viuda
from tests.table import moves, widow
from viuda.analysis.coach.widow.cards import CardsInSight

WORST = "7s 5h 4d 3c 2c"


def risks(state):
    return {each.move: -each.value for each in viuda.advise(state.view(state.to_act))}


def turns(count):
    for seed in range(count):
        luck = Random(seed)
        rules = {
            "jokers": luck.randrange(3),
            "closed_moves": luck.choice(["knock", "pass", "both"]),
            "all_pass": luck.choice(["show", "open"]),
            "open_passing": luck.random() < 0.5,
            "centre": luck.randrange(14),
        }
        state = viuda.deal("viuda-negra", luck.randint(2, 4), seed=seed, **rules)
        bot = viuda.make_bot(luck.choice(["random", "steady"]), "viuda-negra", seed)
        while not state.result:
            yield state
            state = state.play(bot(state.view(state.to_act)))


@pytest.mark.parametrize("players", [2, 4, 9])
def test_the_last_pass_with_the_worst_hand_is_a_sure_loss(players):
    state = viuda.deal("la-viuda", players, cards=[*[None] * (players - 1), WORST], seed=1)
    assert risks(moves(state, *["pass"] * (players - 1)))["pass"] > 0.995


def test_against_a_hand_seen_whole_each_move_is_lost_or_safe():
    state = widow("viuda-negra", "4c 4s 7d 9h Qs", "8c 8d 2c 3d Th", widow="2d 5h 8h Jc Kd")
    state = moves(state, "take", "take", "take", "take", "take", "take")
    state = moves(state, "knock")
    assert risks(state) == {
        move: float(1 in state.play(move).result.losers) for move in state.legal_moves
    }
    assert set(risks(state).values()) == {0, 1}


def test_a_risk_that_the_cards_settle_is_what_follows():
    settled = 0
    for state in turns(150):
        cards = CardsInSight(state.view(state.to_act))
        for move in state.legal_moves:
            assert cards.ends_deal(move) == bool(state.play(move).result)
        for move, (least, most) in cards.limits().items():
            if most == 0 or least == 1:
                end = viuda.play_out(state.play(move), ["steady"] * len(state.stacks))
                assert (state.to_act in end.result.losers) == (least == 1)
                settled += 1
    assert settled > 200


def test_the_last_move_makes_the_best_hand_and_a_better_one_is_never_riskier():
    expert, checked = viuda.make_bot("expert", "viuda-negra"), 0
    for state in turns(80):
        view = state.view(state.to_act)
        if view.widow_open and view.knocker == (view.you + 1) % len(view.order):
            made = {
                move: view.ranker.strength(state.play(move).cards[view.you])
                for move in view.legal_moves
            }
            said = risks(state)
            assert made[expert(view)] == made[next(iter(said))] == max(made.values())
            assert all(said[a] <= said[b] + 1e-9 for a in made for b in made if made[a] >= made[b])
            checked += 1
    assert checked > 40


def test_only_the_safest_take_is_called_safer():
    called = 0
    for state in turns(150):
        if not state.widow_open:
            best, *others = viuda.advise(state.view(state.to_act))
            assert not any(
                "safer" in each.reason or "a better chance" in each.reason for each in others
            )
            called += "safer" in best.reason
    assert called

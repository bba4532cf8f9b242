from itertools import permutations, product

import numpy as np
import pytest

import viuda
from tests.table import moves, stud
from viuda.kernels.stud.from_view import take_seat
from viuda.kernels.stud.reading import Reading
from viuda.kernels.stud.rules import CALL, FOLD, POT, STACKS, TO_ACT

TO_THE_THIRD_ROUND, TO_THE_LAST = ["cc"] * 4, ["cc"] * 6


def seated(state):
    return take_seat(state.view(state.to_act), 0)


def solved(state):
    expert, hand, _stream = seated(state)
    return expert.endgame(hand, hand[TO_ACT])


@pytest.mark.parametrize(
    "hands", [("7c Ah 9d 8c 7d", "Jc Kc Qd 7s Jd"), ("7c Th 9h 8h 7d", "Jc Kh Qh 7h Jd")]
)
def test_holdings_meet_and_win_as_often_as_the_real_cards_do(hands):
    state = moves(stud(*hands), *TO_THE_LAST)
    endgame, ranker = solved(state), state.setup.ranker
    ups = [list(state.cards[seat][1:4]) for seat in state.setup.order]
    pairs = np.array(list(permutations(set(ranker.dealt_from.cards) - {*ups[0], *ups[1]}, 2)))
    first, second = (ranker.strengths([[*up, *pair] for pair in pairs]) for up in ups)
    bits = (1 << pairs.astype(np.int64)).sum(axis=1)
    apart = bits[:, None] & bits == 0
    own, theirs = (endgame.duel.rows_of(seat, endgame.hand)[*pairs.T] for seat in (0, 1))
    cards = endgame.duel.cards
    for matrix, real in ((cards.meeting, 1), (cards.winning, np.sign(first[:, None] - second))):
        counted = np.zeros_like(matrix[0])
        np.add.at(counted, (theirs[None, :], own[:, None]), apart * real)
        sizes = np.bincount(own, minlength=len(counted))
        assert matrix[0] * sizes == pytest.approx(counted, abs=0.01)


def test_a_draw_to_a_flush_is_worth_more_than_the_same_rank_in_another_suit():
    endgame = solved(moves(stud("7c Qh 9h 8h 7d", "Jc Ad Ks Td Jd"), *TO_THE_THIRD_ROUND))
    seven_of_clubs, seven_of_hearts = viuda.parse_cards("7c 7h")
    rows, values = endgame.duel.rows_of(0, endgame.hand)[:, 0], endgame.values[0, endgame.node]
    assert values[rows[seven_of_hearts]] > values[rows[seven_of_clubs]]


def test_the_solution_does_not_depend_on_anyones_down_cards():
    one, other = (
        solved(moves(stud(f"{a} Ah 9d 8c 7d", f"{b} Kc Qd 7s Jd"), *TO_THE_THIRD_ROUND))
        for a, b in (("As", "Jc"), ("7c", "Kd"))
    )
    assert (one.chances == other.chances).all()


def test_the_solver_knows_its_own_play_but_only_half_believes_the_others():
    state = stud("7c Kh 9d 8c 7d", "Qs Qd 8h Js Tc", limit="pot-limit")
    expert, hand, _stream = seated(moves(state, "cc", "cc", "cbr 4", "cbr 16", "cc"))
    queen, seven = viuda.parse_cards("Qs 7h")
    own, theirs = (expert.endgame(hand, solver).range_of(1)[:, 0] for solver in (1, 0))
    assert own[seven] / own[queen] < 0.02
    assert 0.05 < theirs[seven] / theirs[queen] < 0.5


def test_a_hand_is_solved_from_the_turn_when_only_two_are_left():
    state = stud("7c Ah 9d 8c 7d", "Jc Kc Qd 7s Jd", "8d Ts 9c 7h Qs", limit="pot-limit")
    state = moves(state, *["cc"] * 6, "cbr 5")
    assert solved(state) is None
    assert solved(state.play("f")).strategy()[0][:2] == [FOLD, CALL]


def test_a_larger_bet_of_any_size_is_called_less_often():
    state = stud("7c Ah Kd 9s 7d", "Qc Qd 8h Js Tc", limit="no-limit", stack=200)
    state, folds = moves(state, *TO_THE_LAST), []
    for size in (3, 7, 31, 198):
        endgame = solved(state.play(f"cbr {size}"))
        rows = endgame.duel.rows_of(endgame.hand[TO_ACT], endgame.hand)
        weights = endgame.range_of(endgame.hand[TO_ACT]) * (rows > 0)
        folds.append(np.average(endgame.strategy()[1][0][rows], weights=weights))
    assert folds == sorted(set(folds))


def test_a_long_war_of_least_raises_always_has_an_answer():
    state = stud("As Ah 9d 8c 7d", "Kd Kc Qd 7s Jd", limit="no-limit", stack=10_000)
    state = moves(state, *TO_THE_THIRD_ROUND)
    for number in range(70):
        state = state.play(f"cbr {state.price.min_to}")
        if number in (20, 58, 69):
            expert, hand, _stream = seated(state)
            assert sum(expert.chances(hand).values()) == pytest.approx(1)


def facing_a_last_bet(first, last="7h"):
    state = stud("7c Ah Kd 9s 8d", f"{first} Qd 8h Js {last}", limit="pot-limit")
    return moves(state, *TO_THE_LAST, "cbr 4")


def gain_of_calling(state, endgame):
    """In chips, by the real cards, against the bettor's range in this solution."""
    ranker, (theirs, own) = state.setup.ranker, state.cards
    unseen = set(ranker.dealt_from.cards) - {*own, *theirs[1:4]}
    pairs = np.array(list(permutations(unseen, 2)))
    strengths = ranker.strengths([[*theirs[1:4], *pair] for pair in pairs])
    shares = (1 + np.sign(ranker.strength(own) - strengths.astype(np.int64))) / 2
    return 12 * np.average(shares, weights=endgame.range_of(0)[*pairs.T]) - 4


def test_an_answer_to_a_bet_loses_little_of_the_pot():
    gains = []
    for first, last in product(("Jc", "Qc", "8s", "9c", "Ac"), ("7h", "Qs", "Tc")):
        state = facing_a_last_bet(first, last)
        expert, hand, _stream = seated(state)
        chances, gain = expert.chances(hand), gain_of_calling(state, solved(state))
        assert max(gain, 0) - (1 - chances[FOLD]) * gain < 0.05 * hand[POT]
        gains.append(gain)
    assert min(gains) < -1 < 1 < max(gains)


@pytest.mark.parametrize("first", ["Jc", "Qc", "8s"])
def test_a_call_that_is_played_out_meets_the_bettors_own_solution(first):
    state = facing_a_last_bet(first)
    expert, hand, stream = seated(state)
    reading = Reading(expert, hand, ["expert"] * 2, stream)
    fold, call = reading.endings([FOLD, CALL], 4000)[..., STACKS + hand[TO_ACT]].mean(axis=1)
    assert call - fold == pytest.approx(gain_of_calling(state, expert.endgame(hand, 0)), abs=0.3)

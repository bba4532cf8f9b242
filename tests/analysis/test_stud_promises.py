"""The stud coach reads each player by who they are, and no sentence argues against its advice."""

import re
from dataclasses import replace
from random import Random

import pytest

import viuda
from benchmarks.promises import stud as checked
from tests.random_play import random_deal, random_states
from tests.table import moves, stud
from viuda.analysis.likely_deal import likely_deal


def advice(state, *bots):
    view = state.view(state.to_act, recall=True)
    return {each.move: each for each in viuda.advise(view, bots=bots)}


def reason(state, *bots):
    return next(iter(advice(state, *bots).values())).reason


def share(pattern, words):
    return int(re.search(pattern + r" (\d+)%", words)[1])


def test_a_raise_from_easy_means_a_pair_and_one_from_raiser_means_nothing():
    state = stud("Kc Ad 7h Ts 7s", "8c 8d 9s Jh Qd").play("cbr 4")
    assert "usually means a pair of eights or better" in reason(state, None, "easy")
    # Of the 29 unseen cards only the three eights put it above ace-king.
    assert share("you are ahead", reason(state, None, "raiser")) == pytest.approx(
        100 * 26 / 29, abs=2
    )


def test_a_call_from_easy_is_not_taken_for_the_hand_that_it_would_mean_from_the_expert():
    state = stud("Kc Ad 7h Js 7s", "7c 9d 8s Qh Td", limit="pot-limit")
    state = moves(state, "cc", "cbr 6", "cc", "cbr 12", "cc")
    easy, expert = (
        share("you are ahead(?: only)?", reason(state, None, bot)) for bot in ("easy", "expert")
    )
    assert easy > 65 and easy > expert + 10


def test_nobody_is_told_to_bluff_a_bot_that_never_folds_a_pair():
    state = moves(stud("7c 9d 9s Qh Td", "Kc 8d 7h Js Ac", limit="pot-limit"), *["cc"] * 7)
    told = advice(state, "easy", None)
    assert next(iter(told)) == "cc"
    assert all("wins 0% of the time" in each.text for each in told.values())


def test_a_person_may_be_loose_tight_or_sound():
    state = moves(stud("Tc 7d 8h Js Ac", "7c Kd 9s Qh Td", limit="pot-limit"), "cc")
    *known, person = (
        share("wins", advice(state, None, bot)["cbr 6"].text)
        for bot in ("easy", "steady", "expert", None)
    )
    assert min(known) + 2 < person < max(known) - 2


def test_a_hand_is_tried_again_with_cards_that_fit_the_bot():
    view = stud("Kc Ad 7h Ts 7s", "8c 8d 9s Jh Qd").play("cbr 4").view(0).with_bots([None, "easy"])
    assert {likely_deal(view, seed).cards[1][0].rank for seed in range(20)} == {
        view.cards[1][1].rank
    }


def test_every_rank_that_would_beat_a_pair_is_named():
    state = moves(stud("7c 8d 8s 9h Td", "Qc Jd Ah 7s 7d"), "cc", "cc", "cbr 2")
    assert reason(state).startswith(
        "Seat 0 shows a pair of eights, and you have ace high; none of the aces, queens and jacks"
    )


def test_a_flush_draw_is_counted_with_the_ranks_that_help():
    state = moves(stud("7c Qd Qs 9h Td", "7h 8h Kh Jh 7d"), *["cc"] * 5)
    assert "1 of the 7 ♥ and kings that would" in reason(state)


def test_a_table_in_yen_is_advised_whole_yen():
    dealt = viuda.deal("stud", 3, limit="no-limit", blinds=[500, 1000], seed=1)
    state = replace(dealt.setup, step=100).begin(dealt.stock)
    assert set(advice(state)) == {"f", "cc", "cbr 2200", "cbr 3500"}


@pytest.mark.parametrize(("bet", "price"), [(2, 1), (6, 3)])
def test_a_call_that_cannot_win_is_not_as_good_as_a_fold_however_cheap(bet, price):
    state = stud("9c Jh Jc Ac 8d", "9d Qc Td Kh 8h", "8s Kc Qd 7s 7c", limit="no-limit")
    call = advice(moves(state, "cbr 60", *["cc"] * 8, f"cbr {bet}", "cc"))["cc"]
    assert not call.as_good
    assert call.reason.endswith(f"must win {price}% of the time, and it wins only 0%.")


def test_a_fold_is_not_as_good_as_a_cheap_call_that_wins_its_price_several_times():
    state = stud("9c Jh Qc Ac 8d", "9d Qh Td Kh 8h", "As Kc 8s 7s 9h", limit="no-limit")
    state = moves(state, "cbr 60", *["cc"] * 8, "cbr 2", "cc")
    told = advice(state, "raiser", "caller", None)
    assert 2 < told["cc"].value < 9
    assert not told["f"].as_good


FOR_A_CALL = r"and it wins \d|repay it"
AGAINST_A_CALL = r"wins only \d+%\.|not the whole price|only a part"
AGAINST_A_BET = r"scares|seldom makes|but when someone stays|wins little"


def test_no_reason_argues_against_its_own_advice():
    generator, said = Random(2), 0
    for _hand in range(15):
        for state in list(random_states(random_deal("stud", generator), generator))[:-1][-4:]:
            for each in advice(state, *["easy"] * len(state.stacks)).values():
                prices = re.search(r"must win (\d+)% .* wins (?:only )?(\d+)%", each.reason)
                assert not prices or prices[1] != prices[2]
                if each.as_good:
                    wrong = {"f": FOR_A_CALL, "cc": AGAINST_A_CALL}.get(each.move, AGAINST_A_BET)
                    assert not re.search(wrong, each.reason), each
                    said += 1
    assert said > 50


def test_the_shares_in_the_reasons_hold_against_easy():
    made = [promise for number in range(60) for promise in checked.promises("easy", number)]
    low = [(said, came) for kind, said, came in made if kind in ("ahead", "best") and said < 20]
    assert len(low) > 50
    assert sum(came - said for said, came in low) / len(low) == pytest.approx(0, abs=10)

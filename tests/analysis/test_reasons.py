"""The coach's reasons in positions where a player can check them."""

import re
from itertools import combinations
from random import Random

import numpy as np
import pytest

import viuda
from tests.table import moves, stud, widow
from viuda.analysis.coach.phrases import Grade, percent
from viuda.analysis.coach.stud.worlds import strengths
from viuda.analysis.coach.widow.reasons import Reasons
from viuda.analysis.coach.widow.risks import MoveRisks
from viuda.cards import DECKS, Category, Ranker, parse_cards

NAMES = ("Ana", "Bo", "Cai", "Dora")
JUNK = "2d 5h 8d Jc Kd"


def advice(state, **how):
    names = NAMES[: len(state.stacks)]
    return {
        a.move: a for a in viuda.advise(state.view(state.to_act, recall=True), names=names, **how)
    }


def best(state):
    return next(iter(advice(state).values()))


def shares(reason):
    return [int(number) / 100 for number in re.findall(r"(\d+)%", reason)]


def test_a_knock_at_once_is_read_as_a_good_hand():
    state = widow("viuda-negra", "As Ah 7d 6d 3h", "3c 3s 4h 7s Tc", widow=JUNK).play("knock")
    assert re.fullmatch(
        r"You keep a pair of threes, but Ana knocked at once, which usually means a pair of \w+ or"
        r" better\.",
        advice(state)["knock"].reason,
    )


def test_a_bot_is_read_by_its_own_habits():
    state = viuda.deal("viuda-negra", 2, cards=[None, "Ks Kh 9d 7c 4c"], seed=1).play("knock")
    steady, easy = (advice(state, bots=[bot, None])["knock"].value for bot in ("steady", "easy"))
    # One knocks only on a pair of aces or better, and the other on any pair.
    assert steady < -0.85 < -0.4 < easy


def test_an_expert_who_passes_over_high_cards_for_one_suit_is_read_as_making_a_flush():
    hands = "4c 9c Qs Qh Js", "Kc Jc 8c 2d 3h"
    state = widow("la-viuda", *hands, widow="7s 7h 7d Ad 5h")
    state = moves(state, "take", "swap 2d 4c", "swap 5h Js", "swap 3h 9c", "swap Js 5h", "knock")
    stand = advice(state, bots=[None, "expert"])["knock"]
    assert stand.value < -0.85 and "usually has a" in stand.reason


def test_the_odds_of_an_unseen_widow_are_those_of_the_deck():
    state = widow("viuda-negra", "9c 9s 5s 7s Tc", "As Ah 7d 6d 3h", widow=JUNK, centre=4)
    view, luck = state.view(0), Random(1)
    rest = [card for card in DECKS[52] if card not in view.hand]
    mine = view.ranker.strength(view.hand)
    counted = np.mean([view.ranker.strength(luck.sample(rest, 5)) > mine for _n in range(10_000)])
    reason = advice(state)["take"].reason
    assert reason.startswith("Five unseen cards beat a pair of nines ")
    assert shares(reason)[0] == pytest.approx(counted, abs=0.025)


def test_a_hand_that_was_seen_whole_settles_it():
    hands = "4c 4s 7d 9h Qs", "2c 3d 5s 8c Th", "Js Jh 2h 6c 7c"
    state = moves(widow("la-viuda", *hands, widow=JUNK), "take", "take", "swap 7c 3d")
    state = moves(state, "knock", "knock")
    stand = advice(state)["knock"]
    assert (stand.value, stand.as_good) == (0, True)
    assert "Bo, with no move left, was seen to pick up a pair of fours." in stand.reason


def test_a_wild_card_is_not_to_be_given_away():
    hands = "3d 6h 8s Td Qc", "4c Ks 9d 7c 2h", "As Ah 7d 6d 3h"
    state = widow("viuda-negra", *hands, widow=JUNK, centre=4).play("take")
    assert "a wild card, 4♣" in advice(state)["swap 4c 3d"].reason


def test_a_card_that_the_next_player_collects_is_not_to_be_left():
    hands = "9c 3d 6h Qd 2s", "9s 9h 4c 7d Kc", "9d Qs Qh 5c Js"
    state = widow("la-viuda", *hands, widow="Ac Ad 2c 5d 8h")
    state = moves(state, "take", "swap 4c 9c")
    move, better = map(state.legal, ("swap 9d Qd", "swap 5c Qd"))
    why = Reasons(state.view(2), MoveRisks(state.view(2)), NAMES).why(move, better)
    assert str(why) == "that leaves 9♦ for Bo, who picked up 9♣"


def test_a_draw_is_named_with_the_cards_that_complete_it():
    hands = "Kd 5s 4h 9d Qs", "2d 4d Th Jc Qd", "As Ah 7c 6c 3h"
    chosen = best(widow("la-viuda", *hands, widow="Ac Ks 2c 5c 8h").play("take"))
    assert re.fullmatch(
        r"You are drawing to a flush, which .♦ in the widow would complete\.", chosen.reason
    )
    hands = "Kd 5s 3h 9c 7s", "2d 4d Th 8d Qd", "As Ah 7c 6c 3c"
    state = widow("la-viuda", *hands, widow="Ac Ks 2c 5c 8h").play("take")
    reasons = Reasons(state.view(1), MoveRisks(state.view(1)), NAMES)
    assert str(reasons.why(state.legal("swap Th 5s"), None)).endswith(
        "K♦ in the widow would complete"
    )
    assert len(reasons.cards.completing(state.legal("swap Th 5s"), Category.FLUSH)) == 9


def test_where_all_but_the_best_pay_a_pass_is_explained_by_that_rule():
    hands = "As Ah 7d 6d 3h", "Ks Kh 8c 6c 3d", "5c 5s 4h 7s Tc"
    state = moves(widow("la-viuda", *hands, widow=JUNK, all_but_best_pay=True), "pass", "pass")
    passing = advice(state)["pass"]
    assert passing.reason.startswith("If all pass, only the best hand escapes")
    assert passing.value < -0.75 and not passing.as_good


def test_moves_that_are_as_good_say_so_and_a_worse_one_says_what_it_lacks():
    hands = "Qd 8s 6h 3c 2d", "Qs Qh 9d 7c 4c", "Tc Th 8d 5c 2h"
    told = advice(widow("viuda-negra", *hands, widow="Ac Ad Kh Js 5s").play("take"))
    second = list(told.values())[1]
    assert second.as_good
    assert second.reason.startswith("About as good as the best move: it gives you three queens")
    assert not told["knock"].as_good
    assert told["knock"].reason.startswith(
        "You settle for a pair of queens when you could have three queens"
    )
    assert told["swap Qs 8s"].reason.startswith("It drops you from a pair of queens to queen high")


def test_a_rebuy_names_the_chance_that_it_needs():
    state = widow("la-viuda", JUNK, "As Ah 7d 6d 3h", widow="3c 3s 4h 7s Tc", stacks=[1, 3])
    assert re.fullmatch(
        r"With 1 chip against 3 you win the game 1[1-4]% of the time, and it takes 33% to earn"
        r" back the price\.",
        advice(moves(state, "pass", "pass"), bots=[None, "expert"])["leave"].reason,
    )


def test_the_cards_that_a_stud_hand_needs_are_counted_with_those_seen():
    state = moves(stud("7c Kh Kd Th Ah", "Js 7h 8c 9s Ac"), *["cc"] * 5)
    assert best(state).reason.startswith(
        "Ana shows a pair of kings, and you have jack high; 1 of the 4 tens that would help you has"
        " been seen."
    )


def test_a_call_is_set_against_its_price():
    state = moves(stud("7c As Ah Ad 8d", "9c 9d Th Jh Kc"), *["cc"] * 6, "cbr 4")
    assert best(state).reason == (
        "Ana shows three aces, and you have a pair of nines. At this price a call must win 33% of"
        " the time, and it wins only 0%."
    )


def test_the_price_leaves_out_the_chips_that_a_short_stack_cannot_win():
    state = stud("7c As Ah Ad 8d", "9c 9d Th Jh Kc", limit="no-limit", stacks=[100, 8])
    state = moves(state, *["cc"] * 6, "cbr 6")
    assert shares(advice(state)["cc"].reason)[0] == 0.38


def test_a_bet_with_the_best_hand_is_for_what_worse_ones_pay():
    state = moves(stud("7s 7h 7d 9c 7c", "Ac Kd Kh 9h 8c"), *["cc"] * 7)
    assert re.fullmatch(
        r"With four sevens you are ahead (9.|100)% of the time\. A bet makes worse hands pay: when"
        r" someone stays, your cards end best (9.|100)% of the time\.",
        best(state).reason,
    )


def test_unfinished_stud_hands_are_ranked_by_groups_and_kickers():
    cards = parse_cards("7c 7d 7h 7s 9c 9d Kc Ac")
    hands = np.array(list(combinations(cards, 4)))

    def groups(hand):
        ranks = [card >> 2 for card in hand]
        ordered = sorted(((ranks.count(rank), rank) for rank in set(ranks)), reverse=True)
        return list(zip(*ordered, strict=True))

    ranked = sorted(zip(strengths(Ranker(32), hands).tolist(), map(groups, hands), strict=True))
    assert [each for _strength, each in ranked] == sorted(map(groups, hands))
    assert str(Grade.of(Ranker(32), ranked[-1][0]).name) == "four sevens"


def test_only_a_certainty_is_called_one():
    assert list(map(percent, (0, 0.001, 0.5, 0.999, 1))) == ["0%", "1%", "50%", "99%", "100%"]


def test_a_reason_is_in_the_readers_language():
    state = widow("viuda-negra", "As Ah 7d 6d 3h", "Ac Ad 4h 7s Tc", widow=JUNK).play("knock")
    assert advice(state, language="ca")["knock"].reason.startswith("Conserves una parella d’asos")


@pytest.mark.parametrize(
    ("asking", "why"),
    [
        (lambda state: viuda.advise(state), "takes a view"),
        (lambda state: viuda.advise(state.view(0), names="Ana"), "a name for each of the 3 seats"),
        (lambda state: viuda.advise(state.view(0), bots=["easy"]), "for each of the 3 seats"),
        (lambda state: viuda.advise(state.view(0), bots=[None, "hard", None]), "hard"),
        (lambda state: viuda.review(state, 0), "takes one record"),
    ],
)
def test_a_wrong_argument_is_named(asking, why):
    with pytest.raises(viuda.MalformedError, match=why):
        asking(viuda.deal("la-viuda", 3, seed=1))

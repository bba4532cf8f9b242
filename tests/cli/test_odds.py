from fractions import Fraction
from itertools import combinations

import pytest

from tests.command import viuda
from viuda import Ranker, parse_cards
from viuda.analysis.odds import stud as stud_odds
from viuda.cards import DECKS

HAND, OPEN = "Qs Qh 9d 7c 4c", "Qd 8s 6h 3c 2d"


def odds(*arguments):
    [line] = viuda("odds", *arguments, "--json").lines
    return line


def run_outs(hands, unseen):
    if not hands:
        yield []
        return
    for new in combinations(unseen, 5 - len(hands[0])):
        for others in run_outs(hands[1:], unseen - set(new)):
            yield [hands[0] + new, *others]


@pytest.mark.parametrize(
    ("texts", "deck", "dead"),
    [
        (["As Ah 9d", "Kc Qc Jc 9c"], 32, "Tc 7h"),
        (["As Kd Qh Jc", "Ah Kc Qd Js", "Ad Kh Qc Jd"], 32, ""),
        (["As 7s 8s 9s", "Kc Kd Kh 6c", "7c 7d 8c 8d Ah", "Tc Td Th Js", "Qc Qd Jc Jd"], 36, ""),
        (["As 2s 3s 4s", "Kc Kd Kh 6c"], 52, "5s"),
    ],
)
def test_stud_equity_is_what_plain_counting_gives(texts, deck, dead):
    hands, strength = [parse_cards(text) for text in texts], Ranker(deck).strength
    shares, count = [Fraction()] * len(hands), 0
    for finished in run_outs(hands, set(DECKS[deck]).difference(*hands, parse_cards(dead))):
        strengths, count = [strength(hand) for hand in finished], count + 1
        best = max(strengths)
        for place, own in enumerate(strengths):
            shares[place] += Fraction(own == best, strengths.count(best))
    line = odds("stud", *texts, "--dead", dead, *["--deck", 52] * (deck == 52))
    assert line["equity"] == pytest.approx([share / count for share in shares], abs=1e-12)
    assert (line["exact"], line["run_outs"], line["deck"]) == (True, count, deck)


def test_a_sample_lies_within_its_error_of_the_exact_share(monkeypatch):
    exact = odds("stud", "As Ah", "Kc ?? Qc")
    monkeypatch.setattr(stud_odds, "_MOST_TRIED", 0)
    sampled = odds("stud", "As Ah", "Kc ?? Qc")
    assert (exact["exact"], sampled["exact"]) == (True, False)
    assert 0 < abs(sampled["equity"][0] - exact["equity"][0]) < 2 * sampled["ci"][0] < 0.002


def test_the_table_of_stud_odds_says_whether_it_is_exact():
    ran = viuda("odds", "stud", "As Ah Ad Ac 7d", "K♣ K♦ K♥ 10♠")
    assert "A♠ A♥ A♦ A♣ 7♦" in ran.out
    assert "100.00%" in ran.out
    assert "Exact: all 23 run-outs, from 32 cards." in ran.out
    assert ran.err == ""
    assert "Sampled: " in viuda("odds", "stud", "As", "Kd", "??").out


def test_every_move_at_an_open_widow_has_its_risk_the_safest_first():
    moves = odds("viuda-negra", HAND, "--widow", OPEN)["moves"]
    risks = [each["risk"] for each in moves]
    assert len(moves) == 27
    assert risks == sorted(risks)
    assert moves[0]["move"].endswith("Qd")
    assert all(0 < each["ci"] < 0.03 for each in moves)


def test_a_pair_is_safer_among_more_players_and_less_safe_with_wilds():
    def knock(*options):
        moves = odds("viuda-negra", HAND, *options)["moves"]
        return next(each["risk"] for each in moves if each["move"] == "knock")

    assert knock("--players", 8) < knock() < knock("--wild", "2") == knock("--centre", 2)


@pytest.mark.parametrize(
    ("arguments", "told"),
    [
        (["viuda-negra", "--knocked", "--seat", "p3"], ["p1 knocks.", "p2 stands.", "You are p3"]),
        (["la-viuda", "--seat", "p2"], ["p1 passes.", "You are p2"]),
        (["la-viuda", "--widow", OPEN, "--knocked"], ["lays down Q♦ 8♠", "p2 knocks", "are p3"]),
        (["la-viuda", "--widow", OPEN, "--knocked", "--players", 2], ["are p1, with Q♠ Q♥ 9♦"]),
    ],
)
def test_the_odds_say_what_they_suppose_has_happened(arguments, told):
    ran = viuda("odds", arguments[0], HAND, *arguments[1:])
    assert all(words in ran.out for words in [*told, "Take the widow"])


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["stud", "As Ah"], "2 to 5 players, not 1"),
        (["stud", "As Ah", "As Kd"], "A♠ appears twice"),
        (["stud", "As Ah", "Kd", "--dead", "Kd"], "K♦ appears twice"),
        (["stud", "As 6h", "Kd"], "6♥ is not in the 32-card deck. Pass --deck 36."),
        (["stud", "As Ah Ad Ac Ks ??", "Kd"], "one to five cards, not 6"),
        (["stud", "As", "Kd", "--deck", 40], "52, 36 or 32"),
        (["stud", "As", "Ah", "--dead", " ".join(map(repr, DECKS[32][:24]))], "Too few cards"),
        (["stud", "As", "Kd", "--wild", "2"], "--wild does not apply to Five-card stud"),
        (["la-viuda", HAND, "--deck", 32], "--deck does not apply"),
        (["la-viuda", HAND, "--knocked"], "nobody knocks while the widow is closed"),
        (["la-viuda", "As Kd"], "this has 2 cards"),
        (["la-viuda", HAND, "--widow", "Qs 8s 6h 3c 2d"], "Q♠ was already dealt"),
        (["viuda-negra", HAND, "--seat", "p3"], "Try p1"),
        (["viuda-negra", HAND, "--players", 10], "2 to 9 players"),
        (["holdem", HAND], "There is no game"),
    ],
)
def test_an_impossible_position_is_refused_by_its_cause(arguments, cause):
    ran = viuda("odds", *arguments, "--json")
    assert ran.status == 1
    assert cause in ran.err
    assert cause in ran.lines[0]["error"]["message"]


def test_a_knock_before_a_closed_widow_has_the_code_that_the_rules_give_it():
    ran = viuda("odds", "la-viuda", HAND, "--knocked", "--json")
    assert ran.lines[0]["error"]["code"] == "widow_closed"


def test_the_centre_names_a_wild_rank_in_either_game():
    assert odds("la-viuda", "7s 5h 4d 3c 2c", "--centre", 2) == odds(
        "la-viuda", "7s 5h 4d 3c 2c", "--wild", 2
    )


def test_in_stud_the_ace_plays_low_unless_a_rule_says_not():
    hands = "As 7h 8d 9c Tc", "Kc Kd Qh Js 7c"
    assert odds("stud", *hands)["equity"] == [1, 0]
    assert odds("stud", *hands, "--rule", "ace-low=no")["equity"] == [0, 1]

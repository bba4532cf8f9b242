"""Jokers and house rules, through each command."""

import pytest

from tests.command import viuda
from viuda import read_records, simulate
from viuda.cli.house_rules import house_rules


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("Closed-Moves = Both", {"closed_moves": "both"}),
        ("clockwise", {"clockwise": True}),
        ("wilds=off", {"wilds": False}),
        ("rebuys=3", {"rebuys": [3]}),
        *[(f"rebuys={two}", {"rebuys": [3, 2]}) for two in ("3/2", "3,2", "[3, 2]", "3 2")],
        *[(f"rebuys={none}", {"rebuys": []}) for none in ("none", "", "[]", "0", "no")],
    ],
)
def test_a_rule_is_read_as_people_type_it(typed, read):
    assert house_rules("la-viuda", [typed]) == read


def test_rank_takes_jokers_and_says_when_it_needs_them():
    hand = "Ks Kd 7h 4c joker"
    assert viuda("rank", *hand.split(), "--jokers", 1).out.startswith(
        "1. K♠ K♦ Joker 7♥ 4♣  three kings (Joker as K"
    )
    assert "no jokers. Pass --jokers 1." in viuda("rank", hand).err
    assert "Pass --deck 52 --jokers 1." in viuda("rank", hand, "--deck", 32).err


def test_frequencies_take_jokers():
    [line] = viuda("frequencies", "--jokers", 1, "--json").lines
    assert (line["jokers"], line["counts"]["five_of_a_kind"]) == (1, 13)


def test_odds_take_jokers_and_a_widow_that_was_turned_up():
    cards = "la-viuda", "Qs Qh 9d 7c joker", "--widow", "joker 8s 6h 3c 2d"
    assert "Pass --jokers 2." in viuda("odds", *cards).err
    ran = viuda(
        "odds", *cards, "--jokers", 2, "--players", 2, "--rule", "all-pass=open", "--seat", "p1"
    )
    assert "the widow is turned up: Joker 8♠ 6♥ 3♣ 2♦." in ran.out
    assert "You are p1, with Q♠ Q♥ 9♦ 7♣ Joker." in ran.out


def test_simulate_plays_by_the_rules_given():
    def rates(**rules):
        return [bot.score for bot in simulate("la-viuda", ["easy"] * 2, 500, seed=1, **rules).bots]

    flags = "--bots", "easy,easy", "--deals", 500, "--seed", 1, "--json"
    [line] = viuda("simulate", "la-viuda", *flags, "--rule", "jokers=2").lines
    assert [bot["loss_rate"] for bot in line["bots"]] == rates(jokers=2) != rates()
    assert 'no house rule "seed"' in viuda("simulate", "la-viuda", *flags, "--rule", "seed=2").err


def test_nine_play_at_the_terminal_and_the_saved_hands_keep_the_rules(tmp_path):
    rules = [word for rule in ("jokers=2", "closed-moves=both") for word in ("--rule", rule)]
    flags = "--players", 9, "--name", "Ana", "--hands", 2, "--save", tmp_path / "nine.phhs"
    assert viuda("play", "viuda-negra", *rules, *flags, typed="k\n" * 9).status == 0
    hands = read_records(tmp_path / "nine.phhs")
    assert [len(set(hand.names)) for hand in hands] == [9, 9]
    assert hands[1].fields["house_rules"] == {"jokers": 2, "closed_moves": "both"}
    assert hands[1].replay().finished

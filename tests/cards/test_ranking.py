"""The ranker against the worked cases, and against a plain one that tries every stand-in."""

import json
from collections import Counter
from itertools import combinations_with_replacement
from pathlib import Path
from random import Random

import pytest

import viuda
from tests.cards.brute_force import brute_force
from tests.soak import sized
from viuda.cards import DECKS, RANKS

CASES = json.loads((Path(__file__).parents[1] / "cases" / "hands.json").read_text("utf-8"))


def describe(text, **rules):
    return str(viuda.Ranker(**rules).explain(viuda.parse_cards(text)).name)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_a_pair_of_hands_compares_as_expected(case):
    ranker = viuda.Ranker(deck=case["deck"], wild=case["wild"])
    first, second = (ranker.strength(viuda.parse_cards(hand)) for hand in case["hands"])
    assert "<=>"[(first > second) - (first < second) + 1] == case["first_is"]
    assert [ranker.category(first), ranker.category(second)] == case["categories"]


def every_kind_of_hand(deck, wild, generator):
    """Each set of five ranks in any suits, and where it can be, with its plain cards in one."""
    for ranks in combinations_with_replacement(range(DECKS[deck][0].rank, 13), 5):
        counts = Counter(ranks)
        if len(counts) == 1:
            continue
        cards = [r * 4 + suit for r, n in counts.items() for suit in generator.sample(range(4), n)]
        yield [DECKS[52][card] for card in generator.sample(cards, 5)]
        if all(count == 1 for rank, count in counts.items() if RANKS[rank] != wild):
            suit = generator.randrange(4)
            yield [DECKS[52][c if RANKS[c >> 2] == wild else c & ~3 | suit] for c in cards]


SOME_RULES = [(52, None, True), (52, "A", True), (52, "2", True), (52, "7", True)]
SOME_RULES += [(36, None, False), (36, "K", True), (32, None, True), (32, "7", False)]
ALL_RULES = [
    (deck, wild, ace_low)
    for deck in DECKS
    for wild in (None, *RANKS[DECKS[deck][0].rank :])
    for ace_low in (True, False)
]


@pytest.mark.soak
@pytest.mark.parametrize(("deck", "wild", "ace_low"), sized(SOME_RULES, ALL_RULES))
def test_every_kind_of_hand_ranks_as_by_brute_force_and_is_explained_truly(deck, wild, ace_low):
    ranker, pairs = viuda.Ranker(deck, wild, ace_low=ace_low), set()
    for cards in every_kind_of_hand(deck, wild, Random(5)):
        hand, value = ranker.explain(cards), brute_force(cards, ranker, wild)
        assert hand.category == value[2], hand
        assert brute_force(hand.stands_for, ranker, None) == value, hand
        assert sorted(hand.cards) == sorted(cards)
        assert {RANKS[card.rank] for card in hand.wilds} <= {wild}
        assert len(set(hand.stands_for)) == (4 if value[2] == "five_of_a_kind" else 5), hand
        pairs.add((ranker.strength(cards), value))
    strengths, values = zip(*sorted(pairs), strict=True)
    assert len(set(strengths)) == len(set(values)) == len(pairs)
    assert list(values) == sorted(values)


def test_a_wild_ace_makes_the_wheel_six_high():
    assert describe("Ah 2c 3d 4s 5h", wild="A") == "straight, six high"


@pytest.mark.parametrize(
    ("cards", "name"),
    [
        ("Kc Qd 9h 5s 3c", "high card, king"),
        ("6c 6d 9h 5s 3c", "pair of sixes"),
        ("6c 6d 9h 9s Ac", "two pair, nines and sixes"),
        ("6c 6d 6h 9s Ac", "three sixes"),
        ("Ac 2d 3h 4s 5c", "straight, five high"),
        ("Kc Qc 9c 5c 3c", "flush, king high"),
        ("6c 6d 6h As Ac", "full house, sixes over aces"),
        ("6c 6d 6h 6s Ac", "four sixes"),
        ("Ac 2c 3c 4c 5c", "straight flush, five high"),
        ("Ac Kc Qc Jc Tc", "royal flush"),
    ],
)
def test_a_hand_is_named_by_the_ranks_that_count_first(cards, name):
    assert describe(cards) == name


def test_a_wild_that_is_needed_as_itself_stands_for_nothing_else():
    assert viuda.Ranker(wild="7").explain(viuda.parse_cards("5c 6d 7h 8s 9c")).wilds == {}


@pytest.mark.parametrize(
    ("cards", "code"),
    [
        ([51, 50, 49, 48], "wrong_count"),
        ([51, 51, 49, 48, 47], "repeated_card"),
        ([51, 50, 49, 48, 0], "outside_deck"),
        ([51, 50, 49, 48, 52], "outside_deck"),
        ([51, 50, 49, 48, 54], "bad_card"),
        ([51, 50, 49, 48, -1], "bad_card"),
        ([51, 50, 49, 48, None], "bad_card"),
        ("As Ks Qs Js Ts", "bad_card"),
    ],
)
def test_what_is_not_a_hand_is_refused_by_cause(cards, code):
    with pytest.raises(viuda.MalformedError) as refusal:
        viuda.Ranker(deck=32).strength(cards)
    assert refusal.value.code == code


@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        ({"deck": 40}, "52, 36 or 32"),
        ({"deck": 32, "wild": "2"}, "no twos"),
        ({"wild": "1"}, "rank"),
        ({"wild": 1 << 20_000}, "rank"),
    ],
)
def test_a_deck_or_wild_that_does_not_exist_is_refused(rules, cause):
    with pytest.raises(viuda.MalformedError, match=cause):
        viuda.Ranker(**rules)

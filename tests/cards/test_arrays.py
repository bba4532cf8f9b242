import json
from pathlib import Path

import numpy as np
import pytest

from viuda.analysis.odds.frequencies import count_hands
from viuda.cards import DECKS, RANKS, Ranker, parse_cards
from viuda.errors import MalformedError

FREQUENCIES = json.loads((Path(__file__).parent.parent / "cases" / "frequencies.json").read_text())
HAND = [int(card) for card in parse_cards("7c 9h 10d Js Qc")]


@pytest.mark.parametrize("entry", FREQUENCIES, ids=lambda entry: f"{entry['deck']}-{entry['wild']}")
def test_counting_every_hand_gives_the_known_frequencies(entry):
    counted = count_hands(Ranker(entry["deck"], entry["wild"]))
    assert list(counted.counts.items()) == list(entry["counts"].items())
    assert counted.distinct_values == entry["distinct_values"]


@pytest.mark.parametrize("ace_low", [True, False])
@pytest.mark.parametrize("deck", DECKS)
def test_an_array_ranks_as_its_hands_do_one_by_one(deck, ace_low):
    generator = np.random.default_rng(deck)
    for wild in (None, RANKS[DECKS[deck][0].rank], "T", "A"):
        ranker = Ranker(deck, wild, ace_low=ace_low)
        one_suit = [card for card in DECKS[deck] if card.suit == 2 or RANKS[card.rank] == wild]
        for cards in (DECKS[deck], one_suit, DECKS[deck][-12:]):
            hands = generator.permuted(np.tile(np.uint8(cards), (1500, 1)), axis=1)[:, :5]
            assert ranker.strengths(hands).tolist() == list(map(ranker.strength, hands.tolist()))


@pytest.mark.parametrize(
    "hands",
    [
        [HAND, HAND],
        [parse_cards("7c 9h 10d Js Qc")] * 2,
        np.array([HAND, HAND], ">i2"),
        np.array([HAND, HAND], np.int8),
        np.array([HAND, HAND], np.uint64),
        np.asfortranarray(np.uint8([HAND, HAND])),
        np.frombuffer(bytes(HAND * 2), np.uint8).reshape(2, 5),
    ],
)
def test_any_array_of_whole_numbers_will_do(hands):
    assert Ranker().strengths(hands).tolist() == [Ranker().strength(HAND)] * 2


def test_the_array_that_was_passed_can_still_be_written_to():
    hands = np.uint8([HAND])
    Ranker().strengths(hands)
    assert hands.flags.writeable


@pytest.mark.parametrize("hands", [[], np.empty((0, 5), np.uint8)])
def test_no_hands_have_no_strengths(hands):
    assert Ranker().strengths(hands).shape == (0,)


@pytest.mark.parametrize(
    ("card", "kind", "code"),
    [
        (HAND[0], np.uint8, "repeated_card"),
        (19, np.uint8, "outside_deck"),
        (52, np.uint8, "outside_deck"),
        (54, np.uint8, "bad_card"),
        (64 + 51, np.uint8, "bad_card"),
        (256 + 51, np.int64, "bad_card"),
        (51 - 256, np.int64, "bad_card"),
        (-1, np.int8, "bad_card"),
    ],
)
def test_a_faulty_hand_is_refused_by_its_row(card, kind, code):
    with pytest.raises(MalformedError, match=r"^Row 2: ") as refusal:
        Ranker(32).strengths(np.array([HAND, HAND, [*HAND[:4], card], HAND], kind))
    assert refusal.value.code == code


@pytest.mark.parametrize(
    ("hands", "why"),
    [
        (HAND, r"not \(5,\)"),
        ([HAND[:4]], r"not \(1, 4\)"),
        ([HAND, HAND[:4]], "differ in length"),
        (np.float64([HAND]), "not float64"),
        ([["As", "Ks", "Qs", "Js", "Ts"]], "whole numbers"),
        (None, "shape"),
    ],
)
def test_an_array_of_the_wrong_shape_or_kind_is_refused(hands, why):
    with pytest.raises(MalformedError, match=why):
        Ranker().strengths(hands)

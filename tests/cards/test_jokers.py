import json
import pickle
from itertools import combinations, combinations_with_replacement
from pathlib import Path
from random import Random

import numpy as np
import pytest

import viuda
from tests.cards.brute_force import brute_force
from tests.soak import sized
from viuda.analysis.odds.frequencies import count_hands
from viuda.cards import CARDS, DECKS, JOKERS, RANKS, Deck

COUNTS = json.loads((Path(__file__).parents[1] / "cases" / "jokers.json").read_text())


def explain(text, **rules):
    return viuda.Ranker(jokers=2, **rules).explain(viuda.parse_cards(text))


def check_against_brute_force(ranker, hands):
    strengths = list(map(ranker.strength, hands))
    assert ranker.strengths(np.array(hands, np.uint8)).tolist() == strengths
    values = (brute_force(hand, ranker, ranker.wild) for hand in hands)
    pairs = sorted(set(zip(strengths, values, strict=True)))
    assert all(ranker.category(strength) == value[2] for strength, value in pairs)
    assert len(dict(pairs)) == len(pairs)
    assert [value for _strength, value in pairs] == sorted({value for _strength, value in pairs})


def every_kind_of_hand(ranker, generator):
    """Each set of ranks beside the jokers, in any suits and, where it can be, in one."""
    for jokers in (JOKERS[:1], JOKERS):
        every_rank = range(ranker.dealt_from.lowest_rank, 13)
        for ranks in combinations_with_replacement(every_rank, 5 - len(jokers)):
            mixed = {rank: generator.sample(range(4), 4) for rank in ranks}
            for suits in (mixed, {rank: [0, 1, 2, 3] for rank in ranks}):
                yield (*jokers, *[CARDS[4 * rank + suits[rank].pop()] for rank in ranks])


@pytest.mark.parametrize("entry", COUNTS, ids=lambda entry: f"{entry['jokers']}-{entry['wild']}")
def test_counting_every_hand_gives_the_known_frequencies(entry):
    ranker = viuda.Ranker(entry["deck"], entry["wild"], jokers=entry["jokers"])
    assert count_hands(ranker).counts == entry["counts"]


@pytest.mark.soak
@pytest.mark.parametrize("wild", sized([None], [None, *RANKS]))
def test_every_hand_with_one_or_two_jokers_ranks_as_by_brute_force(wild):
    hands = [(*cards, JOKERS[0]) for cards in combinations(CARDS, 4)]
    hands += [(*cards, *JOKERS) for cards in combinations(CARDS, 3)]
    # Some hands without a joker, since those with one must tie with them.
    hands += combinations(CARDS[-16:], 5)
    check_against_brute_force(viuda.Ranker(wild=wild, jokers=2), hands)


@pytest.mark.parametrize(
    ("deck", "wild", "ace_low"),
    [(52, "A", True), (52, "2", True), (52, "9", False), (36, "K", True), (32, None, True)],
)
def test_jokers_beside_a_wild_rank_or_in_a_stripped_deck_are_explained_truly(deck, wild, ace_low):
    ranker = viuda.Ranker(deck, wild, ace_low=ace_low, jokers=2)
    hands = list(every_kind_of_hand(ranker, Random(1)))
    check_against_brute_force(ranker, hands)
    for cards in hands:
        hand = ranker.explain(cards)
        assert sorted(hand.cards) == sorted(cards)
        assert set(hand.stands_for) <= set(DECKS[deck])
        assert len(set(hand.stands_for)) == (4 if hand.category == "five_of_a_kind" else 5), hand
        assert brute_force(hand.stands_for, ranker, None) == brute_force(cards, ranker, wild), hand


def test_five_wild_cards_are_five_aces():
    wilds, aces = explain("X1 X2 7c 7d 7h", wild="7"), explain("As Ah Ad Ac 7s", wild="7")
    assert (str(wilds.name), wilds.strength) == ("five aces", aces.strength)


def test_a_joker_in_a_flush_is_the_highest_card_that_is_missing():
    hand = explain("Ah 9h 7h 2h joker")
    assert str(hand) == "A♥ Joker 9♥ 7♥ 2♥: flush, ace high"
    assert viuda.show_cards(hand.wilds.values()) == "K♥"


@pytest.mark.parametrize(
    ("jokers", "card", "why"), [(0, "X1", "has no jokers"), (1, "X2", "only one joker")]
)
def test_a_joker_that_the_deck_lacks_is_refused(jokers, card, why):
    ranker, hand = viuda.Ranker(jokers=jokers), viuda.parse_cards(f"As Ks Qs Js {card}")
    for rank in (ranker.strength, lambda cards: ranker.strengths([cards])):
        with pytest.raises(viuda.MalformedError, match=why):
            rank(hand)


@pytest.mark.parametrize("jokers", [3, -1, "2", 1.0, True, None])
def test_a_deck_has_at_most_two_jokers(jokers):
    with pytest.raises(viuda.MalformedError, match="0, 1 or 2 jokers"):
        viuda.Ranker(jokers=jokers)


def test_a_ranker_keeps_its_jokers_through_a_pickle():
    copy = pickle.loads(pickle.dumps(viuda.Ranker(wild="2", jokers=1)))
    assert repr(copy) == "Ranker(deck=52, wild='2', jokers=1)"


def test_a_deck_knows_its_cards_its_order_of_hands_and_its_lowest_straight():
    deck = Deck(32, jokers=1)
    assert (len(deck.cards), repr(deck.cards[0]), repr(deck.cards[-1])) == (33, "7c", "X1")
    assert deck.order.index("flush") > deck.order.index("full_house")
    assert "".join(RANKS[rank] for rank in deck.straights[-1]) == "T987A"
    assert "".join(RANKS[rank] for rank in Deck(32, ace_low=False).straights[-1]) == "JT987"

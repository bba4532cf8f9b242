from itertools import combinations
from random import Random

import numpy as np
import pytest

from viuda.cards import parse_cards, shared_ranker
from viuda.kernels.widow.hand_tables import hand_tables
from viuda.kernels.widow.layout import wild_number


def single(cards, wild):
    return hand_tables().cards(np.array(cards, np.intp), np.array(wild_number(wild)))


@pytest.mark.parametrize(("wild", "jokers"), [(None, 0), ("2", 0), ("A", 2), ("9", 1)])
def test_the_scale_orders_hands_as_the_ranker_does(wild, jokers):
    ranker, tables, luck = shared_ranker(52, wild, True, jokers), hand_tables(), Random(1)
    deck = ranker.dealt_from.cards
    # The smaller decks are full of the rare hands.
    hands = [luck.sample(cards, 5) for cards in (deck, deck[-22:], deck[::4]) for _ in range(1000)]
    hands.sort(key=ranker.strength)
    piles = tables.gather(single(np.transpose(hands), wild))
    strengths = list(map(ranker.strength, hands))
    assert tables.strengths[tables.row(piles)].tolist() == strengths
    assert (np.sign(np.diff(tables.scale(piles))) == np.sign(np.diff(strengths))).all()


@pytest.mark.parametrize("wild", [None, "5"])
@pytest.mark.parametrize("hand", ["Kc Qd 7d 4c 2c", "9h 9d 9c 4c 2c", "Kc Qc 7c 4c 2c"])
def test_the_share_of_hands_that_beat_another_is_what_plain_counting_gives(wild, hand):
    ranker = shared_ranker(52, wild, True, 1)
    cards = parse_cards("X1 5s 5h 6s 7s 8s 9s As Ah Ad Ac 6h 7h 3h Th 3d")
    mine = ranker.strength(parse_cards(hand))
    counted = np.mean([ranker.strength(five) > mine for five in combinations(cards, 5)])
    [share] = hand_tables().share_beating(single(cards, wild), np.array([mine]))
    assert share == pytest.approx(counted)

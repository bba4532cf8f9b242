from collections import Counter
from math import sqrt
from random import Random

import pytest

import viuda
from tests.soak import sized


def excess(counts, cells):
    """How many standard deviations chi-squared lies from what a fair shuffle gives."""
    expected = counts.total() / cells
    squares = sum(count**2 for count in counts.values()) / expected - counts.total()
    return (squares - (cells - 1)) / sqrt(2 * (cells - 1))


def piles(state):
    return [card for pile in (*state.cards, getattr(state, "widow", ())) for card in pile]


@pytest.mark.soak
@pytest.mark.parametrize(("game", "players"), [("viuda-negra", 8), ("stud", 4), ("stud", 5)])
def test_any_card_is_as_likely_as_another_in_each_place_and_after_any_other(game, players):
    setup, generator = viuda.deal(game, players).setup, Random(4)
    deck = setup.ranker.deck
    deals = [piles(setup.deal(generator)) for _deal in range(sized(4000, 200_000))]
    assert all(len(set(cards)) == len(cards) for cards in deals)
    for place in zip(*deals, strict=True):
        assert excess(Counter(place), deck) < 5
    neighbours = Counter((cards[0], cards[1]) for cards in deals)
    assert abs(excess(neighbours, deck * (deck - 1))) < 4


def test_the_measure_notices_a_shuffle_that_swaps_with_any_place():
    generator, firsts = Random(4), Counter()
    for _deal in range(4000):
        cards = list(range(32))
        for place in range(32):
            other = generator.randrange(32)
            cards[place], cards[other] = cards[other], cards[place]
        firsts[cards[0]] += 1
    assert excess(firsts, 32) > 5

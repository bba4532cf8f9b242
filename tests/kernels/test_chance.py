from collections import Counter

import numpy as np

from viuda.kernels.chance import below, draw, new_stream, start


def numbers(seed, number):
    stream = new_stream()
    start(stream, seed, number)
    return tuple(below(stream, 10**9) for _ in range(4))


def test_a_stream_repeats_and_shares_no_number_with_its_neighbours():
    assert numbers(7, 3) == numbers(7, 3)
    drawn = [each for seed in range(-5, 5) for deal in range(20) for each in numbers(seed, deal)]
    assert len(set(drawn)) == len(drawn)


def test_every_order_of_four_cards_is_as_likely_from_one_deal_to_the_next():
    stream, orders = new_stream(), Counter()
    for deal in range(24_000):
        start(stream, 1, deal)
        cards = np.arange(4)
        orders[tuple(draw(stream, cards, place, 4) for place in range(4))] += 1
    assert len(orders) == 24
    # Chi-squared with 23 degrees of freedom is over 49.7 one time in a thousand.
    assert sum((count - 1000) ** 2 / 1000 for count in orders.values()) < 49.7

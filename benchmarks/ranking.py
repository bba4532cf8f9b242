"""Ranking one hand at a time and whole arrays, beside three other evaluators."""

from collections.abc import Iterator
from functools import partial
from random import Random

import numpy as np
import phevaluator.evaluator
import pkrbot
import treys

from benchmarks.timing import Row, Work, best_rates, faster
from viuda import Ranker
from viuda.cards import CARDS, JOKERS, RANKS

HANDS = 50_000
ARRAY_COPIES = 20


def rows() -> Iterator[Row]:
    generator = Random(1)
    hands = [tuple(generator.sample(CARDS, 5)) for _hand in range(HANDS)]
    numbers = [tuple(map(int, hand)) for hand in hands]
    array = np.tile(np.array(numbers, np.uint8), (ARRAY_COPIES, 1))
    peers = _peers(hands, numbers)
    arrays = [partial(_array, Ranker(wild=wild), array) for wild in (None, *RANKS)]
    with_jokers = [generator.sample(CARDS + JOKERS, 5) for _hand in range(HANDS)]
    array = np.tile(np.array(with_jokers, np.uint8), (ARRAY_COPIES, 1))
    arrays += [partial(_array, Ranker(wild=wild, jokers=2), array) for wild in (None, *RANKS)]
    each = [partial(_each, Ranker().strength, given) for given in (hands, numbers)]

    of_cards, of_numbers, *rates = best_rates(*each, *peers.values(), *arrays, turns=15)
    by_peer, of_arrays = dict(zip(peers, rates, strict=False)), rates[len(peers) :]
    for peer, rate in by_peer.items():
        target = 2 if peer == "treys" else None
        yield faster("`Ranker.strength`", "hands", of_cards, peer, rate, target)
    yield faster("The same, of plain `int`s", "hands", of_numbers, "treys", by_peer["treys"])
    fastest = max(by_peer, key=by_peer.__getitem__)
    for work, among in (
        ("`Ranker.strengths`, the slowest wild", of_arrays[: len(RANKS) + 1]),
        ("The same, with two jokers", of_arrays[len(RANKS) + 1 :]),
    ):
        yield faster(work, "hands", min(among), fastest, by_peer[fastest], 20)


def _peers(hands, numbers) -> dict[str, Work]:
    """Each is given its own kind of card, made beforehand."""
    for_treys = [[treys.Card.new(repr(card)) for card in hand] for hand in hands]
    for_pkrbot = [[pkrbot.Card(repr(card)) for card in hand] for hand in hands]
    evaluator = treys.Evaluator()

    def by_treys() -> int:
        evaluate, board = evaluator.evaluate, []
        for hand in for_treys:
            evaluate(hand, board)
        return len(for_treys)

    def by_phevaluator() -> int:
        evaluate = phevaluator.evaluator.evaluate_5cards
        for hand in numbers:
            evaluate(*hand)
        return len(numbers)

    by_pkrbot = partial(_each, pkrbot.evaluate, for_pkrbot)
    return {"treys": by_treys, "phevaluator": by_phevaluator, "pkrbot": by_pkrbot}


def _each(evaluate, hands) -> int:
    for hand in hands:
        evaluate(hand)
    return len(hands)


def _array(ranker: Ranker, array) -> int:
    return len(ranker.strengths(array))

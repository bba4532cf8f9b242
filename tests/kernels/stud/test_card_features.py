from functools import reduce
from itertools import combinations

import pytest

import viuda
from viuda.cards import DECKS, shared_ranker
from viuda.kernels.stud.card_features import rank_odds


@pytest.mark.parametrize(("deck", "ace_low"), [(32, True), (32, False), (36, True)])
@pytest.mark.parametrize(
    "hands",
    [
        ("Ah 9d 8c 7s Td", "Kc Kd Qs Kh"),
        ("Ah 9d 8c 7s", "Kc Kd Qs Jh"),
        ("Qh Qd 8c 8s", "Ac Qs Td"),
    ],
)
def test_the_odds_of_two_sets_of_ranks_are_those_of_every_run_out(hands, deck, ace_low):
    own, theirs = map(viuda.parse_cards, hands)  # Neither can make a flush.
    strength = shared_ranker(deck, None, ace_low).strength
    unseen, shares = set(DECKS[deck]) - {*own, *theirs}, []
    for mine in combinations(unseen, 5 - len(own)):
        for other in combinations(unseen - set(mine), 5 - len(theirs)):
            lead = strength([*own, *mine]) - strength([*theirs, *other])
            shares.append(((lead > 0) + (lead >= 0)) / 2)
    odds, growth, _strengths = rank_odds(deck, ace_low)
    sets = [reduce(lambda held, card: growth[held, card.rank], cards, 0) for cards in (own, theirs)]
    assert odds[tuple(sets)] == pytest.approx(sum(shares) / len(shares), abs=1e-5)

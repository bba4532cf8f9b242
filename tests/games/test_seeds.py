"""With the default rules, a seed deals what it dealt in 0.1.0, where these values were taken."""

from random import Random
from zlib import crc32

import pytest

import viuda


@pytest.mark.parametrize(
    ("game", "hands"),
    [
        ("viuda-negra", "K♣ 3♥ 9♣ 8♣ A♥ | 10♣ 6♦ J♠ 8♠ 7♥"),
        ("la-viuda", "10♣ 6♦ J♠ 8♠ 7♥ | Q♥ 4♦ 6♣ 3♠ 5♣"),
        ("stud", "Q♠ K♥ | A♦ 9♥"),
    ],
)
def test_a_seed_deals_the_same_hand(game, hands):
    assert " | ".join(map(viuda.show_cards, viuda.deal(game, 2, seed=7).cards)) == hands


def played(game, players):
    """What happens in the first hands of a match in which all move at random."""
    match, choices = viuda.start_match(game, players, seed=players), Random(1)
    while True:
        while not match.state.finished:
            match = match.play(choices.choice(sorted(match.state.legal_moves)))
        yield [tuple(event) for event in (*match.prelude, *match.state.events)]
        if match.finished or match.number == 8:
            return
        match = match.next_hand()


@pytest.mark.parametrize(
    ("game", "most", "checksum"),
    [("viuda-negra", 8, 1747062489), ("la-viuda", 8, 1064316786), ("stud", 5, 579430023)],
)
def test_a_seed_plays_the_same_match_at_every_size_of_table(game, most, checksum):
    story = [list(played(game, players)) for players in range(2, most + 1)]
    assert crc32(repr(story).encode()) == checksum

"""Dealing the cards that a caller names."""

import numpy as np
import pytest

import viuda
from tests.table import moves
from viuda import parse_cards


@pytest.mark.parametrize("game", ["viuda-negra", "la-viuda"])
def test_named_cards_go_to_their_seat_and_the_rest_fall_by_the_seed(game):
    one, same, other = (
        viuda.deal(game, 3, cards=["As Ah 9d 7c 4c", None, "?? Kd"], widow="2c", seed=seed)
        for seed in (1, 1, 2)
    )
    assert one == same != other
    for state in (one, other):
        assert state.cards[0] == parse_cards("As Ah 9d 7c 4c")
        assert (state.cards[2][1], state.play("take").cards[0][0]) == parse_cards("Kd 2c")
        assert len({*state.widow, *(card for hand in state.cards for card in hand)}) == 20


def test_a_fold_does_not_shift_the_named_cards_of_stud():
    hands = ["As Ah Kd 9c 7s", "Ks Kh Qd 8c 7h", "Qs Qh Jd Tc 7d"]
    end = moves(viuda.deal("stud", 3, cards=hands), "f", *["cc"] * 8)
    assert end.cards == (*map(parse_cards, hands[:2]), parse_cards("Qs Qh"))
    assert viuda.Record.of(end).replay() == end


def test_cards_may_be_given_as_a_view_holds_them_or_as_numbers_or_words():
    given = [(None, *parse_cards("A♠")), np.array([0, 1]), ["10 h", "joker"], "X1"]
    hands = viuda.deal("la-viuda", 4, cards=given, jokers=2).cards
    assert (hands[0][1], *hands[1][:2], *hands[2][:2], hands[3][0]) == parse_cards(
        "As 2c 2d Th X2 X1"
    )


@pytest.mark.parametrize(
    ("game", "named", "why"),
    [
        ("la-viuda", {"cards": ["As", "Kd As"]}, "A♠ appears twice"),
        ("la-viuda", {"cards": ["As", None], "widow": "As"}, "A♠ appears twice"),
        ("la-viuda", {"cards": ["As"]}, "each of the 2 players"),
        ("la-viuda", {"cards": "As"}, "each of the 2 players"),
        ("la-viuda", {"cards": [7, None]}, "named like"),
        ("la-viuda", {"cards": [[99], None]}, "99"),
        ("la-viuda", {"widow": "As Ks Qs Js Ts 9s"}, "five cards, not 6"),
        ("la-viuda", {"widow": "joker"}, "no jokers"),
        ("stud", {"cards": ["2c", None]}, "not in the 32-card deck"),
        ("stud", {"widow": "As"}, "no widow"),
    ],
)
def test_cards_that_cannot_be_dealt_are_refused(game, named, why):
    with pytest.raises(viuda.MalformedError, match=why):
        viuda.deal(game, 2, **named)

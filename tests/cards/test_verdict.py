import pytest

import viuda
from viuda.cards.verdict import verdict


def said(*hands, lowest):
    ranker = viuda.Ranker()
    explained = {seat: ranker.explain(viuda.parse_cards(hand)) for seat, hand in enumerate(hands)}
    return str(verdict(explained, dict(enumerate(["Ana", "Bo", "Cy"])), lowest=lowest))


def test_the_lowest_hand_is_set_against_the_next_lowest():
    assert (
        said("As Ah Ad 5c 2s", "Qs Jh 9h 5s 2d", "4s 4h 9c 5d 2h", lowest=True)
        == "Bo has the lowest hand. A pair of fours beats queen high."
    )


def test_the_best_hand_is_set_against_the_next_best():
    assert (
        said("As Ah Ad 5c 2s", "Qs Jh 9h 5s 2d", "4s 4h 9c 5d 2h", lowest=False)
        == "Ana has the best hand: three aces beat a pair of fours."
    )


@pytest.mark.parametrize(
    ("better", "worse", "why"),
    [
        (
            "Ks Kh 9c 5d 3h",
            "Kc Kd 9h 5s 2h",
            "a pair of kings on both sides, and the kicker decides: three beats two",
        ),
        (
            "Ks Kh 9c 9d Ah",
            "Kc Kd 9h 9s Qh",
            "two pair, kings and nines on both sides, and the kicker decides: ace beats queen",
        ),
        (
            "Ah Jh 9h 6h 4h",
            "As Js 8s 7s 5s",
            "an ace-high flush on both sides, and the kicker decides: nine beats eight",
        ),
        ("6h 5c 4d 3s 2h", "5s 4h 3c 2d Ah", "a six-high straight beats a five-high straight"),
    ],
)
def test_hands_of_one_name_are_told_apart_by_the_first_card_that_differs(better, worse, why):
    assert said(better, worse, lowest=False) == f"Ana has the best hand: {why}."


def test_high_cards_are_said_as_players_say_them():
    assert (
        said("8s 6h 5c 3d 2s", "Qs Jh 9h 5s 2d", lowest=True)
        == "Ana has the lowest hand. Queen high beats eight high."
    )


def test_all_who_tie_are_named():
    assert (
        said("Kc Qd 9h 5s 3c", "As Ah 9c 5d 2h", "Kd Qh 9s 5c 3d", lowest=True)
        == "Ana and Cy tie for the lowest hand. A pair of aces beats king high."
    )


def test_when_all_tie_nobody_is_lowest():
    assert (
        said("Kc Qd 9h 5s 3c", "Kd Qh 9s 5c 3d", lowest=True) == "It is a tie: king high all round."
    )

import pytest

from viuda.cards import CARDS

KINGS = "Kd Ks 7h 4c 3d"
JACKS = "Jh Jc Td 8d 2c"


@pytest.fixture(scope="module")
def ask(server):
    return lambda *hands, **rest: server.http.post("/api/judge", json={"hands": hands, **rest})


def test_the_lowest_hand_loses_and_the_judge_says_why(ask):
    answer = ask(KINGS, JACKS).json()
    assert answer["holders"] == [1]
    assert (
        answer["verdict"] == "Player 2 has the lowest hand. A pair of kings beats a pair of jacks."
    )


def test_the_best_hand_can_be_asked_for_instead(ask):
    assert ask(KINGS, JACKS, lowest=False).json()["holders"] == [0]


@pytest.mark.parametrize("wild", [{"wild": "2"}, {"wild": " 2"}, {"centre": 2}, {"centre": 15}])
def test_a_wild_two_turns_the_verdict_round(ask, wild):
    answer = ask(KINGS, JACKS, **wild).json()
    assert (answer["holders"], answer["wild"], answer["wild_name"]) == ([0], "2", "Twos are wild")
    assert answer["hands"][1]["name"] == "three jacks"


@pytest.mark.parametrize(("deck", "winner"), [(52, 1), (36, 0), (32, 0)])
def test_a_flush_beats_a_full_house_only_in_a_stripped_deck(ask, deck, winner):
    answer = ask("Ad Qd 10d 8d 7d", "K♥ K♣ K♠ 9♥ 9♣", deck=deck, lowest=False).json()
    assert answer["holders"] == [winner]


@pytest.mark.parametrize(
    ("hands", "rest", "code"),
    [
        ([KINGS], {}, "wrong_count"),
        ([KINGS] * 10, {}, "wrong_count"),
        ([KINGS, "Jh Jc"], {}, "wrong_count"),
        ([KINGS, "Kd Jc Td 8d 2c"], {}, "repeated_card"),
        ([KINGS, "Jh Jc Td 8d 1c"], {}, "bad_card"),
        ([KINGS, JACKS], {"deck": 32}, "outside_deck"),
        ([KINGS, JACKS], {"deck": 40}, "bad_deck"),
        ([KINGS, JACKS], {"wild": "joker"}, "bad_rank"),
        ([KINGS, JACKS], {"wild": "2", "centre": 3}, "bad_wild"),
    ],
)
def test_hands_that_no_table_could_hold_are_refused_by_name(ask, hands, rest, code):
    answer = ask(*hands, **rest)
    assert (answer.status_code, answer.json()["error"]["code"]) == (422, code)


@pytest.mark.parametrize("field", [{"centre": -1}, {"deck": [52]}, {"wilds": "2"}])
def test_a_field_of_the_wrong_shape_is_named(ask, field):
    answer = ask(KINGS, JACKS, **field)
    assert answer.is_client_error
    assert next(iter(field)) in answer.json()["error"]["message"]


def test_a_joker_in_each_of_two_hands_is_wild(ask):
    answer = ask("Kd Ks 7h 4c joker", "Jh Jc Td 2c 🃏", centre=2).json()
    assert [hand["name"] for hand in answer["hands"]] == ["three kings", "four jacks"]
    assert answer["wild_name"] == "Jokers and twos are wild"
    refused = ask("Kd Ks 7h 4c joker", JACKS, jokers=0).json()["error"]
    assert refused["message"] == "This deck has no jokers."


def test_nine_hands_are_judged(ask):
    hands = [" ".join(map(repr, CARDS[place:45:9])) for place in range(9)]
    assert len(ask(*hands).json()["hands"]) == 9


@pytest.mark.parametrize(("ace_low", "lowest"), [(True, 0), (False, 1)])
def test_the_ace_may_be_high_only(ask, ace_low, lowest):
    assert ask(KINGS, "As 2d 3h 4s 5c", ace_low=ace_low).json()["holders"] == [lowest]


def test_the_verdict_uses_the_players_names(ask):
    assert ask(KINGS, JACKS, names=["Ana", " Bo "]).json()["verdict"].startswith("Bo has the")
    assert ask(KINGS, JACKS, names=["Ana"]).json()["error"]["code"] == "wrong_count"

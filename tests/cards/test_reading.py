import pytest

import viuda
from viuda.cards import CARDS, parse_rank, write_cards
from viuda.cards.reading import parse_hands


@pytest.mark.parametrize(
    "typed",
    [
        "As Td 2c Qh",
        "AS 10D 2C QH",
        "as,td,2c,qh",
        "As10d2cQh",
        "A♠ 10♦ 2♣ Q♥",
        "A♠\ufe0f10♦\ufe0f2♣\ufe0fQ❤\ufe0f",
        "A♤ T♢ 2♧ Q♡",
        "🂡 🃊 🃒 🂽",
        "A ♠, 10 ♦, 2 ♣, Q ♥",
        "['As', 'Td', '2c', 'Qh']",
        "\ufeff As\u00a0Td;\t2c - Qh\r\n",
        "Ａｓ １０ｄ ２ｃ Ｑｈ",
    ],
)
def test_cards_read_the_same_however_they_are_typed(typed):
    assert write_cards(viuda.parse_cards(typed)) == "AsTd2cQh"


def test_every_card_reads_back_from_both_of_its_spellings():
    assert viuda.parse_cards(write_cards(CARDS)) == CARDS == tuple(range(52))
    assert viuda.parse_cards(viuda.show_cards(CARDS)) == CARDS
    assert (repr(CARDS[0]), repr(CARDS[1]), CARDS[51].face) == ("2c", "2d", "A♠")


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("As Kd as", "A♠ appears twice"),
        ("As 1d", '"1d" is not a card'),
        ("As 11d", '"11d" is not a card'),
        ("As Kx Qd", '"Kx" is not a card'),
        ("As K", '"K" is not a card'),
        ("As ??", "must be named"),
        ("As \x1b[2J", '" " is not a card'),
        ("As " * 1000, "at most 1000 characters"),
        (None, "written as text"),
    ],
)
def test_a_fault_is_refused_by_name(typed, cause):
    with pytest.raises(viuda.MalformedError, match=cause):
        viuda.parse_cards(typed)


@pytest.mark.parametrize("typed", ["10", "T", " t ", 10])
def test_a_ten_is_a_rank_by_number_or_letter(typed):
    assert parse_rank(typed) == 8


@pytest.mark.parametrize(
    "typed",
    [
        "♠A ♥K ♦Q ♣J ♠10",
        "♠A♥K♦Q♣J♠10",
        "♠ A, ♥ K, ♦ Q, ♣ J, ♠ 10",
        "SA HK DQ CJ ST",
        "E♠ K♥ D♦ Kn♣ 10♠",
        "♠E ♥K ♦D ♣KN ♠10",
        "Es Kh Dd Knc 10s",
        "A♠ R♥ D♦ J♣ 10♠",
        "A♠ ♥K Qd ♣\ufe0fJ 🂪",
        "spaderess, hjärter kung, Ruter Dam, klöver knekt, spader 10",
        "as de picas, rey de corazones, reina de diamantes, jota de tréboles, diez de espadas",
        "as de piques, rei de cors, dama de diamants, J de trèvols, 10 de piques",
        "Ace of spades, king of hearts, queen of diamonds, jack of clubs, ten of spades",
    ],
)
def test_cards_read_suit_first_and_in_every_language(typed):
    assert write_cards(viuda.parse_cards(typed)) == "AsKhQdJcTs"


@pytest.mark.parametrize(
    ("typed", "quoted"),
    [
        ("♠A ♠1", "♠1"),
        ("A♠ Z♥", "Z♥"),
        ("Ｋ♠ Ｚ♥", "Ｚ♥"),
        ("🂡 Knä♦", "Knä♦"),
        ("Ap Kc", "Ap"),
        ("Kr Dk", "Kr"),
        ("Ass Kh Qd Jc T", "Ass"),
        ("As X3", "X3"),
        ("AsKhQdJcTs9s8x7s", "8x7s"),
    ],
)
def test_a_refusal_quotes_what_was_typed(typed, quoted):
    with pytest.raises(viuda.MalformedError, match=f'^"{quoted}" is not a card'):
        viuda.parse_cards(typed)


@pytest.mark.parametrize(("typed", "rank"), [("Kn", 9), ("d", 10), ("R", 11), ("ess", 12)])
def test_a_rank_reads_in_every_language(typed, rank):
    assert parse_rank(typed) == rank


@pytest.mark.parametrize(
    ("typed", "cards"),
    [
        ("joker As JOKER", "X1AsX2"),
        ("🃏🃏2c", "X1X22c"),
        ("Joker x1", "X2X1"),
        ("X210sX1", "X2TsX1"),
        ("comodín, jòquer", "X1X2"),
    ],
)
def test_a_joker_without_a_number_takes_the_first_that_is_free(typed, cards):
    assert write_cards(viuda.parse_cards(typed)) == cards


def test_jokers_in_two_hands_are_two_cards():
    assert parse_hands(["joker As", "joker Ks"]) == [(52, 51), (53, 47)]
    assert parse_hands(["joker As", "X1 Ks"]) == [(53, 51), (52, 47)]
    with pytest.raises(viuda.MalformedError, match="at most two jokers"):
        parse_hands(["joker joker", "joker"])
    with pytest.raises(viuda.MalformedError, match="X1 appears twice"):
        parse_hands(["X1 x1"])

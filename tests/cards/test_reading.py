import pytest

import viuda
from viuda.cards import CARDS, parse_rank, write_cards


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

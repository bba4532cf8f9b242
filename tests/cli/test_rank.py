import pytest

from tests.command import viuda

SEVENS, QUEENS = "As Kd 7h 7c 2s", "Q♠ Q♥ 10♦ 9♣ 3♣"


def test_hands_are_named_and_compared():
    assert viuda("rank", SEVENS, QUEENS, "--wild", "2").out.splitlines() == [
        "1. 7♥ 7♣ 2♠ A♠ K♦  three sevens (2♠ as 7♠)",
        "2. Q♠ Q♥ 10♦ 9♣ 3♣  pair of queens",
        "Hand 1 has the best hand: three sevens beat a pair of queens.",
    ]


def test_json_keeps_the_cards_in_the_order_given():
    first, second = viuda("rank", SEVENS, QUEENS, "--wild", "2", "--json").lines
    assert (first["cards"], first["stands_for"][4]) == (SEVENS.split(), "7s")
    assert (first["category"], second["category"]) == ("three_of_a_kind", "pair")
    assert first["strength"] > second["strength"]


@pytest.mark.parametrize("hands", [[SEVENS], [SEVENS, QUEENS]])
def test_the_quotes_may_be_left_off(hands):
    assert viuda("rank", *" ".join(hands).split()) == viuda("rank", *hands)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_a_hand_a_line_reads_the_same_however_it_was_saved(encoding, ending):
    typed = f"{SEVENS}{ending}{ending},,,,{ending}  {QUEENS} ".encode(encoding)
    assert viuda("rank", "-", typed=typed) == viuda("rank", SEVENS, QUEENS)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["As Kd Qh Jc 6s", "--deck", 32], "6♠ is not in the 32-card deck. Pass --deck 36."),
        (["As Kd Qh Jc as"], "A♠ appears twice."),
        (["As Kd Qh Jc"], "this has 4 cards."),
        ([SEVENS, "--wild", "Z"], '"Z" is not a rank.'),
        ([SEVENS, "--deck", 40], "52, 36 or 32"),
    ],
)
def test_a_fault_is_refused_by_name(arguments, message):
    ran = viuda("rank", *arguments)
    assert (ran.status, ran.out) == (1, "")
    assert message in ran.err


def test_a_faulty_line_keeps_its_place_and_the_others_are_still_ranked():
    ran = viuda("rank", "-", "--json", typed=f"{SEVENS}\nAs\n{QUEENS}\n")
    assert ran.status == 1
    assert [line.get("category") or line["error"]["code"] for line in ran.lines] == [
        "pair",
        "wrong_count",
        "pair",
    ]
    assert ran.err.startswith('Line 2, "As"')


def test_an_empty_input_is_not_passed_over_in_silence():
    assert viuda("rank", "-", typed="\n") == (1, "", "There is no hand in the input.\n")

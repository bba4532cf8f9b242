"""Amounts in a club's books are in the books' currency."""

from tests.club.books import Books, refusal
from viuda.club.tournaments.setup import set_up


def test_a_correction_and_a_payment_are_read_as_typed_and_in_no_other_currency():
    books = Books("Bo").game({1: 2000, 2: -2000}, currency="EUR")
    books.correct({1: "0'50", 2: "-0,50 €"})
    assert books.balances() == {"Ana": 20.5, "Bo": -20.5}
    assert refusal(books.correct, {1: "20 USD", 2: "-20 USD"}) == "bad_amount"
    assert refusal(books.pay, 2, 1, "$20") == "bad_amount"


def test_a_correction_is_whole_yen_but_an_old_fraction_can_be_paid():
    books = Books("Bo").game({1: 28_572, 2: -28_572}, currency="JPY")
    assert refusal(books.correct, {1: 0.5, 2: -0.5}) == "bad_amount"
    assert books.pay(2, 1, "¥285.72").ledger()["payments"] == []


def test_a_tournament_in_kronur_has_a_whole_stake_and_whole_prizes():
    books = Books(*"BCDEFG")

    def plan(stake):
        rules = {"currency": "ISK", "stake": stake}
        return books.change(lambda club: set_up(club, "t", club.members[1], range(1, 8), [], rules))

    assert refusal(plan, 750.5) == "bad_option"
    assert plan("750 kr").restart().club.tournaments["t"].prizes == [341_300, 183_700]

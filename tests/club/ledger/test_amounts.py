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


def test_a_payment_has_a_fraction_of_a_yen_only_to_settle_an_old_one():
    books = Books("Bo").game({1: 50_000, 2: -50_000}, currency="JPY")
    assert refusal(books.pay, 2, 1, 499.6) == "bad_amount"
    books.game({1: 72, 2: -72}, currency="JPY")
    assert refusal(books.pay, 2, 1, 0.1) == "bad_amount"
    assert books.pay(2, 1, 100).pay(2, 1, 100.72).ledger()["payments"][0]["amount"] == 300


def test_the_currency_that_is_not_named_is_the_last_played_for():
    books = Books("Bo").game({1: 1000, 2: -1000}, currency="EUR")
    books.game({1: 50_000, 2: -50_000}, currency="JPY").pay(2, 1, 4, currency="EUR").pay_all()
    left = {each["currency"]: len(each["payments"]) for each in books.ledger()["accounts"]}
    assert left == {"EUR": 1, "JPY": 0}

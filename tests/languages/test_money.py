import json
from pathlib import Path

import pytest

from viuda.languages import _, choose_locale
from viuda.languages.money import Money, step_of, typed_hundredths

CASES = json.loads((Path(__file__).parents[1] / "cases/amounts.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize(
    ("hundredths", "currency", "language", "written"),
    [
        (50, "EUR", "en", "€0.50"),
        (50, "EUR", "ca", "0,50 €"),
        (100, "EUR", "es", "1 €"),
        (123_450, "EUR", "es", "1234,50 €"),
        (1_234_500, "EUR", "es", "12.345 €"),
        (123_450, "SEK", "sv", "1 234,50 kr"),
        (-2000, "SEK", "en", "−SEK 20"),
        (150, "JPY", "en", "¥1.50"),
        (1_595_000, None, "en", "15,950"),
        (125_050, "MXN", "es_MX", "$1,250.50"),
        (10_000_000, "INR", "en_IN", "₹1,00,000"),
    ],
)
def test_money_is_written_as_each_language_writes_it(hundredths, currency, language, written):
    assert Money(hundredths, currency).say(language) == written.replace(" ", "\N{NO-BREAK SPACE}")


@pytest.mark.parametrize(
    ("hundredths", "ways"),
    [
        (50, ["0,50", "0.5", ",5", "0,50 €", "€0.50", " 0.50 eur", "０，５"]),
        (100, ["1", "1 €", "1,", "1:-", "1 kr.", "SEK 1", "1 euro", "$1"]),
        (100_050, ["1000,5", "1 000,50 kr", "1.000,50", "1,000.50", "1’000.50"]),
        (None, ["", "€", ",", "-1", "2k", "2 mil", "0,505", "1.000.50", "1e3", "nan", "9" * 99]),
    ],
)
def test_an_amount_is_read_as_people_type_it(hundredths, ways):
    assert {way: typed_hundredths(way) for way in ways} == dict.fromkeys(ways, hundredths)


def test_a_currency_without_decimals_goes_in_whole_steps():
    steps = {"JPY": 100, "ISK": 100, "CLP": 100, "EUR": 1, "SEK": 1, "KWD": 1, None: 1}
    assert {currency: step_of(currency) for currency in steps} == steps


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case['typed']} in {case['currency']}")
def test_an_amount_is_read_rightly_or_refused(case):
    right = case["amount"] and round(100 * case["amount"])
    read = typed_hundredths(case["typed"], case["currency"])
    assert read == right or (read is None and case.get("may_refuse"))


def test_a_stored_fraction_of_a_yen_can_still_be_typed_to_settle_it():
    assert typed_hundredths("285,72", "JPY", fractions=True) == 28_572


@pytest.mark.parametrize(
    ("wishes", "said"),
    [
        (["es-MX,es;q=0.9"], "Igualar $1,250.50"),
        (["es", None, "en-US,es-MX;q=0.8"], "Igualar $1,250.50"),
        (["es", None, "en-US"], "Igualar 1250,50\xa0MXN"),
        (["es-ES"], "Igualar 1250,50\xa0MXN"),
        (["es-ZZ"], "Igualar 1250,50\xa0MXN"),
    ],
)
def test_amounts_follow_the_region_that_the_reader_names_for_their_language(wishes, said):
    call = _("Call {amount}", amount=Money(125_050, "MXN"))
    assert call.say(choose_locale(*wishes)) == said
